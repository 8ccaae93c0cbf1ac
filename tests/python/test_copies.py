"""Every usual way of copying or shipping a Python object."""

import copy
import dataclasses
import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor

import cloudpickle
import dill
import pytest
from support import GAMES, ROOT, played, refused, run_code

import pioche
from pioche import Bot, Game, Status, Tally

WAYS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "oldest pickle": lambda value: pickle.loads(pickle.dumps(value, 0)),
    "newest pickle": lambda value: pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL)),
    "cloudpickle": lambda value: pickle.loads(cloudpickle.dumps(value)),
    "dill": dill.copy,
}
DEEP_WAYS = [way for way in WAYS if way != "copy"]


@pytest.fixture(params=WAYS)
def copied(request):
    return WAYS[request.param]


@pytest.fixture(params=DEEP_WAYS)
def deeply_copied(request):
    return WAYS[request.param]


class NamedGame(Game):
    def __init__(self, title):
        super().__init__("tausendeins", 1)
        self.title = title


class NamedBot(Bot):
    __slots__ = ("title", "unset")

    def __init__(self, title):
        super().__init__("easy", 1)
        self.title = title


class LockedGame(NamedGame):
    def __init__(self, title):
        super().__init__(title)
        self.lock = threading.Lock()

    def __getstate__(self):
        return self.title

    def __setstate__(self, title):
        self.title, self.lock = title, threading.Lock()


def choices(bot, game):
    return [bot.choose(game) for _ in range(20)]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_its_undone_moves_and_goes_its_own_way(copied, name):
    game = played(name, 9)
    game.undo()
    twin, before = copied(game), game.save()
    twin.redo()
    assert twin.save() == played(name, 9).save()
    assert game.save() == before


def test_a_game_still_waits_for_the_same_chance(copied):
    game = Game("dog-cards", host_chance=True)
    game.supply_chance(3)
    assert copied(game).chance_request() == game.chance_request()


def test_a_bot_goes_on_as_the_original_would(copied):
    game, bot = played("dog-cards", 5), Bot("random")
    first = choices(bot, game)
    twin = copied(bot)
    assert choices(twin, game) == choices(bot, game) != first


@pytest.mark.parametrize("bot", [Bot("expert@3"), Bot("expert", iterations=3), Bot("ismcts", 5, iterations=3)])
def test_a_bot_keeps_its_budget_and_whether_it_has_a_seed(copied, bot):
    twin = copied(bot)
    assert repr(twin) == repr(bot)
    assert pioche.arena("tausendeins", twin, "easy", 4, 1) == pioche.arena("tausendeins", bot, "easy", 4, 1)


def test_words_keep_their_language_and_names(copied):
    words = played("quelle-heure(players=3)", 5).words("de", ["Zoë", None, "Ben"])
    assert copied(words).view(0) == words.view(0)
    assert "Zoë" in words.view(0)


def test_words_that_are_copied_with_their_game_word_that_copy(deeply_copied):
    game = played("tausendeins", 2)
    twin, words = deeply_copied([game, game.words()])
    twin.apply(twin.legal_moves()[0])
    assert words.view(0) == twin.words().view(0) != game.words().view(0)


@pytest.mark.parametrize("kind", [NamedGame, NamedBot, LockedGame])
def test_a_subclass_keeps_its_class_and_attributes(copied, kind):
    twin = copied(kind(["Sunday"]))
    assert (type(twin), twin.title) == (kind, ["Sunday"])


def test_an_attribute_may_lead_back_to_its_game(deeply_copied):
    game = NamedGame(None)
    game.title = [game]
    twin = deeply_copied(game)
    assert twin.title[0] is twin is not game


