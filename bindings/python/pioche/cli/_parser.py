"""The command line."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import pioche

from ._output import LEVELS, plain

_GAME = 'a game, with any options: tausendeins, or "dog-cards(players=4)"'
_AGENT = f"a level ({LEVELS}), LEVEL@ITERATIONS, FILE.py:NAME or MODULE:NAME"
_LANGUAGE = f"{', '.join(pioche.LANGUAGES)}, or with --phrases any code"
_TERMINAL = "rich", "terminal"

ASK = "ask"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(message)}. See: {self.prog} --help\n")


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 100 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")

    return read


_SEED, _COUNT = _number(0, 2**64 - 1), _number(1, 10**9)


def _first(text: str) -> int | str:
    """Only the game knows which seats it has, so it judges the number."""
    if text.lower() == ASK:
        return ASK
    if text.isdecimal() and len(text) < 10:
        return int(text)
    raise argparse.ArgumentTypeError(f"{text!r} is neither the number of a seat nor {ASK}")


def _code(text: str) -> str:
    return text.lower() if text.lower() in pioche.LANGUAGES else text


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    top = parser()
    options = top.parse_args(arguments)
    if "phrases" in options and not options.phrases:
        if options.language not in (None, *pioche.LANGUAGES):
            top.error(f"invalid choice of language: {options.language!r} (choose {_LANGUAGE})")
        if options.fallback:
            top.error("--fallback goes only with --phrases")
    return options


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="pioche", description="Play card games, review them, and let bots and your own agents compete.")
    top.add_argument("--version", action="version", version=f"pioche {pioche.__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, text: str, needs: tuple[str, str] | None = None) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=text, description=text, allow_abbrev=False)
        each.set_defaults(needs=needs)
        return each

    games = command("games", "list the games and their options")
    _language(games)
    games.add_argument("--json", action="store_true", help="print the whole catalogue as JSON")

    phrases = command("phrases", "print the games' phrases as JSON, for a translator to start from")
    phrases.add_argument("language", nargs="?", type=_code, metavar="CODE", help=f"{_LANGUAGE} (default: en)")
    phrases.add_argument("--terminal", action="store_true", help="print this command's own phrases instead")
    _packs(phrases)

    play = command("play", "play at the terminal, with any mix of people and bots", _TERMINAL)
    play.add_argument("game", nargs="?", metavar="GAME", help=_GAME)
    play.add_argument(
        "--seats",
        nargs="+",
        metavar="WHO",
        help="for each seat: human, human:NAME, a level, FILE.py:NAME or MODULE:NAME (default: you and medium)",
    )
    play.add_argument(
        "--first",
        type=_first,
        metavar="SEAT",
        help=f"the seat that starts, counted from 0, or {ASK} for a menu (default: 0)",
    )
    play.add_argument("--seed", type=_SEED, help="deal the same cards again (default: a fresh deal)")
    play.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this new file as it goes")
    play.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved game or a record")
    _language(play)
    _iterations(play)

    replay = command("replay", "step through a record, with an expert's review", _TERMINAL)
    replay.add_argument("file", type=Path, metavar="FILE", help="a record or a save")
    replay.add_argument("--seat", type=_number(0, 7), help="see and review the game as this seat (default: see all)")
    replay.add_argument("--print", action="store_true", help="print all the moves at once")
    replay.add_argument("--no-review", dest="review", action="store_false", help="leave out the review")
    _language(replay)
    _iterations(replay)

    arena = command("arena", "run a tournament among bots and your own agents")
    arena.add_argument("game", metavar="GAME", help=_GAME)
    arena.add_argument("agents", nargs="+", metavar="AGENT", help=_AGENT)
    arena.add_argument("--deals", type=_COUNT, default=100, help="deals for each pairing (default: 100)")
    arena.add_argument("--out", type=Path, metavar="FOLDER", help="keep the run here, so that it can be resumed")
    arena.add_argument("--json", action="store_true", help="print JSON in place of the table")
    arena.add_argument("--plot", type=Path, metavar="FILE", help="draw the results as .png, .svg or .pdf")
    _work(arena)

    selfplay = command("selfplay", "write training data as NumPy .npz files", ("numpy", "numpy"))
    selfplay.add_argument("game", metavar="GAME", help=_GAME)
    selfplay.add_argument("agents", nargs="+", metavar="AGENT", help=f"one for all seats, or one for each: {_AGENT}")
    selfplay.add_argument("--games", type=_COUNT, default=1000, help="games to play (default: 1000)")
    selfplay.add_argument("--shard", type=_COUNT, default=100, metavar="GAMES", help="games in a file (default: 100)")
    selfplay.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="where to write, or to resume")
    selfplay.add_argument("--values", action="store_true", help="also store the search's value of each legal move")
    selfplay.add_argument("--hidden", action="store_true", help="also store the cards in the hands and face-down piles")
    _work(selfplay)
    return top


def _language(command: argparse.ArgumentParser) -> None:
    command.add_argument("--language", type=_code, metavar="CODE", help=f"{_LANGUAGE} (default: your locale's)")
    _packs(command)


def _packs(command: argparse.ArgumentParser) -> None:
    text = "a JSON file of phrases, such as `pioche phrases` prints; repeat it to merge several"
    command.add_argument("--phrases", type=Path, action="append", metavar="FILE", help=text)
    text = "the language for what those files lack (default: that of the code, or else en)"
    command.add_argument("--fallback", type=str.lower, choices=pioche.LANGUAGES, help=text)


def _iterations(command: argparse.ArgumentParser) -> None:
    text = "how long a bot searches for each move (default: 1000)"
    command.add_argument("--iterations", type=_COUNT, default=1000, metavar="N", help=text)


def _work(command: argparse.ArgumentParser) -> None:
    command.add_argument("--seed", type=_SEED, default=0, help="all deals and choices spring from it (default: 0)")
    _iterations(command)
    command.add_argument("--workers", type=_number(1, 4096), metavar="N", help="games at a time (default: one a CPU)")
    ray = command.add_mutually_exclusive_group()
    ray.add_argument("--ray", action="store_true", help="start a local Ray, and use its processes in place of threads")
    ray.add_argument(
        "--ray-address",
        metavar="ADDRESS",
        help="use a running Ray cluster: HOST:PORT on one of its nodes, or ray://HOST:PORT",
    )
    command.add_argument("--quiet", action="store_true", help="show no progress")
