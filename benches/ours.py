"""Pioche's side of the benchmark that runs in Python: players' moves per CPU second, dealing included."""

from __future__ import annotations

import functools
import random
import time
from collections.abc import Callable

import pioche

SECONDS = 0.2


def python_loop(spec: str) -> float:
    moves, seed, chance, start = 0, 0, random.random, time.process_time()
    while time.process_time() - start < SECONDS:
        game = pioche.Game(spec, seed=seed)
        seed += 1
        while legal := game.legal_moves():
            game.apply(legal[int(chance() * len(legal))])
            moves += 1
    return moves / (time.process_time() - start)


def batch(spec: str, games: int = 1024, *, compact: bool = False) -> float:
    steps, many = 0, pioche.Batch(spec, games, seed=1, compact=compact)
    moves, start = many.random_moves(), time.process_time()
    while time.process_time() - start < SECONDS:
        for _ in range(20):
            many.step(many.random_moves(moves))
        steps += 20
    return steps * games / (time.process_time() - start)


def batch_with_experts(threads: int) -> float:
    """Steps of 64 games, by wall time."""
    many = pioche.Batch("tausendeins", 64, seed=1, threads=threads, bots={1: "expert"}, iterations=20)
    start = time.perf_counter()
    for _ in range(12):
        many.step(many.random_moves())
    return 12 * 64 / (time.perf_counter() - start)


def _rate(play: Callable[[int], int]) -> float:
    moves, seed, start = 0, 0, time.process_time()
    while time.process_time() - start < SECONDS:
        moves, seed = moves + play(seed), seed + 1
    return moves / (time.process_time() - start)


@functools.cache
def _positions(spec: str) -> list[pioche.Game]:
    """Games that are ten moves of `medium` old."""
    games, bot = [pioche.Game(spec, seed=seed) for seed in range(16)], pioche.Bot("medium", seed=1)
    for game in games * 10:
        game.apply(bot.choose(game))
    return games


def playouts_from_positions(spec: str) -> float:
    games = _positions(spec)
    return _rate(lambda seed: pioche.playouts(games[seed % len(games)], 1000, seed).moves)


def rollouts(spec: str, level: str) -> float:
    games = _positions(spec)

    def play(seed: int) -> int:
        return sum(each.moves for each in pioche.rollouts(games[seed % len(games)], 100, seed, level=level).values())

    return _rate(play)


def solving_times(played: int, deals: int = 100) -> list[float]:
    """The CPU seconds of `solve` in each deal, after so many moves of `medium`, from the shortest."""
    times, bot = [], pioche.Bot("medium", seed=1)
    for seed in range(deals):
        game = pioche.Game("tausendeins", seed=seed)
        for _ in range(played):
            game.apply(bot.choose(game))
        start = time.process_time()
        pioche.solve(game)
        times.append(time.process_time() - start)
    return sorted(times)
