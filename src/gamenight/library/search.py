"""Finding the rule that answers a question, and saying how sure that is. Nothing is generated."""

import math
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gamenight.engine import BadSetup
from gamenight.library.entry import Entry
from gamenight.library.naming import Mention, Names, Words
from gamenight.library.ranking import Hit, Ranker
from gamenight.library.rulebook import RULE_ID, Rule
from gamenight.library.vocabulary import FILLER, LIGHT
from gamenight.library.words import ENGLISH_WORDS, Vocabulary, standard_words

__all__ = ["MAX_QUESTION", "Answer", "Hit", "Searcher"]

MAX_QUESTION = 500
RESULTS = 5
HINTED_TIMES, SET_APART_TIMES, LIKELIER_TIMES = 1.4, 2.5, 1.1
FOR_RULINGS, MOST_RULINGS = 0.5, 100
"""A game with so many rulings or more gains this part of its scores against the other games."""
LEAST_SHARE, SURE_SHARE = 0.3, 0.85
"""How much of a question a rule must hold to be offered with no game known, and to be sure."""
CLEAR_LEAD, RIVAL_GAME = 1.2, 0.7
"""A sure rule outscores the next by the first; a game scoring the second may be the one meant."""
_ASKING_FOR_ALL = FILLER | {"how", "play"}
_CITED = re.compile(RULE_ID, re.IGNORECASE)


class Answer(Struct, frozen=True):
    hits: list[Hit] = []
    """The best first. A family's own rule follows the rule that it changes."""
    is_sure: bool = False
    games: tuple[Entry, ...] = ()
    """Those that the question may be about, when that is unclear."""
    absent: str | None = None
    """The game asked about, when the library lacks it."""

    @property
    def kind(self) -> Literal["absent", "nothing", "unclear", "closest", "sure"]:
        if not self.hits:
            return "absent" if self.absent else "nothing"
        return "unclear" if self.games else "sure" if self.is_sure else "closest"


