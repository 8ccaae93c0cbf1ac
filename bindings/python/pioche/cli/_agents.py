"""Who plays in an arena, in self-play or at the terminal: a built-in bot, or a user's Python code."""

from __future__ import annotations

import functools
import hashlib
import importlib
import inspect
import os
import random
import reprlib
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, TypeGuard

import pioche

from ._output import LEVELS, Refusal

Chooser = Callable[[pioche.Game], Any]

_LOADING = threading.RLock()


class NoSuchModule(Refusal):
    """The module of MODULE:NAME is not there, as opposed to one that it imports."""


@dataclass(frozen=True)
class BuiltIn:
    name: str
    level: str
    iterations: int

    def identity(self) -> str:
        return f"{self.level}@{self.iterations}"

    def sit(self, seat: int, seed: int) -> Chooser:
        return pioche.Bot(self.level, seed, iterations=self.iterations).choose

    def sit_and_note(self, seed: int, values: list[list[float]]) -> Chooser:
        """Makes the same moves as `sit`, and adds a row to `values` for each: those of the legal moves, in order."""
        bot = pioche.Bot(self.level, seed, iterations=self.iterations)

        def choose(game: pioche.Game) -> pioche.Move:
            values.append([round(hint.value, 6) for hint in sorted(bot.hints(game), key=lambda hint: int(hint.move))])
            return bot.best()

        return choose


@dataclass(frozen=True)
class Script:
    """A function or a class of the user's. A file's source travels with it, so other machines need no copy."""

    name: str
    folder: str
    source: bytes | None = None

    def identity(self) -> str:
        """Changes with the code, so that one run cannot mix the games of two versions."""
        source = self.source
        if source is None:
            path = getattr(self._module(), "__file__", None)
            source = Path(path).read_bytes() if path and os.path.isfile(path) else b""
        return f"{self.name} (code {hashlib.sha256(source).hexdigest()[:12]})"

    def sit(self, seat: int, seed: int) -> Chooser:
        found = self.find()
        choose = found().choose if isinstance(found, type) else found
        rng = random.Random(seed)
        # The agent is never handed the game: only values that are made for its seat.
        extras: dict[str, Chooser] = {
            "rng": lambda _: rng,
            "events": lambda game: game.events(seat),
            "observation": lambda game: game.observation(seat),
        }
        wanted = [name for name in list(inspect.signature(choose).parameters)[1:] if name in extras]
        return lambda game: choose(game.view(seat), **{name: extras[name](game) for name in wanted})

    def find(self) -> Any:
        place, _, attribute = self.name.rpartition(":")
        found = getattr(self._module(), attribute, None)
        if not callable(getattr(found, "choose", None) if isinstance(found, type) else found):
            raise Refusal(f'{place} has no function "{attribute}", and no class of that name with a choose method')
        return found

    def _module(self) -> ModuleType:
        place = self.name.rpartition(":")[0]
        with _LOADING:
            if self.folder not in sys.path:
                sys.path.append(self.folder)
            if self.source is None:
                return importlib.import_module(place)
            path = os.path.join(self.folder, os.path.basename(place))
            key = f"pioche_agent_{hashlib.sha256(os.fsencode(path) + self.source).hexdigest()[:16]}"
            if key not in sys.modules:
                module = sys.modules[key] = ModuleType(key)
                module.__file__ = path
                try:
                    exec(compile(self.source, path, "exec", dont_inherit=True), vars(module))
                except BaseException:
                    del sys.modules[key]
                    raise
            return sys.modules[key]


Agent = BuiltIn | Script


class SeatedAgent:
    """An agent at the terminal. One that fails stops the game, which is kept as it was before that move."""

    def __init__(self, agent: Agent, seat: int, seed: int) -> None:
        self._who = f"agent {agent.name}, at seat {seat},"
        self._sit = functools.cache(lambda: agent.sit(seat, seed))

    def choose(self, game: pioche.Game) -> pioche.Move:
        try:
            with redirect_stdout(sys.stderr):
                move = self._sit()(game)
        except (Exception, SystemExit) as error:
            raise Refusal(f"{self._who} raised {describe(error)}") from None
        try:
            return game.check_move(move)
        except pioche.PiocheError as error:
            raise Refusal(f"{self._who} {illegal(move, error)}") from None


def searches(agent: Agent) -> TypeGuard[BuiltIn]:
    """Whether it has a value for each move. The other levels only choose one."""
    return isinstance(agent, BuiltIn) and agent.level in ("expert", "ismcts", "skill-10")


def read_agent(text: str, iterations: int) -> Agent:
    """Reads an agent from the command line and tries it, so that a mistake shows before any game is played."""
    place = text.rpartition(":")[0]
    if not place:
        return _built_in(text, iterations)
    if place.endswith(".py"):
        script = Script(text, str(Path(place).absolute().parent), Path(place).read_bytes())
    else:
        script = Script(text, os.getcwd())
    try:
        script.find()
    except Refusal:
        raise
    except (Exception, SystemExit) as error:
        kind = NoSuchModule if isinstance(error, ModuleNotFoundError) and error.name == place else Refusal
        raise kind(f"agent {text} cannot be loaded: {describe(error)}") from None
    return script


def _built_in(text: str, iterations: int) -> BuiltIn:
    try:
        level = pioche.Bot(text, seed=0).level
    except pioche.PiocheError as error:
        if error.status is not pioche.Status.UNKNOWN_LEVEL:
            raise
        agents = f"{LEVELS}, FILE.py:NAME or MODULE:NAME"
        raise Refusal(f'"{text}" is not an agent: give {agents}') from None
    return BuiltIn(text.strip().lower(), level, int(text.partition("@")[2] or iterations))


def illegal(move: object, error: pioche.PiocheError) -> str:
    shown = f'"{move}"' if isinstance(move, pioche.Move) else reprlib.repr(move)
    return f"played {shown}, which is illegal: {error}"


def describe(error: BaseException) -> str:
    """An exception, and the last line of the user's code that it passed through."""
    ours = os.path.dirname(pioche.__file__) + os.sep, os.path.dirname(importlib.__file__) + os.sep, "<"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    return f"{type(error).__name__}: {error}" + (
        f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    )
