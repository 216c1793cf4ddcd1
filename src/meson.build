# One static library per layer, lowest first. The program and the tests link the same ones.
subdir('base')
subdir('rules')
subdir('solver')
subdir('study')
subdir('store')
