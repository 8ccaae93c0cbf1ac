"""One table: its game, who is at it, and its turn clock.

Every change is made to a copy of the game, which takes the game's place only once it is on disk. So nobody can be shown
what a crash would take back, and a failure changes nothing.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from dataclasses import replace
from typing import Protocol

import pioche

from .bots import Bots
from .limits import Limits
from .protocol import DEFAULT_BOT, Json, Refusal
from .store import Progress, Setup, Store

log = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Guest(Protocol):
    """A connection, as its table sees it. Neither call waits, so a slow client holds nobody up."""

    def show(self, table: Table) -> None: ...

    def dismiss(self, refusal: Refusal) -> None: ...


def supply_chance(game: pioche.Game) -> None:
    """Draws from the system's secure generator, until the game needs no more."""
    while game.turn == pioche.CHANCE:
        request = game.chance_request()
        pairs = zip(request.outcomes, request.weights, strict=True)
        game.supply_chance(secrets.choice([outcome for outcome, weight in pairs for _ in range(weight)]))


def no_such_table() -> Refusal:
    return Refusal("no_table", "there is no such table; it may have expired")


def only_watching() -> Refusal:
    return Refusal("spectator", "a spectator can only watch")


class Table:
    def __init__(self, setup: Setup, progress: Progress, store: Store, bots: Bots, limits: Limits) -> None:
        self.setup = setup
        self.game = pioche.Game.load(progress.save)
        self._progress, self._store, self._bots, self._limits = progress, store, bots, limits
        self._guests: dict[Guest, int | None] = {}  # Each one's seat, oldest first. Spectators have none.
        self._away = set(progress.away)  # People's seats that a bot plays for now.
        self._expired = False
        self._rematch: str | None = None
        self._deadline = 0.0
        # It makes the present move if no person does. Only the holder of the lock may cancel it, so that it is never
        # cut off between writing a move and showing it.
        self._stand_in: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    def company(self) -> Json:
        """Who plays and who is there, the clock, and the table that follows. It is the same for every viewer."""
        connected, mover = set(self._guests.values()), self.game.turn
        seats = [
            {"name": seat.name, "bot": seat.bot, "connected": index in connected, "away": index in self._away}
            for index, seat in enumerate(self.setup.seats)
        ]
        on_the_clock = mover is not None and self._bot_of(mover) is None
        seconds_left = round(self._seconds_left(), 1) if on_the_clock else None
        return {"seats": seats, "seconds_left": seconds_left, "rematch": self._rematch}

    def announce_rematch(self, table_id: str) -> None:
        if self._rematch is None:
            self._rematch = table_id
            self._show_everyone()

    async def join(self, guest: Guest, seat: int | None) -> None:
        async with self._lock:
            if self._expired:
                raise no_such_table()
            self._make_room(seat)
            self._guests[guest] = seat
            if seat is not None:
                self._give_back(seat)
            if self._stand_in is None:
                self._start_turn()
            if seat is None:
                guest.show(self)
            else:
                self._show_everyone()

    async def leave(self, guest: Guest) -> None:
        async with self._lock:
            seat = self._guests.pop(guest, None)
            if not self._guests:
                self._stop_stand_in()  # Nobody is waiting, so the game keeps until someone comes back.
            elif seat is not None:
                self._show_everyone()

    async def expire(self) -> None:
        async with self._lock:
            self._expired = True
            self._stop_stand_in()
            for guest in self._guests:
                guest.dismiss(no_such_table())
            self._guests.clear()

    async def play(self, seat: int, move: str, revision: str) -> None:
        async with self._lock:
            game = self.game.copy()
            game.apply_as(seat, move, revision=revision)
            await self._advance(game, self._away - {seat})

    async def resign(self, seat: int) -> None:
        async with self._lock:
            game = self.game.copy()
            game.resign(seat)
            await self._advance(game, self._away - {seat})

    async def reclaim(self, seat: int) -> None:
        async with self._lock:
            if seat in self._away:
                self._give_back(seat)
                self._show_everyone()

    async def arrange(self, seat: int, order: list[int], revision: str) -> None:
        """Arranging is secret. So it leaves alone all that others can notice: the clock, who is away, the expiry."""
        async with self._lock:
            if revision != self.game.revision(seat):
                raise Refusal("stale", "the game has moved on since that revision")
            counts = list(self._progress.arrangements)
            if counts[seat] >= self._limits.arrangements:
                raise Refusal("too_many", f"a seat may arrange {self._limits.arrangements} times in a game")
            counts[seat] += 1
            game = self.game.copy()
            game.arrange(seat, order)
            await self._keep(game, replace(self._progress, arrangements=counts, save=game.save()))
            for guest in self._guests_at(seat):
                guest.show(self)

    async def _advance(self, game: pioche.Game, away: set[int]) -> None:
        """Goes on to `game`, in which a seat has just moved or resigned."""
        supply_chance(game)
        moves = self._progress.moves + 1
        if moves >= self._limits.moves and not game.over:
            game.abandon()
        await self._keep(game, Progress(time.time(), moves, self._progress.arrangements, frozenset(away), game.save()))
        self._away = away
        self._start_turn()
        self._show_everyone()

    async def _keep(self, game: pioche.Game, progress: Progress) -> None:
        if self._expired:
            raise no_such_table()
        await self._store.update(self.setup.id, progress)
        self.game, self._progress = game, progress

    def _show_everyone(self) -> None:
        for guest in self._guests:
            guest.show(self)

    def _guests_at(self, seat: int | None) -> list[Guest]:
        return [guest for guest, its_seat in self._guests.items() if its_seat == seat]

    def _make_room(self, seat: int | None) -> None:
        others = self._guests_at(seat)
        if seat is None and len(others) >= self._limits.spectators:
            raise Refusal("full", f"a table takes {self._limits.spectators} spectators")
        # A phone that changes network leaves dead connections behind, which must not lock its owner out.
        if seat is not None and len(others) >= self._limits.devices_per_seat:
            del self._guests[others[0]]
            others[0].dismiss(Refusal("replaced", "this seat was opened on another device"))

    # The turn clock.

    def _bot_of(self, seat: int) -> str | None:
        return DEFAULT_BOT if seat in self._away else self.setup.seats[seat].bot

    def _seconds_left(self) -> float:
        return max(0.0, self._deadline - time.monotonic())

    def _start_turn(self) -> None:
        self._deadline = time.monotonic() + self.setup.turn_seconds
        self._restart_stand_in()

    def _give_back(self, seat: int) -> None:
        """Ends a bot's stay. The deadline stands, or a player could stall for ever by coming and going."""
        if seat in self._away:
            self._away.remove(seat)
            if self.game.turn == seat and self._stand_in is not None and self._seconds_left() > 0:
                self._restart_stand_in()

    def _stop_stand_in(self) -> None:
        if self._stand_in is not None:
            self._stand_in.cancel()
            self._stand_in = None

    def _restart_stand_in(self) -> None:
        self._stop_stand_in()
        if self._guests and (seat := self.game.turn) is not None:
            self._stand_in = asyncio.create_task(self._stand_in_for(seat))

    async def _stand_in_for(self, seat: int) -> None:
        if level := self._bot_of(seat):
            await asyncio.sleep(self._bots.pause_seconds)
        else:
            await asyncio.sleep(self._seconds_left())
            async with self._lock:
                self._away.add(seat)
                self._show_everyone()
        try:
            move = await self._bots.choose(level or DEFAULT_BOT, self.game)
            while not await self._play_for_bot(seat, move):
                await asyncio.sleep(RETRY_SECONDS)
        except pioche.PiocheError:
            log.exception("The bot of table %s failed", self.setup.id)

    async def _play_for_bot(self, seat: int, move: pioche.Move) -> bool:
        """False if the disk failed. It needs no revision: any other move would have cancelled the stand-in."""
        async with self._lock:
            game = self.game.copy()
            game.apply_as(seat, move)
            try:
                await self._advance(game, self._away)
            except Refusal:
                return False
        return True
