"""Fails when files of a library call each other in a circle. Usage: circles.py NM LIBRARY..."""

import graphlib
import subprocess
import sys
from collections import defaultdict


def uses_of(nm: str, library: str) -> dict[str, set[str]]:
    """For each object file, the others whose symbols it needs."""
    listing = subprocess.run([nm, "-APg", library], check=True, capture_output=True, text=True)
    defined_in: dict[str, str] = {}
    needs: dict[str, set[str]] = defaultdict(set)
    for line in listing.stdout.splitlines():
        file, _, rest = line.rpartition(": ")
        symbol, kind = rest.split()[:2]
        if kind == "U":
            needs[file].add(symbol)
        else:
            defined_in[symbol] = file
    if not defined_in:
        sys.exit(f"{nm} finds no symbols in {library}")
    return {
        file: {defined_in[symbol] for symbol in symbols if symbol in defined_in}
        for file, symbols in needs.items()
    }


def main(nm: str, libraries: list[str]) -> int:
    for library in libraries:
        try:
            graphlib.TopologicalSorter(uses_of(nm, library)).prepare()
        except graphlib.CycleError as error:
            print("\n  calls ".join(reversed(error.args[1])))
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
