"""One client's WebSocket: its requests in, and its own viewer's updates out."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import json

from aiohttp import WSCloseCode, WSMsgType, web

import pioche

from . import protocol
from .limits import Allowance, Limits
from .lobby import Lobby
from .protocol import Fields, Json, Refusal
from .table import Table, only_watching

BURST_SECONDS = 5
HEARTBEAT_SECONDS = 20
CLOSE_SECONDS = 2
# The whole of a long game may be larger than the limit on the backlog, and a few messages must fit behind it.
ALWAYS_QUEUED = 4
# The refusals that may pass with time. After any other, a client should not connect again by itself.
PASSING = {"too_fast", "too_slow", "full", "unavailable"}


class Connection:
    def __init__(self, table_id: str, transport: asyncio.Transport, lobby: Lobby, limits: Limits) -> None:
        self.socket = web.WebSocketResponse(
            # A message that is somewhat too large is refused in words. The library cuts off a huge one unread.
            max_msg_size=16 * limits.message_bytes,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSE_SECONDS,
            autoping=False,  # So that pings count towards a flood.
            compress=False,
        )
        self._table_id, self._transport, self._lobby, self._limits = table_id, transport, lobby, limits
        self._allowance = Allowance(BURST_SECONDS * limits.messages_per_second, BURST_SECONDS)
        self._table: Table | None = None
        self._seat: int | None = None
        self._revision: str | None = None  # What the client will have, once it has read all that was sent.
        self._outbox: asyncio.Queue[str | Refusal] = asyncio.Queue()
        self._backlog = 0
        self._dismissed = False

    async def serve(self) -> None:
        """Runs until either side closes."""
        sender = asyncio.create_task(self._send_outbox())
        late = Refusal("too_slow", f"a client must join within {self._limits.join_seconds} seconds")
        self._join_timer = asyncio.get_running_loop().call_later(self._limits.join_seconds, self.dismiss, late)
        try:
            await self._read_messages()
        except Refusal as refusal:
            self.dismiss(refusal)
        except ConnectionError:
            pass
        finally:
            self._join_timer.cancel()
            if self._table:
                await self._table.leave(self)
            if self._dismissed:
                await asyncio.wait([sender])
            sender.cancel()
            self._hang_up_soon()

    def show(self, table: Table) -> None:
        """Sends what this viewer lacks. Nothing else of a game ever leaves the server."""
        update = table.game.update_for(self._viewer, since=self._revision)
        self._revision = table.game.revision(self._viewer)
        self._send({"type": "state", "update": base64.b64encode(update).decode(), **table.company()})

    def dismiss(self, refusal: Refusal) -> None:
        """Says why, and then closes."""
        if not self._dismissed:
            self._send({**refusal.to_json(), "id": None})
            self._outbox.put_nowait(refusal)
            self._dismissed = True
            self._hang_up_soon()

    @property
    def _viewer(self) -> int | pioche.Viewer:
        return pioche.SPECTATOR if self._seat is None else self._seat

    # In.

    async def _read_messages(self) -> None:
        async for message in self.socket:
            if self._dismissed:
                return
            if not self._allowance.take():
                self._transport.pause_reading()  # The rest of the flood is not worth parsing.
                raise Refusal("too_fast", f"a client may send {self._limits.messages_per_second} messages a second")
            if message.type is WSMsgType.TEXT:
                await self._answer(message.data)
            elif message.type is WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type is WSMsgType.BINARY:
                raise Refusal("malformed", "a message must be text")
            # Reading does not yield while messages are buffered, and the other connections need their turn.
            await asyncio.sleep(0)

    async def _answer(self, text: str) -> None:
        if len(text.encode()) > self._limits.message_bytes:
            raise Refusal("too_large", f"a message may have {self._limits.message_bytes} bytes")
        request_id = None
        try:
            fields = Fields.parse(text)
            request_id = protocol.read_id(fields)
            await self._carry_out(protocol.read_request(fields))
        except (Refusal, pioche.PiocheError) as error:
            refusal = Refusal.of(error)
            if self._table is None:
                raise refusal from None
            self._send({**refusal.to_json(), "id": request_id})
        else:
            if request_id is not None:
                self._send({"type": "done", "id": request_id})

    async def _carry_out(self, request: protocol.Request) -> None:
        table, seat = self._table, self._seat
        if table is None:
            await self._join(request)
        elif isinstance(request, protocol.Sync | protocol.Join):
            self._sync(request.since, table)
        elif seat is None:
            raise only_watching()
        elif isinstance(request, protocol.Play):
            await table.play(seat, request.move, request.revision)
        elif isinstance(request, protocol.Arrange):
            await table.arrange(seat, request.order, request.revision)
        elif isinstance(request, protocol.Resign):
            await table.resign(seat)
        else:
            await table.reclaim(seat)

    async def _join(self, request: protocol.Request) -> None:
        if not isinstance(request, protocol.Join):
            raise Refusal("malformed", 'the first message must be a "join"')
        self._join_timer.cancel()
        table, self._seat = await self._lobby.find(self._table_id, request.token)
        self._start_from(request.since, table)
        await table.join(self, self._seat)
        self._table = table

    def _sync(self, since: str | None, table: Table) -> None:
        backlog = self._backlog
        self._start_from(since, table)
        self.show(table)
        # The whole of a long game takes a few bytes to ask for, and milliseconds to give.
        self._allowance.charge((self._backlog - backlog) // self._limits.message_bytes)

    def _start_from(self, since: str | None, table: Table) -> None:
        if since is not None:
            # This raises if it is no revision. Later it would raise in the midst of showing another seat's move.
            table.game.update_for(self._viewer, since=since)
        self._revision = since

    # Out.

    def _send(self, message: Json) -> None:
        if self._dismissed:
            return
        if self._backlog > self._limits.backlog_bytes and self._outbox.qsize() > ALWAYS_QUEUED:
            # It reads nothing, so it cannot be told. It will catch up when it connects again.
            self._transport.abort()
            return
        text = json.dumps(message, separators=(",", ":"))
        self._backlog += len(text)
        self._outbox.put_nowait(text)

    async def _send_outbox(self) -> None:
        with contextlib.suppress(ConnectionError):
            while isinstance(item := await self._outbox.get(), str):
                self._backlog -= len(item)
                await self.socket.send_str(item)
            code = WSCloseCode.TRY_AGAIN_LATER if item.code in PASSING else WSCloseCode.POLICY_VIOLATION
            await self.socket.close(code=code, message=item.code.encode())

    def _hang_up_soon(self) -> None:
        """An orderly close waits for the client to read, which it may never do."""
        asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)
