#!/usr/bin/env python3
"""Print the playable words that have an offensive sense in WordNet and are not yet decided.

A word is decided once it is in never-offer.txt or everyday-sense.txt. Exits 1 if any is not.
"""

import argparse
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
DOMAINS = {"ethnic_slur", "disparagement", "obscenity"}
LABEL = re.compile(
    r"\b(offensive|derogat|disparag|slurs?\b|vulgar|obscen|pejorativ|deprecatory|taboo|racist|politically incorrect"
    r"|(contemptuous|insulting|abusive|impolite|rude|coarse|uncomplimentary) (term|name|word|slang|reference|epithet)"
    r"|terms? of (abuse|contempt|insult)|used (contemptuously|insultingly))",
    re.IGNORECASE,
)
SUFFIXES = {"noun": ["s"], "verb": ["s", "ed", "ing"], "adj": ["er", "est"], "adv": []}


def playable_words(program: str) -> set[str]:
    command = [program, "solve", "?" * 15, "--all", "--unfiltered"]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return {line.split("\t")[1].lower() for line in lines}


def synsets(wordnet: Path, part: str) -> Iterator[tuple[str, list[str], set[str], str]]:
    """Yield each synset's offset, words, usage domains (as noun offsets) and gloss without its examples."""
    for line in (wordnet / f"data.{part}").read_text().splitlines():
        if not line.startswith(" "):  # The licence is indented.
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            words = [word.partition("(")[0].lower() for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
            yield fields[0], words, set(re.findall(r";u (\d{8}) n", head)), gloss.partition('; "')[0].strip()


def regular_forms(word: str, part: str) -> Iterator[str]:
    for suffix in SUFFIXES[part]:
        if suffix != "ing" and re.search("[^aeiou]y$", word):
            yield word[:-1] + ("ies" if suffix == "s" else "i" + suffix)
        if suffix != "s":
            yield word.removesuffix("e") + suffix
            if re.search("[^aeiou][aeiou][^aeiouwxy]$", word):
                yield word + word[-1] + suffix
        else:
            if re.search("([osxz]|[cs]h)$", word):
                yield word + "es"
            if not word.endswith("s"):
                yield word + "s"
    if part == "noun" and word.endswith("man"):
        yield word.removesuffix("man") + "men"


def offensive_senses(wordnet: Path) -> dict[str, str]:
    """Map each word that has an offensive sense, and each of its inflections, to one such sense."""
    domains = {offset for offset, words, _, _ in synsets(wordnet, "noun") if DOMAINS.intersection(words)}
    senses: dict[str, str] = {}
    for part in SUFFIXES:
        irregular: defaultdict[str, list[str]] = defaultdict(list)
        for line in (wordnet / f"{part}.exc").read_text().splitlines():
            form, *bases = line.split()
            for base in bases:
                irregular[base].append(form)
        for _, words, usage, gloss in synsets(wordnet, part):
            if usage & domains or LABEL.search(gloss):
                for word in words:
                    for form in (word, *regular_forms(word, part), *irregular[word]):
                        # WordNet's "half-breed" and "white_trash" may be playable as one word.
                        senses.setdefault(re.sub("[-_']", "", form), f"{word}: {gloss}")
    return senses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of the wordbreak program")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's directory")
    args = parser.parse_args()
    try:
        senses = offensive_senses(args.wordnet)
        found = senses.keys() & playable_words(args.program)
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(str(error))
    decided = {word for name in ("never-offer.txt", "everyday-sense.txt") for word in (HERE / name).read_text().split()}
    undecided = sorted(found - decided)
    for word in undecided:
        print(f"{word}\t{senses[word]}")
    print(f"{len(found)} playable words matched, {len(undecided)} undecided", file=sys.stderr)
    return 1 if undecided else 0


if __name__ == "__main__":
    sys.exit(main())
