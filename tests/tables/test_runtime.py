import asyncio
import os
import time
from contextlib import asynccontextmanager
from dataclasses import replace as evolve
from unittest.mock import AsyncMock

import psutil
import pytest

from gamenight.engine import Match
from gamenight.store import Store
from gamenight.tables.commands import lobby, moves, settings
from gamenight.tables.errors import Stale
from gamenight.tables.model.tokens import key_of
from gamenight.tables.protocol.requests import Move, NewSeat, NewTable, TableChange
from gamenight.tables.runtime.registry import TableRegistry
from gamenight.tables.runtime.subscribers import MAX_QUEUED, Subscriber
from gamenight.tables.views.table import Reader
from tests.tables.staging import until_auction

KEYS = ANN, BOB = key_of("ann"), key_of("bob")


@asynccontextmanager
async def opened(folder, **given):
    registry = TableRegistry(Store(str(folder / "tables.db")), **given)
    async with registry.running():
        yield registry


async def started(registry):
    table = await registry.create(NewTable("monopoly", "Ann"), ANN, "en")
    await table.execute(lambda state: lobby.join(state, NewSeat("Bob"), BOB, "en"))
    await table.execute(lambda state: moves.start(state, ANN))
    return table


async def started_against(registry, bot):
    table = await registry.create(
        NewTable("monopoly", "Ann", bots=[bot], pace="instant"), ANN, "en"
    )
    await table.execute(lambda state: moves.start(state, ANN))
    return table


async def bots_turn(table):
    while not table.state.waiting_bots:
        await table.execute(lambda state: moves.act(state, 0, state.match.default(0)))


def seen_by(table, key):
    return table.view.table(Reader(key, "en"), table.liveness)


async def until(check):
    async with asyncio.timeout(60):
        while not check():
            await asyncio.sleep(0.01)


def test_a_table_that_many_ask_for_at_once_is_read_once(tmp_path):
    async def scenario():
        async with opened(tmp_path) as registry:
            code = (await started(registry)).state.code
        async with opened(tmp_path) as registry:
            registry.store.latest = latest = AsyncMock(wraps=registry.store.latest)
            tables = await asyncio.gather(*(registry.find(code) for _ in range(20)))
            assert (len(set(tables)), latest.await_count) == (1, 1)

    asyncio.run(scenario())


def test_a_table_is_found_before_any_background_job_has_run(tmp_path):
    async def scenario():
        async with opened(tmp_path) as registry:
            code = (await started(registry)).state.code
        registry = TableRegistry(Store(str(tmp_path / "tables.db")))
        found = await registry.find(code)
        async with registry.running():
            assert found.state.code == code

    asyncio.run(scenario())


def test_an_idle_table_leaves_memory_and_comes_back_without_running_a_rule(tmp_path, monkeypatch):
    async def scenario():
        async with opened(tmp_path, idle_seconds=0.2) as registry:
            watched = await registry.create(NewTable("monopoly", "Ann"), ANN, "en")
            watched.subscribers.add(Subscriber(None))
            idle = await started(registry)
            await until(lambda: registry.in_memory == {watched.state.code})
            monkeypatch.delattr(Match, "_settle")
            again = await registry.find(idle.state.code)
            assert again is not idle
            assert seen_by(again, BOB) == seen_by(idle, BOB)

    asyncio.run(scenario())


def test_bot_processes_yield_to_the_server_and_are_stopped_when_idle(tmp_path):
    def workers():
        return set(psutil.Process().children()) - others

    async def scenario():
        async with opened(tmp_path, idle_seconds=0.2) as registry:
            table = await started_against(registry, "steady")
            await bots_turn(table)
            await until(workers)
            (worker,) = workers()
            await until(lambda: worker.nice() > psutil.Process().nice())
            assert os.getsid(worker.pid) == os.getsid(0), "niceness counts only within a session"
            await until(lambda: not workers())
            assert table.state.last_moves[1] > 0

    others = set(psutil.Process().children())
    asyncio.run(scenario())


