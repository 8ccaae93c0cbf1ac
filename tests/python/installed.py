"""Run by .ci/python in a fresh environment that has the package and none of its extras."""

import os
import sys
from pathlib import Path

import pioche
from pioche import _native

folder = Path(pioche.__file__).parent
assert folder.is_relative_to(sys.prefix), folder
assert Path(_native.PATH).parent == folder, _native.PATH
assert (folder / "py.typed").exists()

game, bot = pioche.Game("tausendeins", seed=7), pioche.Bot("medium", seed=1)
while not game.over:
    game.apply(bot.choose(game))
# These are freed only as Python exits, which must be silent.
os.kept = _native, game, bot
assert max(game.scores) > 1000
assert game.winners == [game.scores.index(max(game.scores))]

for extra, use in {
    "numpy": lambda: pioche.Batch("tausendeins", 1),
    "pettingzoo": lambda: pioche.pettingzoo.env("tausendeins"),
    "openspiel": lambda: pioche.openspiel.register(),
}.items():
    try:
        use()
    except ImportError as error:
        assert f'pip install "pioche[{extra}]"' in str(error), error
    else:
        raise AssertionError(f"the extra {extra} came with the base package")
