import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import pioche
from pioche import PiocheError
from pioche.gymnasium import PiocheEnv, PiocheVectorEnv

pioche.gymnasium.register()


def any_legal(info, rng):
    return np.where(info["action_mask"], rng.random(info["action_mask"].shape), -1).argmax(axis=-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["tausendeins", "quelle-heure", "dog-cards"])
@pytest.mark.parametrize("settings", [{}, {"compact": True, "seat": 1, "bots": "easy"}])
def test_it_passes_gymnasiums_own_checks(name, settings):
    check_env(gymnasium.make(f"pioche/{name}-v0", **settings).unwrapped)
    envs = gymnasium.make_vec(f"pioche/{name}-v0", num_envs=3, **settings)
    assert type(envs) is PiocheVectorEnv and envs.reset(seed=1)[0] in envs.observation_space


def test_an_episode_is_its_game_from_the_agents_seat():
    env, rng = PiocheEnv("dog-cards", players=4, seat=2, max_turns=400, render_mode="ansi"), np.random.default_rng(1)
    (observation, info), ended = env.reset(seed=1), False
    while not ended:
        game = env.game()
        assert game.turn == 2 and np.array_equal(observation, game.observation(2))
        assert np.flatnonzero(info["action_mask"]).tolist() == list(map(int, game.legal_moves()))
        observation, reward, ended, truncated, info = env.step(game.all_moves[any_legal(info, rng)])
        assert not truncated and info["scores"].tolist() == env.game().scores
    assert reward == env.game().result().rewards[2] != 0 and np.array_equal(observation, env.game().observation(2))
    assert env.render() == env.game().words().view(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


class Replayed(gymnasium.Env):
    """Plays episodes that were noted before, so that Gymnasium's own vector environment can say how they are reset."""

    def __init__(self, model, episodes):
        self.observation_space, self.action_space = model.single_observation_space, model.single_action_space
        self.episodes = iter(episodes)

    def reset(self, *, seed=None, options=None):
        self.steps = iter(next(self.episodes))
        observation, *_, info = next(self.steps)
        return observation, info

    def step(self, action):
        return next(self.steps)


def lowest(masks):
    return masks.argmax(axis=1)


def noted_episodes(spec, games, steps):
    """With no autoreset. Each game of a batch has its own chain of deals, so they are the same in every mode."""
    envs = PiocheVectorEnv(spec, games, autoreset_mode="Disabled")
    noted, (observations, info), ended = [[] for _ in range(games)], envs.reset(seed=1), np.ones(games, bool)

    def row(n):
        return {key: info[key][n] for key in ("action_mask", "scores")}

    for _ in range(steps):
        for n in np.flatnonzero(ended):
            noted[n].append([(observations[n], row(n))])
        observations, rewards, terminated, truncated, info = envs.step(lowest(envs.action_masks()))
        for n in range(games):
            noted[n][-1].append((observations[n], rewards[n], terminated[n], truncated[n], row(n)))
        if (ended := terminated | truncated).any():
            observations, info = envs.reset(options={"reset_mask": ended})
    return noted


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_autoreset_is_as_in_gymnasiums_own_vector_environment(mode):
    spec, kinds = "quelle-heure(max_turns=18,placing=ordered)", set()
    ours = PiocheVectorEnv(spec, 8, autoreset_mode=mode)
    makers = [lambda episodes=episodes: Replayed(ours, episodes) for episodes in noted_episodes(spec, 8, 130)]
    theirs = DictInfoToList(gymnasium.vector.SyncVectorEnv(makers, autoreset_mode=mode))
    listed = DictInfoToList(ours)
    np.testing.assert_equal(listed.reset(seed=1), theirs.reset())
    for _ in range(120):
        actions = lowest(ours.action_masks())
        step = listed.step(actions)
        np.testing.assert_equal(step, theirs.step(actions))
        kinds.update(zip(step[2], step[3], strict=True))
    assert kinds == {(False, False), (True, False), (False, True)}


def test_gymnasiums_wrappers_count_its_episodes():
    envs, rng = RecordEpisodeStatistics(PiocheVectorEnv("tausendeins(target=0)", 4)), np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    for _ in range(12 + 1 + 12):
        _, rewards, _, _, info = envs.step(any_legal(info, rng))
    assert info["episode"]["l"].tolist() == [12] * 4 and np.array_equal(info["episode"]["r"], rewards)


def test_an_illegal_action_loses_its_episode_and_no_other():
    envs = PiocheVectorEnv("tausendeins", 2)
    before, info = envs.reset(seed=1)
    actions = [info["action_mask"][0].argmax(), info["action_mask"][1].argmin()]
    observations, rewards, terminated, truncated, info = envs.step(actions)
    assert (rewards.tolist(), terminated.tolist(), truncated.any()) == ([0, -1], [False, True], False)
    assert np.array_equal(observations[1], before[1]) and info["action_mask"][1].all()
    assert (envs.game(1).history(), envs.game(1).result().ending, envs.game(1).winners) == ([], "resigned", [1])
    _, rewards, terminated, *_ = envs.step([info["action_mask"][0].argmax(), 0])
    assert not rewards.any() and not terminated.any() and not envs.game(1).can_undo


def test_a_game_that_the_bots_end_before_the_agent_moves_is_an_episode_of_one_step():
    env = PiocheEnv("dog-cards(max_turns=1)", seat=1)
    assert env.reset(seed=1)[1]["action_mask"].all() and env.step(0)[1:4] == (0, False, True)


@pytest.mark.parametrize("duplicate", [copy.copy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_in_mid_game(duplicate):
    envs = PiocheVectorEnv("tausendeins(target=0)", 2)
    envs.reset(seed=1)
    twin = duplicate(envs)
    for _ in range(20):
        actions = lowest(envs.action_masks())
        np.testing.assert_equal(twin.step(actions.astype(np.uint64)), envs.step(actions))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda _: PiocheVectorEnv("tausendeins", 2, bots="clever"), "unknown level"),
        (lambda _: PiocheVectorEnv("tausendeins", 2, seat=2), "seat"),
        (lambda _: PiocheVectorEnv("tausendeins", 0), "num_envs"),
        (lambda _: PiocheEnv("tausendeins", render_mode="human"), "render_mode"),
        (lambda _: PiocheVectorEnv("tausendeins", autoreset_mode="next"), "NextStep"),
        (lambda envs: envs.step([0, 32]), "actions"),
        (lambda envs: envs.step([0.5, 1]), "actions"),
        (lambda envs: envs.step([0]), "actions"),
        (lambda envs: envs.reset(options={"reset_mask": np.ones(3, bool)}), "reset_mask"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, cause):
    envs = PiocheVectorEnv("tausendeins", 2)
    envs.reset(seed=1)
    with pytest.raises(PiocheError, match=cause):
        call(envs)
