#!/usr/bin/env python3
"""Write meanings.bin: a one-line definition of each playable word that WordNet or sense-choices.tsv can explain."""

import argparse
import re
import struct
import subprocess
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os.path import commonprefix
from pathlib import Path

from audit_senses import (
    LABEL,
    Synset,
    irregular_forms,
    offensive_domains,
    playable_words,
    regular_forms,
    synsets,
)

HERE = Path(__file__).parent
NEVER_OFFER = set((HERE / "never-offer.txt").read_text().split())
SCOWL_SIZES = {word: int(size) for word, size in map(str.split, (HERE / "scowl.txt").read_text().splitlines())}
RARE = 100
ANIMALS = 5
"""WordNet's number for that topic."""
LONGEST_LINE = 100
SHORTEST_CLAUSE = 15
SHORTEST_CUT = 30
BLOCK_BYTES = 96 * 1024

PARTS = ["noun", "verb", "adj", "adv"]
PART_OF_SENSE_TYPE = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# Wording that LABEL misses, in senses that are never shown.
UNFIT = re.compile(
    r"\b(promiscu|sexually (attractive|arous|exci|stimul|unres|provoc|desir)|sexual (arousal|excitement|pleasure"
    r"|gratification|stimulation|favors)|slang for sex|street names?|insulting|disrespectful term|of low breeding"
    r"|subnormal|feeble-?minded|mentally (deficient|defective)|half-breed|mixed (blood|race)|uncivilized"
    r"|seductive woman|sexual (fondling|desires?)|has sex with|sex acts|erotic person|oral (sex|stimulation)"
    r"|mental age of|dismissive term|sexual conquests|mixed racial|scolding .*woman"
    r"|primitive (people|tribe)|(loose|immoral|lewd|ugly|unattractive|adulterous) (\S+ ){0,3}(wom[ae]n|girl))",
    re.IGNORECASE,
)
# Senses that are shown only if the word has no other.
ADULT = re.compile(
    r"\b(sexual|sex (act|organ|with)|ha(ve|ving|s) sex|intercourse|erotic|genital|prostitut|homosexual|copulat"
    r"|marijuana|cocaine|heroin\b|narcotic|very drunk|buttocks|excrement|defecat|urinat)",
    re.IGNORECASE,
)
BRITISH_TO_AMERICAN = [
    (r"(?<=\w\w)our", "or"),
    (r"(?<=\w{3})([iy])s(?=e|ation|ing|abl)", r"\1z"),
    (r"(?<=\w[tb])re$", "er"),
    (r"ence$", "ense"),
    (r"ogue$", "og"),
    (r"(?<=\w{3})ll(?=er$|or$|ous|ist$)", "l"),
    (r"[ao]e(?=\w{3})", "e"),
]
# Only these are safe to apply to a word that WordNet lacks.
SURE_SPELLING_RULES = BRITISH_TO_AMERICAN[:2]
# Places to cut a long gloss, best first.
CUTS = [
    r"[;:] | --? ?",
    r",? \(|,? (?=(especially|usually|typically|often|such as|as in|as by|e\.g\.|including|esp\.) )",
    r",? (?=(that|which|who|whose|where|when|having|used|with|but|so that|in order|consisting|containing|found) )",
    r",? (?=(and|or|in|by|for|from|on) )",
]
# A cut that ends with one of these leaves a phrase unfinished.
UNFINISHED = re.compile(
    r"(\b(a|an|the|of|to|in|on|at|by|for|from|with|and|or|but|as|is|are|be|that|which|who|not|so|such|its|their|any"
    r"|has|have|having|more|one|than|into|between|used|usually|often|especially|typically|made|found|consisting"
    r"|resulting|something|way|manner|several)|\wly|\w[^e]ed|\b(either|between|both)\b((?! or | and ).)*)$"
)


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    tagged: int = 0
    """How often WordNet's sample of text uses it; in `Dictionary.senses`, its whole part of speech."""
    capitalised: bool = False
    weight: int = 0
    """Ranks it among the word's senses in this part of speech. WordNet's order breaks ties."""
    siblings: int = 0
    """How many senses the word has in this part of speech."""


@dataclass(frozen=True)
class Meaning:
    gloss: str
    relation: str = ""
    base: str = ""

    @property
    def lead(self) -> str:
        return f"{self.relation} of {self.base}: " if self.base else ""


def size(word: str) -> int:
    return SCOWL_SIZES.get(word, RARE)


def fit_to_show(gloss: str) -> bool:
    words = re.findall("[a-z]+", gloss.lower())
    return not (LABEL.search(gloss) or UNFIT.search(gloss) or NEVER_OFFER.intersection(words))


