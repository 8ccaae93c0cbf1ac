"""Trains sb3-contrib's masked PPO on single deals of Tausendeins against `easy`.

pip install ".[gymnasium]" sb3-contrib
python masked_ppo.py [STEPS]
"""

import sys
from typing import Any

import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

from pioche.gymnasium import PiocheVectorEnv

GAME, BOTS = "tausendeins(target=0)", "easy"


class Adapter(VecEnv):  # type: ignore[misc]
    """Stable-Baselines3 has its own kind of vector environment, which starts again in the same step."""

    def __init__(self, games: int, seed: int) -> None:
        self.envs = PiocheVectorEnv(GAME, games, bots=BOTS, autoreset_mode="SameStep")
        self.envs.reset(seed=seed)
        super().__init__(games, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> Any:
        return self.envs.reset()[0]

    def step_async(self, actions: Any) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        observations, rewards, terminated, truncated, info = self.envs.step(self.actions)
        infos: list[dict[str, Any]] = [{} for _ in rewards]
        for n in np.flatnonzero(terminated | truncated):
            infos[n] = {"terminal_observation": info["final_obs"][n], "TimeLimit.truncated": truncated[n]}
        return observations, rewards, terminated | truncated, infos

    def env_method(self, name: str, *_: Any, **__: Any) -> Any:
        return getattr(self.envs, name)()  # It asks only for action_masks.

    def get_attr(self, name: str, *_: Any) -> list[Any]:
        return [getattr(self.envs, name)] * self.envs.num_envs

    def set_attr(self, name: str, value: Any, *_: Any) -> None:
        setattr(self.envs, name, value)

    def env_is_wrapped(self, *_: Any) -> list[bool]:
        return [False] * self.envs.num_envs

    def close(self) -> None:
        self.envs.close_extras()


def score(model: Any, deals: int = 4000) -> float:
    """The model's share of the points, with a draw as half."""
    envs = PiocheVectorEnv(GAME, deals, bots=BOTS)
    observations, info = envs.reset(seed=0)
    while True:
        actions, _ = model.predict(observations, action_masks=info["action_mask"], deterministic=True)
        observations, rewards, terminated, _, info = envs.step(actions)
        if terminated.all():  # Every deal has twelve tricks.
            return float(rewards.mean() + 1) / 2


def main() -> None:
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    settings = {"n_steps": 24, "batch_size": 1024, "n_epochs": 3, "learning_rate": 1e-3, "gamma": 1.0}
    model = MaskablePPO("MlpPolicy", Adapter(256, seed=1), seed=1, **settings)
    print(f"Untrained, it scores {score(model):.1%} against {BOTS}.")
    model.learn(steps)
    print(f"After {steps:,} steps, it scores {score(model):.1%}.")


if __name__ == "__main__":
    main()
