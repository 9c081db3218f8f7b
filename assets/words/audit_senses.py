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
from typing import NamedTuple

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


class Synset(NamedTuple):
    offset: str
    topic: int
    """The number of its lexicographer file."""
    words: list[tuple[str, int]]
    """Each word as it is written, and the number that tells its senses in one topic apart."""
    usage: set[str]
    """Its usage domains, as noun offsets."""
    is_instance: bool
    """Whether it is one particular person, place or thing."""
    gloss: str
    """Without its examples."""

    @property
    def lemmas(self) -> list[str]:
        return [word.lower() for word, _ in self.words]


def synsets(wordnet: Path, part: str) -> Iterator[Synset]:
    for line in (wordnet / f"data.{part}").read_text().splitlines():
        if not line.startswith(" "):  # The licence is indented.
            head, _, gloss = line.partition(" | ")
            offset, topic, _, count, *fields = head.split()
            words = [(fields[2 * n].partition("(")[0], int(fields[2 * n + 1], 16)) for n in range(int(count, 16))]
            usage = set(re.findall(r";u (\d{8}) n", head))
            yield Synset(offset, int(topic), words, usage, "@i" in fields, gloss.partition('; "')[0].strip())


def offensive_domains(wordnet: Path) -> set[str]:
    return {synset.offset for synset in synsets(wordnet, "noun") if DOMAINS.intersection(synset.lemmas)}


def irregular_forms(wordnet: Path, part: str) -> defaultdict[str, list[str]]:
    forms: defaultdict[str, list[str]] = defaultdict(list)
    for line in (wordnet / f"{part}.exc").read_text().splitlines():
        form, *bases = line.split()
        for base in bases:
            forms[base].append(form)
    return forms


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
    domains = offensive_domains(wordnet)
    senses: dict[str, str] = {}
    for part in SUFFIXES:
        irregular = irregular_forms(wordnet, part)
        for synset in synsets(wordnet, part):
            if synset.usage & domains or LABEL.search(synset.gloss):
                for word in synset.lemmas:
                    for form in (word, *regular_forms(word, part), *irregular[word]):
                        # WordNet's "half-breed" and "white_trash" may be playable as one word.
                        senses.setdefault(re.sub("[-_']", "", form), f"{word}: {synset.gloss}")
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
