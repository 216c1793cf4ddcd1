"""A letter that acts on a screen of number baseball, or of the frame, means one thing.

A menu's rows are not held to this, since each shows its key beside its name.
"""

import re
import sys
from pathlib import Path

# The labels that a letter may have in the key bar. Those in one string say the same thing.
MEANINGS = {
    "a": ["assists"],
    "b": ["best guess"],
    "c": ["copy"],
    "e": [],  # the referee's, whose words the mode gives
    "g": ["give up"],
    "h": ["hint|next step|show me"],
    "i": ["my name"],
    "k": ["walkover"],
    "l": ["list"],
    "r": ["review"],
    "s": ["standings|your game|shelf|progress"],  # where you stand
    "t": ["top mistake|board"],
    "w": ["replay"],
    "y": ["why"],
    # Each of these has screens that offer none of its other meanings.
    "d": ["drop", "due drills", "close the door|open the door"],
    "n": ["note it", "rename"],
    "o": ["in", "old place"],
    "u": ["undo", "unfinished games"],
    "x": ["out", "remove"],
    # While the notes are open, it is theirs.
    "m": ["maybe", "members"],
}

BINDING = re.compile(r"bind_pick\(bindings, '([a-z])',(.*?)\);", re.S)
LABEL = re.compile(r'"([^"]*)"\)')


def main(root: Path) -> int:
    found: dict[str, set[str]] = {}
    for folder in ["src/baseball", "src/ui"]:
        for path in (root / folder).rglob("*.c"):
            for key, rest in BINDING.findall(path.read_text("utf-8")):
                found.setdefault(key, set()).update(LABEL.findall(rest + ")"))
    faults = 0
    for key in sorted(found.keys() | MEANINGS.keys()):
        known = {label for meaning in MEANINGS.get(key, []) for label in meaning.split("|")}
        if found.get(key, set()) != known:
            print(f"{key} is bound to {sorted(found.get(key, []))}, and means {sorted(known)}")
            faults += 1
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
