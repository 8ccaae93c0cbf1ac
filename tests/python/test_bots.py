"""Bots, hints, reviews, matches and playouts."""

import pickle

import pytest
from support import GAMES, played, refused

import pioche
from pioche import Bot, Game, Status, Tally


def test_the_levels_are_named():
    assert pioche.LEVELS[:4] == ("random", "easy", "medium", "expert")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", pioche.LEVELS)
def test_a_bot_chooses_the_same_in_slices_and_in_a_game_it_cannot_tell_apart(name, level):
    game = played(name, 5)
    whole = Bot(level, seed=3, iterations=150)
    sliced, blind = pickle.loads(pickle.dumps(whole)), Bot(level, seed=3, iterations=150)
    move = whole.choose(game)
    sliced.start(game)
    while not sliced.think(7):
        assert sliced.best() in game.legal_moves()
    assert move is sliced.best() is blind.choose(game.resample(game.turn, 1))
    assert move in game.legal_moves()


def test_a_time_ends_thinking_that_iterations_would_not():
    game = Game("tausendeins", 1)
    assert Bot("ismcts", seed=1, time_ms=5, iterations=10**15).choose(game) in game.legal_moves()
    assert repr(Bot("expert", time_ms=20)) == "Bot('expert', time_ms=20)"


def test_hints_rank_every_legal_move_and_are_exact_once_the_stock_is_gone():
    game = played("tausendeins(target=0)", 14)
    hints = Bot("expert", seed=1).hints(game)
    assert sorted(hint.move for hint in hints) == game.legal_moves()
    assert [hint.value for hint in hints] == sorted((hint.value for hint in hints), reverse=True)
    assert all(hint.exact and 0 <= hint.value <= 1 for hint in hints)


def test_a_review_finds_the_mistakes_of_random_play():
    game = played("tausendeins(target=0)", 24, seed=3)
    mistakes = Bot("expert", seed=1, iterations=100).review(game, 0)
    assert mistakes
    assert mistakes == sorted(mistakes, key=lambda mistake: -mistake.loss)
    for mistake in mistakes:
        then = played("tausendeins(target=0)", mistake.index, seed=3)
        assert (then.turn, game.history()[mistake.index]) == (0, mistake.played)
        assert mistake.best in set(then.legal_moves()) - {mistake.played}


def test_playouts_depend_on_neither_threads_nor_splitting():
    whole = pioche.playouts("tausendeins", games=300, seed=1, threads=1, target=0)
    assert (whole.games, whole.moves, sum(whole.wins) + whole.draws) == (300, 300 * 24, 300)
    assert whole == pioche.playouts("tausendeins(target=0)", 300, 1, threads=2)
    singles = [pioche.playouts("tausendeins(target=0)", 1, 1, first=number) for number in range(300)]
    assert whole.wins == tuple(map(sum, zip(*(each.wins for each in singles), strict=True)))
    assert pioche.playouts("dog-cards(max_turns=5)", 40).truncated == 40


def test_an_arena_plays_each_deal_from_every_side():
    spec, medium = "tausendeins(target=0)", Bot("medium", seed=1)
    tally = pioche.arena(spec, medium, "random", deals=60, seed=1)
    assert (tally.games, tally.sides) == (120, 2)
    assert 0.5 < tally.low < tally.score < tally.high
    assert tally == pioche.arena(spec, medium, "random", 60, 1, threads=2)
    assert tally.wins == sum(pioche.arena(spec, medium, "random", 30, 1, first=first).wins for first in (0, 30))
    assert pioche.arena("dog-cards", "easy", "easy", 1, players=4).games == 2
    assert pioche.arena("dog-cards", "easy", "easy", 1, players=3).games == 3


def test_an_arenas_seed_also_serves_the_bots_that_have_none():
    def match(challenger):
        return pioche.arena("quelle-heure", challenger, "easy", 200, seed=1)

    assert match(Bot("easy")) == match(Bot("easy")) == match("easy") != match(Bot("easy", seed=5))


def test_a_level_may_bring_its_own_iterations():
    game, bot, spec = played("tausendeins", 3), Bot(" ISMCTS@20", 1, iterations=3), "tausendeins(target=0)"
    assert (bot.level, repr(bot)) == ("ismcts", "Bot('ismcts@20')")
    assert bot.hints(game) == Bot("ismcts", 1, iterations=20).hints(game)
    assert pioche.arena(spec, "ismcts@9", "easy", 20, 1) == pioche.arena(
        spec, Bot("ismcts", iterations=9), "easy", 20, 1
    )
    named, given, other = (
        pioche.Batch(spec, 16, 1, bots={0: level}, iterations=iterations).observations.tobytes()
        for level, iterations in (("ismcts@20", 3), ("ismcts", 20), ("ismcts", 3))
    )
    assert named == given != other
    with refused(Status.BAD_BUDGET, "a number of iterations"):
        Bot("expert@20ms")


def test_a_tally_has_wilsons_interval():
    tally = Tally.from_counts(wins=40, draws=20, losses=40)
    assert (tally.score, tally.low, tally.high) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
