"""Each game as an OpenSpiel game, with explicit chance. After `register()`, `pyspiel.load_game` knows them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _abi as abi
from . import _arguments as arguments
from ._catalogue import CatalogueGame, OptionValue, catalogue
from ._errors import PiocheError, Status
from ._extras import require
from ._game import CHANCE, Game
from ._recall import Recall
from ._view import Viewer

if not TYPE_CHECKING:
    require("pyspiel", "openspiel")

import numpy as np
import pyspiel

__all__ = ["PiocheGame", "PiocheState", "register"]

_CHANCE_PLAYER, _TERMINAL_PLAYER = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def register() -> None:
    """Adds pioche_tausendeins, pioche_quelle_heure and pioche_dog_cards, with their options as parameters."""
    for entry in catalogue():
        if _short_name(entry) not in pyspiel.registered_names():
            # OpenSpiel drops its creators after Python has shut down. A class is never freed by that; a function is,
            # and crashes.
            pyspiel.register_game(_game_type(entry), type(PiocheGame.__name__, (PiocheGame,), {"_entry": entry}))


def _short_name(entry: CatalogueGame) -> str:
    return f"pioche_{entry.name.replace('-', '_')}"


def _game_type(entry: CatalogueGame) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=_short_name(entry),
        long_name=f"Pioche: {entry.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=entry.max_players,
        min_num_players=entry.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={option.name: option.default for option in entry.options},
    )


class PiocheGame(pyspiel.Game):  # type: ignore[misc]
    """What `pyspiel.load_game` returns. An action is a move's number."""

    _entry: CatalogueGame

    def __init__(self, params: dict[str, OptionValue] | None = None) -> None:
        options = {option.name: option.default for option in self._entry.options} | (params or {})
        self._undealt = game = Game(arguments.spec(self._entry.name, options).decode(), host_chance=True)
        # Game strings name every parameter. Those of release 0.1.0 had no `first`, and users keep them as keys.
        if not options["first"]:
            del options["first"]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(game.all_moves),
            max_chance_outcomes=abi.MAX_OUTCOMES,
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game._setup.most_moves,
        )
        super().__init__(_game_type(self._entry), info, options)

    def new_initial_state(self) -> PiocheState:
        return PiocheState(self)

    def max_chance_nodes_in_history(self) -> int:
        # Neither the deal nor any move goes through the deck more than three times.
        return int(self.max_game_length() + 1) * 3 * sum(card.copies for card in self._entry.cards)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Any:
        # Asked for its default observer, OpenSpiel passes the parameters first.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise PiocheError(Status.BAD_ARGUMENT, f"an observer takes no parameters, and was given {params}")
        return _Observer(self._undealt, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (str(self),)


class PiocheState(pyspiel.State):  # type: ignore[misc]
    """A state. `game` is its pioche.Game, to read or to give to a pioche.Bot; change it through the state alone."""

    def __init__(self, game: PiocheGame) -> None:
        super().__init__(game)
        # OpenSpiel clones a state by deep-copying these attributes, and serialises it by pickling them.
        self.game = game._undealt.copy()
        self._recalls: dict[int | Viewer, Recall] = {}
        self._unsettled = ""

    def current_player(self) -> int:
        turn = self.game.turn
        return _TERMINAL_PLAYER if turn is None else _CHANCE_PLAYER if turn == CHANCE else turn

    def is_terminal(self) -> bool:
        return self.game.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        request = self.game.chance_request()
        total = sum(request.weights)
        return [(outcome, weight / total) for outcome, weight in zip(request.outcomes, request.weights, strict=True)]

    def returns(self) -> list[float]:
        """Each of the smaller side has 1 or -1, and the larger side shares the opposite, so that the sum is 0."""
        players, winners = self.game.players, self.game.winners
        if not winners or len(winners) == players:
            return [0.0] * players
        losers = players - len(winners)
        stake = min(len(winners), losers)
        return [stake / len(winners) if seat in winners else -stake / losers for seat in range(players)]

    def resign(self, player: int) -> None:
        """Makes the state terminal, with a loss for the player's team. That is no action, so `history()` lacks it."""
        self.game.resign(player)
        self._unsettled = ""

    def abandon(self) -> None:
        """Makes the state terminal, with returns of 0. That is no action, so `history()` lacks it."""
        self.game.abandon()
        self._unsettled = ""

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> PiocheState:
        """A state with the same information state for the player. Its `history()` starts afresh."""
        seed = sum(int(probability_sampler() * 2**32) % 2**32 << shift for shift in (0, 32))
        sample = PiocheState(self.get_game())
        sample.game = game = self.game.resample(player_id, seed)
        # Others recall what was public, and then see the new table: their true past would give their cards away.
        public = self._recall(Viewer.SPECTATOR)
        sample._recalls = dict.fromkeys((*range(game.players), Viewer.REFEREE), public.adding("resampled\n", 0))
        for viewer in player_id, Viewer.SPECTATOR:
            sample._recalls[viewer] = self._recall(viewer).adding("", game.event_count(viewer))
        return sample

    def _legal_actions(self, player: int) -> list[int]:
        return [move._number for move in self.game.legal_moves()]

    def _apply_action(self, action: int) -> None:
        game = self.game
        if game.turn == CHANCE:
            game.supply_chance(action)
        else:
            game.apply(action)
        self._unsettled = f"{self._unsettled} {action}" if game.turn == CHANCE else ""

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE_PLAYER:
            return str(self.game.all_moves[self.game._number(action)])
        if self.game.turn != CHANCE or action not in (request := self.game.chance_request()).outcomes:
            return f"outcome {action}"
        return f"card {self.game._card_name(action)}" if request.kind == "card" else f"index {action}"

    def _recall(self, viewer: int | Viewer) -> Recall:
        recall = self._recalls[viewer] = self._recalls.get(viewer, Recall()).caught_up(self.game, viewer)
        return recall

    def __str__(self) -> str:
        """The referee's table. It shows a move only once all its chance is known, so the actions since follow it."""
        table = self.game.words().view(Viewer.REFEREE)
        return f"{table}Actions since:{self._unsettled}\n" if self._unsettled else table

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, object]) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_state, (self.get_game(), self.serialize())


