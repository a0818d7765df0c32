"""The single writer. What arrives during one commit goes into the next, and shares its fsync."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa
from msgspec.structs import asdict
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from gamenight.store.checkpoints import Checkpoints
from gamenight.store.compression import Compressor
from gamenight.store.database import cause
from gamenight.store.notifications import notify
from gamenight.store.rows import Entry
from gamenight.store.schema import changes, tables

log = logging.getLogger(__name__)

T = TypeVar("T")

GATHERING_SECONDS = 0.004
"""Once tables are sharing commits, the next waits for more: each costs as much as several rows."""

_INSERT_CHANGES = changes.insert()


class StoreFailure(Exception):
    """The database did not do as asked."""


class Conflict(StoreFailure):
    """That version of that table has already been written."""


class Writer:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store-writer")
        self._compressor = Compressor()
        self._checkpoints = Checkpoints(engine, self._thread)
        self._queue: list[tuple[Sequence[Entry], asyncio.Future[StoreFailure | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, entries: Sequence[Entry]) -> None:
        """Return once all of `entries` are on disk, or raise `StoreFailure` with none written."""
        outcome = asyncio.get_running_loop().create_future()
        self._queue.append((entries, outcome))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        if failure := await outcome:
            raise failure

    async def execute(self, *statements: sa.Executable) -> None:
        """Write what is no change to a table, in one transaction, or raise `StoreFailure`."""

        await self.transact(lambda connection: [connection.execute(each) for each in statements])

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """Do some work in one transaction, or raise `StoreFailure`."""

        def write() -> T:
            with self._engine.execution_options(reads_then_writes=True).begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, write)
        except SQLAlchemyError as error:
            raise StoreFailure(cause(error)) from None

    async def close(self) -> None:
        if self._flushing and not self._flushing.done():
            await self._flushing
        await self._checkpoints.finish()
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            commits = [entries for entries, _ in batch]
            failures = await loop.run_in_executor(self._thread, self._write_all, commits)
            for (_, outcome), failure in zip(batch, failures, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(failure)
            self._checkpoints.note_written(len(batch))
            if len(batch) > 1:
                await asyncio.sleep(GATHERING_SECONDS)

    def _write_all(self, commits: list[Sequence[Entry]]) -> list[StoreFailure | None]:
        failure = self._write([entry for entries in commits for entry in entries])
        if isinstance(failure, Conflict) and len(commits) > 1:
            # One table's conflict must not cost the others their moves.
            return [self._write(entries) for entries in commits]
        return [failure] * len(commits)

    def _write(self, entries: Sequence[Entry]) -> StoreFailure | None:
        if failure := self._insert(entries):
            for entry in entries:
                self._compressor.forget(entry.row.code)
        return failure

    def _insert(self, entries: Sequence[Entry]) -> StoreFailure | None:
        # In one order on every server, so that no two deadlock.
        entries = sorted(entries, key=lambda entry: entry.row.code)
        try:
            with self._engine.begin() as connection:
                for entry in entries:
                    if entry.header:
                        existing = tables.update().where(tables.c.code == entry.header.code)
                        statement = tables.insert() if entry.row.version == 1 else existing
                        connection.execute(statement, asdict(entry.header))
                rows = [self._compressor.columns(entry.row) for entry in entries]
                connection.execute(_INSERT_CHANGES, rows)
                for entry in entries:
                    if entry.effect:
                        entry.effect(connection)
                if self._engine.dialect.name == "postgresql":
                    notifications = [f"{entry.row.code} {entry.row.version}" for entry in entries]
                    connection.execute(notify(notifications))
        except IntegrityError as error:
            return Conflict(cause(error))
        except Exception as error:  # Whatever it was, every waiting table must hear of it.
            log.error("A write to the database failed: %s", cause(error))
            return StoreFailure(cause(error))
        return None