def tidy(gloss: str) -> str:
    """Drop a gloss's examples, attributions and stray punctuation."""
    gloss = re.split(r'(?:[;:,.]|e\.g\.,?|as in)\s*\(?"|\s"(?=[^"]*"\s*(?:;|$))', gloss)[0]
    gloss = re.sub(r"[;,] (e\.g\.|for example|as in\b).*", "", gloss)
    gloss = re.sub(r"\s+", " ", gloss.replace("`", "'"))
    if gloss.count('"') == 1:  # An example that lacks its opening quotation mark.
        gloss = gloss.partition(";")[0]
    if gloss.count("(") > gloss.count(")"):
        gloss = gloss.rpartition("(")[0]
    return gloss.strip(" ;:,")


def shorten(gloss: str, room: int) -> str:
    if len(gloss) <= room:
        return gloss
    if len(clause := gloss.partition("; ")[0].rstrip(" ,")) <= room and len(clause) >= SHORTEST_CLAUSE:
        return clause
    gloss = tidy(re.sub(r" ?\([^()]*\)", "", gloss))
    if len(gloss) <= room:
        return gloss
    for pattern in CUTS:
        starts = [gloss[: cut.start()].rstrip(" ;:,") for cut in re.finditer(pattern, gloss)]
        whole = [start for start in starts if SHORTEST_CUT <= len(start) <= room and not UNFINISHED.search(start)]
        if whole:
            return whole[-1]
    return gloss[: room - 2].rpartition(" ")[0].rstrip(";:,.") + "..."


