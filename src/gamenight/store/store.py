"""Reading and writing tables, always off the event loop."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import starmap
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store import editions
from gamenight.store.compression import expanded
from gamenight.store.database import cause, open_database
from gamenight.store.notifications import listen, notify
from gamenight.store.rows import Entry, Header, Logged, Row
from gamenight.store.schema import alarms, changes, notes, reviews, seats, tables
from gamenight.store.writer import StoreFailure, Writer

P = ParamSpec("P")
T = TypeVar("T")

_all = changes.alias()
_last_version = (
    sa.select(sa.func.max(_all.c.version)).where(_all.c.code == tables.c.code).scalar_subquery()
)
_with_last_row = tables.join(
    changes, (changes.c.code == tables.c.code) & (changes.c.version == _last_version)
)


_base = changes.alias()
_is_base = (_base.c.code == changes.c.code) & (_base.c.version == changes.c.base)
_with_dictionary = changes.outerjoin(_base, _is_base)
_whole_tables = sa.select(tables, *(changes.c[name] for name in Row.__struct_fields__))
_whole_tables = _whole_tables.add_columns(_base.c.dictionary)
_whole_tables = _whole_tables.select_from(_with_last_row.outerjoin(_base, _is_base))
_version_of = sa.select(_last_version).where(tables.c.code == sa.bindparam("code"))
_logged = sa.select(changes.c.version, changes.c.kind, changes.c.seat, changes.c.action)


def _header_and_row(*found: Any) -> tuple[Header, Row]:
    split = len(tables.columns)
    row, dictionary = Row(*found[split:-1]), found[-1]
    events, save = expanded(row.events, dictionary), expanded(row.save, dictionary)
    return Header(*found[:split]), replace(row, events=events, save=save)


def _logged_with_events(*found: Any) -> Logged:
    version, kind, seat, action, events, dictionary = found
    return Logged(version, kind, seat, action, expanded(events, dictionary))


class Store:
    """Opening one may raise `UnusableDatabase`; any later call, `StoreFailure`."""

    def __init__(self, path_or_url: str) -> None:
        self._engine = open_database(path_or_url)
        self.opened_at = time.time()
        self._writer = Writer(self._engine)
        self._readers = ThreadPoolExecutor(2, "store-reader")

    @property
    def shared(self) -> bool:
        """Whether other servers may be writing too."""
        return self._engine.dialect.name == "postgresql"

    def notifications(self) -> AsyncIterator[str | None]:
        """In a shared store: `CODE VERSION` after every commit, and whatever `notify` sends."""
        return listen(self._engine)

    async def notify(self, notifications: Sequence[str]) -> None:
        await self._writer.execute(notify(notifications))

    async def close(self) -> None:
        await self._writer.close()
        self._readers.shutdown()
        self._engine.dispose()

    async def commit(self, *entries: Entry) -> None:
        """Write all of `entries` durably, or none. `Conflict` if a version is taken."""
        await self._writer.commit(entries)

    async def latest(self, code: str) -> tuple[Header, Row] | None:
        found = await self._read_as(_header_and_row, _whole_tables.where(tables.c.code == code))
        return found[0] if found else None

    async def version(self, code: str) -> int | None:
        """A table's latest, which is much cheaper to read than its row."""
        found: int | None = await self.read(sa.Connection.scalar, _version_of, {"code": code})
        return found

    async def unfinished_of(self, player: str, most: int) -> list[tuple[Header, Row]]:
        """The tables at which a player sits: games before lobbies, and then the latest first."""
        query = _whole_tables.join(seats, seats.c.code == tables.c.code)
        query = query.where(seats.c.player == player)
        query = query.order_by(tables.c.status.desc(), changes.c.at.desc()).limit(most)
        return await self._read_as(_header_and_row, query)

    async def recent(self, most: int) -> list[tuple[Header, Row]]:
        query = _whole_tables.order_by(changes.c.at.desc()).limit(most)
        return await self._read_as(_header_and_row, query)

    async def busy_codes(self, before: float = float("inf")) -> list[str]:
        """The live tables at which a bot or a clock has been due to move since before that time."""
        query = sa.select(tables.c.code).select_from(_with_last_row).where(~tables.c.slow)
        query = query.where(tables.c.status == "playing", changes.c.busy, changes.c.at < before)
        return [code for (code,) in await self._read(query)]

    async def codes_to_wake(self, now: float) -> list[str]:
        query = sa.select(alarms.c.code).where(alarms.c.at <= now).order_by(alarms.c.at)
        return [code for (code,) in await self._read(query)]

    async def untouched_codes(self, before: float, statuses: Collection[str]) -> list[str]:
        query = sa.select(tables.c.code).select_from(_with_last_row)
        found = await self._read(query.where(tables.c.status.in_(statuses), changes.c.at < before))
        return [code for (code,) in found]

    async def delete(self, code: str, before: float) -> None:
        """Delete a table, unless it has changed since `before`."""
        recent = sa.exists().where(changes.c.code == code, changes.c.at >= before)
        await self._writer.execute(tables.delete().where(tables.c.code == code, ~recent))

    async def events(self, code: str, after: int, before: int, rows: int) -> list[Logged]:
        """The last rows between two versions that have events, newest first."""
        c = changes.c
        query = _logged.where(c.code == code, c.events.is_not(None))
        query = query.where(c.version > after, c.version < before)
        return await self._with_events(query.order_by(c.version.desc()).limit(rows))

    async def changes_of_kinds(
        self,
        code: str,
        kinds: Collection[str],
        after: int = 0,
        rows: int | None = None,
        with_events: bool = False,
    ) -> list[Logged]:
        """The first such rows after a version, in order."""
        c = changes.c
        query = _logged.where(c.code == code, c.kind.in_(kinds), c.version > after)
        query = query.order_by(c.version).limit(rows)
        return await (self._with_events(query) if with_events else self._read_as(Logged, query))

    async def saves(self, code: str, versions: Collection[int]) -> list[bytes]:
        """Those of the versions that have one, in order."""
        c = changes.c
        query = sa.select(c.save, _base.c.dictionary).select_from(_with_dictionary)
        query = query.where(c.code == code, c.version.in_(versions)).order_by(c.version)
        return [save for save in await self._read_as(expanded, query) if save]

    async def review(self, code: str) -> bytes | None:
        query = sa.select(reviews.c.text).where(reviews.c.code == code)
        return next((text for (text,) in await self._read(query)), None)

    async def save_review(self, code: str, text: bytes) -> None:
        await self._writer.execute(
            reviews.delete().where(reviews.c.code == code),
            reviews.insert().values(code=code, text=text),
        )

    async def notes(self, code: str, player: str) -> bytes:
        query = sa.select(notes.c.text).where(notes.c.code == code, notes.c.player == player)
        return next((text for (text,) in await self._read(query)), b"")

    async def save_notes(self, code: str, player: str, text: bytes) -> None:
        await self._writer.execute(
            notes.delete().where(notes.c.code == code, notes.c.player == player),
            notes.insert().values(code=code, player=player, text=text),
        )

    def edition(self, id: str) -> bytes | None:
        """The one read that blocks. An edition never changes, so it is read once and remembered."""
        try:
            with self._engine.connect() as connection:
                return editions.text_of(connection, id)
        except SQLAlchemyError as error:
            raise StoreFailure(cause(error)) from None

    async def ping(self) -> None:
        await self._read(sa.select(tables.c.code).limit(1))

    async def write(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work` with a connection and these arguments, in one transaction."""
        return await self._writer.transact(lambda connection: work(connection, *args, **kwargs))

    async def _with_events(self, query: Any) -> list[Logged]:
        whole = query.add_columns(changes.c.events, _base.c.dictionary)
        return await self._read_as(_logged_with_events, whole.select_from(_with_dictionary))

    async def _read_as(self, make: Callable[..., T], query: sa.Executable) -> list[T]:
        return await self.read(lambda connection: [*starmap(make, connection.execute(query))])

    async def _read(self, query: sa.Executable) -> Sequence[Any]:
        return await self.read(lambda connection: connection.execute(query).all())

    async def read(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `work`, which writes nothing, with a connection and these arguments."""

        def read() -> T:
            with self._engine.connect() as connection:
                return work(connection, *args, **kwargs)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, read)
        except SQLAlchemyError as error:
            raise StoreFailure(cause(error)) from None
