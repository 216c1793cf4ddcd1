"""Tries the manual and the READMEs against the program. Usage: manual.py ROOT YAGU

A fenced block's language says what is done with it:

    sh       Each line is run, in the page's own scratch home, and must succeed.
    console  The same for each line after "$ ". It must also print the lines beneath it, of which
             a last "..." stands for the rest.
    shell    It needs a network, a person or a long run, so it is not run.

Wherever a page writes a yagu command, run or not, --help must know the command and its options.
Links and pictures must lead somewhere.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT, YAGU = (Path(argument).resolve() for argument in sys.argv[1:])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
CALL = re.compile(r"(?:^| )(?:yagu|\./run(?! test| package)) (\b[a-z0-9]*)?([^#\n]*)", re.MULTILINE)
SHELLS = ("sh", "console", "shell")
OTHER_LANGUAGES = ("c", "csv", "text")
# Examples with these would listen on every interface, or call another machine.
NETWORK = re.compile(r"\b(host|join|friends|ssh)\b")
# What a reader would have at hand.
FILES = {
    "class.csv": "Name,Korean,Math\nAnn,90,80\nBo,70,100\n",
    "finals.csv": "Name,Korean,Math\nAnn,95,85\nBo,75,90\n",
    "homework.sql": "CREATE TABLE t(x); INSERT INTO t VALUES (1); SELECT * FROM t;\n",
    "chat.txt": "Ann: yagu #100 Daily 6 · Puzzle 2 · Choice 3/3\n",
}


def run(command: str, home: str) -> subprocess.CompletedProcess[str]:
    path = f"{YAGU.parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["sh", "-c", command],
        cwd=home,
        env={"HOME": home, "PATH": path, "LANG": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def examples(text: str) -> Iterator[tuple[str, str | None]]:
    """Each command to run, with what it should print if the page shows that."""
    for language, body in FENCE.findall(text):
        if language == "sh":
            yield from ((line, None) for line in body.splitlines())
        elif language == "console":
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, output = example.partition("\n")
                yield command, output


def prints(output: str, shown: str) -> bool:
    start = shown.removesuffix("...\n")
    return output == shown if start == shown else output.startswith(start)


def false_examples(text: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="yagu-manual-") as home:
        for name, contents in FILES.items():
            Path(home, name).write_text(contents, "utf-8")
        run("echo 123 | yagu", home)  # the reader has a data folder
        for command, shown in examples(text):
            if NETWORK.search(command):
                yield f"`{command}` needs a network, so it belongs in a `shell` block"
            elif (result := run(command, home)).returncode != 0:
                yield f"`{command}` exits with {result.returncode}: {result.stderr}"
            elif shown is not None and not prints(result.stdout, shown):
                yield f"`{command}` prints:\n{result.stdout}"


def unknown_languages(text: str) -> Iterator[str]:
    for language, body in FENCE.findall(text):
        if language not in SHELLS + OTHER_LANGUAGES:
            yield f"this block needs a known language: {body.splitlines()[0]}"


@cache
def options_of(command: str) -> set[str] | None:
    """None if there is no such command."""
    with tempfile.TemporaryDirectory(prefix="yagu-manual-") as home:
        result = run(f"yagu {shlex.quote(command)} --help", home)
    return set(re.findall(r"--[a-z-]+", result.stdout)) if result.returncode == 0 else None


def unknown_words(text: str) -> Iterator[str]:
    blocks = [body for language, body in FENCE.findall(text) if language in SHELLS]
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", FENCE.sub("", text))]
    for piece in blocks + spans:
        for command, rest in CALL.findall(piece):
            known = options_of(command or "baseball")
            if known is None:
                yield f"there is no `yagu {command}`"
                continue
            for option in set(re.findall(r"--[a-z-]+", rest)) - known:
                yield f"`yagu {command}` has no {option}"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path, text: str) -> Iterator[str]:
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {name}#{anchor} leads nowhere"


def main() -> int:
    status = 0
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text("utf-8")
        checks = unknown_languages(text), false_examples(text), unknown_words(text)
        for problems in (*checks, broken_links(page, text)):
            for problem in problems:
                print(f"{page.relative_to(ROOT)}: {problem}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
