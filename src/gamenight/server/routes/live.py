"""The WebSocket that tells a client of every change to a table."""

import asyncio
import logging
from contextlib import suppress

from starlette import status
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamenight.language import encode
from gamenight.players.notices import outbox
from gamenight.server import errors
from gamenight.server.bodies import decode, language_of
from gamenight.server.context import find_table, services_of, tv_code_in
from gamenight.server.limits import client_of
from gamenight.server.words import say
from gamenight.store import StoreFailure
from gamenight.tables.commands.absence import set_cover
from gamenight.tables.errors import Refused, no_seat
from gamenight.tables.model.editions import dialect_of
from gamenight.tables.model.state import TableState
from gamenight.tables.model.tokens import Key, key_of
from gamenight.tables.protocol.requests import Hello
from gamenight.tables.protocol.responses import Update
from gamenight.tables.runtime.live_table import LiveTable
from gamenight.tables.runtime.subscribers import Subscriber
from gamenight.tables.views.changes import changed_fields
from gamenight.tables.views.log import read_lines
from gamenight.tables.views.table import Reader

log = logging.getLogger(__name__)

HELLO_SECONDS = 30.0
RECENT_LINES = 40
MAX_MISSED_LINES = 400


async def live(socket: WebSocket) -> None:
    if not _same_origin(socket):
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept()
    limits, client = services_of(socket).limits, client_of(socket.scope)
    language = language_of(socket)
    # Starlette and uvicorn raise RuntimeError for a send on a socket that has just closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            limits.requests.charge(client)
            with limits.counting_socket(client):
                hello = await _hello(socket)
                proof = key_of(hello.token) if hello.token else None
                table, key = await find_table(socket, proof)
                await _Watcher(socket, table, proof, Reader(key, language), hello).follow()
        except (Refused, StoreFailure) as error:
            http_status, refusal = errors.explain(error)
            await _send(socket, refusal, language)
            await socket.close(4000 + http_status)


route = WebSocketRoute("/api/tables/{code}/live", live)


def _same_origin(socket: WebSocket) -> bool:
    """Browsers always name the page's origin; other programs need not."""
    origin, host = socket.headers.get("origin"), socket.headers.get("host", "")
    if origin is None or services_of(socket).network.admits_origin(origin, host):
        return True
    advice = "If that page is ours, have the proxy pass on Host, or give --public-url."
    log.warning("Refused a socket from a page at %.100r to %.100r. %s", origin, host, advice)
    return False


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return decode(await _receive(socket), Hello)
    except TimeoutError:
        raise Refused(say("hello-missing")) from None


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


async def _send(socket: WebSocket, content: object, language: str) -> None:
    await socket.send_text(encode(content, language).decode())


class _Watcher:
    """One socket that follows one table."""

    def __init__(
        self, socket: WebSocket, table: LiveTable, proof: Key | None, reader: Reader, hello: Hello
    ) -> None:
        self._socket, self._table, self._proof, self._hello = socket, table, proof, hello
        self._services, self._tv_code = services_of(socket), tv_code_in(socket)
        self._reader, self._language = reader, reader.language
        self._subscriber = Subscriber(reader.key)
        self._subscriber.away = hello.away
        self._known: Update | None = None
        """The last update, if the client has asked only for changes."""

    async def follow(self) -> None:
        """Send the table with the lines that the client has missed, and then every change."""
        table, key, since = self._table, self._reader.key, self._hello.since
        await self._require_access()
        if key and key not in table.subscribers.connected_keys:  # They take over from any bot.
            await table.execute(lambda now: set_cover(now, now.config.require_seat(key), False))
        view, state = table.view, table.state
        seat, reader = state.config.require_seat(key) if key else None, self._reader_at(state)
        # It subscribes before the log is read, so that no version falls between the two.
        table.subscribers.add(self._subscriber)
        try:
            missed = await read_lines(
                table.store, state, seat, reader.language,
                after=min(max(since or 0, 0), state.version), before=state.version + 1,
                about=RECENT_LINES if since is None else MAX_MISSED_LINES,
            )  # fmt: skip
            await self._send(view.update(reader, table.liveness, missed))
            await self._note_seen(state)
            await self._stream()
        finally:
            table.subscribers.remove(self._subscriber)

    async def _stream(self) -> None:
        """Run until the client leaves or falls behind. Returning closes the socket."""
        jobs = (self._send_updates(), self._answer_pings(), self._subscriber.overflowed.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        await asyncio.gather(*done)

    async def _send_updates(self) -> None:
        while True:
            publication = await self._subscriber.queue.get()
            await self._require_access()
            state = publication.view.state
            await self._send(publication.update(self._reader_at(state), self._table.liveness))
            await self._note_seen(state)

    async def _answer_pings(self) -> None:
        client = client_of(self._socket.scope)
        while True:
            message = await _receive(self._socket)
            self._services.limits.requests.charge(client)
            if message == b"ping":
                await self._require_access()
                await self._socket.send_text("pong")
            elif message in (b"away", b"back"):
                self._subscriber.away = message == b"away"
                await self._note_seen(self._table.state)

    async def _send(self, update: Update) -> None:
        content = changed_fields(update, self._known) if self._known else update
        self._known = update if self._hello.changes_only else None
        await _send(self._socket, content, self._reader.language)

    def _reader_at(self, state: TableState) -> Reader:
        """A lobby may change its edition while the socket is open."""
        dialect = dialect_of(state, self._language)
        if dialect != self._reader.language:  # It words the same values differently.
            self._reader, self._known = Reader(self._reader.key, dialect), None
        return self._reader

    async def _require_access(self) -> None:
        """A seat can be lost, a device signed out and a table closed while a socket is open."""
        state, key = self._table.state, self._reader.key
        if self._proof is None or (key is not None and state.config.find_seat(key) is None):
            state.require_open_to_spectators(self._tv_code)
        elif key is None or await self._services.seat_key(state, self._proof) != key:
            raise no_seat()

    async def _note_seen(self, state: TableState) -> None:
        """Someone who is looking at a slow table needs no notice of it, whoever wrote one."""
        config = state.config
        is_looking = config.tempo == "slow" and not self._subscriber.away
        if not is_looking or (seat := config.find_seat(self._reader.key)) is None:
            return
        has_news = seat in config.waits or seat in config.offered or state.status == "over"
        if has_news and (player := config.occupants[seat].player):
            with suppress(StoreFailure):
                await self._table.store.write(outbox.withdraw, player, state.code)
