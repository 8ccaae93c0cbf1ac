"""The HTTP side: routes, who is let in, and starting and stopping."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

import pioche

from . import protocol
from .bots import Bots
from .connection import CLOSE_SECONDS, Connection
from .files import Files
from .limits import AllowanceByAddress, Limits
from .lobby import Lobby
from .protocol import Fields, Refusal
from .store import Store

SWEEP_SECONDS = 60
HTTP_STATUSES = {
    "foreign_origin": 403,
    "too_slow": 408,
    "too_large": 413,
    "too_fast": 429,
    "full": 503,
    "unavailable": 503,
}


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    url: str | None = None  # The origin that players use, if it has a name: "https://cards.example".
    static: Path | None = None
    bot_pause: float = 0.7
    limits: Limits = field(default_factory=Limits)


@contextlib.asynccontextmanager
async def serving(settings: Settings, store: Store) -> AsyncIterator[int]:
    """Serves until the block ends. It gives the port, which the system chooses if the settings say 0."""
    bots = Bots(settings.limits.thinking_ms, settings.bot_pause)
    api = Api(settings, Lobby(store, bots, settings.limits))

    app = web.Application(middlewares=[_send_refusals], client_max_size=settings.limits.message_bytes)
    app.router.add_get("/api", api.describe)
    app.router.add_post("/api/tables", api.create_table)
    app.router.add_post("/api/tables/{id:[0-9a-z]+}/rematch", api.rematch)
    app.router.add_get("/api/tables/{id:[0-9a-z]+}", api.connect)
    if settings.static:
        app.router.add_get("/{path:.*}", Files(settings.static).get)
    app.on_response_prepare.append(_add_headers)
    app.on_shutdown.append(api.dismiss_everyone)

    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=settings.limits.join_seconds,
        shutdown_timeout=2 * CLOSE_SECONDS,
    )
    await runner.setup()
    sweeper = asyncio.create_task(api.keep_sweeping())
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        yield runner.addresses[0][1]
    finally:
        sweeper.cancel()
        await runner.cleanup()
        bots.close()


class Api:
    def __init__(self, settings: Settings, lobby: Lobby) -> None:
        self._url, self._limits, self._lobby = settings.url, settings.limits, lobby
        self._new_tables = AllowanceByAddress(self._limits.tables_per_hour, 3600)
        self._new_connections = AllowanceByAddress(self._limits.connections_per_minute, 60)
        self._connections: set[Connection] = set()
        self._connections_from: Counter[str] = Counter()

    async def describe(self, _: web.Request) -> web.Response:
        """By this, a page finds out that its host offers online play."""
        about = {"protocol": protocol.VERSION, "engine": pioche.__version__, "limits": asdict(self._limits)}
        return web.json_response(about)

    async def create_table(self, request: web.Request) -> web.Response:
        self._check_may_create(request)
        invitation = await self._lobby.create(protocol.read_new_table(Fields.parse(await self._body(request))))
        setup, origin = invitation.setup, self._url or f"http://{request.host}"

        def link(token: str | None) -> str | None:
            # A browser sends no fragment to any server, so the token stays out of logs and referrers.
            return token and f"{origin}/#table={setup.id}&token={token}"

        seats = zip(setup.seats, invitation.seat_tokens, strict=True)
        created = {
            "table": setup.id,
            "game": invitation.spec,
            "seats": [{**asdict(seat), "link": link(token)} for seat, token in seats],
            "spectators": link(invitation.spectator_token),
        }
        return web.json_response(created, status=201)

    async def rematch(self, request: web.Request) -> web.Response:
        self._check_may_create(request)
        token = protocol.read_rematch(Fields.parse(await self._body(request)))
        return web.json_response({"table": await self._lobby.rematch(request.match_info["id"], token)})

    async def connect(self, request: web.Request) -> web.StreamResponse:
        self._check_origin(request)
        address = _address(request)
        self._check_room_for(address)
        if request.transport is None:
            raise web.HTTPBadRequest()  # The client has gone already.
        connection = Connection(request.match_info["id"], request.transport, self._lobby, self._limits)
        if not connection.socket.can_prepare(request):
            raise Refusal("malformed", "this address takes a WebSocket")

        self._connections.add(connection)
        self._connections_from[address] += 1
        try:
            await connection.socket.prepare(request)
            await connection.serve()
        finally:
            self._connections.remove(connection)
            self._connections_from[address] -= 1
        return connection.socket

    async def keep_sweeping(self) -> None:
        """Forgets old tables, and addresses that have gone quiet."""
        while True:
            with contextlib.suppress(Refusal):  # The store has logged it, and the next sweep tries again.
                await self._lobby.expire_old_tables()
            self._new_tables.forget_idle()
            self._new_connections.forget_idle()
            self._connections_from = +self._connections_from
            await asyncio.sleep(min(SWEEP_SECONDS, self._limits.keep_seconds))

    async def dismiss_everyone(self, _: web.Application) -> None:
        for connection in self._connections:
            connection.dismiss(Refusal("unavailable", "the server is stopping"))

    def _check_origin(self, request: web.Request) -> None:
        """Keeps out other sites' pages. Programs send no origin, and could send any."""
        origin = request.headers.get("Origin")
        if origin in (None, self._url) or (origin == f"http://{request.host}" and _needs_no_dns(request.host)):
            return
        raise Refusal("foreign_origin", "this server answers only its own pages; name their origin with --url")

    def _check_may_create(self, request: web.Request) -> None:
        self._check_origin(request)
        if not self._new_tables.take(_address(request)):
            raise Refusal("too_fast", f"an address may ask for {self._limits.tables_per_hour} tables an hour")

    def _check_room_for(self, address: str) -> None:
        limits = self._limits
        if not self._new_connections.take(address):
            raise Refusal("too_fast", f"an address may connect {limits.connections_per_minute} times a minute")
        if self._connections_from[address] >= limits.connections_per_address:
            raise Refusal("full", f"an address may have {limits.connections_per_address} connections")
        if len(self._connections) >= limits.connections:
            raise Refusal("full", f"the server takes {limits.connections} connections")

    async def _body(self, request: web.Request) -> bytes:
        try:
            return await asyncio.wait_for(request.read(), self._limits.join_seconds)
        except web.HTTPRequestEntityTooLarge:
            raise Refusal("too_large", f"a request may have {self._limits.message_bytes} bytes") from None
        except asyncio.TimeoutError:
            raise Refusal("too_slow", f"a request must arrive within {self._limits.join_seconds} seconds") from None
        except (ConnectionError, web.RequestPayloadError):
            raise Refusal("malformed", "the request's body is incomplete") from None


def _address(request: web.Request) -> str:
    """Whom the limits count against. Behind a proxy, read the header in which it names the client."""
    return request.remote or ""


def _needs_no_dns(host: str) -> bool:
    """Anyone can point a name of their own at this machine, and their page would then seem to be one of ours."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name != "localhost":
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


@web.middleware
async def _send_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refusal, pioche.PiocheError) as error:
        refusal = Refusal.of(error)
        return web.json_response(refusal.to_json(), status=HTTP_STATUSES.get(refusal.code, 400))


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    response.headers["X-Content-Type-Options"] = "nosniff"
