"""Trains a small policy for Tausendeins through the batch API, by REINFORCE, and then tests it in whole matches.

It needs NumPy, and about a minute: python train.py [UPDATES]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import pioche

Floats = NDArray[np.float32]

GAMES, HIDDEN, RATE = 1024, 64, 0.003
TRICKS = 12
rng = np.random.default_rng(1)


class Policy:
    """One hidden layer, from an observation to a probability for each legal move."""

    def __init__(self, inputs: int, moves: int) -> None:
        first = rng.standard_normal((inputs, HIDDEN), np.float32) / np.float32(10)
        self.weights: list[Floats] = [first, np.zeros((HIDDEN, moves), np.float32)]
        self.spreads = [np.zeros_like(weights) for weights in self.weights]

    def forward(self, observations: Floats, masks: NDArray[np.bool_]) -> tuple[Floats, Floats]:
        hidden = np.maximum(observations @ self.weights[0], 0)
        logits = np.where(masks, hidden @ self.weights[1], np.float32(-1e9))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def learn(self, batch: pioche.Batch, seat: int) -> float:
        """Plays one deal in every game, and makes the moves of the won deals likelier. Returns the share won."""
        steps = []
        for _ in range(TRICKS):
            hidden, chances = self.forward(batch.observations, batch.masks)
            noisy = chances / (rng.standard_exponential(chances.shape, np.float32) + 1e-9)
            moves = noisy.argmax(axis=1)
            pull = -chances
            pull[np.arange(GAMES), moves] += 1
            steps.append((batch.observations.copy(), hidden, pull))  # The next step overwrites the batch's arrays.
            batch.step(moves)

        rewards = batch.rewards[:, seat]
        observations, hidden, pull = map(np.concatenate, zip(*steps, strict=True))
        pull *= np.tile(rewards - rewards.mean(), TRICKS)[:, None]
        gradients = observations.T @ (pull @ self.weights[1].T * (hidden > 0)), hidden.T @ pull
        for weights, spread, gradient in zip(self.weights, self.spreads, gradients, strict=True):
            spread += 0.05 * (gradient**2 - spread)  # RMSProp
            weights += RATE * gradient / (np.sqrt(spread) + 1e-6)
        return float((rewards > 0).mean())


def matches(policy: Policy, opponent: str) -> str:
    """Plays 500 matches to 1000 from each seat, always by the likeliest move."""
    results: list[float] = []
    for seat in 0, 1:
        batch = pioche.Batch("tausendeins", 500, seed=99, bots={1 - seat: opponent})
        rewards = np.zeros(len(batch))
        while not batch.done.all():
            batch.step(policy.forward(batch.observations, batch.masks)[1].argmax(axis=1), restart=False)
            rewards += batch.rewards[:, seat]
        results += rewards.tolist()
    tally = pioche.Tally.from_counts(results.count(1), results.count(0), results.count(-1))
    return f"{tally.score:.1%} of {tally.games} matches against {opponent} ({tally.low:.1%} to {tally.high:.1%})"


def main(updates: int) -> None:
    # With target=0 a game is one deal, in which each seat plays a card to every trick.
    batches = [pioche.Batch("tausendeins(target=0)", GAMES, seed=seat, bots={1 - seat: "random"}) for seat in (0, 1)]
    policy = Policy(batches[0].observations.shape[1], batches[0].masks.shape[1])
    print("Untrained:", matches(policy, "random"))
    for update in range(1, updates + 1):
        won = policy.learn(batches[update % 2], update % 2)
        if update % 100 == 0:
            print(f"After {update * GAMES:,} deals it wins {won:.0%} of them", flush=True)
    print("Trained:", matches(policy, "random"))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
