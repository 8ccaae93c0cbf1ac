"""A saved game is its record, with who sits where in a comment, so that any Pioche can read it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path

import pioche

from ._files import write_atomically
from ._output import Refusal, plain

_MARK = "# pioche play: "
_MOST_BYTES = 64 << 20
_LONGEST_NAME = 24


@dataclass(frozen=True)
class Player:
    """A bot of some level, or with none, a person."""

    level: str | None
    name: str | None = None

    @classmethod
    def read(cls, text: str) -> Player:
        kind, _, name = (part.strip() for part in text.partition(":"))
        if kind.lower() not in ("human", *pioche.LEVELS):
            raise Refusal(f'"{text}" cannot take a seat: give human, human:NAME, {", ".join(pioche.LEVELS)}')
        if len(name) > _LONGEST_NAME:
            raise Refusal(f"a name may have at most {_LONGEST_NAME} characters")
        return cls(None if kind.lower() == "human" else kind.lower(), plain(" ".join(name.split())) or None)

    def __str__(self) -> str:
        return (self.level or "human") + (f":{self.name}" if self.name else "")


@dataclass(frozen=True)
class Saved:
    """`players` and `language` are None unless `pioche play` wrote the file."""

    game: pioche.Game
    players: list[Player] | None = None
    language: str | None = None


def save(path: Path, game: pioche.Game, players: list[Player], language: str) -> None:
    table = json.dumps({"seats": list(map(str, players)), "language": language}, ensure_ascii=False)
    write_atomically(path, f"{_MARK}{table}\n{game.record()}".encode())


def load(path: Path) -> Saved:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)  # Enough for the library to see that it is too large.
    try:
        if data.startswith(b"PIOC") and not data.startswith(b"PIOCHE"):
            return Saved(pioche.Game.load(data))
        game = pioche.Game.from_record(data)
    except pioche.PiocheError as error:
        raise Refusal(f"{path}: {error}") from None
    text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", "replace")
    found = re.search(f"(?im)^[ \t]*{_MARK}([^\r\n]*)", text)
    if not found:
        return Saved(game)
    try:
        table = json.loads(found[1])
        players, language = [Player.read(seat) for seat in table["seats"]], table["language"]
        if len(players) == game.players and language in pioche.LANGUAGES:
            return Saved(game, players, language)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, Refusal):
        pass
    raise Refusal(f'{path}: the line "{_MARK}..." does not say who sits where; mend it or delete it')
