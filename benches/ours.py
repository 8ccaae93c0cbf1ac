"""Pioche's side of the benchmark that runs in Python: players' moves per CPU second, dealing included."""

import random
import time

import pioche

SECONDS = 0.4


def python_loop(spec: str) -> float:
    moves, seed, chance, start = 0, 0, random.random, time.process_time()
    while time.process_time() - start < SECONDS:
        game = pioche.Game(spec, seed=seed)
        seed += 1
        while legal := game.legal_moves():
            game.apply(legal[int(chance() * len(legal))])
            moves += 1
    return moves / (time.process_time() - start)


def batch(spec: str, games: int = 1024) -> float:
    steps, many = 0, pioche.Batch(spec, games, seed=1)
    moves, start = many.random_moves(), time.process_time()
    while time.process_time() - start < SECONDS:
        for _ in range(20):
            many.step(many.random_moves(moves))
        steps += 20
    return steps * games / (time.process_time() - start)
