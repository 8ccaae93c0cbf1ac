"""pioche play: sets up the game and its seats."""

from __future__ import annotations

import os
import secrets
import sys
from argparse import Namespace
from contextlib import redirect_stdout, suppress
from typing import Any

import pioche

from . import _saves, _typed
from ._agents import Agent, NoSuchModule, read_agent
from ._files import ReadOnly, is_same
from ._menu import Entry, key_of
from ._output import Refusal
from ._parser import ASK
from ._saves import Player, Saved, SaveFile
from ._screen import Screen
from ._sitting import Sitting
from ._wording import choose


def run(options: Namespace) -> None:
    players = [Player.read(text, may_be_agent=True) for text in options.seats or ()]
    saved = _begin(options)
    game = saved.game
    if not players and saved.players and any(each.agent for each in saved.players):
        flag = _saves.seats_flag(saved.players)
        raise Refusal(
            f"{options.resume} seats an agent, and a save runs no code by itself; if you trust it, add {flag}"
        )
    players = players or saved.players or [Player(None), *[Player("medium")] * (game.players - 1)]
    if len(players) != game.players:
        raise Refusal(f"{game.spec} has {game.players} seats, and --seats names {len(players)}")
    agents = {seat: _read_agent(each.agent) for seat, each in enumerate(players) if each.agent}
    screen = Screen(game, saved.wording, players)
    if options.save and os.path.lexists(options.save) and not is_same(options.save, options.resume):
        raise Refusal(screen.phrase("exists", file=options.save))
    if options.first == ASK:
        if (first := _ask_who_starts(screen)) is None:
            return
        game = _deal(options, first)
    seed = secrets.randbits(64) if options.seed is None else options.seed
    sitting = Sitting(game, players, agents, screen, seed, options.iterations)
    # A record that another program wrote is changed only if --save names it.
    if path := options.save or (options.resume if saved.players else None):
        try:
            sitting.keep_in(SaveFile(path, game if is_same(path, options.resume) else None))
        except ReadOnly as refusal:
            if options.save:
                raise
            sitting.note = f"{sitting.note}\n{screen.phrase('not_saved', cause=refusal)}".lstrip()
    sitting.play()


def _read_agent(text: str) -> Agent:
    try:
        with redirect_stdout(sys.stderr):
            return read_agent(text, 1)
    except NoSuchModule:
        # It may be a slip for human:NAME or for a level.
        raise Refusal(_saves.no_seat(text)) from None


def _begin(options: Namespace) -> Saved:
    if (options.game is None) == (options.resume is None):
        games = ", ".join(entry.name for entry in pioche.catalogue())
        raise Refusal(f"give either a game ({games}) or --resume FILE")
    if options.resume:
        if options.first is not None:
            raise Refusal("--first is for a new game, and cannot go with --resume")
        saved = _saves.load(options.resume, options)
        if saved.game.host_chance:
            raise Refusal(f"the chance of {options.resume} came from its host, so it can only be replayed")
        return saved
    # Any seat will do until one is chosen. A wrong spec is then refused before the question.
    return Saved(_deal(options, 0 if options.first == ASK else options.first), choose(options))


def _deal(options: Namespace, first: int | None) -> pioche.Game:
    """The flags join the spec in one go, since the number of players decides which seats may start."""
    more: dict[str, Any] = {} if first is None else {"first": first}
    # --seats sets the number of players, unless the spec has.
    if options.seats:
        try:
            return pioche.Game(options.game, options.seed, players=len(options.seats), **more)
        except pioche.PiocheError as error:
            if error.status is not pioche.Status.DUPLICATE_OPTION:
                raise
    return pioche.Game(options.game, options.seed, **more)


def _ask_who_starts(screen: Screen) -> int | None:
    """The seat that is chosen, or None if the players leave."""
    menu = [Entry(str(number), name, "") for number, name in enumerate(screen.labels, 1)]
    by_name = {_typed.key(entry.notation): entry.key for entry in menu}
    with suppress(EOFError):
        while True:
            screen.say(screen.phrase("who_starts"), "bold")
            screen.offer(menu)
            line = screen.ask()
            if screen.wording.meaning("command", line) == "quit":
                break
            if key := key_of(line, menu) or by_name.get(_typed.key(line)):
                return int(key) - 1
    return None
