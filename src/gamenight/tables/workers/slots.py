"""Whose job runs next: bots' moves first, and then each visitor in turn."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from gamenight.tables.errors import Busy
from gamenight.tables.words import say

BOTS = None
"""In place of a visitor."""
MAX_WAITING = 16
"""For each visitor. A household behind one address may all open their notebooks at once."""
BUSY_SHARE = 0.5
"""If the event loop works for more of the time than this, each visitor rests between jobs."""
REST_FACTOR, MAX_REST_SECONDS = 10, 20.0
"""The rest is so many times as long as the job was, and holds up no other visitor."""


class Slots:
    """Visitors never hold every slot if there are several, so a bot need not wait for them."""

    def __init__(self, count: int) -> None:
        self._free, self._free_to_visitors = count, max(count - 1, 1)
        self._waiting: dict[str | None, deque[asyncio.Future[None]]] = {}
        self._last_served: str | None = None
        self._resting: Counter[str | None] = Counter()

    @asynccontextmanager
    async def held_for(self, visitor: str | None) -> AsyncIterator[None]:
        """Raises `Busy` if the visitor's queue is full. Being cancelled gives up the place."""
        if visitor is not BOTS and len(self._waiting.get(visitor, ())) >= MAX_WAITING:
            raise Busy(say("too-many-jobs"))
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(visitor, deque()).append(turn)
        self._hand_out()
        try:
            await asyncio.shield(turn)
        except asyncio.CancelledError:
            if turn.done():
                self._release(visitor)
            else:
                self._leave_queue(visitor, turn)
            raise
        began, worked = time.monotonic(), time.thread_time()
        try:
            yield
        finally:
            took = time.monotonic() - began
            is_busy = time.thread_time() - worked > BUSY_SHARE * took
            rest = min(REST_FACTOR * took, MAX_REST_SECONDS) if is_busy else 0
            self._release(visitor, rest)

    def _release(self, visitor: str | None, rest: float = 0) -> None:
        self._free += 1
        self._free_to_visitors += visitor is not BOTS
        if visitor is not BOTS and rest:
            self._resting[visitor] += 1
            asyncio.get_running_loop().call_later(rest, self._end_rest, visitor)
        self._hand_out()

    def _end_rest(self, visitor: str) -> None:
        self._resting -= Counter([visitor])
        self._hand_out()

    def _hand_out(self) -> None:
        while self._free and (ready := self._ready()):
            visitor = ready[0]
            turn = self._waiting[visitor][0]
            self._leave_queue(visitor, turn)
            self._free -= 1
            if visitor is not BOTS:
                self._free_to_visitors -= 1
                self._last_served = visitor
            turn.set_result(None)

    def _ready(self) -> list[str | None]:
        """Those who may have a slot now, the next in turn first."""
        if BOTS in self._waiting:
            return [BOTS]
        if not self._free_to_visitors:
            return []
        if self._last_served in self._waiting:  # It goes to the back.
            self._waiting[self._last_served] = self._waiting.pop(self._last_served)
        return [visitor for visitor in self._waiting if visitor not in self._resting]

    def _leave_queue(self, visitor: str | None, turn: asyncio.Future[None]) -> None:
        self._waiting[visitor].remove(turn)
        if not self._waiting[visitor]:
            del self._waiting[visitor]
