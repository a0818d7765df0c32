import asyncio

import pytest

from gamenight.tables.errors import Busy
from gamenight.tables.workers.slots import BOTS, MAX_WAITING, Slots


def order_served(count, visitors, leaving=()):
    """All ask at once, in this order, and those at the places in `leaving` then give up."""
    served = []

    async def job(slots, visitor):
        async with slots.held_for(visitor):
            served.append(visitor)
            await asyncio.sleep(0.01)

    async def run():
        slots = Slots(count)
        jobs = [asyncio.create_task(job(slots, visitor)) for visitor in visitors]
        await asyncio.sleep(0)
        for place in leaving:
            jobs[place].cancel()
        await asyncio.gather(*(each for at, each in enumerate(jobs) if at not in leaving))

    asyncio.run(run())
    return served


def test_bots_go_first_and_visitors_take_turns():
    assert order_served(1, [*"aaaabbc", BOTS]) == ["a", BOTS, *"bcabaa"]


def test_a_slot_is_kept_for_bots():
    assert order_served(2, [*"abc", BOTS])[:2] == ["a", BOTS]


def test_work_is_dropped_when_its_asker_has_gone():
    assert order_served(1, [*"abcd"], leaving=(0, 2)) == [*"abd"]


def test_a_visitors_queue_is_bounded_and_the_bots_is_not():
    assert len(order_served(1, [BOTS] * (MAX_WAITING + 2))) == MAX_WAITING + 2
    with pytest.raises(Busy):
        order_served(1, "a" * (MAX_WAITING + 2))


def test_on_a_busy_server_a_visitor_rests_between_jobs_and_holds_up_nobody(monkeypatch):
    monkeypatch.setattr("gamenight.tables.workers.slots.BUSY_SHARE", -1)
    monkeypatch.setattr("gamenight.tables.workers.slots.REST_FACTOR", 1e9)
    monkeypatch.setattr("gamenight.tables.workers.slots.MAX_REST_SECONDS", 0.2)
    slots, served = Slots(1), []

    async def job(visitor):
        async with slots.held_for(visitor):
            served.append(visitor)
            await asyncio.sleep(0.001)

    async def run():
        await job("ann")
        again = asyncio.create_task(job("ann"))
        await asyncio.sleep(0)
        await job(BOTS)
        await job("bob")
        await again

    asyncio.run(run())
    assert served == ["ann", BOTS, "bob", "ann"]
