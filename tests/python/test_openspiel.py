"""The OpenSpiel games."""

import copy
import pickle
import random

import cloudpickle
import numpy as np
import pyspiel
import pytest
from absl import flags
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from support import refused, run_code

import pioche

pioche.openspiel.register()

NAMES = ["pioche_tausendeins(target=150)"] + [
    f"pioche_{name}(players={players},max_turns=40)" for name in ("quelle_heure", "dog_cards") for players in (2, 3, 4)
]


def states(name, seed=1, bot=None):
    """One state, at each point of a game."""
    state, rng = pyspiel.load_game(name).new_initial_state(), random.Random(seed)
    yield state
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(*rng.choices(*zip(*state.chance_outcomes(), strict=True)))
        else:
            state.apply_action(int(bot.choose(state.game)) if bot else rng.choice(state.legal_actions()))
        yield state


def decision(name, number):
    decisions = (state for state in states(name) if state.current_player() >= 0)
    return next(state for index, state in enumerate(decisions) if index == number)


def strings(state):
    return [state.information_state_string(player) for player in range(state.num_players())]


@pytest.mark.parametrize(
    "name", [*NAMES, "pioche_tausendeins", "pioche_quelle_heure", "pioche_dog_cards(max_turns=300)"]
)
def test_it_passes_random_sim_test_with_serialisation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2 if name in NAMES else 1, serialize=True, verbose=False)


def test_options_are_parameters():
    pioche.openspiel.register()
    game = pyspiel.load_game("pioche_dog_cards", {"players": 4, "joker_starts": False, "complete_rows": "cleared"})
    for each in game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert each.new_initial_state().game.spec == "dog-cards(players=4,joker_starts=false,complete_rows=cleared)"
    with refused(pioche.Status.BAD_OPTION_VALUE):
        pyspiel.load_game("pioche_dog_cards(players=5)")


@pytest.mark.parametrize("name", ["pioche_tausendeins(target=0", "pioche_dog_cards(players=3,max_turns=20"])
def test_first_is_a_parameter(name):
    game = pyspiel.load_game(f"{name},first=1)")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert decision(str(pickle.loads(pickle.dumps(game))), 0).current_player() == 1
    with refused(pioche.Status.BAD_OPTION_VALUE):
        pyspiel.load_game(f"{name},first=3)")


@pytest.mark.parametrize("name", ["pioche_tausendeins", "pioche_tausendeins(first=0)"])
def test_a_game_that_seat_0_starts_keeps_its_released_string(name):
    assert str(pyspiel.load_game(name)) == "pioche_tausendeins(follow=beat,melds=suit,players=2,target=1000)"


def test_chance_is_explicit_and_weighted_by_copies():
    state = pyspiel.load_game("pioche_dog_cards").new_initial_state()
    assert state.chance_outcomes() == [(card, pytest.approx(8 / 120)) for card in range(15)]
    assert state.action_to_string(14) == "card robber"
    state.apply_action(14)
    assert dict(state.chance_outcomes())[14] == pytest.approx(7 / 119)
    assert str(state) != str(state.get_game().new_initial_state())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("pioche_tausendeins", [-1, 1]),
        ("pioche_dog_cards(players=3)", [-0.5, -0.5, 1]),
        ("pioche_dog_cards(players=4)", [-1, -1, 1, 1]),
    ],
)
def test_returns_sum_to_zero(name, expected):
    *_, state = states(name, bot=pioche.Bot("medium", 1))
    assert sorted(state.returns()) == expected
    assert [seat for seat, value in enumerate(state.returns()) if value > 0] == state.game.winners
    assert len(state.history()) <= state.get_game().max_history_length()


@pytest.mark.parametrize("name", NAMES)
def test_an_information_state_forgets_nothing(name):
    before = None
    for state in states(name):
        if not state.is_chance_node():
            now = strings(state)
            assert before is None or all(
                new.startswith(old) and new != old for old, new in zip(before, now, strict=True)
            )
            before = now
    replayed = state.get_game().new_initial_state()
    for action in state.history():
        replayed.apply_action(action)
    assert strings(replayed) == before


