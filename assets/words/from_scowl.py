#!/usr/bin/env python3
"""Write scowl.txt, one `word size` a line, from Debian's `scowl` package."""

import re
import unicodedata
from pathlib import Path

SOURCE = Path("/usr/share/dict/scowl")
OUTPUT = Path(__file__).with_name("scowl.txt")

# Only the `-words` files: the others hold names and abbreviations such as `kg` and `mph`.
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
PLAYABLE = re.compile("[a-z]{2,15}")


def drop_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def smallest_sizes() -> dict[str, int]:
    """Map each playable word to the smallest SCOWL size that holds it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            text = (SOURCE / f"{spelling}-words.{size}").read_text(encoding="utf-8")
            for word in map(drop_accents, text.splitlines()):
                if PLAYABLE.fullmatch(word):
                    sizes.setdefault(word, size)
    return sizes


def main() -> None:
    if not SOURCE.is_dir():
        raise SystemExit(f"{SOURCE} is missing: install Debian's `scowl` package")
    lines = [f"{word} {size}\n" for word, size in sorted(smallest_sizes().items())]
    OUTPUT.write_text("".join(lines), encoding="ascii", newline="\n")
    print(f"{OUTPUT.name}: {len(lines)} words")


if __name__ == "__main__":
    main()