def index_entries(wordnet: Path, part: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each word and the offsets of its senses, commonest first."""
    for line in (wordnet / f"index.{part}").read_text().splitlines():
        if re.match("[a-z]+ ", line):
            word, _, count, *fields = line.split()
            yield word, fields[-int(count) :]


def tagged_counts(wordnet: Path) -> Counter[tuple[str, str, int, int]]:
    """Count each sense by its word, part, topic and number within the topic."""
    tagged: Counter[tuple[str, str, int, int]] = Counter()
    for line in (wordnet / "cntlist.rev").read_text().splitlines():
        key, _, count = line.split()
        word, kind, topic, number, *_ = re.split("[%:]", key)
        tagged[word, PART_OF_SENSE_TYPE[kind], int(topic), int(number)] += int(count)
    return tagged


def is_name_or_symbol(word: str, written: str, synset: Synset) -> bool:
    """Whether the sense is a person, a place, an abbreviation or a symbol, as He is for helium."""
    return written != word and (synset.is_instance or len(word) <= 3 or written != word.capitalize())


def noun_weight(word: str, synset: Synset, tagged: int) -> int:
    """WordNet orders seldom-tagged senses arbitrarily, so favour those that the word names first, and animals."""
    if synset.lemmas[0] != word:  # The sense has a more usual name, as `fin` has `five`.
        return 6 * (tagged + 1)
    return (11 if synset.topic == ANIMALS else 10) * (tagged + 1)


def plausibility(sense: Sense) -> tuple[bool, bool]:
    """Outranks every count: an innocent sense comes first, and then one that takes no capital letter."""
    return not ADULT.search(sense.gloss), not sense.capitalised


def commonness(sense: Sense) -> tuple[tuple[bool, bool], int, int]:
    """Compare a word's parts of speech. A word seen alone is most readily taken for a noun."""
    return plausibility(sense), sense.tagged * (2 if sense.part == "noun" else 1), sense.siblings


class Dictionary:
    def __init__(self, wordnet: Path) -> None:
        self.parts: defaultdict[str, list[str]] = defaultdict(list)
        """Each word's parts of speech, whether or not a sense of them can be shown."""
        self.senses: defaultdict[str, dict[str, Sense]] = defaultdict(dict)
        """The sense to show for each word in each part of speech."""
        self.offsets: defaultdict[str, set[str]] = defaultdict(set)
        """Each word's synsets, which two spellings of one word share."""
        self.chosen: dict[str, Sense] = {}
        self.chosen_bases: dict[str, str] = {}
        self.bases: defaultdict[str, list[tuple[str, str, str]]] = defaultdict(list)
        """For each inflection: its base, the base's part of speech, and how they are related."""
        self.read_senses(wordnet)
        self.read_choices()
        self.read_inflections(wordnet)

    def read_senses(self, wordnet: Path) -> None:
        tagged = tagged_counts(wordnet)
        offensive = offensive_domains(wordnet)
        for part in PARTS:
            by_offset = {synset.offset: synset for synset in synsets(wordnet, part)}
            for word, offsets in index_entries(wordnet, part):
                senses = []
                for synset in (by_offset[offset] for offset in offsets):
                    written, number = max(entry for entry in synset.words if entry[0].lower() == word)
                    if is_name_or_symbol(word, written, synset):
                        continue
                    self.offsets[word].add(part + synset.offset)
                    if part not in self.parts[word]:
                        self.parts[word].append(part)
                    if not synset.usage & offensive and fit_to_show(synset.gloss):
                        count = tagged[word, part, synset.topic, number]
                        weight = noun_weight(word, synset, count) if part == "noun" else 0
                        senses.append(Sense(part, tidy(synset.gloss), count, written != word, weight))
                if senses:
                    best = max(senses, key=lambda sense: (plausibility(sense), sense.weight))
                    total = sum(sense.tagged for sense in senses)
                    self.senses[word][part] = replace(best, tagged=total, siblings=len(senses))

    def read_choices(self) -> None:
        for line in (HERE / "sense-choices.tsv").read_text().splitlines():
            word, part, text = [*line.split("\t"), ""][:3]
            if part == "base":
                self.chosen_bases[word] = text
                continue
            known = self.senses[word].get(part, Sense(part, text))
            sense = replace(known, gloss=text or known.gloss, capitalised=False)
            if not sense.gloss or not fit_to_show(sense.gloss):
                raise ValueError(f"sense-choices.tsv gives {word} nothing that can be shown")
            self.senses[word][part] = sense
            self.chosen.setdefault(word, sense)
            if part not in self.parts[word]:
                self.parts[word].append(part)

    def read_inflections(self, wordnet: Path) -> None:
        irregular = {part: irregular_forms(wordnet, part) for part in PARTS}
        for word, parts in self.parts.items():
            for part in parts:
                if part in irregular:
                    self.add_inflections(word, part, irregular[part][word])

    def add_inflections(self, word: str, part: str, irregular: list[str]) -> None:
        regular = [form for form in regular_forms(word, part) if is_well_formed(form, word, part)]
        if part == "verb" and word.endswith(("ee", "oe", "ye")):
            regular.append(word + "ing")
        for form in dict.fromkeys(irregular + regular):
            if form != word:
                self.bases[form].append((word, part, relation(form, part, irregular)))
        if part == "adj":
            adverb = re.sub("(?<=[^aeiou])y$", "i", word) + "ly"
            if not self.senses.get(adverb):
                self.bases[adverb].append((word, part, "adverb"))

    def tagged(self, word: str) -> int:
        return sum(sense.tagged for sense in self.senses[word].values())

    def own_sense(self, word: str) -> Sense | None:
        return self.chosen.get(word) or max(self.senses[word].values(), key=commonness, default=None)

    def american_spelling(self, word: str) -> str | None:
        if word in self.chosen:
            return None
        for pattern, ending in BRITISH_TO_AMERICAN if self.offsets[word] else SURE_SPELLING_RULES:
            american = re.sub(pattern, ending, word)
            if american == word or not self.senses[american] or size(american) > size(word):
                continue
            shared = self.offsets[word] & self.offsets[american]
            if 2 * len(shared) > len(self.offsets[word]) and self.tagged(american) >= self.tagged(word):
                return american
            if not self.offsets[word] and not self.bases[word] and len(word) > 6:
                return american
        return None

    def adopt_british_spellings(self, playable: set[str]) -> dict[str, str]:
        """Give each British spelling its American twin's senses, which WordNet counts and orders better."""
        twins = {word: american for word in sorted(playable) if (american := self.american_spelling(word))}
        for word, american in twins.items():
            for part in self.senses[american]:
                if part not in self.parts[word]:
                    self.add_inflections(word, part, [])
            self.senses[word] = self.senses[american]
            if american in self.chosen:
                self.chosen[word] = self.chosen[american]
        return twins

    def stands_alone(self, word: str, own: Sense, base: str, inflected: Sense) -> bool:
        """Whether a word that could be an inflection, such as `building`, is better known in its own sense."""
        if word in self.chosen_bases or plausibility(own) < plausibility(inflected):
            return False
        if size(word) < size(base) and own.tagged >= inflected.tagged:
            return True
        if word.endswith("s"):
            return own.tagged > inflected.tagged
        if inflected.part == "adj":
            return bool(re.search("[^i]er$", word)) and own.part in ("noun", "verb")  # `offer` is not more `off`.
        return own.tagged > 0 and 5 * own.tagged > inflected.tagged

    def meaning(self, word: str, playable: set[str]) -> Meaning | None:
        bases = [entry for entry in self.bases[word] if entry[0] in playable]
        if word in self.chosen_bases:
            bases = [entry for entry in bases if entry[0] == self.chosen_bases[word]]
        if word in self.chosen and word not in NEVER_OFFER:
            return Meaning(self.chosen[word].gloss)
        if word in NEVER_OFFER or (bases and all(base in NEVER_OFFER for base, _, _ in bases)):
            return None
        readings = [
            (base, self.senses[base][part], related)
            for base, part, related in bases
            if base not in NEVER_OFFER and part in self.senses[base]
        ]
        own = self.own_sense(word)
        if readings:
            base, sense, related = max(readings, key=lambda reading: self.likelihood(*reading[:2]))
            if not own or not self.stands_alone(word, own, base, sense):
                return Meaning(sense.gloss, related, base)
        return Meaning(own.gloss) if own else None

    def likelihood(self, base: str, sense: Sense) -> tuple[tuple[bool, bool], int, int, bool, int]:
        """Rank the bases of one inflection. `books` goes with the sense that `book` shows."""
        return plausibility(sense), -size(base), self.tagged(base), sense == self.own_sense(base), sense.tagged


def is_well_formed(form: str, word: str, part: str) -> bool:
    """Reject the forms that `regular_forms` over-generates: `hoped` is not from `hop`, nor `bed` from `be`."""
    ending = form.removeprefix(word)
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word) and ending in ("ed", "ing", "er", "est"):
        return False
    if len(word) == 2 and part != "noun":
        return form.endswith(("ing", "oes")) or word in ("ax", "up")
    return True


