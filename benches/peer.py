"""OpenSpiel's side of the benchmark: players' moves, or simulations, per CPU second."""

import random
import time
from collections.abc import Callable
from typing import Any

import pyspiel
from open_spiel.python.observation import make_observation

SECONDS = 0.2


def dealt(game: Any, dice: random.Random) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(dice.choice(state.legal_actions()))
    return state


def rate(name: str, work: Callable[[Any, Any], float]) -> float:
    """Gives `work` one dealt game after another. Only its time counts, so the dealing is free."""
    game, dice = pyspiel.load_game(name), random.Random(1)
    done = spent = 0.0
    while spent < SECONDS:
        states = [dealt(game, dice) for _ in range(20)]
        start = time.process_time()
        done += sum(work(game, state) for state in states)
        spent += time.process_time() - start
    return done / spent


def mean_moves(name: str) -> float:
    """The players' moves in a random game, which the native rollouts do not report."""
    game, dice, moves, games = pyspiel.load_game(name), random.Random(2), 0, 1500
    for _ in range(games):
        state = dealt(game, dice)
        while not state.is_terminal():
            if state.is_chance_node():
                actions, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(dice.choices(actions, weights)[0])
            else:
                state.apply_action(dice.choice(state.legal_actions()))
                moves += 1
    return moves / games


def native_games(name: str) -> float:
    """Games a second. One simulation of the C++ MCTS bot is one call of its evaluator, which plays them all."""
    rollouts = 300
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    bot = pyspiel.MCTSBot(pyspiel.load_game(name), evaluator, 2.0, 1, 100, False, 1, False)

    def work(_: Any, state: Any) -> float:
        bot.mcts_search(state)
        return rollouts

    return rate(name, work)


def python_loop(*, observing: bool = False) -> float:
    observer = make_observation(pyspiel.load_game("euchre"), pyspiel.IIGObservationType(perfect_recall=True))

    def work(_: Any, state: Any) -> float:
        moves, chance = 0, random.random
        while legal := state.legal_actions():
            if observing:
                observer.set_from(state, state.current_player())
            state.apply_action(legal[int(chance() * len(legal))])
            moves += 1
        return moves

    return rate("euchre", work)


def simulations(count: int) -> float:
    game, dice = pyspiel.load_game("euchre"), random.Random(1)
    done = spent = 0.0
    while spent < SECONDS:
        state = dealt(game, dice)
        while not state.is_terminal() and state.current_phase() != pyspiel.euchre.Phase.PLAY:
            state.apply_action(dice.choice(state.legal_actions()))
        if state.is_terminal():
            continue
        bot = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), 1.4, count)
        start = time.process_time()
        bot.step(state)
        done, spent = done + count, spent + time.process_time() - start
    return done / spent
