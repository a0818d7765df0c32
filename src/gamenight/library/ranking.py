"""Scoring rules against a question."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, pairwise

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from gamenight.library.entry import Entry
from gamenight.library.index import Index
from gamenight.library.rulebook import Rule, Ruling
from gamenight.library.words import ENGLISH_WORDS, Vocabulary

WEIGHTS = (4.0, 1.0, 1.0, 1.0)
"""Of a rule's title, its text, its other phrasings and its rulings."""
PASSAGE_WEIGHTS = (3.0, 1.0, 1.0, 1.0, 2.0)
"""A passage is a rule's own text, or one ruling. The last two are a ruling's title and case."""
WHOLE_SHARE = 0.5
"""The part of a score that comes from the whole rule. The rest is from its best passage."""
RULING_SHARE = 0.6
"""How much of a question a ruling must hold to be given as its answer."""
BROAD_RESULTS = 100
LIGHT_SHARE, PAIR_SHARE, LOOSE_PAIR_SHARE = 0.5, 0.35, 0.25
"""A loose pair has a filler word in it, as "who starts" has."""
SYNONYM_SHARE, STAND_IN_SHARE = 0.6, 0.85
"""A synonym counts for more when the rules never use the word itself."""
MENDED_SHARE = 0.5
"""What a mended word shows of a rule's fitness: it may be a real word that no rule has."""

_MARKUP = re.compile(r"\*\*(?:[^\W\d_]| )+\.\*\*|\]\([^)]{0,200}\)")


class Hit(Struct, frozen=True):
    entry: Entry
    rule: Rule
    score: float = 0
    share: float = 1
    """How much of the question the rule holds, from 0 to 1. Rare words count for more."""
    ruling: Ruling | None = None


class _Term(Struct, frozen=True):
    """One thing that a question mentions."""

    worth: dict[str, float]
    """Of each way that a rule might put it."""
    weight: float = 0
    """Its part in the question. A pair of words has none beyond that of each."""
    is_mended: bool = False

    def scores(self, index: Index) -> dict[int, float]:
        best: dict[int, float] = {}
        for phrase, worth in self.worth.items():
            for row, fit in index.fits(phrase).items():
                if worth * fit > best.get(row, 0):
                    best[row] = worth * fit
        return best


