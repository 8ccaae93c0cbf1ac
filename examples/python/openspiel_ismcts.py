"""Plays Pioche's expert against OpenSpiel's Python ISMCTS bot at Tausendeins. It needs pioche[openspiel].

Games are single deals by default, which suits ISMCTS: its random rollouts run to the end of the game.
"""

import argparse
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import pioche

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--deals", type=int, default=50, help="each is played from both sides")
parser.add_argument("--simulations", type=int, default=100, help="of ISMCTS, for each move")
parser.add_argument("--iterations", type=int, default=200, help="of the expert, for each move")
parser.add_argument("--target", type=int, default=0, help="1000 for whole matches")
settings = parser.parse_args()

pioche.openspiel.register()
game = pyspiel.load_game("pioche_tausendeins", {"target": settings.target})
random = np.random.RandomState(1)
rival = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 1.4, settings.simulations, random_state=random)
expert = pioche.Bot("expert", seed=1, iterations=settings.iterations)
seconds = {"expert": 0.0, "ISMCTS": 0.0}


def play(deal: int, seat: int) -> float:
    """The expert's return from `seat`."""
    dealer, state = np.random.default_rng(deal), game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(dealer.choice(outcomes, p=chances))
            continue
        mover, began = "expert" if state.current_player() == seat else "ISMCTS", time.process_time()
        action = int(expert.choose(state.game) if mover == "expert" else rival.step(state))
        seconds[mover] += time.process_time() - began
        state.apply_action(action)
    return float(state.returns()[seat])


results: list[float] = []
for deal in range(settings.deals):
    results += play(deal, 0), play(deal, 1)
    print(f"After deal {deal + 1}: {results.count(1)} won, {results.count(-1)} lost", flush=True)
tally = pioche.Tally.from_counts(results.count(1), results.count(0), results.count(-1))
print(f"The expert won {tally.wins}, drew {tally.draws} and lost {tally.losses}.")
print(f"That is {tally.score:.1%}, with a 95% interval of {tally.low:.1%} to {tally.high:.1%}.")
print("CPU seconds:", ", ".join(f"{name} {spent:.0f}" for name, spent in seconds.items()))