def relation(form: str, part: str, irregular: list[str]) -> str:
    if part == "noun":
        return "plural"
    if part != "verb":
        return "superlative" if form.endswith("st") else "comparative"
    if form.endswith("ing"):
        return "present participle"
    if form in ("am", "are") or (form.endswith("s") and form != "was"):
        return "present tense"
    has_other_past = any(other != form and not other.endswith(("ing", "s")) for other in irregular)
    ends_like_participle = re.search("(en|wn|[orl]ne)$" if has_other_past else "(en|wn)$", form)
    is_like_sung = "u" in form and form.replace("u", "a") in irregular
    return "past participle" if ends_like_participle or is_like_sung or form.endswith("orn") else "past"


def all_meanings(wordnet: Path, playable: set[str]) -> dict[str, Meaning]:
    dictionary = Dictionary(wordnet)
    american = dictionary.adopt_british_spellings(playable)
    meanings = {}
    for word in sorted(playable):
        meaning = dictionary.meaning(word, playable)
        if meaning and american.get(word) not in NEVER_OFFER:
            if word in american and not meaning.base:
                meaning = Meaning(meaning.gloss, "British spelling", american[word])
            meanings[word] = replace(meaning, gloss=shorten(meaning.gloss, LONGEST_LINE - len(meaning.lead)))
    return meanings


def row(word: str, meanings: dict[str, Meaning]) -> str:
    """Everything after the word on its line. See "The layout of `meanings.bin`" in README.md."""
    meaning = meanings[word]
    if not meaning.base:
        return f"\t{meaning.gloss}"
    stem = commonprefix([word, meaning.base])
    gloss = "" if meanings.get(meaning.base) == Meaning(meaning.gloss) else meaning.gloss
    return f"\t{meaning.relation}\t{len(word) - len(stem)}\t{meaning.base.removeprefix(stem)}\t{gloss}"


def pack(meanings: dict[str, Meaning]) -> bytes:
    blocks: dict[str, bytearray] = {}
    lines = bytearray()
    previous = ""
    for word in meanings:
        if not blocks or len(lines) >= BLOCK_BYTES:
            lines = blocks[word] = bytearray()
            previous = ""
        shared = len(commonprefix([previous, word]))
        lines += f"{shared:x}{word[shared:]}{row(word, meanings)}\n".encode("ascii")
        previous = word
    index = struct.pack("<I", len(blocks))
    deflated = b""
    for first, lines in blocks.items():
        index += struct.pack("<I", len(first)) + first.encode() + struct.pack("<I", len(deflated))
        deflated += zlib.compress(lines, level=9, wbits=-15)
    return index + deflated


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of the wordbreak program")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's directory")
    args = parser.parse_args()
    try:
        meanings = all_meanings(args.wordnet, playable_words(args.program))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.error(str(error))
    written = (HERE / "meanings.bin").write_bytes(pack(meanings))
    print(f"{len(meanings)} words in {written} bytes")


if __name__ == "__main__":
    main()
