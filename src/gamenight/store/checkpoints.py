"""Copying SQLite's log into its main file, without holding up moves.

Left to itself, SQLite does that inside every few hundredth commit, which then takes 50 ms.
"""

import asyncio
import logging
import sqlite3
from concurrent.futures import Executor
from contextlib import closing

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store.database import cause

log = logging.getLogger(__name__)

ROWS_A_CHECKPOINT = 500


class Checkpoints:
    def __init__(self, engine: sa.Engine, writing_thread: Executor) -> None:
        self._engine, self._writing_thread = engine, writing_thread
        self._rows = 0
        self._running: asyncio.Task[None] | None = None

    def note_written(self, rows: int) -> None:
        self._rows += rows
        is_due = self._rows >= ROWS_A_CHECKPOINT and self._engine.dialect.name == "sqlite"
        if is_due and (self._running is None or self._running.done()):
            self._rows, self._running = 0, asyncio.create_task(self._run())

    async def finish(self) -> None:
        if self._running and not self._running.done():
            await self._running

    async def _run(self) -> None:
        """The log starts afresh only once all of it is copied, so the writer copies the end."""
        try:
            for thread in (None, None, self._writing_thread):
                await asyncio.get_running_loop().run_in_executor(thread, self._copy)
        except (SQLAlchemyError, sqlite3.Error) as error:
            log.error("A checkpoint of the database failed: %s", cause(error))

    def _copy(self) -> None:
        """The driver's own cursor begins no transaction, which would stop it."""
        with self._engine.connect() as held, closing(held.connection.cursor()) as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
