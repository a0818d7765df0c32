"""What the illustrated board draws: the printed board, and the figures of a position."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from gamenight.engine import Edition, Seat, Step, Value
from gamenight.games.monopoly import board as b
from gamenight.games.monopoly.building import after_clearing, after_sale, refund
from gamenight.games.monopoly.catalogue import say
from gamenight.games.monopoly.debt import Debt
from gamenight.games.monopoly.editing import COLOURS, edition_in, group_slot, prices_of
from gamenight.games.monopoly.estate import Estate, rent
from gamenight.games.monopoly.options import MonopolyOptions
from gamenight.games.monopoly.state import MonopolyView
from gamenight.games.monopoly.trading import estate_after
from gamenight.games.monopoly.words.terms import buildings
from gamenight.language import Text

RULES = {
    "go": "MONO-7",
    "jail": "MONO-31",
    "go_to_jail": "MONO-30",
    "parking": "MONO-29",
    "chance": "MONO-25",
    "chest": "MONO-25",
    "income_tax": "MONO-28",
    "luxury_tax": "MONO-28",
}
"""By kind, the rule of each space that has no deed."""


class RentLine(Value, frozen=True):
    """A utility's `amount` is multiplied by the throw."""

    when: Text
    amount: int


class PrintedSpace(Value, frozen=True):
    """A deed has a `price`; any other space has a `meaning`, which is its `rule` in brief.

    `fee` is what whoever receives the deed while it is mortgaged pays the bank.
    """

    id: int
    kind: b.Kind
    name: Text
    short_name: Text
    group: str = ""
    group_name: Text = ""
    colour: str = ""
    price: int = 0
    house_cost: int = 0
    mortgage: int = 0
    lift: int = 0
    fee: int = 0
    rents: tuple[RentLine, ...] = ()
    tax: int = 0
    meaning: Text = ""
    rule: str = ""


class PrintedCard(Value, frozen=True):
    deck: int
    kept: bool
    text: Text


class MonopolyBoard(Value, frozen=True):
    spaces: tuple[PrintedSpace, ...]
    cards: tuple[PrintedCard, ...]
    salary: int
    title: Text = ""


class Refunds(Value, frozen=True):
    """What the bank pays for one of a street's buildings, and for all of its group's."""

    one: int
    all: int


class MonopolyFacts(Value, frozen=True):
    rents: tuple[int, ...]
    """By space. A utility's is for each pip of the throw."""
    rents_if_traded: dict[int, tuple[int, ...]]
    """The same, for each open offer."""
    refunds: dict[int, Refunds]
    """For each of the seat's streets in a group that has buildings."""
    heir: Seat | None
    """Who gets the seat's property if it resigns, or `None` for the bank."""


def board(options: MonopolyOptions) -> MonopolyBoard:
    edition = edition_in(options)
    prices = prices_of(edition)
    spaces = [
        _deed(space, options, edition, prices) if space.price else _place(space, options)
        for space in prices.spaces
    ]
    cards = [
        PrintedCard(card.deck, number in b.JAIL_CARDS, b.card_text(number))
        for number, card in enumerate(b.CARDS)
    ]
    return MonopolyBoard(tuple(spaces), tuple(cards), b.SALARY, say("name"))


def _deed(
    space: b.Space, options: MonopolyOptions, edition: Edition, prices: b.Prices
) -> PrintedSpace:
    id = space.id
    return PrintedSpace(
        id,
        space.kind,
        name=b.place(id),
        short_name=say(f"short-{id}") if space.kind == "street" else b.place(id),
        group=space.group,
        group_name=b.group_name(id),
        colour=edition[group_slot(space.group)].colour or COLOURS[space.group],
        price=space.price,
        house_cost=space.house_cost,
        mortgage=prices.mortgage[id],
        lift=prices.lift[id],
        fee=prices.interest[id],
        rents=tuple(_rent_lines(id, options, prices)),
    )


def _rent_lines(space: int, options: MonopolyOptions, prices: b.Prices) -> list[RentLine]:
    """Each is what the rules charge in a position made up for it."""
    group = [space, *(other for other in b.GROUP_OF[space] if other != space)]
    held = [Estate.unowned(1, prices).handed(group[: count + 1], 0) for count in range(len(group))]
    if b.SPACES[space].kind == "street":
        cases = [(say("rent-bare"), held[0]), (say("rent-group"), held[-1])]
        for built in (*range(1, options.hotel_after + 1), b.HOTEL):
            cases.append((buildings(built), held[-1].with_buildings({space: built})))
    else:
        cases = [(say("rent-owned", count=count), each) for count, each in enumerate(held, 1)]
    return [RentLine(when, rent(estate, options, space, 1)) for when, estate in cases]


def _place(space: b.Space, options: MonopolyOptions) -> PrintedSpace:
    taxes = {"income_tax": b.INCOME_TAX, "luxury_tax": b.luxury_tax(options.classic_taxes)}
    tax = taxes.get(space.kind, 0)
    meaning = say(
        f"meaning-{space.kind.replace('_', '-')}",
        tax=tax,
        salary=b.SALARY,
        fine=b.JAIL_FINE,
        prize=b.PARKING_PRIZE,
        double=options.double_go,
        classic=options.classic_taxes,
        parking="prize" if options.free_parking == "500" else options.free_parking,
    )
    name = b.place(space.id)
    return PrintedSpace(
        space.id, space.kind, name, name, tax=tax, meaning=meaning, rule=RULES[space.kind]
    )


def facts(view: MonopolyView, steps: Sequence[Step[Any]], seat: Seat | None) -> MonopolyFacts:
    estate, options = view.estate, view.options
    step = steps[-1] if steps else None
    return MonopolyFacts(
        _rents(estate, options),
        {offer.id: _rents(estate_after(estate, offer), options) for offer in view.offers},
        {
            street: _refunds(estate, options, street)
            for group in (() if seat is None else estate.groups[seat])
            if estate.group_is_built(group[0])
            for street in group
        },
        step.creditor if isinstance(step, Debt) and step.debtor == seat else None,
    )


@lru_cache(maxsize=1 << 12)
def _rents(estate: Estate, options: MonopolyOptions) -> tuple[int, ...]:
    """Most moves leave the estate as it was, and every watcher asks."""
    return tuple(
        0 if owner is None else rent(estate, options, space, 1)
        for space, owner in enumerate(estate.owner)
    )


def _refunds(estate: Estate, options: MonopolyOptions, street: int) -> Refunds:
    sale = after_sale(estate, options, street) if estate.buildings[street] else {}
    return Refunds(refund(estate, options, sale), refund(estate, options, after_clearing(street)))