class _Observer:
    """The tensor is all of one seat's present knowledge. Every other kind of observation has text alone."""

    def __init__(self, game: Game, kind: Any) -> None:
        private = pyspiel.PrivateInfoType
        self._viewer = {private.NONE: Viewer.SPECTATOR, private.ALL_PLAYERS: Viewer.REFEREE}.get(kind.private_info)
        self._perfect_recall, self._public = kind.perfect_recall, kind.public_info
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if self._viewer is None and self._public and not self._perfect_recall:
            self.tensor = np.zeros(game.observation_size, np.float32)
            for part in game.observation_parts:
                self.dict[part.name] = self.tensor[part.slice].reshape(part.rows, part.columns)

    def set_from(self, state: PiocheState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.game.observation(player)

    def string_from(self, state: PiocheState, player: int) -> str:
        viewer, title = (self._viewer, self._viewer.value) if self._viewer else (player, f"seat {player}")
        text = self._text(state, viewer)
        if not self._public:
            # What is private is what a spectator lacks.
            public = set(self._text(state, Viewer.SPECTATOR).splitlines())
            text = "".join(f"{line}\n" for line in text.splitlines() if line not in public)
        return f"{title}\n{text}"

    def _text(self, state: PiocheState, viewer: int | Viewer) -> str:
        return str(state._recall(viewer)) if self._perfect_recall else state.game.words().view(viewer)


def _load_game(name: str) -> Any:
    register()
    return pyspiel.load_game(name)


def _load_state(game: PiocheGame, text: str) -> Any:
    return game.deserialize_state(text)
