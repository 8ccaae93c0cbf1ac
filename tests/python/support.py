"""What the tests of the package share."""

import contextlib
import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import pioche

ROOT = Path(__file__).resolve().parents[2]
GAMES = [entry.name for entry in pioche.catalogue()]
SPECS = [
    f"{entry.name}(players={players})"
    for entry in pioche.catalogue()
    for players in range(entry.min_players, entry.max_players + 1)
]

# Seat 1 has to answer the king of hearts, with the stock gone.
MUST_BEAT = {
    "game": "tausendeins",
    "options": {"target": 0},
    "turn": 1,
    "dealer": 1,
    "hands": [["9C"], ["TH", "9S"]],
    "lead": "KH",
    "won": [
        ["AC", "TC", "KC", "QC", "JC", "AS", "TS", "KS", "QS", "JS"],
        ["AH", "QH", "JH", "9H", *(r + "D" for r in "ATKQJ9")],
    ],
}


@contextlib.contextmanager
def refused(status, match=None):
    with pytest.raises(pioche.PiocheError, match=match) as caught:
        yield caught
    assert caught.value.status is status


def played(spec, moves, seed=1):
    """A game after so many random moves."""
    game, rng = pioche.Game(spec, seed), random.Random(seed)
    for _ in range(moves):
        if not game.over:
            game.apply(rng.choice(game.legal_moves()))
    return game


def finished(spec, seed=1):
    """A game that purposeful players have won."""
    for deal in range(seed, seed + 50):
        game, bot = pioche.Game(spec, deal), pioche.Bot("medium", deal)
        while not game.over:
            game.apply(bot.choose(game))
        if game.winners:
            return game
    raise AssertionError(f"nobody ever wins {spec}")


def run_python(*arguments, cwd=None):
    """What another Python prints. It must end well and in silence."""
    done = subprocess.run([sys.executable, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def run_code(code):
    return run_python("-c", textwrap.dedent(code))
