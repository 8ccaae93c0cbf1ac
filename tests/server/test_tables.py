"""Creating a table, and playing at it."""

import asyncio
import secrets
import time

import pytest
from harness import ANNA, BEN, mover_first, play_on, server

import pioche
from referee import bots
from remote import Link


def hand(client):
    return client.game.view(client.game.viewer).zone("hand", client.game.viewer).cards


def rotation(client):
    return {"order": [*range(1, len(hand(client))), 0], "revision": client.revision}


def is_away(client, seat):
    return client.state["seats"][seat]["away"]


async def test_each_person_gets_a_link_and_empty_seats_get_bots():
    async with server() as site:
        table, anna = await site.sit_down("dog-cards(players=4)", seats=[None, ANNA, {"bot": "easy"}])
        assert [seat["bot"] for seat in table["seats"]] == ["medium", None, "easy", "medium"]
        assert [bool(seat["link"]) for seat in table["seats"]] == [False, True, False, False]
        assert anna.game.viewer == 1
        assert (await site.join(table["spectators"])).game.viewer is pioche.SPECTATOR


async def test_names_are_passed_on_as_text():
    names = ["<b>Zoë</b> {0} %s", "'); DROP TABLE tables; -- 👩‍👧"]
    async with server() as site:
        _, anna, _ = await site.sit_down(seats=[{"name": name} for name in names])
        assert [seat["name"] for seat in anna.state["seats"]] == names


async def test_all_chance_comes_from_the_secure_generator(monkeypatch):
    async with server() as site:
        assert len({hand((await site.sit_down())[1]) for _ in range(3)}) > 1
        monkeypatch.setattr(secrets, "choice", min)
        assert len({hand((await site.sit_down())[1]) for _ in range(3)}) == 1


async def test_a_repeated_move_is_stale():
    async with server() as site:
        _, *clients = await site.sit_down()
        mover, _ = mover_first(*clients)
        move = mover.next_move()
        assert await mover.ask("move", **move) == "done"
        assert await mover.ask("move", **move) == "stale"


async def test_of_two_devices_that_move_at_once_one_is_stale():
    async with server() as site:
        table, *clients = await site.sit_down()
        phone, _ = mover_first(*clients)
        tablet = await site.join(table["seats"][phone.game.viewer]["link"])
        answers = await asyncio.gather(*(device.ask("move", **device.next_move()) for device in (phone, tablet)))
        assert sorted(answers) == ["done", "stale"]


async def test_an_illegal_move_is_refused_with_its_rule():
    async with server() as site:
        _, *clients = await site.sit_down()
        mover, other = mover_first(*clients)
        move = next(move for move in mover.game.all_moves if move not in mover.game.legal_moves())
        with pytest.raises(pioche.PiocheError) as local:
            mover.game.check_move(move)
        assert await mover.ask("move", move=str(move), revision=mover.revision) == "illegal_move"
        assert mover.heard[-1]["rule"] == local.value.rule
        assert await mover.ask("move", move="dance", revision=mover.revision) == "bad_notation"
        assert await other.news() == []


async def test_a_seat_out_of_turn_gets_one_answer_whatever_the_move():
    async with server() as site:
        _, *clients = await site.sit_down()
        _, other = mover_first(*clients)
        answers = set()
        for move in other.game.all_moves:
            await other.ask("move", move=str(move), revision=other.revision)
            answers.add(tuple(other.heard[-1][key] for key in ("code", "message", "rule")))
        assert [code for code, *_ in answers] == ["not_your_turn"]


async def test_a_client_gets_its_own_hand_and_no_other():
    async with server() as site:
        table, anna, ben = await site.sit_down()
        for client, open_hands in (anna, [0]), (ben, [1]), (await site.join(table["spectators"]), []):
            view = client.game.view(client.game.viewer)
            assert [seat for seat in (0, 1) if set(view.zone("hand", seat).cards) != {"?"}] == open_hands
            assert client.state.keys() == {"type", "update", "seats", "seconds_left", "rematch"}


async def test_joining_again_with_another_token_does_not_change_the_seat():
    async with server() as site:
        table = await site.create()
        watcher = await site.join(table["spectators"])
        watcher.game = None
        await watcher.ask("join", token=Link.parse(table["seats"][0]["link"]).token)
        assert watcher.game.viewer is pioche.SPECTATOR


async def test_a_spectator_can_only_watch():
    async with server() as site:
        table, *clients = await site.sit_down("quelle-heure")
        watcher, mover = await site.join(table["spectators"]), mover_first(*clients)[0]
        assert await watcher.ask("move", **mover.next_move()) == "spectator"
        assert await watcher.ask("arrange", **rotation(mover)) == "spectator"
        assert await watcher.ask("resign") == "spectator"
        assert await mover.news() == []


