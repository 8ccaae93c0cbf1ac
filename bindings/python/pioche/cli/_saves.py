"""A saved game is its record, with who sits where in a comment, so that any Pioche can read it."""

from __future__ import annotations

import json
import os
import re
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import pioche

from ._files import write_file
from ._output import DIRECTION_CONTROLS, LEVELS, Refusal, plain
from ._record_text import RecordText
from ._shell import quote
from ._wording import Source, Wording, choose

_MARK = "# pioche play: "
_MARKED = re.compile(r"[\s\ufeff\u200b]*(?:#|//)\s*pioche\s+play\s*:\s*", re.IGNORECASE)
_MOST_FILES = 100
_START_BYTES = 1 << 16
# The sentence for a player says too little to mend these by.
_VAGUE = None, "bad_json", "bad_position", "bad_save", "too_large", "bad_option_value"
_MOST_MEGABYTES = 65  # Enough for the library to see that a file is too large.
_LONGEST_NAME = 24


@dataclass(frozen=True)
class Player:
    """A bot of some level, or with none, a person. An `agent` is the user's code, which then moves for the bot."""

    level: str | None
    name: str | None = None
    agent: str | None = None

    @classmethod
    def read(cls, text: str, *, may_be_agent: bool = False) -> Player:
        # A name that is copied from a chat or an address book often comes wrapped in these.
        kind, colon, name = (part.strip() for part in DIRECTION_CONTROLS.sub("", text).partition(":"))
        if kind.lower() not in ("human", *pioche.LEVELS, *pioche.SKILLS):
            if may_be_agent and kind and colon:
                # A release that seats no agents lets this level play in its place.
                return cls("medium", plain(text.rpartition(":")[2].strip())[:_LONGEST_NAME].strip() or None, text)
            raise Refusal(no_seat(text))
        if len(name) > _LONGEST_NAME:
            raise Refusal(f"a name may have at most {_LONGEST_NAME} characters")
        return cls(None if kind.lower() == "human" else kind.lower(), plain(" ".join(name.split())) or None)

    def __str__(self) -> str:
        return (self.level or "human") + (f":{self.name}" if self.name else "")


def no_seat(text: str) -> str:
    return f'"{text}" cannot take a seat: give human, human:NAME, {LEVELS}, FILE.py:NAME or MODULE:NAME'


def seats_flag(players: Sequence[Player]) -> str:
    """What seats these players again. A save never seats an agent, since it could then run any code."""
    return " ".join(["--seats", *(quote(each.agent or str(each)) or "WHO" for each in players)])


def names_of(players: Sequence[Player], entry: pioche.CatalogueGame) -> list[str | None]:
    """A bot with no name goes by its level. Namesakes get the numbers of their seats, which people count from 1."""
    names = [each.name or (each.level and plain(entry.phrase(f"level.{each.level}"))) for each in players]
    return [f"{name} {number}" if name and names.count(name) > 1 else name for number, name in enumerate(names, 1)]


@dataclass(frozen=True)
class Saved:
    """`players` is None unless `pioche play` wrote the file."""

    game: pioche.Game
    wording: Wording
    players: list[Player] | None = None


class SaveFile:
    """The file that a game is kept in. Its owner may comment in it, even while the game goes on."""

    def __init__(self, path: Path, resumed: pioche.Game | None = None) -> None:
        """`resumed` is the game that the file holds. Without it, the file is a new one."""
        self.path = path
        # What the file may hold without anyone else having changed it.
        self._records = [resumed.record()] if resumed else []

    def write(self, game: pioche.Game, players: list[Player], language: Source) -> None:
        record = game.record()
        text = self._present_text() or RecordText(record.splitlines(keepends=True))
        text.update(record)
        line = _write_mark(text, players, language)
        if (index := _find_mark(text)) is None:
            text.lines.insert(0, line)
        elif _read_mark(text) != (players, language):
            text.lines[index] = line
        # Ctrl-C may come just before the file is replaced, or just after.
        self._records.append(record)
        write_file(self.path, text.encode())
        self._records = [record]

    def _present_text(self) -> RecordText | None:
        if not os.path.isfile(self.path):
            return None
        data = _read(self.path)
        try:
            game = _game_in(data)
        except pioche.PiocheError as error:
            raise Refusal(f"{self.path}: {error}") from None
        if game.viewer is not pioche.REFEREE or game.record() not in self._records:
            raise Refusal(f"cannot write {self.path}: something else has changed the game in it")
        return _text_in(data)