def test_values_stay_equal_and_a_move_stays_the_same_object(copied):
    game = played("dog-cards", 5)
    move = game.legal_moves()[0]
    values = [game.view(0, language="fr"), game.events(0)[-1], game.result(), game.action(game.turn, move)]
    values += [Bot("easy", 1).hints(game)[0], pioche.catalogue()[0], Tally.from_counts(1, 2, 3), pioche.REFEREE]
    assert list(map(copied, values)) == values
    assert copied(values[0]).to_dict() == values[0].to_dict()
    assert copied(move) is move


def test_an_error_keeps_its_details(copied):
    with refused(Status.ILLEGAL_MOVE) as caught:
        Game("quelle-heure").apply("done")
    assert vars(copied(caught.value)) == vars(caught.value)


def test_what_is_closed_says_so(copied):
    for kind, value in ("game", Game("tausendeins")), ("bot", Bot("easy")):
        value.close()
        with refused(Status.NULL_POINTER, f"the {kind} is closed"):
            copied(value)


def test_methods_can_be_shipped_as_tasks(deeply_copied):
    game = played("tausendeins", 3)
    for make, form in (
        (Game.load, game.save()),
        (Game.from_record, game.record()),
        (Game.from_position, game.position()),
    ):
        assert deeply_copied(make)(form).position() == game.position()
    assert deeply_copied(Tally.from_counts)(1, 2, 3) == Tally.from_counts(1, 2, 3)
    assert deeply_copied(Bot("medium", 1).choose)(game) is Bot("medium", 1).choose(game)


def test_an_environment_goes_on_in_mid_game_and_with_its_later_deals(deeply_copied):
    env = pioche.pettingzoo.env("tausendeins")
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    twin = deeply_copied(env)
    assert twin.unwrapped.game is not env.unwrapped.game
    for _ in range(2):
        assert (twin.agent_selection, twin.unwrapped.game.save()) == (env.agent_selection, env.unwrapped.game.save())
        twin.reset()
        env.reset()


def test_a_shallow_copy_of_a_bare_environment_has_its_own_game():
    env = pioche.pettingzoo.raw_env("tausendeins")
    env.reset(seed=1)
    copy.copy(env).step(int(env.game.legal_moves()[0]))
    assert env.game.history() == []


def test_copies_of_an_environment_with_no_seed_deal_different_games(deeply_copied):
    env = pioche.pettingzoo.env("tausendeins")
    env.reset()
    twins = [deeply_copied(env) for _ in range(2)]
    for twin in twins:
        twin.reset()
    assert twins[0].unwrapped.game.save() != twins[1].unwrapped.game.save()


def test_a_new_process_gets_them_and_sends_them_back():
    game, bot = played("dog-cards", 5), Bot("random")
    bot.choose(game)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(bot.choose, game).result() is bot.choose(game)
        assert pool.submit(game.words, "fr", ["Nord", None]).result().view(0) == game.words("fr", ["Nord", None]).view(
            0
        )


def test_a_subclass_of_a_script_is_shipped_with_its_code():
    code = """
        import sys, cloudpickle, pioche
        class Mine(pioche.Game):
            def hand(self):
                return self.view(0).zone("hand", 0).cards
        print(cloudpickle.dumps(Mine("tausendeins", 1)).hex())
    """
    assert pickle.loads(bytes.fromhex(run_code(code))).hand() == Game("tausendeins", 1).view(0).zone("hand", 0).cards


def test_what_the_first_release_pickled_still_loads():
    stored, game = pickle.loads((ROOT / "tests/golden/python.pickle").read_bytes()), Game("quelle-heure(players=3)", 7)
    for _ in range(9):
        game.apply(game.legal_moves()[0])
    assert stored["game"].save() == game.save()
    assert stored["move"] is game.legal_moves()[0]
    assert choices(stored["bot"], game) == choices(Bot("expert", 3, iterations=20), game)
    assert (stored["view"], stored["events"], stored["result"]) == (game.view(0), game.events(0)[-3:], game.result())
    assert dataclasses.astuple(stored["tally"])[:3] == (3, 2, 1)
