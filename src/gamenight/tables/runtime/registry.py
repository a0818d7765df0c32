"""All the tables of one server: creating them, loading them, and unloading the idle ones."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import AsyncIterator, Set
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from gamenight.engine import catalog, edition_shelf
from gamenight.language import ENGLISH
from gamenight.store import Store
from gamenight.tables.commands import lobby, rematch, slow_play
from gamenight.tables.errors import InternalError, NotFound, catching_game_bugs
from gamenight.tables.metrics import OPEN_TABLES
from gamenight.tables.model.config import SECONDS_A_DAY
from gamenight.tables.model.editions import keep_chosen
from gamenight.tables.model.serialization import deserialize, serialize
from gamenight.tables.model.state import Command, TableState
from gamenight.tables.model.tokens import Key
from gamenight.tables.protocol.requests import NewTable
from gamenight.tables.runtime.absence_monitor import AbsenceMonitor
from gamenight.tables.runtime.autoplay import TAKEOVER_SECONDS, Autoplay
from gamenight.tables.runtime.cluster import Cluster
from gamenight.tables.runtime.live_table import LiveTable
from gamenight.tables.runtime.periodic import every
from gamenight.tables.views.review import Reviews
from gamenight.tables.views.table import Publication
from gamenight.tables.words import say
from gamenight.tables.workers.pool import WorkerPool

log = logging.getLogger(__name__)

# With no vowels a code spells no word, and none of these digits looks like a letter.
CODE_ALPHABET = "BCDFGHJKLMNPQRSTVWXZ3479"
CODE_LENGTH = 6
ABSENCE_CHECK_SECONDS = 1.0
ABSENCE_CHECK_BATCH = 50
"""The check yields to the event loop after this many tables, so that it never delays a move."""
LOBBY_DAYS = 30


class TableRegistry:
    def __init__(
        self, store: Store, idle_seconds: float = 60.0, keep_days: int | None = None
    ) -> None:
        self.store = store
        self.workers = WorkerPool()
        self.reviews = Reviews(store, self.workers)
        self._idle_seconds = idle_seconds
        self._keep_days = keep_days
        self._tables: dict[str, LiveTable] = {}
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._socket_count = 0
        self._unreadable: set[str] = set()
        self._monitors: dict[str, AbsenceMonitor] = {}
        self._autoplays: dict[str, asyncio.Task[None]] = {}

    @property
    def in_memory(self) -> Set[str]:
        return self._tables.keys()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the background jobs. On exit, stop them and close the store."""
        jobs = [
            every(self._idle_seconds / 4, self._unload_idle),
            every(self._idle_seconds / 12, self._resume_stalled),
            every(self._idle_seconds / 12, self.ring_alarms),
            every(ABSENCE_CHECK_SECONDS, self._check_absences),
            every(self._idle_seconds * 60, self.delete_abandoned),
        ]
        if self.store.shared:
            jobs.append(Cluster(self.store, self._tables).run())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            with edition_shelf.also_looking_in(self.store.edition):
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait([*tasks, *map(self._unload, list(self.in_memory))])
            await self.workers.stop_idle()
            await self.store.close()

    async def create(
        self,
        wanted: NewTable,
        key: Key,
        language: str,
        player: str | None = None,
        only_on: Key | None = None,
    ) -> LiveTable:
        code = await self._free_code()
        with catching_game_bugs(catalog.find(wanted.game)):
            state = lobby.create(code, wanted, key, language, player, only_on)
            Publication.checked(state)
            entry = serialize(state)
        await keep_chosen(self.store, state.game, state.config.chosen_options)
        await self.store.commit(entry)
        return self._load(state)

    async def find(self, typed_code: str) -> LiveTable:
        code = typed_code.strip().upper()
        table = self._tables.get(code) or await self._open(code)
        if self.store.shared:  # Another server's notification may not have arrived yet.
            await table.refresh()
        if table.deleted:
            raise NotFound(say("no-such-table"))
        table.note_request()
        return table

    async def delete(self, table: LiveTable, key: Key) -> None:
        """Delete a table for its host. Its result stays in the players' history."""
        async with table.lock:
            state = table.state
            lobby.require_deletable(state, key)
            await self.store.delete(state.code, math.inf)
            table.mark_deleted()
        if state.code in self._tables:
            self._unload(state.code)
        if self.store.shared:
            await self.store.notify([f"{state.code} {state.version + 1}"])

    async def rematch(
        self, table: LiveTable, key: Key, game: str | None = None, language: str = ENGLISH
    ) -> LiveTable:
        """The table that follows a finished one. The first request for it creates it."""
        table.state.config.require_seat(key)
        if table.state.config.rematch is None:
            code = await self._free_code()
            with catching_game_bugs(table.state.game):
                following = rematch.next_table(table.state, key, code, game, language)
                Publication.checked(following)
                entry = serialize(following)
            await table.execute(lambda state: rematch.link(state, code), entry)
            if table.state.config.rematch == code:
                return self._load(following)
        return await self.find(str(table.state.config.rematch))

    async def delete_abandoned(self) -> None:
        """Delete lobbies that never started, and with `keep_days` games that nobody has touched."""
        spans = {"lobby": LOBBY_DAYS, "playing": self._keep_days, "over": self._keep_days}
        for status, days in spans.items():
            before = time.time() - (days or math.inf) * SECONDS_A_DAY
            codes = set(await self.store.untouched_codes(before, [status])) - self._tables.keys()
            for code in codes:
                await self.store.delete(code, before)
            if codes:
                log.info("Deleted %d abandoned tables (%s).", len(codes), status)

    async def ring_alarms(self) -> None:
        """If two servers ring the same one, the store accepts only one of their changes."""
        for code in await self.store.codes_to_wake(time.time()):
            await self._wake(code, slow_play.ring)

    async def _free_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
            if await self.store.latest(code) is None:
                return code

    async def _open(self, code: str) -> LiveTable:
        """However many ask for a table at once, it is read once."""
        async with self._opening.setdefault(code, asyncio.Lock()):
            if code in self._tables:
                return self._tables[code]
            stored = await self.store.latest(code) if code.isalnum() else None
            if stored is None:
                raise NotFound(say("no-such-table"))
            return self._load(deserialize(*stored, self.store.opened_at))

    def _load(self, state: TableState) -> LiveTable:
        if state.code not in self._tables:
            table = self._tables[state.code] = LiveTable(self.store, state)
            autoplay = Autoplay(table, self.workers, lambda: self._socket_count)
            self._autoplays[state.code] = asyncio.create_task(autoplay.run())
            self._monitors[state.code] = AbsenceMonitor(table)
            OPEN_TABLES.inc()
        return self._tables[state.code]

    def _unload(self, code: str) -> asyncio.Task[None]:
        del self._tables[code], self._monitors[code]
        OPEN_TABLES.dec()
        autoplay = self._autoplays.pop(code)
        autoplay.cancel()
        return autoplay

    async def _unload_idle(self) -> None:
        await self.workers.stop_idle(self._idle_seconds / 4)
        for code in [code for code, table in self._tables.items() if self._is_idle(table)]:
            self._unload(code)

    def _is_idle(self, table: LiveTable) -> bool:
        if table.deleted:
            return True
        if time.monotonic() - table.used_at < self._idle_seconds:
            return False
        moving = table.state.busy and not table.resting
        return not (table.subscribers.local or table.lock.locked() or moving)

    async def _resume_stalled(self) -> None:
        """Load the tables whose bots or clocks stopped with a restart or another server's death."""
        stalled = max(self.store.opened_at, time.time() - TAKEOVER_SECONDS)
        for code in await self.store.busy_codes(before=stalled):
            if code not in self._tables:
                await self._wake(code, lambda state: state)

    async def _wake(self, code: str, command: Command) -> None:
        """One table that can't be opened must not hold up the others, or fill the log."""
        try:
            if code not in self._unreadable:
                await (await self.find(code)).execute(command)
        except InternalError as error:
            self._unreadable.add(code)
            log.error("%s", error)
        except NotFound:  # It has just been deleted.
            pass

    async def _check_absences(self) -> None:
        self._socket_count = sum(len(table.subscribers.local) for table in self._tables.values())
        for number, (code, monitor) in enumerate(list(self._monitors.items()), 1):
            if number % ABSENCE_CHECK_BATCH == 0:
                await asyncio.sleep(0)
            if (table := self._tables.get(code)) and monitor.overdue_seat() is not None:
                await table.execute(monitor.stop_waiting)
