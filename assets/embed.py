"""Turns a file into a C array, so that the program needs nothing beside itself.

Usage: embed.py SYMBOL INPUT OUTPUT. The array ends in a NUL, so text can be used as a string.
"""

import sys
from pathlib import Path

BYTES_PER_LINE = 24


def as_c_array(symbol: str, data: bytes) -> str:
    lines = (
        "".join(f"{byte}," for byte in data[start : start + BYTES_PER_LINE])
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    return f"const unsigned char {symbol}[] = {{\n" + "\n".join(lines) + "0};\n"


def main(symbol: str, source: str, target: str) -> None:
    Path(target).write_text(as_c_array(symbol, Path(source).read_bytes()), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
