"""Playing to tricks: following suit, trumps, and what a card shows about the rest of a hand."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import ClassVar, NamedTuple, TypeVar

from gamenight.engine import Action, Decision, Event, Flow, IllegalAction, Seat, Value
from gamenight.kit.cards.deck import (
    DECK,
    JOKERS,
    SUIT,
    SUIT_BITS,
    Bits,
    Card,
    Cards,
    say,
    suit_name,
)
from gamenight.kit.cards.table import (
    Play,
    Played,
    Table,
    TableView,
    left_of,
    remove,
    require_held,
    round_from,
)
from gamenight.language import Text
from gamenight.language.messages import Argument

PLAYS = tuple(map(Play, DECK + JOKERS))


class Trick(Value, frozen=True):
    leader: Seat
    cards: Cards
    winner: Seat


class TrickTable(Table, kw_only=True):
    leader: Seat = 0
    trick: Cards = ()
    """The cards on the table, the leader's first."""
    tricks: tuple[Trick, ...] = ()
    """Those of this hand that have been taken."""
    last: Trick | None = None
    """The latest to be taken, in this hand or the one before."""


class TrickView(TableView, frozen=True):
    leader: Seat
    trick: Cards
    tricks: tuple[Trick, ...]
    last: Trick | None

    def face_up(self) -> Iterable[Card]:
        return [*(card for trick in self.tricks for card in trick.cards), *self.trick]


class TrickTaken(Event, frozen=True):
    beat = 1.4

    seat: Seat
    card: Card
    points: int


class Duty(NamedTuple):
    """A player must play one of the `cards`, unless they hold none."""

    cards: Bits
    rule: str
    complaint: Text


S = TypeVar("S", bound=TrickTable)


class TrickTurn(Decision[S], frozen=True):
    """A turn in a trick. It goes on until the hands are empty, and the last trick plays itself.

    Its `rule` is the one on following suit.
    """

    winning_rule: ClassVar[str]
    trumps: ClassVar[int | None] = None

    def duties(self, s: S) -> list[Duty]:
        """What narrows the choice of cards, the most binding first."""
        return [_following(SUIT[s.trick[0]], self.rule)] if s.trick else []

    def after_card(self, s: S, card: Card, flow: Flow) -> None:
        """Whatever else a card does as it joins the trick."""

    def after_trick(self, s: S, winner: Seat, flow: Flow) -> None:
        """Whatever else follows from taking a trick."""

    def points(self, s: S, cards: Cards) -> int:
        """What a trick is worth, for the log."""
        return 0

    def waits_for(self, s: S) -> Sequence[Seat]:
        return (self.seat,) if len(s.hands[self.seat]) > 1 else ()

    def run(self, s: S, flow: Flow) -> None:
        self.play(s, s.hands[self.seat][0], flow, self.rule)

    def menu(self, s: S, seat: Seat) -> Sequence[Action]:
        cards: Sequence[Card] = s.hands[seat]
        for wanted, _, _ in self.duties(s):
            cards = [card for card in cards if wanted >> card & 1] or cards
        return [PLAYS[card] for card in cards]

    def check(self, s: S, seat: Seat, action: Action) -> None:
        if not isinstance(action, Play):
            raise IllegalAction(say("play-a-card"), self.rule)
        require_held(s, seat, (action.card,), self.rule)
        cards: Sequence[Card] = s.hands[seat]
        for wanted, rule, complaint in self.duties(s):
            cards = [card for card in cards if wanted >> card & 1] or cards
            if action.card not in cards:
                raise IllegalAction(complaint, rule)

    def act(self, s: S, seat: Seat, action: Action, flow: Flow) -> None:
        assert isinstance(action, Play)
        self.play(s, action.card, flow, self.rule)

    def play(self, s: S, card: Card, flow: Flow, rule: str) -> None:
        seat, allowed = self.seat, -1
        for wanted, _, _ in self.duties(s):
            if wanted >> card & 1:
                allowed &= wanted
            else:
                lacked = wanted & allowed
                s.voids[seat] |= sum(
                    1 << n for n, suit in enumerate(SUIT_BITS) if not suit & ~lacked
                )
        if not s.trick:
            s.leader = seat
        remove(s, seat, card)
        s.trick += (card,)
        flow.announce(Played(rule, seat, card))
        self.after_card(s, card, flow)
        following = left_of(s, seat) if len(s.trick) < len(s.order) else self._gather(s, flow)
        if s.hands[following]:
            flow.then(type(self)(following))

    def _gather(self, s: S, flow: Flow) -> Seat:
        cards, best = s.trick, winning_card(s.trick, self.trumps)
        winner = round_from(s.order, s.leader)[cards.index(best)]
        s.last = Trick(s.leader, cards, winner)
        s.tricks += (s.last,)
        s.trick, s.leader = (), winner
        flow.announce(TrickTaken(self.winning_rule, winner, best, self.points(s, cards)))
        self.after_trick(s, winner, flow)
        return winner


@cache
def _following(led: int, rule: str) -> Duty:
    return Duty(SUIT_BITS[led], rule, say("follow-suit", suit=suit_name(led)))


def winning_card(trick: Cards, trumps: int | None = None) -> Card:
    """The highest trump, or else the highest card of the suit led."""
    best = trick[0]
    for card in trick:
        if card > best if SUIT[card] == SUIT[best] else SUIT[card] == trumps:
            best = card
    return best


def won_by(s: TrickTable | TrickView, seat: Seat) -> Cards:
    """The cards in the tricks that a seat has taken."""
    return tuple(card for trick in s.tricks if trick.winner == seat for card in trick.cards)


def tricks_won(s: TrickTable | TrickView) -> list[int]:
    winners = [trick.winner for trick in s.tricks]
    return [winners.count(seat) for seat in range(len(s.order))]


def played_by(s: TrickTable | TrickView, seat: Seat) -> Cards:
    """The cards that a seat has played in this hand."""
    laid = [*((trick.leader, trick.cards) for trick in s.tricks), (s.leader, s.trick)]
    places = [(round_from(s.order, leader).index(seat), cards) for leader, cards in laid]
    return tuple(cards[place] for place, cards in places if place < len(cards))


def situation(view: TrickView) -> dict[str, Argument]:
    """For a prompt: whether the seat is `to` `lead`, `follow` or `discard`, and the suit `led`."""
    if not view.trick:
        return {"to": "lead", "led": ""}
    led = SUIT[view.trick[0]]
    can_follow = any(SUIT[card] == led for card in view.hand)
    return {"to": "follow" if can_follow else "discard", "led": suit_name(led)}
