"""Revisions, updates and followers, and the stops that reach them."""

import copy
import json
import pickle
import random
import threading

import cloudpickle
import pytest
from support import GAMES, MUST_BEAT, played, refused

import pioche
from pioche import CHANCE, REFEREE, SPECTATOR, Bot, Game, Status


class Client(Game):
    pass


def follower(table, viewer):
    return Game.follow(table.update_for(viewer))


def catch_up(client, table):
    client.receive(table.update_for(client.viewer, since=client.revision(client.viewer)))


def check_alike(client, table):
    viewer = client.viewer
    assert (client.turn, client.over, client.result()) == (table.turn, table.over, table.result())
    assert client.legal_moves() == (table.legal_moves() if table.turn == viewer else [])
    assert client.view(viewer, language="de") == table.view(viewer, language="de")
    assert (client.revision(viewer), client.event_count(viewer)) == (table.revision(viewer), table.event_count(viewer))


def test_a_table_and_a_follower_go_back_to_before_a_move():
    table, views = Client("tausendeins", seed=7), []
    for _ in range(3):
        views.append(table.view(1))
        table.apply(table.legal_moves()[0])
    for game in (table, Client.follow(table.update_for(1))):
        earlier = [game.before_move(index) for index in range(3)]
        assert [(type(each), each.viewer, each.view(1)) for each in earlier] == [
            (Client, game.viewer, v) for v in views
        ]
        for index in (3, -1, 2**64, None):
            with refused(Status.BAD_ARGUMENT):
                game.before_move(index)


def test_a_retried_move_is_not_played_twice():
    game, bot = Game("tausendeins", seed=0), Bot("medium", seed=1)
    for _ in range(71):
        game.apply(bot.choose(game))
    seat = game.turn
    revision = json.loads(json.dumps(game.revision(seat)))
    game.apply_as(seat, "play TH", revision=revision)
    assert game.turn == seat and "play TH" in map(str, game.legal_moves())  # In the next deal.
    before = game.save()
    for move in "play TH", "nonsense", -1:
        with refused(Status.STALE):
            game.apply_as(seat, move, revision=revision)
    assert game.save() == before


def test_a_client_that_was_away_during_an_undo_catches_up():
    table = Game("dog-cards(players=4)", seed=7)
    dealt = table.event_count(1)
    table.apply("discard 5")
    client = follower(table, 1)
    table.undo()
    table.apply("discard 6")
    assert client.event_count(1) == table.event_count(1) and client.revision(1) != table.revision(1)
    assert client.receive(table.update_for(1, since=client.revision(1))) == dealt
    check_alike(client, table)
    assert client.events(1) == table.events(1)


@pytest.mark.parametrize(
    ("stop", "ending", "winners"), [(lambda game: game.resign(1), "resigned", (0, 2)), (Game.abandon, "abandoned", ())]
)
def test_a_stop_reaches_a_client_and_can_be_taken_back(stop, ending, winners):
    table = played("dog-cards(players=4)", 5)
    client, turn, history = follower(table, table.turn), table.turn, table.history()
    stop(table)
    assert (table.turn, table.over, table.legal_moves(), table.history()) == (None, True, [], history)
    assert (table.result().ending, table.result().winners) == (ending, winners)
    with refused(Status.GAME_OVER):
        table.apply(history[-1])
    catch_up(client, table)
    check_alike(client, table)
    table.undo()
    catch_up(client, table)
    check_alike(client, table)
    assert client.turn == turn


@pytest.mark.parametrize("name", GAMES)
def test_a_follower_answers_as_the_table_does(name):
    table, rng = Game(name, 3, first=1), random.Random(1)
    clients = [follower(table, viewer) for viewer in (0, 1, SPECTATOR)]
    assert table.turn == 1 and [game.viewer for game in (table, *clients)] == [REFEREE, 0, 1, SPECTATOR]
    for _ in range(12):
        mover = clients[table.turn]
        table.apply_as(mover.viewer, rng.choice(mover.legal_moves()), mover.revision(mover.viewer))
        for client in clients:
            catch_up(client, table)
            check_alike(client, table)

    def answers(game, seat):
        coach, move = Bot("expert", 1, iterations=5), game.legal_moves()[0]
        advice = coach.choose(game), coach.hints(game), coach.review(game, seat)
        return advice, game.observation(seat), game.resample(seat, 1).save(), game.action(seat, move)

    assert answers(clients[table.turn], table.turn) == answers(table, table.turn)


def test_a_follower_words_a_refusal_for_its_own_seat():
    table = Game.from_position(MUST_BEAT)
    errors = []
    for game in table, follower(table, 1):
        with refused(Status.ILLEGAL_MOVE) as caught:
            game.check_move("play 9S", "fr")
        errors.append((caught.value.rule, caught.value.message))
    assert errors[0] == errors[1]
    with refused(Status.NOT_YOUR_TURN):
        follower(table, 0).check_move("play TH")


def test_a_follower_waits_with_the_table_for_the_hosts_chance():
    table = Game("tausendeins", host_chance=True)
    client = follower(table, 0)
    assert client.host_chance and client.turn == CHANCE and "waiting for chance" in repr(client)
    assert str(client) == table.words().view(0) and "Tausendeins" in client._repr_html_()
    while len(table.history()) < 3:
        if table.turn == CHANCE:
            table.supply_chance(table.chance_request().outcomes[0])
        else:
            table.apply(table.legal_moves()[0])
        catch_up(client, table)
        check_alike(client, table)


