"""A server under load, on loopback with durable commits, beside boardgame.io in the same run.

Every table is Monopoly with four people, each on a socket. Moves go by HTTP and ask for a short
answer, and sockets ask for changes only, as browsers do. A move's latency runs from when it
was due to be sent until the last of the four sockets has heard of it.

    python -m benchmarks.load [--tables 1000] [--rate 500] [--seconds 20] [--postgres]
                              [--against CHECKOUT] [--cpu-only]

`--against` measures another checkout in place of boardgame.io. It runs in this Python, so any
library that only it needs must be installed here.
"""

import argparse
import asyncio
import gc
import multiprocessing
import random
import resource
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks import visitor
from benchmarks.visitor import ENDLESS
from tests.postgres import Postgres
from tests.serving import Server

PEER = Path(__file__).with_name("peer")
OURS = "this checkout"
FLAT_OUT_TABLES = 50
FLAT_OUT_ROUNDS = 5
MOVES_A_ROUND = 40
CONNECTIONS = 64


class Choice(msgspec.Struct):
    action: msgspec.Raw


class Update(msgspec.Struct):
    version: int
    waiting: list[int] | None = None
    actions: list[Choice] | None = None


class Http:
    """The least client that will do, so that it takes little of the machine from the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.idle: list[tuple[float, asyncio.StreamReader, asyncio.StreamWriter]] = []
        self.places = asyncio.Semaphore(CONNECTIONS)

    async def post(
        self, path: str, body: object, token: str = "", address: int = 0, method: str = "POST"
    ) -> bytes:
        payload = msgspec.json.encode(body)
        head = (
            f"{method} /api/tables{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Length: {len(payload)}\r\nPrefer: return=minimal\r\n"
            f"Authorization: Bearer {token}\r\nX-Forwarded-For: {household(address)}\r\n\r\n"
        )
        async with self.places:
            while self.idle and time.monotonic() - self.idle[0][0] > 2:
                self.idle.pop(0)[2].close()
            link = self.idle.pop()[1:] if self.idle else None
            reader, writer = link or await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(head.encode() + payload)
            headers = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(headers.split(b"length: ")[1].split()[0]))
            self.idle.append((time.monotonic(), reader, writer))
        assert headers.startswith(b"HTTP/1.1 200"), answer
        return answer


def household(number: int) -> str:
    """Each table speaks as a documentation address of its own, as behind a proxy."""
    return f"2001:db8:{number:x}::1"


class Table:
    """Four people at one table."""

    def __init__(self, http: Http, number: int, changes_only: bool = True) -> None:
        self.http, self.number = http, number
        self.hello = {"changes_only": True} if changes_only else {}
        self.seen = [Update(0, [], [])] * 4
        self.heard = asyncio.Event()

    async def sit_down(self) -> None:
        async def post(path: str, body: object, token: str = "") -> dict:
            return msgspec.json.decode(await self.http.post(path, body, token, self.number))

        host = await post("", {"game": "monopoly", "name": "Ann", "options": ENDLESS})
        self.code = host["code"]
        guests = [await post(f"/{self.code}/seats", {"name": each}) for each in ("Bo", "Cy", "Di")]
        self.tokens = [each["token"] for each in (host, *guests)]
        version = (await post(f"/{self.code}/start", {}, host["token"]))["version"]
        self.listeners = [asyncio.create_task(self.listen(seat)) for seat in range(4)]
        await self.all_have_heard(version)

    async def listen(self, seat: int) -> None:
        url = f"ws://127.0.0.1:{self.http.port}/api/tables/{self.code}/live"
        headers = {"X-Forwarded-For": household(self.number)}
        async with connect(url, proxy=None, ping_interval=None, additional_headers=headers) as live:
            await live.send(msgspec.json.encode({"token": self.tokens[seat]} | self.hello))
            while True:
                new, old = msgspec.json.decode(await live.recv(False), type=Update), self.seen[seat]
                new.waiting = old.waiting if new.waiting is None else new.waiting
                new.actions = old.actions if new.actions is None else new.actions
                self.seen[seat] = new
                self.heard.set()

    async def all_have_heard(self, version: int) -> None:
        while min(update.version for update in self.seen) < version:
            self.heard.clear()
            await self.heard.wait()

    async def move(self) -> None:
        seat = self.seen[0].waiting[0]
        mine = self.seen[seat]
        move = {"version": mine.version, "action": mine.actions[0].action}
        address = self.number + mine.version // 500 * 4096  # Faster than any household may go.
        await self.http.post(f"/{self.code}/actions", move, self.tokens[seat], address)
        await self.all_have_heard(mine.version + 1)


async def paced(tables: list[Table], rate: float, seconds: float) -> list[float]:
    """Each move's latency, with the tables moving at random times and `rate` a second in all."""
    latencies: list[float] = []
    start, chance = time.monotonic(), random.Random(0)

    async def play(table: Table) -> None:
        every = len(tables) / rate
        due = start + chance.uniform(0, every)
        while due < start + seconds:
            await asyncio.sleep(due - time.monotonic())
            await table.move()
            latencies.append(time.monotonic() - due)
            due += every

    await asyncio.gather(*map(play, tables))
    return latencies