class Ranker:
    """Some entries' rules. A word is weighed by how rare it is among just these."""

    def __init__(self, entries: Sequence[Entry], vocabulary: Vocabulary = ENGLISH_WORDS) -> None:
        self._vocabulary = vocabulary
        self.hits = [Hit(e, rule) for e in entries for rule in e.rulebook.rules.values()]
        self._owners: list[tuple[int, Ruling | None]] = []
        """For each passage, its rule's number, and its ruling if it is one."""
        self._rows, passages = [], []
        for number, hit in enumerate(self.hits):
            title, text = map(self._standard, (hit.rule.title, _MARKUP.sub(" ", hit.rule.markdown)))
            asked = self._standard(" ".join(hit.rule.asked))
            cases = [[*map(self._standard, (r.case, r.verdict))] for r in hit.rule.rulings]
            self._rows.append([title, text, asked, " ".join(chain(*cases))])
            passages.append((title, text, asked, "", ""))
            passages += [("", verdict, "", title, case) for case, verdict in cases]
            self._owners += [(number, ruling) for ruling in (None, *hit.rule.rulings)]
        self._rules = Index(self._rows, WEIGHTS)
        self._passages = Index(passages, PASSAGE_WEIGHTS)

    def ranked(
        self, words: tuple[str, ...], name: Collection[str] = (), *, is_broad: bool = False
    ) -> list[Hit]:
        """The best first. `name` is the game's, and a broad search ignores phrasing."""
        terms = list(self._terms(words, name, loose_pairs=not is_broad))
        totals, shares = _scored(terms, self._rules)
        fits, held = _scored(terms, self._passages)
        closest = {self._owners[n][0]: n for n in sorted(fits, key=fits.__getitem__)}
        for number, passage in closest.items():
            totals[number] += (1 - WHOLE_SHARE) * (fits[passage] - totals[number])
        rulings = {n: self._owners[p][1] for n, p in closest.items() if held[p] >= RULING_SHARE}
        best = sorted(totals, key=lambda number: -totals[number])[:BROAD_RESULTS]
        return [
            replace(self.hits[n], score=totals[n], share=shares[n], ruling=rulings.get(n))
            for n in best
        ]

    def _standard(self, text: str) -> str:
        return " ".join(self._vocabulary.words(text))

    def _synonyms(self, word: str) -> tuple[str, ...]:
        stems = [word.removesuffix(end) for end in ("", "s", "es", "d", "ed", "ing")]
        forms = (*stems, f"{stems[-1]}e" if word.endswith("ing") else word)
        known = self._vocabulary.synonyms
        return next((known[form] for form in forms if form in known), ())

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        used = {word for row in self._rows for part in row for word in part.split()}
        words = defaultdict(list)
        for word in (*sorted(used), *sorted(self._vocabulary.synonyms.keys() - used)):
            if len(word) > 3 and " " not in word:
                words[word[0]].append(word)
        return dict(words)

    def _terms(
        self, words: tuple[str, ...], name: Collection[str], *, loose_pairs: bool
    ) -> Iterator[_Term]:
        typed, words = words, tuple(map(self._mended, words))
        telling = [word for word in words if word not in self._vocabulary.filler]
        for word in dict.fromkeys(telling):
            is_light = word in self._vocabulary.light or word in name or word.isdigit()
            ways = self._ways(word, LIGHT_SHARE if is_light else 1)
            yield _Term(ways, 0 if word in name else ways[word], is_mended=word not in typed)
        loose_pairs = loose_pairs and any(map(self._rules.count, telling))
        for pair in dict.fromkeys((*pairwise(words), *pairwise(telling))):
            phrase, joined = " ".join(pair), "".join(pair)
            if phrase in self._vocabulary.synonyms:
                yield _Term(self._ways(phrase, LIGHT_SHARE))
            elif self._vocabulary.filler.isdisjoint(pair):
                worth = {phrase: PAIR_SHARE * self._rules.rarity(phrase)}
                yield _Term(worth | {joined: self._rules.rarity(joined)})
            elif loose_pairs:
                yield _Term({phrase: LOOSE_PAIR_SHARE * self._rules.rarity(phrase)})

    def _ways(self, word: str, share: float) -> dict[str, float]:
        rarity = self._rules.rarity(word)
        other = SYNONYM_SHARE if self._rules.count(word) else STAND_IN_SHARE
        ways = {
            each: other * min(rarity, self._rules.rarity(each)) for each in self._synonyms(word)
        }
        return {each: share * worth for each, worth in (ways | {word: rarity}).items()}

    def _mended(self, word: str) -> str:
        """What the rules have for a word that is misspelt, run together or cut short."""
        known = (
            word in self._vocabulary.filler
            or word in self._vocabulary.light
            or self._synonyms(word)
        )
        if len(word) < 4 or known or word.isdigit() or self._rules.count(word):
            return word
        for at in range(3, min(len(word) - 2, 12)):
            if self._rules.count(split := f"{word[:at]} {word[at:]}"):
                return split
        alike = self._by_initial.get(word[0], [])
        slips = 1 if len(word) < 7 else 2
        if nearest := process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips):
            return nearest[0]
        return next((each for each in alike if each.startswith(word)), word)


def _scored(terms: list[_Term], index: Index) -> tuple[dict[int, float], dict[int, float]]:
    """Each row's score, and the share of the question that it holds."""
    totals: dict[int, float] = defaultdict(float)
    shares: dict[int, float] = defaultdict(float)
    whole = sum(term.weight for term in terms) or 1
    for term in terms:
        for number, score in term.scores(index).items():
            totals[number] += score
            shares[number] += term.weight / whole * (MENDED_SHARE if term.is_mended else 1)
    return totals, shares
