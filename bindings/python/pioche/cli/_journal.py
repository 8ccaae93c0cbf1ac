"""What a run has done so far. SQLite commits each game whole and once, and keeps a second run out of the folder."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import pioche

from ._match import Played
from ._output import Refusal

FILE = "journal.sqlite"

_SET_UP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS games (number INTEGER PRIMARY KEY, played TEXT NOT NULL);
"""


class Journal:
    def __init__(self, database: sqlite3.Connection, folder: Path | None) -> None:
        self._database = database
        self.folder = folder

    def add(self, number: int, played: Played) -> None:
        with self._database:
            self._database.execute(
                "INSERT INTO games VALUES (?, ?)", (number, json.dumps(played, separators=(",", ":")))
            )

    def count(self, numbers: range) -> int:
        return int(self._select("count(*)", numbers).fetchone()[0])

    def games(self, numbers: range) -> Iterator[tuple[int, Played]]:
        return ((number, json.loads(played)) for number, played in self._select("number, played", numbers))

    def _select(self, what: str, numbers: range) -> sqlite3.Cursor:
        query = f"SELECT {what} FROM games WHERE number >= ? AND number < ? ORDER BY number"
        return self._database.execute(query, (numbers.start, numbers.stop))


@contextmanager
def open_journal(
    folder: Path | None, settings: Mapping[str, Any], may_change: Collection[str] = ()
) -> Iterator[Journal]:
    """Begins a run, or resumes the one in `folder`. With no folder, the journal is a temporary one.

    A resumed run must have the settings that it began with, but for those that `may_change` names.
    """
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / FILE).exists() and any(folder.iterdir()):
            raise Refusal(f"{folder} holds other files; give --out a new or an empty folder")
    path = folder.absolute() / FILE if folder else ""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.executescript(_SET_UP)
            _agree(database, folder, {**settings, "version": pioche.__version__}, may_change)
            yield Journal(database, folder)
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise Refusal(f"another run is using {folder}") from None
        raise Refusal(f"cannot use the journal {path}: {error}") from None


def _agree(
    database: sqlite3.Connection, folder: Path | None, settings: Mapping[str, Any], may_change: Collection[str]
) -> None:
    new = {name: json.dumps(value) for name, value in settings.items()}
    old = dict(database.execute("SELECT name, value FROM settings"))
    name = next((name for name in (*new, *old) if old.get(name) != new.get(name) and name not in may_change), None)
    # A run that never finished a game, as when its agent failed at once, has nothing to be mixed with.
    if name and database.execute("SELECT 1 FROM games").fetchone():
        raise Refusal(
            f"{folder} holds a run with other settings: {name} was {old.get(name)}, and is now {new.get(name)}. "
            "Resume it as it was begun, or give --out another folder."
        )
    with database:
        database.execute("DELETE FROM settings")
        database.executemany("INSERT INTO settings VALUES (?, ?)", new.items())