async def flat_out(tables: list[Table], server: psutil.Process, moves_each: int) -> float:
    """Moves for each second of the server's CPU."""

    async def play(table: Table) -> None:
        for _ in range(moves_each):
            await table.move()

    before = cpu_seconds(server)
    await asyncio.gather(*map(play, tables))
    return len(tables) * moves_each / (cpu_seconds(server) - before)


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


def report(label: str, latencies: list[float]) -> None:
    cuts = statistics.quantiles(latencies, n=100)
    print(f"{label}: p50 {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms", flush=True)


async def bots_alone(http: Http) -> tuple[str, str]:
    """Start a table of `hard` bots that never wait. Its host resigns before they can move."""
    wanted = {"game": "monopoly", "name": "Ann", "bots": ["hard"] * 3, "options": ENDLESS}
    host = msgspec.json.decode(await http.post("", wanted))
    path, token = f"/{host['code']}", host["token"]
    version = msgspec.json.decode(await http.post(f"{path}/start", {}, token))["version"]
    await http.post(f"{path}/actions", {"version": version, "action": {"type": "resign"}}, token)
    await http.post(path, {"pace": "instant"}, token, method="PATCH")
    return path, token


async def watch(port: int, path: str) -> None:
    """Bots rest unless someone is watching."""
    async with connect(f"ws://127.0.0.1:{port}/api/tables{path}/live", proxy=None) as live:
        await live.send("{}")
        async for _ in live:
            pass


class Trial:
    """One server, and the tables that play on it."""

    def __init__(self, label: str, server: Server, tables: int) -> None:
        self.label, self.server = label, server
        self.process, self.http = psutil.Process(server.process.pid), Http(server.port)
        self.tables = [Table(self.http, number, label == OURS) for number in range(tables)]

    async def sit_down(self) -> None:
        idle = megabytes(self.process)
        # As every browser does first. It is when a server imports its games.
        httpx.get(f"{self.server.url}/api/games", timeout=None, trust_env=False).raise_for_status()
        for start in range(0, len(self.tables), 20):
            await asyncio.gather(*(table.sit_down() for table in self.tables[start : start + 20]))
        print(f"{self.label}: idle {idle:.0f} MB", flush=True)

    async def latencies(self, rate: float, seconds: float) -> None:
        load = f"{self.label}: {len(self.tables)} tables at {rate:g} moves a second"
        report(load, await paced(self.tables, rate, seconds))
        print(f"loaded: {megabytes(self.process):.0f} MB", flush=True)
        bots = [await bots_alone(self.http) for _ in range(4)]
        watchers = [asyncio.create_task(watch(self.http.port, path)) for path, _ in bots]
        report(
            "the same, with four tables of instant bots", await paced(self.tables, rate, seconds)
        )
        for (path, token), watcher in zip(bots, watchers, strict=True):
            watcher.cancel()
            await self.http.post(f"{path}/end", {}, token)
        if self.label == OURS and not self.server.on_postgres:
            context = multiprocessing.get_context("spawn")
            given = self.server.url, seconds, (ready := context.Event())
            (pest := context.Process(target=visitor.pester, args=given)).start()
            await asyncio.to_thread(ready.wait)
            report("the same, with one greedy visitor", await paced(self.tables, rate, seconds))
            print(f"loaded: {megabytes(self.process):.0f} MB", flush=True)
            await asyncio.to_thread(pest.join)

    async def long_game(self) -> None:
        tables = self.tables[-3:]
        early = await flat_out(tables, self.process, 400)
        await flat_out(tables, self.process, 2000)
        late = await flat_out(tables, self.process, 400)
        print(f"a move after 2,400 costs {early / late:.2f} times one of the first 400", flush=True)


