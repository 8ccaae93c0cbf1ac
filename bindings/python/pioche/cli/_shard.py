"""Finished games as a NumPy archive, with a row for each move."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

import numpy as np

import pioche

from ._match import Played, deal_seed
from ._output import Refusal, out_of_memory

_ROWS_AT_ONCE = 4096


def too_large(first_game: int) -> Refusal:
    return Refusal(
        f"there is not enough memory for the shard that begins with game {first_game}. The games are kept: "
        "allow more, or delete any shard-*.npz and run again with a smaller --shard"
    )


def card_names(game: pioche.Game) -> list[str]:
    return [card.name for entry in pioche.catalogue() if entry.name == game.name for card in entry.cards]


def hidden_zones(game: pioche.Game) -> list[str]:
    """The zones whose cards some seat cannot see."""
    return [zone.name for zone in game.view(pioche.SPECTATOR).zones if not zone.face_up]


@dataclass(frozen=True)
class Shard:
    spec: str
    seed: int
    games: dict[int, Played]
    with_values: bool = False
    with_hidden: bool = False

    def __str__(self) -> str:
        return f"the shard that begins with game {min(self.games)}"

    def __call__(self) -> bytes:
        data = io.BytesIO()
        try:
            with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
                self._fill(archive)
            return data.getvalue()
        except Exception as error:
            # A BytesIO that cannot grow closes itself, and the archive then fails again as it tries to finish.
            if out_of_memory(error) or data.closed:
                raise too_large(min(self.games)) from None
            raise

    def _fill(self, archive: zipfile.ZipFile) -> None:
        """Observations and masks are nearly all of the data, so neither is ever whole in memory."""
        model, lengths = pioche.Game(self.spec, 0), [len(played["moves"]) for played in self.games.values()]
        rows, row, move_count = sum(lengths), 0, len(model.all_moves)
        mask_size, mask_bits = -(-move_count // 8), bytearray()
        moves, seats = np.empty(rows, np.int32), np.empty(rows, np.int8)
        outcomes, truncated = np.empty(rows, np.float32), np.empty(rows, np.bool_)
        seeds = [deal_seed(self.seed, number) for number in self.games]

        with _array(archive, "observations", np.float32, (rows, model.observation_size)) as file:
            for seed, played in zip(seeds, self.games.values(), strict=True):
                game, first = pioche.Game(self.spec, seed), row
                for move in played["moves"]:
                    seat = game.turn or 0
                    moves[row], seats[row] = move, seat
                    file.write(game.observation(seat).tobytes())
                    mask_bits += sum(1 << legal.number for legal in game.legal_moves()).to_bytes(mask_size, "little")
                    game.apply(move)
                    row += 1
                result = game.result()
                outcomes[first:row], truncated[first:row] = np.array(result.rewards)[seats[first:row]], result.truncated

        with _array(archive, "masks", np.bool_, (rows, move_count)) as file:
            packed = np.frombuffer(mask_bits, np.uint8).reshape(rows, mask_size)
            for start in range(0, rows, _ROWS_AT_ONCE):
                file.write(np.unpackbits(packed[start : start + _ROWS_AT_ONCE], 1, move_count, "little").tobytes())

        columns: dict[str, Any] = {"moves": moves, "seats": seats, "outcomes": outcomes, "truncated": truncated}
        columns["games"] = np.repeat(np.array(list(self.games), np.int64), lengths)
        columns["seeds"] = np.repeat(np.array(seeds, np.uint64), lengths)
        for name, column in columns.items():
            with _array(archive, name, column.dtype, column.shape) as file:
                file.write(column.tobytes())

        if self.with_values:
            self._add_values(archive, (rows, move_count))
        if self.with_hidden:
            self._add_hidden(archive, rows, model)

    def _positions(self) -> Iterator[tuple[Played, pioche.Game]]:
        """Each game before each of its moves."""
        for number, played in self.games.items():
            game = pioche.Game(self.spec, deal_seed(self.seed, number))
            for move in played["moves"]:
                yield played, game
                game.apply(move)

    def _add_values(self, archive: zipfile.ZipFile, shape: tuple[int, int]) -> None:
        with _array(archive, "values", np.float32, shape) as file:
            for played, game in self._positions():
                if not game.can_undo:
                    noted = {int(seat): iter(rows) for seat, rows in played["values"].items()}
                row = np.full(shape[1], np.nan, np.float32)
                if game.turn in noted:
                    row[[move.number for move in game.legal_moves()]] = next(noted[game.turn])
                file.write(row.tobytes())

    def _add_hidden(self, archive: zipfile.ZipFile, rows: int, model: pioche.Game) -> None:
        zones, cards = hidden_zones(model), {name: index for index, name in enumerate(card_names(model))}
        with _array(archive, "hidden", np.uint8, (rows, len(zones), len(cards))) as file:
            for _, game in self._positions():
                for zone in (zone for zone in game.view(pioche.REFEREE).zones if zone.name in zones):
                    counts = bytearray(len(cards))
                    for card in filter(None, zone.cards):
                        counts[cards[card]] += 1
                    file.write(counts)


@contextmanager
def _array(archive: zipfile.ZipFile, name: str, kind: Any, shape: tuple[int, ...]) -> Iterator[IO[bytes]]:
    """Begins an array in the archive, and gives the file to write its rows to."""
    with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
        np.lib.format.write_array_header_1_0(
            file, {"descr": np.dtype(kind).str, "fortran_order": False, "shape": shape}
        )
        yield file