async def test_a_client_that_comes_back_gets_only_what_it_missed():
    async with server() as site:
        table, *clients = await site.sit_down()
        before = await site.join(table["spectators"])
        await before.socket.close()
        for _ in range(4):
            await play_on(*clients)
        after, fresh = await site.connect(table["spectators"]), await site.join(table["spectators"])
        after.game = before.game
        await after.ask("join", token=Link.parse(table["spectators"]).token, since=before.revision)
        assert after.game.events(pioche.SPECTATOR) == fresh.game.events(pioche.SPECTATOR)
        assert len(after.state["update"]) < len(fresh.state["update"])


async def test_a_seat_may_resign_out_of_turn_and_only_once():
    async with server() as site:
        _, *clients = await site.sit_down()
        mover, other = mover_first(*clients)
        assert await other.ask("resign") == "done"
        assert await mover.ask("resign") == "game_over"
        assert (mover.game.result().ending, mover.game.winners) == ("resigned", [mover.game.viewer])
        assert mover.state["seconds_left"] is None


async def test_a_game_that_goes_on_too_long_is_abandoned():
    async with server(moves=5) as site:
        watcher = await site.join((await site.create(seats=[]))["spectators"])
        await watcher.until(lambda: watcher.game.over)
        assert watcher.game.result().ending == "abandoned"
        assert sum(event.kind == "move" for event in watcher.game.events(pioche.SPECTATOR)) == 5


# Arranging.


async def test_a_repeated_arrangement_is_made_once():
    async with server() as site:
        _, anna, _ = await site.sit_down("quelle-heure")
        cards, request = hand(anna), rotation(anna)
        assert await anna.ask("arrange", **request) == "done"
        assert await anna.ask("arrange", **request) == "stale"
        assert await anna.ask("arrange", order=[0, 0], revision=anna.revision) == "bad_argument"
        assert hand(anna) == (*cards[1:], cards[0])


async def test_nobody_else_can_tell_that_a_seat_arranged():
    async with server() as site:
        table, *clients = await site.sit_down("quelle-heure")
        watcher, (mover, other) = await site.join(table["spectators"]), mover_first(*clients)
        move, (_, before) = mover.next_move(), await site.store.load(table["table"])
        await asyncio.sleep(0.5)
        assert await other.ask("arrange", **rotation(other)) == "done"
        assert await mover.news() == await watcher.news() == []

        await mover.sync()
        assert mover.state["seconds_left"] < 3600 - 0.4, "the clock started again"
        assert (await site.store.load(table["table"]))[1].played_at == before.played_at, "the table expires later"
        assert await mover.ask("move", **move) == "done"


async def test_each_seat_has_its_own_limit_on_arranging():
    async with server(arrangements=2) as site:
        _, *clients = await site.sit_down("quelle-heure")
        for client in clients:
            assert [await client.ask("arrange", **rotation(client)) for _ in range(3)] == ["done", "done", "too_many"]


# The clock and the bots.


async def test_a_bot_takes_an_absent_seat_until_its_owner_returns():
    async with server() as site:
        table = await site.create("tausendeins(target=100000)", seats=[ANNA], turn_seconds=1)
        began, watcher = time.monotonic(), await site.join(table["spectators"])
        await watcher.until(lambda: is_away(watcher, 0))
        assert time.monotonic() - began >= 1

        # From then on it plays without waiting for the clock.
        for _ in range(10):
            assert (await watcher.hear())["seconds_left"] is None

        anna = await site.join(table["seats"][0]["link"])
        assert not is_away(anna, 0)
        await anna.until(lambda: anna.state["seconds_left"])
        assert anna.game.turn == 0
        # Nothing is played for her now, until her time runs out once more.
        revision = anna.revision
        await anna.until(lambda: is_away(anna, 0))
        assert anna.revision == revision


