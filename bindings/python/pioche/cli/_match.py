"""One game between agents. It depends on nothing but its description, so any worker gives the same result."""

from __future__ import annotations

import hashlib
import threading
from dataclasses import dataclass
from typing import TypedDict

import pioche

from ._agents import Agent, Chooser, describe, illegal, searches
from ._output import Refusal, out_of_memory


class _Valued(TypedDict, total=False):
    # For each move of a seat that searches, the values of its legal moves; by the seat's number.
    values: dict[str, list[list[float]]]


class Played(_Valued):
    winners: list[int]
    moves: list[int]


def derive(*parts: int | str) -> int:
    """A seed of 64 bits that tells nothing of the others made from the same one."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest(), "little")


def deal_seed(seed: int, deal: int) -> int:
    return derive(seed, deal, "deal")


@dataclass(frozen=True)
class Match:
    spec: str
    seed: int
    deal: int
    seats: tuple[Agent, ...]
    with_values: bool = False

    def __str__(self) -> str:
        return f"deal {self.deal} ({', '.join(agent.name for agent in self.seats)})"

    def __call__(self) -> Played:
        game = pioche.Game(self.spec, deal_seed(self.seed, self.deal))
        choosers: dict[int, Chooser] = {}
        values: dict[str, list[list[float]]] = {}
        while (seat := game.turn) is not None:
            try:
                if seat not in choosers:
                    choosers[seat] = self._sit(seat, values)
                move = choosers[seat](game)
            except BaseException as error:  # An agent's sys.exit() is its fault too.
                # Ctrl-C comes here if the system allowed no thread for the game.
                if isinstance(error, KeyboardInterrupt) and threading.current_thread() is threading.main_thread():
                    raise
                if out_of_memory(error):
                    raise self._out_of_memory(seat) from None
                raise self._fault(game, seat, f"raised {describe(error)}") from None
            try:
                game.apply(move)
            except pioche.PiocheError as error:
                raise self._fault(game, seat, illegal(move, error)) from None
        played: Played = {"winners": game.winners or [], "moves": [int(move) for move in game.history()]}
        if self.with_values:
            played["values"] = values
        return played

    def _sit(self, seat: int, values: dict[str, list[list[float]]]) -> Chooser:
        agent, seed = self.seats[seat], derive(self.seed, self.deal, seat)
        if self.with_values and searches(agent):
            return agent.sit_and_note(seed, values.setdefault(str(seat), []))
        return agent.sit(seat, seed)

    def _who(self, seat: int) -> str:
        return f"agent {self.seats[seat].name}, at seat {seat} in deal {self.deal},"

    def _fault(self, game: pioche.Game, seat: int, what: str) -> Refusal:
        record = game.record().splitlines()
        return Refusal(f"{self._who(seat)} {what}", ["The game's record, up to that move:", "", *record])

    def _out_of_memory(self, seat: int) -> Refusal:
        return Refusal(f"{self._who(seat)} ran out of memory; allow more, or give fewer --workers")
