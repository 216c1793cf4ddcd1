"""Fills a template for the man page or a shell's completions from the program's own --help.

Usage: generate.py YAGU TEMPLATE OUTPUT. A new game or option thus needs no edit here.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

# An entry is a term at two spaces, then its meaning, from column 24 of this line or the next.
ENTRY = re.compile(r"^  (\S+(?: \S+)?)(?: +|\n {24})(.*(?:\n {24}.*)*)", re.MULTILINE)


@dataclass
class Option:
    name: str
    value: str  # "", a placeholder such as "N", or choices such as "ko|en"
    notes: list[str]  # about the option, then about each choice

    @property
    def choices(self) -> list[str]:
        return self.value.split("|") if "|" in self.value else []


@dataclass
class Command:
    name: str
    summary: str
    details: str  # as --help wraps them
    operands: str
    options: list[Option]

    @property
    def actions(self) -> list[str]:
        """The words among the operands that are typed as they stand: import, export."""
        return re.findall(r"\b[a-z]+\b", self.operands)


@dataclass
class Manual:
    commands: list[Command]
    general: list[Option]


def run(program: str, *arguments: str) -> str:
    # No folder can exist under the null device, so the builder's own settings are not read.
    command = [program, *arguments, "--lang=en", f"--data-dir={os.devnull}/none"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def section(page: str, heading: str) -> str:
    return page.partition(f"\n{heading}\n")[2].partition("\n\n")[0]


def unwrap(text: str) -> str:
    return " ".join(text.split())


def read_option(term: str, meaning: str) -> Option:
    name, _, value = term.removeprefix("--").partition(" ")
    notes = re.split(rf"\n +(?=(?:{value}): )", meaning) if "|" in value else [meaning]
    return Option(name, value, [unwrap(note) for note in notes])


def read_options(page: str, heading: str) -> list[Option]:
    return [read_option(*entry) for entry in ENTRY.findall(section(page, heading))]


def read_manual(program: str) -> Manual:
    commands = []
    # The names of the groups begin with a capital, and those of the commands do not.
    for name in re.findall(r"\b[a-z]\w*", section(run(program, "--help"), "Commands:")):
        page = run(program, name, "--help")
        usage, summary, *details = re.split(r"\n(?:Options|General options):\n", page)[0].split("\n\n")
        operands = usage.partition("[OPTION...]")[2].strip()
        options = read_options(page, "Options:")
        commands.append(Command(name, unwrap(summary), "\n\n".join(details), operands, options))
    # Baseball heeds every general option.
    return Manual(commands, read_options(run(program, "baseball", "--help"), "General options:"))


def roff(text: str) -> str:
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def roff_options(options: list[Option]) -> list[str]:
    return [
        f".TP\n\\fB{roff('--' + option.name)}\\fR \\fI{roff(option.value)}\\fR\n"
        + "\n.br\n".join(map(roff, option.notes))
        for option in options
    ]


def roff_paragraphs(text: str) -> list[str]:
    """An indented line is an example, and stays a line of its own."""
    return [
        ".PP" if not line else f"{roff(line)}\n.br" if line.startswith(" ") else f"\\&{roff(line)}"
        for line in f"\n{text}".splitlines()
    ]


def man_command(command: Command, shared: list[Option]) -> list[str]:
    lines = [f".SS yagu {command.name} {roff(command.operands)}".rstrip(), roff(command.summary)]
    if command.operands:  # the details explain them; a game's are its rules, which would be too long
        lines += roff_paragraphs(command.details)
    lines += roff_options([option for option in command.options if option not in shared])
    names = [f"\\fB{roff('--' + option.name)}\\fR" for option in command.options if option in shared]
    return lines + ([".PP", f"Shared options: {', '.join(names)}."] if names else [])


def for_man(manual: Manual) -> dict[str, list[str]]:
    options = [option for command in manual.commands for option in command.options]
    shared = [o for i, o in enumerate(options) if options.count(o) > 2 and options.index(o) == i]
    return {
        "COMMANDS": [line for command in manual.commands for line in man_command(command, shared)],
        "SHARED": roff_options(shared),
        "GENERAL": roff_options(manual.general),
    }


def for_bash(manual: Manual) -> dict[str, list[str]]:
    def flags(options: list[Option]) -> str:
        return " ".join(f"--{option.name}" for option in options)

    scopes = [(c.name, c.options) for c in manual.commands] + [("*", manual.general)]
    valued = [(scope, option) for scope, options in scopes for option in options if option.value]
    return {
        "NAMES": [" ".join(command.name for command in manual.commands)],
        "GENERAL": [flags(manual.general)],
        "VALUED": ["|".join(sorted({f"--{option.name}" for _, option in valued}))],
        "CHOICES": [f"{s}/--{o.name}) words='{' '.join(o.choices)}' ;;" for s, o in valued if o.choices],
        "OPTIONS": [f"{c.name}) words='{flags(c.options)}' ;;" for c in manual.commands if c.options],
        "ACTIONS": [f"{c.name}) words='{' '.join(c.actions)}' ;;" for c in manual.commands if c.actions],
    }


def quoted(text: str) -> str:
    return "'" + text.replace("'", "'\\''") + "'"


def zsh_option(option: Option) -> str:
    note = re.sub(r"([\[\]:])", r"\\\1", option.notes[0])
    if not option.value:
        return quoted(f"--{option.name}[{note}]")
    action = "_directories" if option.value == "DIR" else " "
    action = f"({' '.join(option.choices)})" if option.choices else action
    return quoted(f"--{option.name}=[{note}]:{option.name}:{action}")


def zsh_command(command: Command) -> str:
    specs = [zsh_option(option) for option in command.options]
    if command.actions:
        specs += [quoted(f":action:({' '.join(command.actions)})"), quoted(":file:_files")]
    return f"{command.name}) own=({' '.join(specs)}) ;;"


def for_zsh(manual: Manual) -> dict[str, list[str]]:
    return {
        "NAMES": [quoted(f"{command.name}:{command.summary}") for command in manual.commands],
        "GENERAL": [zsh_option(option) for option in manual.general],
        "OPTIONS": [zsh_command(command) for command in manual.commands],
    }


def fish_option(option: Option, condition: str = "") -> str:
    offered = "(__fish_complete_directories)" if option.value == "DIR" else " ".join(option.choices)
    value = (" -x" if option.value else "") + (f" -a {quoted(offered)}" if offered else "")
    return f"complete -c yagu{condition} -l {option.name}{value} -d {quoted(option.notes[0])}"


def fish_command(command: Command) -> list[str]:
    within = f" -n '__yagu_runs {command.name}'"
    lines = [f"complete -c yagu -n 'not __yagu_command' -a {command.name} -d {quoted(command.summary)}"]
    lines += [fish_option(option, within) for option in command.options]
    if command.actions:
        actions = " ".join(command.actions)
        chosen = f"__fish_seen_subcommand_from {actions}"
        lines.append(f"complete -c yagu -n '__yagu_runs {command.name}; and not {chosen}' -a '{actions}'")
        lines.append(f"complete -c yagu -n '{chosen}' -F")
    return lines


def for_fish(manual: Manual) -> dict[str, list[str]]:
    return {
        "NAMES": [" ".join(command.name for command in manual.commands)],
        "GENERAL": [fish_option(option) for option in manual.general],
        "COMMANDS": [line for command in manual.commands for line in fish_command(command)],
    }


FORMATS: dict[str, Callable[[Manual], dict[str, list[str]]]] = {
    "yagu.1.in": for_man,
    "bash.in": for_bash,
    "zsh.in": for_zsh,
    "fish.in": for_fish,
}


def main(program: str, template: Path, output: Path) -> None:
    parts = FORMATS[template.name](read_manual(program))
    parts["VERSION"] = [run(program, "--version").strip()]
    # The lines of a part all take the indentation of its @MARK@.
    text = re.sub(
        r"(^ +)?@([A-Z]+)@",
        lambda mark: "\n".join((mark[1] or "") + line for line in parts[mark[2]]),
        template.read_text("utf-8"),
        flags=re.MULTILINE,
    )
    output.write_text(text, "utf-8")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]))
