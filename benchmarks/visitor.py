"""One visitor who asks a server for all its heaviest work at once, over and over."""

import asyncio
import io
from collections import Counter
from dataclasses import replace as evolve
from pathlib import Path

import httpx
import openpyxl

import gamenight
from benchmarks import storage
from gamenight.tables.commands import moves
from gamenight.tables.model.state import TableState
from tests.tables.staging import KEYS, NAMES, started

ADDRESS = {"X-Forwarded-For": "192.0.2.1"}
ENDLESS = {"starting_cash": 100_000, "round_limit": 1_000_000}


def _dawdled(code: str, state: TableState, count: int) -> list[TableState]:
    """So many moves at random, but for those that would end a player's game."""
    states, bot = [evolve(state, code=code, version=1)], gamenight.bot(state.game.id, "random", 0)
    while len(states) < count:
        match = states[-1].match
        action = bot.choose(match.observe(seat := match.waiting()[0]))
        if type(action).__name__ not in ("Accuse", "Resign"):
            states.append(moves.act(states[-1], seat, action))
    return states


def prepare(database: Path) -> None:
    """A finished Monopoly of 19,900 moves, and two Clues of 900, one of them finished."""
    long = _dawdled("LONG", started("monopoly", **ENDLESS), 19_900)
    clue, case = (_dawdled(code, started("clue", 6), 900) for code in ("CLUE", "CASE"))
    ended = [[*states, moves.end(states[-1], KEYS[0])] for states in (long, clue)]
    asyncio.run(storage.write(database, [*ended, case]))


def _workbook() -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for number in range(24_000):
        sheet.append([f"Name {number}"])
    book.save(file := io.BytesIO())
    return file.getvalue()


async def _pester(url: str, seconds: float, ready) -> Counter[str]:
    answers = Counter[str]()

    async def ask(client: httpx.AsyncClient, method: str, path: str, more: dict) -> None:
        async with client:
            while True:
                async with client.stream(method, f"{url}/api{path}", **more) as answer:
                    answers[f"{path.rpartition('/')[2]} {answer.status_code}"] += 1
                    async for _ in answer.aiter_raw():
                        pass
                await asyncio.sleep(float(answer.headers.get("retry-after", 1)))

    seated = {"headers": {"Authorization": f"Bearer {NAMES[0]}"}}
    requests = [
        ("GET", "/tables/CLUE/review", {}),
        *[("POST", "/games/thirty-seconds/tools/preview", {"content": _workbook()})] * 3,
        *[("GET", "/tables/LONG/record", {})] * 12,
        *[("GET", "/tables/CASE/aids/deduce", seated)] * 100,
    ]
    # Each has its own client, as one pool for them all would take CPU from the server.
    settings = {"headers": ADDRESS, "timeout": None, "trust_env": False, "verify": False}
    asking = [ask(httpx.AsyncClient(**settings), *request) for request in requests]
    ready.set()
    tasks = [*map(asyncio.create_task, asking)]
    await asyncio.sleep(seconds)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    return answers


def pester(url: str, seconds: float, ready) -> None:
    """Run it in a process of its own. It sets the event `ready` as it begins."""
    print("the visitor was answered:", dict(asyncio.run(_pester(url, seconds, ready))), flush=True)
