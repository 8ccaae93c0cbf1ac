"""All the tables: creating them, finding one by a link, and letting them expire."""

from __future__ import annotations

import asyncio
import hashlib
import logging
import re
import secrets
import time
import weakref
from dataclasses import dataclass, replace

import pioche

from .bots import Bots
from .limits import Limits
from .protocol import DEFAULT_BOT, NewTable, Refusal, Seat
from .store import Progress, Setup, Store
from .table import Table, no_such_table, only_watching, supply_chance

log = logging.getLogger(__name__)


@dataclass(frozen=True, repr=False)
class Invitation:
    """A new table's tokens, which the server gives out once and cannot tell again. A bot's seat has none."""

    setup: Setup
    spec: str
    seat_tokens: list[str | None]
    spectator_token: str


class Lobby:
    def __init__(self, store: Store, bots: Bots, limits: Limits) -> None:
        self._store, self._bots, self._limits = store, bots, limits
        self._being_created = 0
        self._rematching = asyncio.Lock()
        # A table stays in memory for just as long as anything uses it, so there can never be two of one id.
        self._in_use: weakref.WeakValueDictionary[str, Table] = weakref.WeakValueDictionary()

    async def create(self, wanted: NewTable) -> Invitation:
        game = pioche.Game(wanted.spec, host_chance=True)
        seats = self._fill_seats(wanted.seats, game.players)

        seat_tokens = [None if seat.bot else _new_token() for seat in seats]
        spectator_token = _new_token()
        hashes: dict[str, int | None] = {_hash(token): seat for seat, token in enumerate(seat_tokens) if token}
        hashes[_hash(spectator_token)] = None
        setup = Setup(secrets.token_hex(8), seats, hashes, wanted.turn_seconds)

        await self._open(setup, game)
        return Invitation(setup, game.spec, seat_tokens, spectator_token)

    async def rematch(self, table_id: str, token: str) -> str:
        """The id of the table that follows a finished one. It has the same seats and tokens, so needs no new links."""
        table, seat = await self.find(table_id, token)
        if seat is None:
            raise only_watching()
        if not table.game.over:
            raise Refusal("not_over", "a rematch follows a finished game")
        setup = replace(table.setup, id=_rematch_id(table_id))
        async with self._rematching:
            if await self._store.load(setup.id) is None:
                await self._open(setup, _next_game(table.game))
        table.announce_rematch(setup.id)
        return setup.id

    async def find(self, table_id: str, token: str) -> tuple[Table, int | None]:
        """The table, and the token's seat, which is None for a spectator."""
        if table := self._in_use.get(table_id):
            return table, _seat_of(token, table.setup)
        stored = await self._store.load(table_id)
        if stored is None:
            raise no_such_table()
        setup, progress = stored
        seat = _seat_of(token, setup)
        # Another guest may have loaded it meanwhile.
        table = self._in_use.setdefault(table_id, Table(setup, progress, self._store, self._bots, self._limits))
        if table.game.over and await self._store.load(_rematch_id(table_id)):
            table.announce_rematch(_rematch_id(table_id))
        return table, seat

    async def expire_old_tables(self) -> None:
        for table_id in await self._store.delete_played_before(time.time() - self._limits.keep_seconds):
            log.info("Table %s has expired", table_id)
            if table := self._in_use.get(table_id):
                await table.expire()

    def _fill_seats(self, seats: list[Seat] | None, players: int) -> list[Seat]:
        if seats is None:
            return [Seat()] * players
        if len(seats) > players:
            raise Refusal("malformed", f'"seats" lists {len(seats)}, but this game has {players} players')
        for seat in seats:
            if seat.bot:
                self._bots.check_level(seat.bot)
        return seats + [Seat(bot=DEFAULT_BOT)] * (players - len(seats))

    async def _open(self, setup: Setup, game: pioche.Game) -> None:
        """Deals a new game, and stores its table."""
        supply_chance(game)
        progress = Progress(time.time(), 0, [0] * game.players, frozenset(), game.save())
        # Those on their way to the disk count too, or many at once would all find room.
        self._being_created += 1
        try:
            if self._being_created + await self._store.count() > self._limits.tables:
                raise Refusal("full", f"the server keeps {self._limits.tables} tables, and has no room for more")
            await self._store.insert(setup, progress)
        finally:
            self._being_created -= 1
        log.info("Table %s plays %s", setup.id, game.spec)


def _rematch_id(table_id: str) -> str:
    """It follows from the last one, so everyone who asks comes to the same table, after a restart too."""
    return _hash(table_id)[: len(table_id)]


def _next_game(last: pioche.Game) -> pioche.Game:
    """The same game, with the next seat to start."""
    options = dict(re.findall(r"(\w+)=([^,)]+)", last.spec))
    options["first"] = (int(options.get("first", 0)) + 1) % last.players
    return pioche.Game(last.name, host_chance=True, **options)


def _new_token() -> str:
    return secrets.token_urlsafe(16)


def _hash(token: str) -> str:
    """A token is 128 random bits, so it needs no salt, and the time that a look-up takes tells nothing of it."""
    return hashlib.sha256(token.encode()).hexdigest()


def _seat_of(token: str, setup: Setup) -> int | None:
    try:
        return setup.token_hashes[_hash(token)]
    except KeyError:
        raise Refusal("bad_token", "this token is not one of this table's") from None