def test_an_information_state_does_not_depend_on_the_other_hand():
    twins = [pyspiel.load_game("pioche_tausendeins").new_initial_state() for _ in range(2)]
    for state, other_hand in zip(twins, (range(8, 16), range(16, 24)), strict=True):
        for card in *range(8), *other_hand:
            state.apply_action(card)
    for ask in "information_state_string", "observation_string", "observation_tensor":
        assert [getattr(twins[0], ask)(seat) == getattr(twins[1], ask)(seat) for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("name", NAMES)
def test_a_resample_keeps_the_players_information_state_and_plays_on(name):
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for number, state in enumerate(state for state in states(name) if state.current_player() >= 0):
        player = number % state.num_players()
        sample = state.resample_from_infostate(player, sampler).resample_from_infostate(player, sampler)
        assert sample.current_player() == state.current_player()
        assert sample.observation_tensor(player) == state.observation_tensor(player)
        assert sample.observation_string(player) == state.observation_string(player)
        assert sample.information_state_string(player) == state.information_state_string(player)
        assert player != state.current_player() or sample.legal_actions() == state.legal_actions()
        sample.apply_action(sample.legal_actions()[0])
        assert sample.information_state_string(player).startswith(state.information_state_string(player))


def test_a_resample_carries_no_trace_of_the_true_hand():
    samples = []
    for other_hand in range(8, 16), range(16, 24):
        state = pyspiel.load_game("pioche_tausendeins").new_initial_state()
        for card in *range(8), *other_hand:
            state.apply_action(card)
        strings(state)
        samples.append(state.resample_from_infostate(0, lambda: 0.25))
    assert samples[0].serialize() == samples[1].serialize()
    assert strings(samples[0])[1] != strings(state.resample_from_infostate(0, lambda: 0.5))[1]


COPIES = {
    "clone": lambda state: state.clone(),
    "deepcopy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "cloudpickle": lambda state: pickle.loads(cloudpickle.dumps(state)),
    "serialize": lambda state: pyspiel.deserialize_game_and_state(
        pyspiel.serialize_game_and_state(state.get_game(), state)
    )[1],
}


@pytest.mark.parametrize("how", COPIES)
@pytest.mark.parametrize("resampled", [False, True])
def test_a_copy_of_a_state_is_equal_and_apart(how, resampled):
    state = decision("pioche_quelle_heure(players=3)", 9)
    if resampled:
        state = state.resample_from_infostate(1, random.Random(1).random)
    twin, before = COPIES[how](state), (str(state), strings(state), state.history())
    assert (str(twin), strings(twin), twin.history()) == before
    twin.apply_action(twin.legal_actions()[0])
    assert str(twin) != before[0]
    assert (str(state), strings(state), state.history()) == before


@pytest.mark.parametrize(("players", "returns"), [(2, [1, -1]), (3, [0.5, -1, 0.5]), (4, [1 / 3, -1, 1 / 3, 1 / 3])])
def test_a_resigner_loses_1_and_the_winners_share_it(players, returns):
    state = decision(f"pioche_quelle_heure(players={players})", 0)
    history, before, game = state.history(), strings(state), state.get_game()
    state.resign(1)
    assert state.returns() == state.rewards() == returns
    assert game.min_utility() <= min(returns) and max(returns) <= game.max_utility()
    assert (state.current_player(), state.legal_actions()) == (pyspiel.PlayerId.TERMINAL, [])
    assert state.history() == history
    assert all("resigned" in new.removeprefix(old) for old, new in zip(before, strings(state), strict=True))
    with refused(pioche.Status.GAME_OVER):
        state.abandon()


@pytest.mark.parametrize("how", COPIES)
def test_a_copy_of_a_stopped_state_is_terminal_too(how):
    state = decision("pioche_dog_cards(players=4)", 3)
    resigned, abandoned = state.clone(), state.clone()
    resigned.resign(2)
    abandoned.abandon()
    for stopped, returns in (resigned, [-1, 1, -1, 1]), (abandoned, [0] * 4):
        twin = COPIES[how](stopped)
        assert twin.is_terminal() and (twin.returns(), str(twin)) == (returns, str(stopped))
    assert not state.is_terminal()


def test_a_stop_drops_a_move_that_waits_for_chance_and_needs_a_deal():
    with refused(pioche.Status.CHANCE_PENDING):
        pyspiel.load_game("pioche_tausendeins").new_initial_state().resign(0)
    before = decision("pioche_tausendeins", 1)
    waiting = before.child(before.legal_actions()[0])
    assert waiting.is_chance_node()
    strings(waiting)
    for state in before, waiting:
        state.resign(0)
    assert (str(waiting), strings(waiting), waiting.returns()) == (str(before), strings(before), [-1, 1])


def test_a_pickled_state_loads_in_a_fresh_process_that_exits_cleanly():
    state = decision("pioche_dog_cards", 3)
    assert run_code(f"import pickle; print(pickle.loads({pickle.dumps(state)!r}), end='')") == str(state)


def test_observers_have_named_parts_and_a_public_form():
    state = decision("pioche_tausendeins", 0)
    private = observation.make_observation(state.get_game())
    private.set_from(state, 0)
    assert list(private.dict["hands"].sum(axis=1)) == [8, 0]
    assert list(private.tensor) == state.observation_tensor(0)
    kind = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    public = observation.make_observation(state.get_game(), kind).string_from(state, 0)
    assert not any(card in public for hand in state.game.position()["hands"] for card in hand)
    assert state.get_game().make_observer({}) is not None


@pytest.mark.parametrize("perfect_recall", [False, True])
def test_a_private_observer_has_the_hand_and_nothing_that_is_public(perfect_recall):
    state = decision("pioche_tausendeins", 1)
    position, private = state.game.position(), pyspiel.PrivateInfoType
    seen = {}
    for whose in private.NONE, private.SINGLE_PLAYER, private.ALL_PLAYERS:
        kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=perfect_recall, private_info=whose)
        observer = observation.make_observation(state.get_game(), kind)
        assert observer.tensor is None
        words = observer.string_from(state, 1).split()
        seen[whose] = [{card in words for card in hand} for hand in position["hands"]]
        assert whose == private.ALL_PLAYERS or position["lead"] not in words
    assert list(seen.values()) == [[{False}, {False}], [{False}, {True}], [{True}, {True}]]


