"""Pioche, a card game engine: Tausendeins, Quelle heure est-il ? and Dog Cards.

    game, bot = pioche.Game("tausendeins", seed=7), pioche.Bot("medium")
    while not game.over:
        game.apply(bot.choose(game))
    print(game.winners)

`pioche.gymnasium`, `pioche.pettingzoo` and `pioche.openspiel` are loaded on first use.
"""

import importlib as _importlib
import typing as _typing

from . import _native, _refusals
from ._arrays import BatchArrays
from ._batch import Batch
from ._bot import LEVELS, SKILLS, Bot, Hint, Mistake
from ._catalogue import LANGUAGES, Card, CatalogueGame, Choice, Option, catalogue
from ._errors import PiocheError, Status
from ._game import CHANCE, Game
from ._language import Language, phrases
from ._matches import Playouts, Tally, arena
from ._move import Move
from ._playouts import playouts, rollouts, solve
from ._setup import Part
from ._values import Action, ChanceRequest, Deal, Reason, Result
from ._view import Event, Fact, Meld, Spot, View, Viewer, Zone
from ._words import Words

SPECTATOR: _typing.Final = Viewer.SPECTATOR
REFEREE: _typing.Final = Viewer.REFEREE

__version__ = ".".join(str(_native.held.pioche_version() // unit % 100) for unit in (10000, 100, 1))

__all__ = [
    "CHANCE",
    "LANGUAGES",
    "LEVELS",
    "REFEREE",
    "SKILLS",
    "SPECTATOR",
    "Action",
    "Batch",
    "BatchArrays",
    "Bot",
    "Card",
    "CatalogueGame",
    "ChanceRequest",
    "Choice",
    "Deal",
    "Event",
    "Fact",
    "Game",
    "Hint",
    "Language",
    "Meld",
    "Mistake",
    "Move",
    "Option",
    "Part",
    "PiocheError",
    "Playouts",
    "Reason",
    "Result",
    "Spot",
    "Status",
    "Tally",
    "View",
    "Viewer",
    "Words",
    "Zone",
    "arena",
    "catalogue",
    "phrases",
    "playouts",
    "rollouts",
    "solve",
]

PiocheError.__module__ = __name__  # For tracebacks.
PiocheError._interpreter = _refusals.Interpreter()

if _typing.TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import openspiel as openspiel
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name):
        if name in ("gymnasium", "openspiel", "pettingzoo"):
            return _importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
