"""One seat against built-in bots, as Gymnasium environments. After `register()`, `gymnasium.make_vec` knows them."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any

from . import _arguments as arguments
from ._batch import Batch
from ._catalogue import OptionValue, catalogue
from ._errors import PiocheError, Status
from ._extras import require
from ._game import Game

if not TYPE_CHECKING:
    require("gymnasium", "gymnasium")

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

if TYPE_CHECKING:
    from ._arrays import Array

__all__ = ["PiocheEnv", "PiocheVectorEnv", "register"]

Info = dict[str, Any]


def register() -> None:
    """Adds pioche/tausendeins-v0, pioche/quelle-heure-v0 and pioche/dog-cards-v0."""
    for entry in catalogue():
        if (name := f"pioche/{entry.name}-v0") not in gymnasium.registry:
            points = {"entry_point": f"{__name__}:PiocheEnv", "vector_entry_point": f"{__name__}:PiocheVectorEnv"}
            gymnasium.register(name, kwargs={"game": entry.name}, **points)  # type: ignore[arg-type]


class PiocheVectorEnv(gymnasium.vector.VectorEnv["Array", "Array", "Array"]):
    """`num_envs` games in one native batch. The agent has `seat`, and `bots` is the level of every other seat.

    An action is a move's number. An illegal one ends its episode with a reward of -1. `info` has `action_mask` and
    every seat's `scores`. Once an episode has ended its mask allows every action, as the next is ignored.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        bots: str = "medium",
        seat: int = 0,
        iterations: int = 100,
        threads: int = 1,
        compact: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: OptionValue,
    ) -> None:
        model = Game(arguments.spec(game, options).decode(), 0)
        if render_mode not in (None, "ansi"):
            raise PiocheError(Status.BAD_ARGUMENT, f'render_mode must be "ansi", not {arguments.shown(render_mode)}')
        self.num_envs = arguments.integer(num_envs, "num_envs", 1, arguments.SIZE_MAX)
        self.seat, self.render_mode = model._seat(seat), render_mode
        if autoreset_mode not in (*AutoresetMode, *(modes := [mode.value for mode in AutoresetMode])):
            message = f"autoreset_mode must be one of {', '.join(modes)}, not {arguments.shown(autoreset_mode)}"
            raise PiocheError(Status.BAD_ARGUMENT, message)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**PiocheEnv.metadata, "autoreset_mode": self.autoreset_mode}
        others = {other: bots for other in range(model.players) if other != self.seat}
        self._settings: dict[str, Any] = {"threads": threads, "bots": others, "iterations": iterations}
        self._settings |= {"spec": model.spec, "compact": compact}
        Batch(games=1, seed=0, **self._settings).close()  # So that a wrong setting is refused here.

        # Tausendeins' scores can pass their target, up to twice.
        high, kind = (255, np.uint8) if compact else (2, np.float32)
        self.single_observation_space = gymnasium.spaces.Box(0, high, (model.observation_size,), kind)
        self.single_action_space = gymnasium.spaces.Discrete(len(model.all_moves))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._batch: Batch | None = None
        self._ended, self._forfeited = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Deals every game again, or with `options={"reset_mask": flags}` only those that are flagged."""
        flags = (options or {}).get("reset_mask")
        if flags is not None and (seed is not None or np.shape(flags) != self._ended.shape):
            raise PiocheError(Status.BAD_ARGUMENT, f"a reset_mask has {self.num_envs} flags, and goes with no seed")
        super().reset(seed=seed)
        if flags is None and (seed is not None or self._batch is None):
            self._batch = Batch(games=self.num_envs, seed=int(self.np_random.integers(2**63)), **self._settings)
            self._ended[:] = False
        else:
            self._restart(np.ones(self.num_envs, bool) if flags is None else np.asarray(flags, bool))
        return self._observe()

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        """Makes a move in each game, and lets the bots answer."""
        batch, ignored = self._started(), self._ended.copy()
        if self.autoreset_mode is AutoresetMode.DISABLED and ignored.any():
            raise gymnasium.error.ResetNeeded(f"the episodes at {np.flatnonzero(ignored).tolist()} have ended")
        moves = np.array(actions)
        count = batch.masks.shape[1]
        if moves.shape != ignored.shape or moves.dtype.kind not in "iu" or ((moves < 0) | (moves >= count)).any():
            message = f"the actions must be a whole number from 0 to {count - 1} for each of {self.num_envs} games"
            raise PiocheError(Status.BAD_ARGUMENT, message)
        moves = moves.astype(np.int64)
        is_legal = batch.masks[np.arange(self.num_envs), moves] | (batch.seats < 0)
        self._forfeited = forfeited = ~is_legal & ~ignored
        # A batch moves in every game. In one that is forfeited any move will do, and `game` takes it back.
        moves[~is_legal] = batch.masks[~is_legal].argmax(axis=1)
        before = (batch.observations[forfeited], batch.scores[forfeited]) if forfeited.any() else None
        batch.step(moves, restart=False)

        rewards = np.where(forfeited, -1, np.where(ignored, 0, batch.rewards[:, self.seat])).astype(np.float32)
        terminated = forfeited | ((batch.done == 1) & ~ignored)
        truncated = (batch.done == 2) & ~ignored & ~forfeited
        self._ended = terminated | truncated
        self._restart(ignored)
        observations, info = self._observe()
        if before:
            observations[forfeited], info["scores"][forfeited] = before
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            final = self._final(observations, info)
            self._restart(self._ended.copy())
            observations, info = self._observe()
            info |= final
        return observations, rewards, terminated, truncated, info

    def action_masks(self) -> Array:
        """For each game and action, whether it is allowed."""
        batch = self._started()
        masks: Array = batch.masks | (self._ended | (batch.seats < 0))[:, None]
        return masks

    def game(self, index: int) -> Game:
        """A copy of one of its games. It holds every secret. An illegal action shows as the agent's resigning."""
        game = self._started().game(index)
        if self._ended[index] and self._forfeited[index]:
            game.undo()
            while game.turn != self.seat:
                game.undo()
            game.resign(self.seat)
        return game

    def render(self) -> tuple[Any, ...] | None:
        """Each table as the agent sees it."""
        return tuple(self.game(n).words().view(self.seat) for n in range(self.num_envs)) if self.render_mode else None

    def close_extras(self, **_: Any) -> None:
        self._batch = None

    def __copy__(self) -> PiocheVectorEnv:
        return copy.deepcopy(self)

    def _started(self) -> Batch:
        if self._batch is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._batch

    def _restart(self, flags: Array) -> None:
        if flags.any():
            self._started().reset(flags)
            self._ended &= ~flags

    def _observe(self) -> tuple[Array, Info]:
        batch = self._started()
        # A batch has the mover's observations, and a finished game has no mover.
        observations = batch.observations_of(self.seat) if batch.done.any() else batch.observations.copy()
        info: Info = {"action_mask": self.action_masks().view(np.int8), "scores": batch.scores.copy()}
        return observations, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}

    def _final(self, observations: Array, info: Info) -> Info:
        """What Gymnasium's own vector environments add for episodes that end and start again in one step."""
        ended, last = self._ended, np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            last[index] = observations[index]
        last_info = {key: ended.copy() if key.startswith("_") else value for key, value in info.items()}
        return {"final_obs": last, "_final_obs": ended.copy(), "final_info": last_info, "_final_info": ended.copy()}