def test_instant_bots_wait_longer_when_many_sockets_are_open(tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.tables.runtime.autoplay.DELAY_FOR_EACH_SOCKET", 3600)
    monkeypatch.setattr("gamenight.tables.runtime.autoplay.MAX_LOAD_DELAY", 3600)
    monkeypatch.setattr("gamenight.tables.runtime.registry.ABSENCE_CHECK_SECONDS", 0.01)

    async def scenario():
        async with opened(tmp_path) as registry:
            table = await started_against(registry, "buyer")
            await bots_turn(table)
            await until(lambda: not table.state.waiting_bots)
            other = await started(registry)
            other.subscribers.add(Subscriber(None))
            await asyncio.sleep(0.1)
            await bots_turn(table)
            held = table.state
            await asyncio.sleep(0.3)
            assert table.state is held

    asyncio.run(scenario())


def test_a_subscriber_who_reads_nothing_holds_nobody_up(tmp_path):
    async def scenario():
        async with opened(tmp_path) as registry:
            table, stalled, keen = await started(registry), Subscriber(None), Subscriber(None)
            table.subscribers.add(stalled)
            table.subscribers.add(keen)
            for _ in range(MAX_QUEUED + 5):
                await table.execute(lambda state: settings.change_table(state, ANN, TableChange()))
                assert keen.queue.get_nowait().view.state is table.state
            assert (stalled.overflowed.is_set(), keen.overflowed.is_set()) == (True, False)
            assert stalled.queue.qsize() == MAX_QUEUED

    asyncio.run(scenario())


def test_two_servers_on_one_database_never_play_a_move_twice(tmp_path):
    async def scenario():
        async with opened(tmp_path) as one, opened(tmp_path) as other:
            here = await started(one)
            there = await other.find(here.state.code)
            key, roll = KEYS[here.state.match.waiting()[0]], Move(3, {"type": "roll"})
            await here.execute(lambda state: moves.submit(state, key, roll))
            with pytest.raises(Stale):
                await there.execute(lambda state: moves.submit(state, key, roll))
            assert there.state.match.save() == here.state.match.save()

    asyncio.run(scenario())


@pytest.mark.parametrize(("keep_days", "kept"), [(None, "game"), (90, "game"), (35, "")])
def test_abandoned_tables_expire_but_never_one_in_recent_use(
    tmp_path, monkeypatch, keep_days, kept
):
    async def scenario():
        async with opened(tmp_path) as registry:
            with monkeypatch.context() as long_ago:
                then = time.time() - 40 * 86_400
                long_ago.setattr(time, "time", lambda: then)
                tables = {"lobby": await registry.create(NewTable("monopoly", "Ann"), ANN, "en")}
                tables |= {"game": await started(registry), "recent": await started(registry)}
            await tables["recent"].execute(
                lambda state: settings.change_table(state, ANN, TableChange())
            )
        async with opened(tmp_path, keep_days=keep_days) as registry:
            await registry.delete_abandoned()
            return [
                name
                for name, table in tables.items()
                if await registry.store.latest(table.state.code)
            ]

    assert asyncio.run(scenario()) == [*kept.split(), "recent"]


def test_someone_who_has_gone_is_covered_only_while_another_is_there(tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.tables.runtime.absence_monitor.AWAY_SECONDS", 0.0)
    monkeypatch.setattr("gamenight.tables.runtime.registry.ABSENCE_CHECK_SECONDS", 0.01)

    async def scenario():
        async with opened(tmp_path) as registry:
            table = await started(registry)
            (gone,) = table.state.match.waiting()
            await table.execute(
                lambda state: evolve(state.next_version(state.config), awaited_since={gone: 0.0})
            )
            await asyncio.sleep(0.2)
            assert table.state.config.active_seats == [0, 1]
            table.subscribers.add(Subscriber(KEYS[1 - gone]))
            await until(lambda: table.state.config.active_seats == [1 - gone])

    asyncio.run(scenario())


def test_an_auction_with_no_clock_does_not_wait_for_someone_who_has_gone(tmp_path, monkeypatch):
    monkeypatch.setattr("gamenight.tables.runtime.absence_monitor.AWAY_SECONDS", 0.0)
    monkeypatch.setattr("gamenight.tables.runtime.registry.ABSENCE_CHECK_SECONDS", 0.01)
    off = TableChange(reaction_clock=False, pace="instant")

    def to_auction(state):
        return evolve(until_auction(state), version=state.version + 1)

    async def scenario():
        async with opened(tmp_path) as registry:
            table = await started(registry)
            await table.execute(lambda state: settings.change_table(state, ANN, off))
            await table.execute(to_auction)
            await table.execute(lambda state: moves.act(state, 0, state.match.default(0)))
            stuck = table.state
            assert (stuck.match.awaited(), stuck.deadline) == ([1], None)
            table.subscribers.add(Subscriber(ANN))
            await until(lambda: table.state.match is not stuck.match)
            assert table.state.config.active_seats == [0]

    asyncio.run(scenario())
