"""Fails when a file includes something that its layer may not use. Usage: layers.py ROOT"""

import re
import sys
from pathlib import Path

CORE = {"base", "rules", "solver", "reasons", "study", "words"}
MAY_INCLUDE: dict[str, set[str]] = {
    "base": set(),
    "rules": {"base"},
    "solver": {"base", "rules"},
    "reasons": {"base", "rules"},
    "study": {"base"},
    "words": {"base", "rules", "solver", "reasons", "study"},
    "store": {"base"},
    "net": {"base"},
    "app": CORE | {"store", "net"},
    "line": CORE | {"store", "net", "app"},
    "tui": CORE | {"store", "net", "app"},
    "cli": CORE | {"store", "net", "app", "line", "tui"},
}
ONLY_IN: dict[str, str] = {
    "curses.h": "tui",
    "term.h": "tui",
    "sqlite3.h": "store",
    "netdb.h": "net",
    "netinet/in.h": "net",
}
NOT_IN_RULES = {"stdio.h", "time.h", "unistd.h", "yagu/base/clock.h", "yagu/base/i18n.h"}


def is_allowed(layer: str, header: str) -> bool:
    if layer == "rules" and header in NOT_IN_RULES:
        return False
    if header.startswith("yagu/"):
        return header.split("/")[1] in MAY_INCLUDE[layer] | {layer}
    return ONLY_IN.get(header, layer) == layer and not header.startswith("../")


def main(root: Path) -> int:
    faults = [
        f"{path.relative_to(root)}: {folder.name} may not include {header}"
        for folder in [*root.glob("src/*"), *root.glob("include/yagu/*")]
        if folder.is_dir()
        for path in folder.rglob("*.[ch]")
        for header in re.findall(r'^#include [<"](.+?)[>"]', path.read_text("utf-8"), re.MULTILINE)
        if not is_allowed(folder.name, header)
    ]
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