class Searcher:
    def __init__(self, entries: Sequence[Entry], vocabulary: Vocabulary = ENGLISH_WORDS) -> None:
        self._entries, self._vocabulary = entries, vocabulary
        self._games = {entry.id: entry for entry in entries if not entry.amends}
        self._names = Names(list(self._games.values()))
        self._rankers: dict[tuple[str, ...], Ranker] = {}
        self._beside: dict[str, dict[str, list[Hit]]] = {}

    def ask(self, question: str, game: Entry | None = None, *, family: bool = False) -> list[Hit]:
        """The best rules first; none if nothing fits. `BadSetup` for an empty or huge question."""
        return self.answer(question, game, family=family).hits

    def answer(self, question: str, game: Entry | None = None, *, family: bool = False) -> Answer:
        """As `ask`, with how far the rules can be trusted to be the answer."""
        if len(question) > MAX_QUESTION:
            raise BadSetup(f"Keep a question to {MAX_QUESTION} characters.")
        if not question.strip():
            raise BadSetup("Type a question first.")
        game = game and self._game_of(game)
        answer = self._cited(question) or self.found(question, game, family)
        allowed = (hit for hit in answer.hits if not (family and hit.entry.adults))
        paired = {
            (each.entry.id, each.rule.id): each
            for hit in list(allowed)[:RESULTS]
            for each in self._with_its_pair(hit, answer.hits)
        }
        return replace(answer, hits=list(paired.values())[:RESULTS])

    def game(self, game_id: str) -> Entry:
        return next(entry for entry in self._entries if entry.id == game_id)

    def house_rules(self, game: Entry) -> dict[str, list[Hit]]:
        """A family's own rules by the id of the rule that each changes, or by "" for none."""
        if game.id not in self._beside:
            beside: dict[str, list[Hit]] = {}
            for entry in self._amendments(game):
                for rule in entry.rulebook.rules.values():
                    beside.setdefault(self._changed_by(rule, game), []).append(Hit(entry, rule))
            self._beside[game.id] = beside
        return self._beside[game.id]

    def _cited(self, question: str) -> Answer | None:
        for cited in map(str.upper, _CITED.findall(question)):
            owners = [entry for entry in self._entries if cited in entry.rulebook.rules]
            if owner := max(owners, key=lambda e: (e.playable, not e.file), default=None):
                return Answer([Hit(owner, owner.rulebook.rules[cited])], is_sure=True)
        return Answer() if re.fullmatch(r"\s*[A-Z]{2,}-\d+\W*", question) else None

    def found(self, question: str, game: Entry | None, family: bool) -> Answer:
        """Every rule that fits, before the best are picked and paired with house rules."""
        words = standard_words(question)
        mention = self._names.mentioned(words, game)
        if absent := self._names.absent(words, mention, is_chosen=game is not None):
            return Answer(absent=absent)
        is_named = game or (mention and mention.is_sure)
        if not is_named and (unknown := self._names.unheard_of(question)):
            return Answer(absent=unknown)
        if game:
            return self._within((game,), mention, words)
        if mention and (mention.is_sure or _asks_for_all(mention)):
            return self._within(mention.entries, mention, words)
        return self._anywhere(mention, words, family)

    def _within(self, games: tuple[Entry, ...], mention: Mention | None, words: Words) -> Answer:
        ranker = self._ranker([e for game in games for e in (game, *self._amendments(game))])
        if mention is None:
            return self._judged(ranker.ranked(words))
        if _asks_for_all(mention):
            opening = [Hit(games[0], rule) for rule in games[0].rulebook.rules.values()]
            return Answer(opening, is_sure=True, games=games if games[1:] else ())
        phrase = mention.phrase
        if phrase.is_set_apart:
            hits = ranker.ranked(phrase.rest)
        else:
            hits = ranker.ranked(words, name=phrase.name if mention.is_sure else ())
        return self._judged(_favouring(hits, self._likelihood))

    def _anywhere(self, hint: Mention | None, words: Words, family: bool) -> Answer:
        times = dict(self._likelihood)
        hinted = [entry.id for entry in hint.entries] if hint else []
        is_set_apart = hint is not None and hint.phrase.is_set_apart
        if hint and (is_set_apart or not LIGHT.issuperset(hint.phrase.name)):
            more = SET_APART_TIMES if is_set_apart else HINTED_TIMES
            times |= {game: times[game] * more for game in hinted}
        hits = [
            hit
            for hit in _favouring(self._everything.ranked(words, is_broad=True), times)
            if hit.share >= LEAST_SHARE or (is_set_apart and hit.entry.id in hinted)
            if not (family and hit.entry.adults)
        ]
        if hint and hits and hits[0].entry.id in hinted:
            return within if (within := self._within(hint.entries, hint, words)).hits else Answer()
        return self._judged(hits)

    def _judged(self, hits: list[Hit]) -> Answer:
        if not hits:
            return Answer()
        best = hits[0]
        close = (self._game_of(hit.entry) for hit in hits if hit.score >= RIVAL_GAME * best.score)
        if len(games := {game.id: game for game in close}) > 1:
            return Answer(hits, games=tuple(games.values())[:RESULTS])
        rival = next((hit.score for hit in hits[1:] if hit.entry is best.entry), 0)
        return Answer(hits, best.share >= SURE_SHARE and best.score >= CLEAR_LEAD * rival)

    def _with_its_pair(self, hit: Hit, ranked: list[Hit]) -> list[Hit]:
        game = self._game_of(hit.entry)
        for changed, ours in self.house_rules(game).items():
            is_ours = any(each.rule is hit.rule for each in ours)
            if (rule := game.rulebook.rules.get(changed)) and (is_ours or rule is hit.rule):
                return [next((h for h in ranked if h.rule is rule), Hit(game, rule)), *ours]
        return [hit]

    def _changed_by(self, rule: Rule, game: Entry) -> str:
        """The rule that it cites, or else the one that its words best fit."""
        if rule.changes is not None:
            return rule.changes if rule.changes in game.rulebook.rules else ""
        for cited in re.findall(RULE_ID, f"{rule.id} {rule.title} {rule.markdown}"):
            if cited in game.rulebook.rules:
                return str(cited)
        words = standard_words(f"{rule.title} {rule.markdown}"[:MAX_QUESTION])
        hits = self._ranker([game]).ranked(words)
        return hits[0].rule.id if hits and hits[0].share >= LEAST_SHARE else ""

    def _game_of(self, entry: Entry) -> Entry:
        return self._games.get(entry.amends or "", entry)

    def _amendments(self, game: Entry) -> list[Entry]:
        return [entry for entry in self._entries if entry.amends == game.id]

    @cached_property
    def _likelihood(self) -> dict[str, float]:
        """People ask most about the games played here, and those with the most rulings."""
        times = {}
        for game in self._games.values():
            rulings = sum(len(rule.rulings) for rule in game.rulebook.rules.values())
            asked_about = 1 + FOR_RULINGS * math.sqrt(min(rulings, MOST_RULINGS) / MOST_RULINGS)
            times[game.id] = asked_about * (LIKELIER_TIMES if game.playable else 1)
        return times

    @cached_property
    def _everything(self) -> Ranker:
        return Ranker(self._entries, self._vocabulary)

    def _ranker(self, entries: list[Entry]) -> Ranker:
        key = tuple(entry.id for entry in entries)
        if key not in self._rankers:
            alike = (line for entry in entries for line in entry.alike)
            self._rankers[key] = Ranker(entries, self._vocabulary.with_synonyms(alike))
        return self._rankers[key]


def _favouring(hits: list[Hit], times: dict[str, float]) -> list[Hit]:
    """`times` multiplies the scores of some games, by id."""
    scaled = (
        replace(hit, score=hit.score * times.get(hit.entry.amends or hit.entry.id, 1))
        for hit in hits
    )
    return sorted(scaled, key=lambda hit: -hit.score)


def _asks_for_all(mention: Mention) -> bool:
    """As "chess" or "how do you play hearts" does."""
    name, rest = mention.phrase.name, mention.phrase.rest
    is_plain = mention.phrase.is_set_apart or "play" in rest
    return (
        is_plain
        and _ASKING_FOR_ALL.issuperset(rest)
        and not (rest and LIGHT.issuperset(name) and "play" not in rest)
    )
