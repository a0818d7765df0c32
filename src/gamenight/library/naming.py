"""Picking out the game that a question names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

from gamenight.library.absent import absent_games
from gamenight.library.entry import Entry
from gamenight.library.vocabulary import EVERYDAY_NAMES, FILLER, LIGHT, SYNONYMS
from gamenight.library.words import standard_words

Words = tuple[str, ...]

LONGEST_NAME = 7
_BEFORE_A_NAME = [("in",), ("playing",), ("game", "of"), ("rules", "of"), ("rules", "for")]
_AFTER_A_NAME = [("rule",), ("rules",), ("question",), ("card", "game"), ("board", "game")]
_HOW_TO_PLAY = [("to", "play"), ("you", "play"), ("i", "play"), ("we", "play")]
_CAPITALISED = r"([A-Z][\w'’]++(?: [A-Z0-9][\w'’]*+){0,3})"
_WHERE_NAMES_STAND = re.compile(
    r"(?i:(?:can|do|does|how|if|may|must|what|when|who)\b.*\b(?:in|play|playing))"
    rf" {_CAPITALISED}\W*"
    rf"|(?i:in|playing|when playing) {_CAPITALISED}[, ].*"
    rf"|{_CAPITALISED}: .*"
)


class Phrase(Struct, frozen=True):
    """Some words of a question that may be a name, and those on either side."""

    before: Words
    name: Words
    after: Words

    @property
    def rest(self) -> Words:
        return self.before + self.after

    @property
    def is_introduced(self) -> bool:
        """As "hearts" is by "in hearts" or "hearts rules"."""
        return self._follows(_BEFORE_A_NAME) or self._precedes(_AFTER_A_NAME)

    @property
    def is_set_apart(self) -> bool:
        """It opens the question, or is introduced as a name, and so is no part of what is asked."""
        return self.is_introduced or not self.before

    @property
    def can_only_be_a_name(self) -> bool:
        """As "speed" in "who starts in speed", but not in "who starts in speed chess"."""
        at_an_end = not self.after or len(self.before) == 1
        return (
            not self.rest
            or (self._follows(_BEFORE_A_NAME) and at_an_end)
            or (self._follows(_HOW_TO_PLAY) and not self.after and self.before[0] == "how")
            or (self._precedes(_AFTER_A_NAME) and (not self.before or "game" in self.after[:2]))
        )

    def takes_in(self, other: "Phrase") -> bool:
        return len(self.before) <= len(other.before) and len(self.after) <= len(other.after)

    def _follows(self, cues: Sequence[Words]) -> bool:
        return any(self.before[-len(cue) :] == cue for cue in cues)

    def _precedes(self, cues: Sequence[Words]) -> bool:
        return any(self.after[: len(cue)] == cue for cue in cues)


class Mention(Struct, frozen=True):
    entries: tuple[Entry, ...]
    """More than one if they share the name, as with "hockey". Its owner comes first."""
    phrase: Phrase
    is_sure: bool
    """ "Go" and "hearts" are also ordinary words in other games' rules."""