# Each is asked of seat 1's follower, while seat 0 is to move.
NEEDS_A_SECRET = {
    "another's view": lambda game: game.view(0),
    "the referee's view": lambda game: game.view(REFEREE),
    "events": lambda game: game.events(0),
    "revision": lambda game: game.revision(0),
    "update_for": lambda game: game.update_for(0),
    "words": lambda game: game.words().view(0),
    "observation": lambda game: game.observation(0),
    "resample": lambda game: game.resample(0, 1),
    "choose": lambda game: Bot("easy").choose(game),
    "hints": lambda game: Bot("easy").hints(game),
    "review": lambda game: Bot("easy").review(game, 0),
    **{ask.__name__: ask for ask in (Game.history, Game.position, Game.record, Game.revealed, Game.chance_request)},
}
# Each is asked of seat 0's follower, whose turn it is.
CHANGES = {
    "apply": lambda game: game.apply(game.legal_moves()[0]),
    "apply_as": lambda game: game.apply_as(0, game.legal_moves()[0]),
    "at a revision": lambda game: game.apply_as(0, game.legal_moves()[0], game.revision(0)),
    "whatever the move": lambda game: game.apply_as(1, "nonsense", "stale"),
    "arrange": lambda game: game.arrange(0, range(6, -1, -1)),
    "resign": lambda game: game.resign(0),
    "supply_chance": lambda game: game.supply_chance(0),
    **{change.__name__: change for change in (Game.abandon, Game.undo, Game.redo, Game.retract_chance)},
}


@pytest.mark.parametrize("name", NEEDS_A_SECRET)
def test_a_follower_has_no_secret(name):
    client = follower(Game("quelle-heure", 1), 1)
    with refused(Status.SECRET, "follows seat 1"):
        NEEDS_A_SECRET[name](client)


@pytest.mark.parametrize("name", CHANGES)
def test_a_follower_takes_no_change(name):
    table = Game("quelle-heure", 1)
    client = follower(table, 0)
    with refused(Status.READ_ONLY):
        CHANGES[name](client)
    check_alike(client, table)


def test_a_wrong_update_is_refused_and_a_repeated_one_ignored():
    table = played("dog-cards", 2)
    client, updates = follower(table, 0), []
    for _ in range(2):
        since = table.revision(0)
        table.apply(table.legal_moves()[0])
        updates.append(table.update_for(0, since))
    before = client.save()
    wrong = {
        Status.OUT_OF_STEP: [updates[1]],
        Status.BAD_UPDATE: [b"", updates[0][:-1], table.update_for(1), Game("tausendeins").update_for(0), table.save()],
        Status.BAD_ARGUMENT: [updates[0].hex(), None],
    }
    for status, each in wrong.items():
        for update in each:
            with refused(status):
                client.receive(update)
    assert client.save() == before
    for update in bytearray(updates[0]), memoryview(updates[1]), *updates:
        client.receive(update)
    check_alike(client, table)
    with refused(Status.OUT_OF_STEP):
        Game.follow(updates[0])
    with refused(Status.UNSUPPORTED):
        table.receive(updates[0])
    for viewer, since in (REFEREE, None), (0, "yesterday"), (0, 5):
        with refused(Status.BAD_ARGUMENT):
            table.update_for(viewer, since)


@pytest.mark.parametrize("dumps", [None, pickle.dumps, cloudpickle.dumps])
def test_a_copy_of_a_follower_keeps_its_class_and_follows_on_its_own(dumps):
    table = played("quelle-heure", 4)
    client = Client.follow(table.update_for(1))
    client.room, before = "attic", client.revision(1)
    twins = [pickle.loads(dumps(client))] if dumps else [copy.copy(client), copy.deepcopy(client)]
    table.apply(table.legal_moves()[0])
    for twin in twins:
        catch_up(twin, table)
        check_alike(twin, table)
        assert (type(twin), twin.room, twin.viewer) == (Client, "attic", 1)
    assert client.revision(1) == before


@pytest.mark.parametrize(("viewer", "title"), [(1, "seat 1"), (SPECTATOR, "the spectator")])
def test_a_follower_shows_itself_as_its_viewer_sees_it(viewer, title):
    table = Game("tausendeins", 7)
    client = follower(table, viewer)
    assert repr(client) == f"<Game tausendeins, following {title}: seat 0 to move, scores [0, 0]>"
    assert str(client) == table.words().view(viewer)
    assert client._repr_html_() == table.view(viewer, language="en")._repr_html_()


def test_a_closed_follower_says_so():
    update = Game("tausendeins", 7).update_for(0)
    with Game.follow(update) as client:
        assert client.legal_moves()
    for use in client.legal_moves, lambda: client.viewer, lambda: client.receive(update), lambda: client.revision(0):
        with refused(Status.NULL_POINTER, "closed"):
            use()
    assert "closed" in repr(client) and "closed" in str(client) and client._repr_html_() is None


def test_a_follower_inherits_no_moves_from_the_game_that_had_its_stepper():
    table = played("tausendeins", 1)
    update = table.update_for(1 - table.turn)
    del table
    assert Game.follow(update).legal_moves() == []


def test_threads_may_feed_one_follower_while_the_table_plays():
    table, errors = Game("dog-cards", 1), []
    client, done = follower(table, 0), threading.Event()

    def feed():
        while not done.wait(0.0001):
            try:
                catch_up(client, table)
                client.view(0)
            except pioche.PiocheError as error:
                errors.append(error)

    threads = [threading.Thread(target=feed) for _ in range(3)]
    for thread in threads:
        thread.start()
    for _ in range(60):
        table.apply(table.legal_moves()[0])
        done.wait(0.0005)
    done.set()
    for thread in threads:
        thread.join()
    catch_up(client, table)
    check_alike(client, table)
    assert errors == []