async def measure(servers: dict[str, Server], given: argparse.Namespace) -> dict[str, float]:
    """Each server's moves a CPU-second. They take turns, so that any noise falls on all alike."""
    trials = [Trial(label, server, given.tables) for label, server in servers.items()]
    gc.disable()  # A pause of the players' own would be counted against the server.
    for trial in trials:
        await trial.sit_down()
        if not given.cpu_only:
            await trial.latencies(given.rate, given.seconds)
    rates: dict[str, list[float]] = {label: [] for label in servers}
    for _ in range(FLAT_OUT_ROUNDS):
        for trial in trials:
            few = trial.tables[:FLAT_OUT_TABLES]
            rates[trial.label].append(await flat_out(few, trial.process, MOVES_A_ROUND))
    if not given.cpu_only:
        await trials[0].long_game()
    return {label: statistics.harmonic_mean(each) for label, each in rates.items()}


def peer(seconds: float) -> float:
    """boardgame.io runs on Node, as its users run it. Nothing else here needs Node."""
    subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=PEER, check=True)

    def node(*arguments: object) -> subprocess.Popen[str]:
        command = ["node", *map(str, arguments)]
        environment = {**psutil.Process().environ(), "NODE_ENV": "production"}
        return subprocess.Popen(
            command, cwd=PEER, env=environment, stdout=subprocess.PIPE, text=True
        )

    with node("server.js") as server:
        try:
            with node(
                "players.js", int(server.stdout.readline()), FLAT_OUT_TABLES, seconds
            ) as play:
                play.stdout.readline()
                before = cpu_seconds(process := psutil.Process(server.pid))
                return int(play.stdout.readline()) / (cpu_seconds(process) - before)
        finally:
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=500)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--against", type=Path, help="another checkout, in place of boardgame.io")
    parser.add_argument("--cpu-only", action="store_true", help="only moves a CPU-second")
    given = parser.parse_args()
    environments = {OURS: {}}
    if given.against:
        source = given.against.resolve() / "src"
        if not (source / "gamenight").is_dir():
            parser.error(f"{given.against} is not a checkout of gamenight")
        environments[str(given.against)] = {"PYTHONPATH": str(source)}
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if given.postgres else None

        def start(environment: dict[str, str]) -> Server:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            db, flags = postgres and postgres.new_database(), ["--trust-proxy", "127.0.0.1"]
            if not (db or environment or given.cpu_only):
                visitor.prepare(Path(folder) / "gamenight.db")
            return stack.enter_context(Server(folder, environment, db, flags))

        servers = {label: start(environment) for label, environment in environments.items()}
        rates = uvloop.run(measure(servers, given))
    if not given.against:
        rates["boardgame.io"] = peer(given.seconds / 2)
    (_, ours), (other, theirs) = rates.items()
    print(f"moves a CPU-second: {ours:,.0f}; {other} {theirs:,.0f}; {ours / theirs:.2f} times")


if __name__ == "__main__":
    main()
