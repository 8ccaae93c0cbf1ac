"""Playing, history, saves and chance."""

import copy
import json
import pickle
import random

import pytest
from support import GAMES, MUST_BEAT, SPECS, finished, played, refused

import pioche
from pioche import Game, Status


def test_options_may_be_in_the_spec_or_keywords():
    games = [
        Game("dog-cards(players=4,joker_starts=false,complete_rows=cleared)", seed=7),
        Game("dog-cards", 7, players=4, joker_starts=False, complete_rows="cleared"),
        Game(" Dog-Cards( players = 4 ) ", 7, joker_starts=False, complete_rows="cleared"),
    ]
    assert len({game.save() for game in games}) == 1
    assert (games[0].name, games[0].players, games[0].teams) == ("dog-cards", 4, (0, 1, 0, 1))
    assert Game("dog-cards()", players=3).spec == "dog-cards(players=3)"


def test_without_a_seed_each_deal_is_new():
    assert Game("dog-cards").position() != Game("dog-cards").position()


@pytest.mark.parametrize("spec", SPECS)
def test_a_move_may_be_an_object_a_number_or_notation(spec):
    games, rng = [Game(spec, 3) for _ in range(3)], random.Random(1)
    for _ in range(40):
        if games[0].over:
            break
        move = rng.choice(games[0].legal_moves())
        for game, form in zip(games, (move, int(move), f" {str(move).upper()} "), strict=True):
            game.apply(form)
        assert games[0].legal_moves() == games[1].legal_moves() == games[2].legal_moves()
    assert len({game.save() for game in games}) == 1


@pytest.mark.parametrize("spec", SPECS)
def test_every_move_has_the_same_notation_under_all_options(spec):
    game = Game(spec)
    assert [game.parse_move(str(move)) for move in game.all_moves] == list(game.all_moves) == sorted(game.all_moves)
    assert [int(move) for move in game.all_moves] == list(range(len(game.all_moves)))


@pytest.mark.parametrize("spec", SPECS)
def test_the_remembered_turn_is_never_behind_the_game(spec):
    game, rng = Game(spec, 5), random.Random(2)
    for _ in range(300):
        changes = [game.undo] * game.can_undo + [game.redo] * game.can_redo
        if not game.over:
            move = rng.choice(game.legal_moves())
            changes += [lambda move=move: game.apply(move)] * 2 + [lambda move=move: game.apply_as(game.turn, move)]
        rng.choice(changes)()
        fresh = game.copy()
        assert (game.turn, game.over, game.legal_moves()) == (fresh.turn, fresh.over, fresh.legal_moves())


def test_changing_the_list_of_moves_changes_no_game():
    game = played("tausendeins", 1)
    game.legal_moves().clear()
    assert len(game.legal_moves()) == 8


def test_a_finished_game_has_winners_and_no_turn():
    game = Game.from_position(MUST_BEAT)
    assert (game.turn, game.winners, game.over, game.result().rewards) == (1, None, False, (0, 0))
    for move in "play TH", "play 9S", "play 9C":
        game.apply(move)
    assert (game.turn, game.winners, game.over, game.legal_moves()) == (None, [], True, [])
    assert game.result() == pioche.Result(True, False, (), (60, 60), "tie")
    with refused(Status.GAME_OVER):
        game.apply(0)


def test_partners_share_a_win_and_the_turn_limit_truncates():
    result = finished("dog-cards(players=4)").result()
    assert (result.winners, result.rewards) in [((0, 2), (1, -1, 1, -1)), ((1, 3), (-1, 1, -1, 1))]
    assert played("dog-cards(max_turns=2)", 9).result().truncated


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    game = Game.from_position(MUST_BEAT)
    before = game.save()
    for move in "play 9S", game.parse_move("play 9S"):
        with refused(Status.ILLEGAL_MOVE) as caught:
            game.apply(move)
        assert (caught.value.rule, caught.value.line) == ("must_beat", None)
        for language, word in ("en", "king"), ("de", "könig"), ("fr", "roi"):
            with refused(Status.ILLEGAL_MOVE, f"(?i){word}"):
                game.check_move(move, language)
    assert game.save() == before
    assert game.check_move("PLAY 10h") is game.legal_moves()[0]


def test_a_seat_out_of_turn_learns_nothing_from_any_move():
    game, messages = Game("tausendeins", 1), set()
    for move in *game.all_moves, *map(str, game.all_moves), "meld 9H", "meld AS", "nonsense":
        with refused(Status.NOT_YOUR_TURN) as caught:
            game.apply_as(1, move)
        messages.add(caught.value.message)
    assert len(messages) == 1
    game.apply_as(0, str(game.legal_moves()[0]))
    assert game.turn == 1


def test_a_gesture_names_its_move():
    game = Game.from_position(MUST_BEAT)
    action = game.action(1, "play TH")
    assert (action.verb, action.card, action.from_.zone) == ("play", "TH", game.view(1).zone("hand", 1).id)
    assert str(game.aim("TH", action.from_, action.to)) == "play TH"
    with refused(Status.ILLEGAL_MOVE):
        game.aim("9S", action.from_, action.to)


