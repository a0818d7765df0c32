"""One game in the library: its rulebook, and what its front matter says of it."""

import re
from pathlib import Path
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from gamenight.engine import BadSetup
from gamenight.kit.files.text import text_of
from gamenight.language import ENGLISH
from gamenight.library.rulebook import BadRulebook, Rulebook, parse

Kind: TypeAlias = Literal["board", "cards", "dice", "party", "drinking", "sport", "other"]
KINDS: dict[Kind, str] = {
    "board": "Board games",
    "cards": "Card games",
    "dice": "Dice games",
    "party": "Party games",
    "drinking": "Drinking games",
    "sport": "Sports",
    "other": "Others",
}
NO_LIMIT = 999

MAX_NAME = 80
MAX_ALIKE = 1000

_TO = re.compile(r"-|–|—|\bto\b|\bor\b")
_OPEN_ENDED = re.compile(r"\+|or more")
_AMOUNT = re.compile(r"(\d{1,6}(?:\.\d{1,2})?) ?([a-z]*)\.? ?")
_MINUTES_IN = {
    **dict.fromkeys(("", "m", "min", "mins", "minute", "minutes", "minuten", "minutos"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 60),
}


class Span(Struct, frozen=True):
    low: int
    high: int

    @property
    def shape(self) -> Literal["open", "exact", "range"]:
        return "open" if self.high >= NO_LIMIT else "exact" if self.low == self.high else "range"

    def __str__(self) -> str:
        if self.high >= NO_LIMIT:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Entry(Struct, frozen=True):
    id: str
    rulebook: Rulebook
    playable: bool
    name: str
    kind: Kind = "other"
    summary: str = ""
    players: Span | None = None
    minutes: Span | None = None
    also: tuple[str, ...] = ()
    """Its other names."""
    needs: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    """Each may be a Markdown link."""
    adults: bool = False
    loosely: tuple[str, ...] = ()
    """Names that it shares with other games, as "hockey"."""
    amends: str | None = None
    """For a family's house rules, the id of their game."""
    file: Path | None = None
    """Where it came from, if it is the user's own."""
    language: str = ENGLISH
    alike: tuple[str, ...] = ()
    """What players call its things, each as "sheep > wool". The search takes one for the other."""


class _FrontMatter(Struct):
    name: str | int | None = None
    title: str | int | None = None
    game: str | int | None = None
    loosely: list[str] | str = []
    kind: Kind = "other"
    summary: str = ""
    players: str | int | None = None
    minutes: str | int | None = None
    also: list[str | int] | str = []
    needs: list[str] | str = []
    sources: list[str] | str = []
    adults: bool = False
    alike: list[str] | str = []


def read(entry_id: str, data: bytes, *, playable: bool = False) -> Entry:
    """An entry from a Markdown file's bytes, or `BadRulebook`."""
    rulebook = parse(_text(data), prefix=re.sub(r"\W", "", entry_id).upper())
    fields = {str(k).lower(): v for k, v in rulebook.front_matter.items() if v is not None}
    if isinstance(fields.get("kind"), str):
        fields["kind"] = {"card": "cards", "sports": "sport"}.get(k := fields["kind"].lower(), k)
    try:
        front = msgspec.convert(fields, _FrontMatter)
    except msgspec.ValidationError as error:
        raise BadRulebook(f"The front matter is not valid: {error}.") from None
    if len("".join(alike := _listed(front.alike))) > MAX_ALIKE:
        raise BadRulebook(f"Keep `alike` to {MAX_ALIKE:,} characters.")
    name = front.name or front.title or rulebook.title or entry_id.replace("-", " ").title()
    return Entry(
        id=entry_id,
        rulebook=rulebook,
        playable=playable,
        name=str(name)[:MAX_NAME],
        kind=front.kind,
        summary=front.summary,
        players=_span("players", front.players),
        minutes=_span("minutes", front.minutes),
        also=_listed(front.also),
        needs=tuple(each.lower() for each in _listed(front.needs)),
        sources=(front.sources,) if isinstance(front.sources, str) else tuple(front.sources),
        adults=front.adults or front.kind == "drinking",
        loosely=_listed(front.loosely),
        amends=None if front.game is None else str(front.game),
        alike=alike,
    )


def _text(data: bytes) -> str:
    try:
        return text_of(data)
    except BadSetup:
        raise BadRulebook("It is not text. Save it as UTF-8.") from None


def _span(field: str, given: str | int | None) -> Span | None:
    if given is None:
        return None
    text = " ".join(str(given)[:MAX_NAME].lower().split())
    ends = [end.strip() for end in _TO.split(_OPEN_ENDED.sub("", text))]
    amounts = [_AMOUNT.findall(end) for end in ends]
    units = {unit for each in amounts for _, unit in each}
    is_time = field == "minutes"
    if (
        len(ends) > 2
        or not all(amounts)
        or any(_AMOUNT.sub("", end) for end in ends)
        or (not units <= _MINUTES_IN.keys() if is_time else any(each[1:] for each in amounts))
    ):
        hours = ", or in hours" if is_time else ""
        raise BadRulebook(f"Write `{field}` like 4, 2-6 or 3+{hours}, not {given!r:.40}.")
    sizes = [_size(each, amounts[-1][-1][1]) for each in amounts]
    return Span(min(sizes), NO_LIMIT if _OPEN_ENDED.search(text) else max(sizes))


def _size(amounts: list[tuple[str, str]], last_unit: str) -> int:
    """A bare number takes the last unit, as the 1 does in "1-2 hours"."""
    bare = last_unit if len(amounts) == 1 else ""
    return round(sum(float(n) * _MINUTES_IN.get(unit or bare, 1) for n, unit in amounts))


def _listed(given: list[Any] | str) -> tuple[str, ...]:
    items = given.split(",") if isinstance(given, str) else map(str, given)
    return tuple(filter(None, map(str.strip, items)))
