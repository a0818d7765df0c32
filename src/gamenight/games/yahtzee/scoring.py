"""The score card: its boxes, and what a throw is worth in each."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from gamenight.games.yahtzee.box import Joker
from gamenight.kit.dice import FACES, Dice

Card: TypeAlias = tuple[int | None, ...]
"""The points in each box, or `None` while it is empty."""

DICE, ROLLS = 5, 3
BOXES = (
    "ones", "twos", "threes", "fours", "fives", "sixes", "three-of-a-kind", "four-of-a-kind",
    "full-house", "small-straight", "large-straight", "yahtzee", "chance",
)  # fmt: skip
UPPER, LOWER = range(6), range(6, 13)
THREE_ALIKE, FOUR_ALIKE, FULL_HOUSE, SMALL_STRAIGHT, LARGE_STRAIGHT, YAHTZEE, CHANCE = LOWER
RULES = tuple(f"YAHTZEE-{n}" for n in (5, 5, 5, 5, 5, 5, 6, 6, 7, 8, 8, 10, 9))
FIXED = {FULL_HOUSE: 25, SMALL_STRAIGHT: 30, LARGE_STRAIGHT: 40, YAHTZEE: 50}
UPPER_TARGET, UPPER_BONUS, YAHTZEE_BONUS = 63, 35, 100


@cache
def worth(dice: Dice, as_joker: bool = False) -> tuple[int, ...]:
    """In each box."""
    counts, faces = sorted(Counter(dice).values()), set(dice)

    def has_run(length: int) -> bool:
        return any(faces.issuperset(range(low, low + length)) for low in faces)

    fits = {
        THREE_ALIKE: counts[-1] >= 3,
        FOUR_ALIKE: counts[-1] >= 4,
        FULL_HOUSE: as_joker or counts == [2, 3],
        SMALL_STRAIGHT: as_joker or has_run(4),
        LARGE_STRAIGHT: as_joker or has_run(5),
        YAHTZEE: counts == [5],
        CHANCE: True,
    }
    upper = (face * dice.count(face) for face in FACES)
    return (*upper, *(FIXED.get(box, sum(dice)) * fit for box, fit in fits.items()))


@lru_cache(maxsize=64)
def empty_boxes(card: Card) -> tuple[int, ...]:
    return tuple([box for box, points in enumerate(card) if points is None])


def is_yahtzee(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


def entries(empty: tuple[int, ...], dice: Dice, joker: Joker) -> dict[int, int]:
    """The boxes in which the dice may be written, with their points."""
    dice, own = tuple(sorted(dice)), dice[0] - 1
    is_extra = joker != "none" and YAHTZEE not in empty and is_yahtzee(dice)
    points = worth(dice, is_extra and own not in empty)
    if is_extra and joker == "forced":  # YAHTZEE-11
        empty = (own,) if own in empty else tuple(box for box in empty if box in LOWER) or empty
    return {box: points[box] for box in empty}


class Totals(NamedTuple):
    upper: int
    upper_bonus: int
    lower: int
    yahtzee_bonus: int


def totals(card: Card, extra_yahtzees: int) -> Totals:
    upper, lower = (sum(filter(None, part)) for part in (card[:6], card[6:]))
    bonus = UPPER_BONUS if upper >= UPPER_TARGET else 0
    return Totals(upper, bonus, lower, extra_yahtzees * YAHTZEE_BONUS)