def test_arranging_reorders_a_hand_in_secret():
    game = Game("quelle-heure", 1)
    hand, seen = game.position()["hands"][1], (game.view(0), game.events(0))
    game.arrange(1, reversed(range(7)))
    assert game.position()["hands"][1] == hand[::-1]
    assert (game.view(0), game.events(0)) == seen


def test_undo_and_redo_walk_the_history():
    game = played("tausendeins", 2)
    history, position = game.history(), game.position()
    assert (len(history), game.revealed(), game.can_redo) == (2, [0, 1], False)
    game.undo()
    game.undo()
    assert (game.position(), game.history(), game.can_undo) == (Game("tausendeins", 1).position(), [], False)
    game.redo()
    game.redo()
    assert (game.position(), game.history()) == (position, history)


COPIES = {
    "copy": Game.copy,
    "shallow": copy.copy,
    "deep": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "save": lambda game: Game.load(memoryview(game.save())),
    "record": lambda game: Game.from_record(game.record()),
    "utf-16": lambda game: Game.from_record(game.record().replace("\n", "\r\n").encode("utf-16")),
}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("how", COPIES)
def test_a_copy_goes_on_as_the_original_and_apart_from_it(name, how):
    game = played(name, 3)
    twin, before = COPIES[how](game), game.position()
    moves = [twin.apply(move := twin.legal_moves()[-1]) or move for _ in range(15) if not twin.over]
    assert game.position() == before
    for move in moves:
        game.apply(move)
    assert game.record() == twin.record()


def test_a_game_larger_than_the_first_buffer_is_read_whole():
    game = played("dog-cards(max_turns=6000)", 10_000)
    assert len(game.history()) >= 6000
    assert Game.load(game.save()).history() == Game.from_record(game.record()).history() == game.history()


@pytest.mark.parametrize(
    "encode", [dict, json.dumps, lambda p: json.dumps(p).encode("utf-16"), lambda p: "\ufeff" + json.dumps(p)]
)
def test_a_position_may_be_a_dict_text_or_bytes(encode):
    position = played("quelle-heure", 11).position()
    assert Game.from_position(encode(position), seed=0).position() == position


def test_a_position_is_shuffled_by_seed_0_unless_another_or_none_is_given():
    position = Game("dog-cards", 1).position() | {"stock": []}
    stocks = [Game.from_position(position, *seed).position()["stock"] for seed in ([], [0], [1], [None], [None])]
    assert stocks[0] == stocks[1]
    assert len(set(map(tuple, stocks))) == 4


def test_moves_and_errors_pickle():
    move = Game("dog-cards").legal_moves()[0]
    assert pickle.loads(pickle.dumps(move)) is copy.deepcopy(move) is move
    error = pickle.loads(pickle.dumps(pioche.PiocheError(Status.ILLEGAL_MOVE, "no", "must_beat", 3, 0)))
    assert (str(error), error.status, error.rule, error.line, error.offset) == (
        "no",
        Status.ILLEGAL_MOVE,
        "must_beat",
        3,
        0,
    )


def test_the_host_may_supply_every_card():
    game = Game("tausendeins", host_chance=True)
    assert (game.turn, game.over, game.legal_moves(), game.host_chance) == (pioche.CHANCE, False, [], True)
    request = game.chance_request()
    assert (request.kind, request.outcomes, request.weights) == ("card", tuple(range(24)), (1,) * 24)
    game.supply_chance(23)
    with refused(Status.BAD_OUTCOME):
        game.supply_chance(23)
    game.retract_chance()
    for card in range(16):
        game.supply_chance(card)
    names = [card.name for card in pioche.catalogue()[0].cards]
    assert sorted(game.view(0).zone("hand", 0).cards) == sorted(names[:8])
    game.apply(game.legal_moves()[0])
    game.apply(game.legal_moves()[0])
    assert (game.turn, game.over) == (pioche.CHANCE, False)
    assert pickle.loads(pickle.dumps(game)).chance_request().outcomes == tuple(range(16, 24))
    assert Game.from_position(MUST_BEAT, host_chance=True).host_chance


def test_the_catalogue_has_what_a_settings_screen_needs():
    dog = pioche.catalogue("de")[2]
    options = {option.name: option for option in dog.options}
    assert (dog.name, dog.min_players, dog.max_players, options["max_turns"].default) == ("dog-cards", 2, 4, 2000)
    assert {choice.value for choice in options["complete_rows"].choices} == {"stay", "cleared"}
    assert sum(card.copies for card in dog.cards) == 120
    assert (dog.cards[-1].label, dog.to_dict()["cards"][-1]["name"]) == ("Räuber", "robber")
    assert pioche.catalogue("de")[0].phrase("label.trump") == "Trumpf"
    assert pioche.LANGUAGES == ("en", "de", "fr")