@pytest.mark.parametrize("name", ["pioche_tausendeins(target=0)", NAMES[2], NAMES[-1]])
def test_a_playthrough_is_generated_and_replays(name, tmp_path):
    text = generate_playthrough.playthrough(name, None, seed=1)
    assert "PrivateObservationString(0)" in text
    assert "IsTerminal() = True" in text
    flags.FLAGS.mark_as_parsed()
    (path := tmp_path / "playthrough.txt").write_text(text, encoding="utf-8")
    assert generate_playthrough.replay(str(path)) == (text, text)


def test_openspiels_own_tools_play_it():
    state, rng = decision("pioche_tausendeins(target=0)", 2), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, rng), 1.4, 100, random_state=rng)
    assert bot.step(state) in state.legal_actions()
    env = rl_environment.Environment("pioche_tausendeins", target=0)
    step, moves = env.reset(), 0
    while not step.last():
        step, moves = env.step([step.observations["legal_actions"][step.current_player()][0]]), moves + 1
    assert moves == 24


@pytest.mark.parametrize("name", ["tausendeins", "quelle_heure", "dog_cards"])
def test_an_information_state_is_the_same_in_whatever_order_the_hand_was_dealt(name):
    game = pyspiel.load_game(f"pioche_{name}")
    state, outcomes, own, dice = game.new_initial_state(), [], [], random.Random(1)
    hand = pioche.Game(state.game.spec).view(0).zone("hand", 0).id
    while state.is_chance_node():
        own += [len(outcomes)] * (state.game.chance_request().zone == hand)
        outcomes.append(dice.choice(state.legal_actions()))
        state.apply_action(outcomes[-1])
    reordered, orders = game.new_initial_state(), dict(zip(own, reversed(own), strict=True))
    for index in range(len(outcomes)):
        reordered.apply_action(outcomes[orders.get(index, index)])
    assert reordered.history() != state.history()
    assert reordered.information_state_string(0) == state.information_state_string(0)
