"""Finished games as a NumPy archive, with a row for each move."""

from __future__ import annotations

import io
from dataclasses import dataclass

import numpy as np

import pioche

from ._match import Played, deal_seed


@dataclass(frozen=True)
class Shard:
    spec: str
    seed: int
    games: dict[int, Played]

    def __str__(self) -> str:
        return f"the shard that begins with game {min(self.games)}"

    def __call__(self) -> bytes:
        model, lengths = pioche.Game(self.spec, 0), [len(played["moves"]) for played in self.games.values()]
        rows, row = sum(lengths), 0
        observations = np.empty((rows, model.observation_size), np.float32)
        masks = np.zeros((rows, len(model.all_moves)), np.bool_)
        moves, seats = np.empty(rows, np.int32), np.empty(rows, np.int8)
        outcomes, truncated = np.empty(rows, np.float32), np.empty(rows, np.bool_)
        seeds = [deal_seed(self.seed, number) for number in self.games]

        for seed, played in zip(seeds, self.games.values(), strict=True):
            game, first = pioche.Game(self.spec, seed), row
            for move in played["moves"]:
                seat = game.turn or 0
                observations[row], moves[row], seats[row] = np.asarray(game.observation(seat)), move, seat
                masks[row, [legal.number for legal in game.legal_moves()]] = True
                game.apply(move)
                row += 1
            result = game.result()
            outcomes[first:row], truncated[first:row] = np.array(result.rewards)[seats[first:row]], result.truncated

        archive = io.BytesIO()
        np.savez_compressed(
            archive,
            observations=observations,
            masks=masks,
            moves=moves,
            seats=seats,
            outcomes=outcomes,
            truncated=truncated,
            games=np.repeat(np.array(list(self.games), np.int64), lengths),
            seeds=np.repeat(np.array(seeds, np.uint64), lengths),
        )
        return archive.getvalue()