def load(path: Path, options: Namespace) -> Saved:
    data = _read(path)
    try:
        game = _game_in(data)
    except pioche.PiocheError as error:
        raise Refusal(f"{path}: {_explain(error, data, path, options)}") from None
    if game.viewer is not pioche.REFEREE:
        viewer = "a spectator" if game.viewer is pioche.SPECTATOR else f"seat {game.viewer}"
        raise Refusal(f"{path} is a follower's save, with only what {viewer} saw; give the table's save or record")
    text = _text_in(data)
    players, language = _read_mark(text) or (None, None)
    if text and _find_mark(text) is not None and len(players or ()) != game.players:
        raise Refusal(f'{path}: the line "{_MARK}..." does not say who sits where; mend it or delete it')
    return Saved(game, choose(options, language, path), players)


def _explain(error: pioche.PiocheError, data: bytes, path: Path, options: Namespace) -> str:
    """In the language of a save that cannot be loaded, and with its names, if its start still tells them."""
    players, source = _read_mark(_text_in(data[:_START_BYTES])) or ([], None)
    language = choose(options, source, path).language
    sentence = error.text(language, names_of(players, pioche.catalogue(language)[0]))
    return f"{sentence} ({error})" if error.code in _VAGUE else sentence


def ends_in_stop(game: pioche.Game) -> bool:
    """Whether its last step was to resign or abandon. That is no move, but `undo` takes it back as it does one."""
    return game.can_undo and game.result().ending in ("resigned", "abandoned")


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        # In pieces, since one read would claim all that memory at once.
        return b"".join(islice(iter(lambda: file.read(1 << 20), b""), _MOST_MEGABYTES))


def _is_binary(data: bytes) -> bool:
    return data.startswith(b"PIOC") and not data.startswith(b"PIOCHE")


def _game_in(data: bytes) -> pioche.Game:
    return pioche.Game.load(data) if _is_binary(data) else pioche.Game.from_record(data)


def _text_in(data: bytes) -> RecordText | None:
    """None for a binary save, and for broken UTF-16."""
    try:
        return None if _is_binary(data) else RecordText.decode(data)
    except UnicodeDecodeError:
        return None


def _find_mark(text: RecordText) -> int | None:
    return next((index for index, line in enumerate(text.lines) if _MARKED.match(line)), None)


def _write_mark(text: RecordText, players: list[Player], language: Source) -> str:
    """A pack has a field of its own, so that a release which knows none opens the save in the built-in language."""
    table: dict[str, object] = {"seats": list(map(str, players)), "language": language.built_in}
    if any(each.agent for each in players):
        table["agents"] = [each.agent for each in players]
    if language.files:
        table["pack"] = {"code": language.code, "files": list(map(str, language.files))}
    written = json.dumps(table, ensure_ascii=False)
    if text.has_stray_bytes or plain(written) != written:
        written = json.dumps(table)  # ASCII reads alike in every code page.
    return f"{_MARK}{written}{text.newline}"


def _read_mark(text: RecordText | None) -> tuple[list[Player], Source] | None:
    """The seats and the language, or None if their line is missing or damaged."""
    if text is None or (index := _find_mark(text)) is None:
        return None
    written = _MARKED.sub("", text.readable(index), 1)
    # A chat or a word processor may have curled its quotes.
    for each in written, re.sub(r"\s", " ", re.sub("[“”„]", '"', written)):
        with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError, Refusal):
            table = json.JSONDecoder().raw_decode(each)[0]
            pack = table.get("pack") or {"code": None, "files": ()}
            language = Source(table["language"], pack["code"], tuple(map(Path, pack["files"][:_MOST_FILES])))
            if language.built_in in pioche.LANGUAGES:
                players = [Player.read(seat) for seat in table["seats"]]
                agents = zip(players, table.get("agents") or [None] * len(players), strict=True)
                return [replace(each, agent=str(agent)) if agent else each for each, agent in agents], language
    return None