async def test_a_player_who_dozed_takes_the_seat_back_but_not_by_arranging(monkeypatch):
    async def think_for_ever(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(bots.Bots, "choose", think_for_ever)
    async with server() as site:
        _, anna, _ = await site.sit_down("quelle-heure(first=0)", turn_seconds=1)
        await anna.until(lambda: is_away(anna, 0))
        assert await anna.ask("arrange", **rotation(anna)) == "done"
        assert is_away(anna, 0)
        assert await anna.ask("reclaim") == "done"
        assert not is_away(anna, 0)
        assert anna.state["seconds_left"] == 0


async def test_coming_and_going_does_not_wind_the_clock():
    async with server() as site:
        table, *clients = await site.sit_down()
        mover, _ = mover_first(*clients)
        await mover.socket.close()
        await asyncio.sleep(0.5)
        assert (await site.join(table["seats"][mover.game.viewer]["link"])).state["seconds_left"] < 3600 - 0.4


async def test_others_see_who_is_connected():
    async with server() as site:
        _, anna, ben = await site.sit_down(seats=[ANNA, BEN])
        assert [seat["connected"] for seat in anna.state["seats"]] == [True, True]
        await ben.socket.close()
        await anna.hear()
        assert [seat["connected"] for seat in anna.state["seats"]] == [True, False]


async def test_a_game_waits_while_nobody_is_at_the_table():
    async with server() as site:
        table = await site.create("tausendeins(target=100000)", seats=[])
        await (await site.join(table["spectators"])).socket.close()
        moves = [None]
        while len(moves) < 5 or len(set(moves[-5:])) > 1:
            await asyncio.sleep(0.1)
            moves.append((await site.store.load(table["table"]))[1].moves)
        assert moves[-1] < 10_000, "the bots played to the end"


async def test_bots_that_think_for_ever_hold_up_no_other_table(monkeypatch):
    monkeypatch.setattr(bots, "ITERATIONS", 10**12)
    monkeypatch.setattr(bots.os, "cpu_count", lambda: 1)
    async with server(thinking_ms=10**9) as site:
        slow = await site.create("dog-cards", seats=[{"bot": "ismcts"}] * 2)
        slow_watcher = await site.join(slow["spectators"])
        watcher = await site.join((await site.create("tausendeins(target=0)", seats=[]))["spectators"])
        await watcher.until(lambda: watcher.game.over)
        await slow_watcher.sync()
        assert not slow_watcher.game.over


# Expiry.


async def test_a_table_expires_and_its_guests_are_told():
    async with server(keep_seconds=1) as site:
        # On a busy machine, the table may expire even before it is joined.
        link = (await site.create())["seats"][0]["link"]
        for _ in range(2):
            client = await site.connect(link)
            await client.send("join", token=Link.parse(link).token)
            assert await client.farewell() == ("no_table", 1008)
        assert await site.store.count() == 0


async def test_only_tables_without_a_recent_move_expire():
    async with server() as site:
        idle, (_, *clients) = await site.create(), await site.sit_down()
        moment = time.time()
        await play_on(*clients)
        assert await site.store.delete_played_before(moment) == [idle["table"]]
        assert await site.store.count() == 1


async def ask_rematch(site, link):
    link = Link.parse(link)
    async with site.session.post(f"{link.socket_url}/rematch", json={"token": link.token}) as response:
        answer = await response.json()
    return answer.get("table") or answer["code"]


async def test_a_rematch_brings_everyone_to_one_table_where_the_next_seat_starts():
    async with server() as site:
        table, anna, _ = await site.sit_down("dog-cards(players=3,joker_starts=false,first=1)", seats=[ANNA, BEN])
        last, links = table["table"], [seat["link"] for seat in table["seats"][:2]]
        for spec in "dog-cards(players=3,joker_starts=false,first=2)", "dog-cards(players=3,joker_starts=false)":
            assert await anna.ask("resign") == "done"
            (following,) = set(await asyncio.gather(*(ask_rematch(site, link) for link in links)))
            last, links = following, [link.replace(last, following) for link in links]
            anna, ben = [await site.join(link) for link in links]
            assert (anna.game.spec, anna.game.viewer, ben.game.viewer, anna.game.over) == (spec, 0, 1, False)
            assert [seat["name"] or seat["bot"] for seat in ben.state["seats"]] == ["Anna", "Ben", "medium"]
        assert await site.store.count() == 3


async def test_a_rematch_is_told_once_to_all_at_the_table_and_to_those_who_come_after_a_restart(tmp_path):
    database = tmp_path / "tables.sqlite"
    async with server(database) as site:
        table, anna, ben = await site.sit_down()
        watcher = await site.join(table["spectators"])
        assert await anna.ask("resign") == "done"
        for client in ben, watcher:
            assert [state["rematch"] for state in await client.news()] == [None]
        (following,) = {await ask_rematch(site, seat["link"]) for seat in table["seats"]}
        for client in ben, watcher:
            assert [state["rematch"] for state in await client.news()] == [following]
        link, old_url = table["spectators"], site.url
    async with server(database) as site:
        link = link.replace(old_url, site.url)
        assert (await site.join(link)).state["rematch"] == following
        assert (await site.join(link.replace(table["table"], following))).state["rematch"] is None


async def test_a_rematch_is_for_a_player_of_a_finished_game():
    async with server(tables_per_hour=4) as site:
        table, anna, _ = await site.sit_down()
        link = table["seats"][0]["link"]
        assert await ask_rematch(site, link) == "not_over"
        assert await anna.ask("resign") == "done"
        assert await ask_rematch(site, table["spectators"]) == "spectator"
        assert await ask_rematch(site, link + "x") == "bad_token"
        assert await ask_rematch(site, link) == "too_fast"
        assert await site.store.count() == 1
