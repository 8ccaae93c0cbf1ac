"""Playouts from a game, rollouts, the solver and information keys."""

import pickle

import pytest

import pioche
from pioche import PiocheError, Status


def advanced(spec, moves, seed=1):
    game, bot = pioche.Game(spec, seed=seed), pioche.Bot("medium", seed=1)
    for _ in range(moves):
        game.apply(bot.choose(game))
    return game


def test_playouts_start_where_a_game_stands_and_leave_it_there():
    game = advanced("tausendeins(target=0)", 9)
    save = game.save()
    whole, rest = pioche.playouts(game, games=3000, seed=1), pioche.playouts(game, 2990, 1, 2, first=10)
    assert (whole.games, whole.moves, game.save()) == (3000, 3000 * 15, save)
    assert whole.wins[0] == rest.wins[0] + pioche.playouts(game, 10, 1).wins[0]
    assert pioche.playouts(game, 0) == pioche.Playouts(0, 0, (0, 0), 0, 0)


@pytest.mark.parametrize("level", ["random", "medium"])
def test_rollouts_have_a_result_for_each_legal_move_however_they_are_split(level):
    game = advanced("tausendeins(target=0)", 4)
    whole = pioche.rollouts(game, 60, 1, level=level)
    first, rest = pioche.rollouts(game, 7, 1, level=level), pioche.rollouts(game, 53, 1, 2, level=level, first=7)
    assert list(whole) == game.legal_moves() and {each.moves for each in whole.values()} == {60 * 20}
    assert all(whole[move].wins[0] == first[move].wins[0] + rest[move].wins[0] for move in whole)
    assert pioche.rollouts(pioche.Game.follow(game.update_for(game.turn)), 60, 1, level=level) == whole
    assert pickle.loads(pickle.dumps(whole)) == whole


def test_best_play_comes_to_the_margin_that_was_solved():
    game = pioche.Game("tausendeins(target=0)", seed=2)
    foreseen = max(pioche.solve(game).values())
    while not game.over:
        margins = pioche.solve(game)
        assert list(margins) == game.legal_moves()
        game.apply(max(margins, key=margins.get))
    assert game.scores[0] - game.scores[1] == foreseen


def test_a_key_is_bytes_that_a_resample_keeps():
    game = advanced("dog-cards", 6)
    key = game.information_key(0)
    assert type(key) is bytes and len(key) == 16 and key != game.information_key(1)
    assert pickle.loads(pickle.dumps(game.resample(0, 1))).information_key(0) == key


@pytest.mark.parametrize(
    ("call", "status", "cause"),
    [
        (lambda game: pioche.playouts(game, target=0), Status.BAD_ARGUMENT, "target"),
        (lambda game: pioche.playouts(pioche.Game.follow(game.update_for(0)), 0), Status.SECRET, "referee"),
        (lambda game: pioche.rollouts(game, level="expert"), Status.BAD_ARGUMENT, "random, easy or medium"),
        (lambda game: pioche.rollouts(game, -1), Status.BAD_ARGUMENT, "games"),
        (lambda _: pioche.rollouts("tausendeins"), Status.BAD_ARGUMENT, "pioche.Game"),
        (lambda _: pioche.solve(pioche.Game("dog-cards")), Status.UNSUPPORTED, "only tausendeins"),
        (lambda game: game.close() or pioche.solve(game), Status.NULL_POINTER, "closed"),
        (lambda game: game.information_key(2), Status.BAD_SEAT, "seat"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, status, cause):
    with pytest.raises(PiocheError, match=cause) as caught:
        call(pioche.Game("tausendeins", seed=1))
    assert caught.value.status is status
