"""Noticing who has disconnected, or has let the turn clock run out."""

import math
import time

from msgspec.structs import replace

from gamenight.engine import Seat
from gamenight.tables.commands import absence
from gamenight.tables.model.state import TableState
from gamenight.tables.runtime.live_table import LiveTable

AWAY_SECONDS = 60.0
"""How long the others wait for someone who is needed and has no page open."""
HOST_AWAY_SECONDS = 180.0
"""The same for a lobby's host, who may only be sending the link round."""


class AbsenceMonitor:
    """Nobody counts as absent unless another person is connected and can play on."""

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._absent_since: dict[Seat, float] = {}

    def overdue_seat(self) -> Seat | None:
        """Note who is absent, and return a seat that the table should stop waiting for."""
        state, now = self._table.state, time.monotonic()
        config, connected = state.config, self._table.subscribers.connected_keys
        active = config.active_seats
        absent = [seat for seat in active if config.occupants[seat].key not in connected]
        if len(absent) == len(active) or config.tempo == "slow":
            absent = []
        self._absent_since = {seat: self._absent_since.get(seat, now) for seat in absent}
        if not (absent or config.turn_seconds):
            return None
        if state.status == "lobby":
            away = now - self._absent_since.get(config.host, now)
            return config.host if away > HOST_AWAY_SECONDS else None
        for seat, awaited_since in state.coverable_seats.items():
            away = now - max(awaited_since, self._absent_since.get(seat, now))
            late = now - awaited_since > (config.turn_seconds or math.inf)
            if late or (config.covering and away > AWAY_SECONDS):
                return seat
        return None

    def stop_waiting(self, state: TableState) -> TableState:
        """The command that has a bot cover for that seat, or in a lobby picks another host."""
        if (seat := self.overdue_seat()) is None:
            return state
        if state.status != "lobby":
            return absence.set_cover(state, seat, True)
        host = next(each for each in state.config.human_seats if each not in self._absent_since)
        return state.next_version(replace(state.config, host=host))