class PiocheEnv(gymnasium.Env["Array", np.int64]):
    """One such game. It takes the arguments of PiocheVectorEnv, but for `num_envs` and `autoreset_mode`."""

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str, *, render_mode: str | None = None, **settings: Any) -> None:
        self._all = PiocheVectorEnv(game, 1, autoreset_mode=AutoresetMode.DISABLED, render_mode=render_mode, **settings)
        self.observation_space, self.action_space = self._all.single_observation_space, self._all.single_action_space
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """Deals a game."""
        super().reset(seed=seed)
        observations, info = self._all.reset(seed=int(self.np_random.integers(2**63)))
        return observations[0], _first_row(info)

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, Info]:
        """Makes a move, and lets the bots answer."""
        number = arguments.integer(action, "an action", 0, len(self.action_masks()) - 1)
        observations, rewards, terminated, truncated, info = self._all.step(np.array([number]))
        return observations[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), _first_row(info)

    def action_masks(self) -> Array:
        """For each action, whether it is allowed."""
        mask: Array = self._all.action_masks()[0]
        return mask

    def game(self) -> Game:
        """A copy of its game. It holds every secret."""
        return self._all.game(0)

    def render(self) -> Any:
        """The table as the agent sees it."""
        return (self._all.render() or [None])[0]

    def close(self) -> None:
        """Frees the game."""
        self._all.close_extras()

    def __copy__(self) -> PiocheEnv:
        return copy.deepcopy(self)


def _first_row(info: Info) -> Info:
    return {key: value[0] for key, value in info.items() if not key.startswith("_")}