class Names:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        named: dict[str, dict[str, Entry]] = defaultdict(dict)
        for entry in entries:
            for name in (entry.name, *entry.also):
                named[_key(name)][entry.id] = entry
        for entry in entries:
            for name in entry.loosely:
                named[_key(name)][entry.id] = entry
        self._named = {key: tuple(each.values()) for key, each in named.items()}

    def mentioned(self, words: Words, only: Entry | None = None) -> Mention | None:
        found = [each for each in self._mentions(words) if only is None or only in each.entries]
        # "Mario" outranks "Game of Life", since its own name takes that one in.
        narrowest = [each for each in found if not any(_narrows(other, each) for other in found)]
        return max(narrowest or found, key=_plainness, default=None)

    def absent(self, words: Words, present: Mention | None, *, is_chosen: bool) -> str | None:
        """The game that the question is about, if it is one that the library lacks."""
        found = []
        for phrase in _phrases(words):
            game = absent_games().get(phrase.name)
            if game is None or "".join(phrase.name) in self._named:
                continue
            if present and phrase.takes_in(present.phrase):  # As Uno Flip does Uno.
                is_meant = phrase.is_introduced or not (is_chosen or game.is_everyday)
            elif present and (present.is_sure or present.phrase.takes_in(phrase)):
                is_meant = False
            elif game.is_everyday or self._is_used(phrase.name):
                is_meant = phrase.can_only_be_a_name and not is_chosen
            else:
                is_meant = phrase.is_set_apart or not is_chosen
            if is_meant:
                found.append(game.name)
        return max(found, key=len, default=None)

    def unheard_of(self, question: str) -> str | None:
        """A name on no list, as in "who starts in Zorble". Its place and its capital mark it."""
        found = _WHERE_NAMES_STAND.fullmatch(question.strip())
        name = found[found.lastindex or 0] if found else ""
        return name if any(map(self._is_strange, standard_words(name))) else None

    def _is_strange(self, word: str) -> bool:
        """No rule has it, nor a word that it may be a misspelling of."""
        slips = len(word) // 5
        return not process.extractOne(word, self._words, scorer=OSA.distance, score_cutoff=slips)

    def _mentions(self, words: Words) -> Iterator[Mention]:
        for phrase in _phrases(words):
            if entries := self._named.get("".join(phrase.name)) or self._misspelt(phrase.name):
                name = " ".join(phrase.name)
                if name in LIGHT:
                    is_sure = not phrase.rest
                else:
                    is_sure = name not in EVERYDAY_NAMES or phrase.is_introduced or not phrase.rest
                yield Mention(entries, phrase, is_sure)

    def _misspelt(self, name: Words) -> tuple[Entry, ...]:
        typed = "".join(name)
        if len(typed) < 6 or len(name[0]) == 1 or len(name[-1]) == 1:
            return ()
        near = process.extractOne(typed, self._spellings, scorer=OSA.distance, score_cutoff=1)
        if near is None or near[0][0] != typed[0] or name in absent_games():
            return ()
        return () if self._is_used(name) or name[-1] in FILLER else self._named[near[0]]

    @cached_property
    def _spellings(self) -> list[str]:
        return list(self._named)

    @cached_property
    def _prose(self) -> str:
        rules = (rule for entry in self._entries for rule in entry.rulebook.rules.values())
        parts = (part for rule in rules for part in (rule.title, rule.markdown, *rule.asked))
        return f" {' '.join(standard_words(' '.join(parts)))} "

    @cached_property
    def _words(self) -> list[str]:
        rules = (rule for entry in self._entries for rule in entry.rulebook.rules.values())
        cases = " ".join(f"{each.case} {each.verdict}" for rule in rules for each in rule.rulings)
        return [*{*self._prose.split(), *standard_words(cases), *FILLER, *LIGHT, *SYNONYMS}]

    def _is_used(self, name: Words) -> bool:
        """Whether these are ordinary words in some game's rules."""
        return (FILLER | LIGHT).issuperset(name) or f" {' '.join(name)} " in self._prose


def _key(name: str) -> str:
    return "".join(standard_words(name.removeprefix("The ")))


def _phrases(words: Words) -> Iterator[Phrase]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_NAME, len(words)) + 1):
            yield Phrase(words[:start], words[start:end], words[end:])


def _plainness(mention: Mention) -> tuple[bool, bool, bool, int]:
    phrase = mention.phrase
    return mention.is_sure, phrase.is_introduced, phrase.is_set_apart, len("".join(phrase.name))


def _narrows(mention: Mention, other: Mention) -> bool:
    if mention.phrase != other.phrase and mention.phrase.takes_in(other.phrase):
        return mention.is_sure or not other.is_sure
    entry = mention.entries[0]
    own = standard_words(" ".join((entry.name, *entry.also)))
    return mention.is_sure and entry is not other.entries[0] and {*other.phrase.name} <= {*own}
