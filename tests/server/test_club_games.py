"""A club's matches, played on a scorepad or online, are each counted once for the right members."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.club_games import (
    GAME,
    SIDES,
    Pad,
    draw_cup,
    fixture_of,
    for_fixture,
    play_out,
    scores_of,
    seated,
)
from support.clubs import Club
from support.databases import sql
from support.devices import Device
from support.sites import code_of, eventually, until


def on_pad(club, **asked):
    return Pad(club.site, club.ask("POST /games", kind="pad", **{"sides": SIDES, **asked}))


def verdict(pad):
    club = pad.state["club"]
    return club["result"], club["scores"]


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [each.result() for each in [threads.submit(call) for call in calls]]


def confirmed(club, path, **asked):
    club.ask(f"POST {path}", **asked, stamp=club.ask(f"POST {path}", **asked)["stamp"])


def test_a_pads_series_is_kept_match_by_match_and_an_undo_takes_one_back(site):
    club = Club(site, game={**GAME, "players": 4, "best_of": 3})
    pad = on_pad(club, sides=[[1, 3], [4, 2]])
    assert pad.state["seats"] == ["Ana", "Dani", "Caro", "Beto"]
    version = club.state["version"]
    pad.give(0, 2)
    assert (club.state["version"], club.matches, verdict(pad)) == (version, [], (None, []))
    pad.give(1)
    last = pad.give(1)
    assert (scores_of(club), club.state["games"]) == ([[2, 3], [0, 3]], [])
    won = {row["members"][0]: row["won"] for row in club.ask("GET /table")["rows"]}
    assert won == {1: 0, 2: 2, 3: 0, 4: 2}
    pad.strike(last)
    assert (scores_of(club), len(club.state["games"])) == ([[2, 3]], 1)


def test_an_organisers_word_stands_against_the_pad(single):
    club = Club(single, game=GAME)
    line = (pad := on_pad(club)).give(0)
    assert verdict(pad) == ("saved", [[3, 0]])
    [match] = club.matches
    asked = {key: match[key] for key in ("stamp", "sides", "day")}
    club.ask(f"PUT /matches/{match['number']}", score=[3, 2], **asked)
    pad.strike(line)
    assert (scores_of(club), club.state["games"]) == ([[3, 2]], [])
    assert verdict(pad) == ("other", [[3, 2]])
    pad.give(1)
    assert (scores_of(club), verdict(pad)) == ([[3, 2]], ("other", [[3, 2]]))
    assert code_of(single.request(f"{pad.path}/next", {}, pad.headers)) == (409, "club-pad")


@pytest.mark.parametrize("kinds", [["pad"] * 4, ["table"] * 4, ["pad", "table"] * 2])
def test_phones_that_race_get_one_game(site, kinds):
    club = Club(site, game=GAME)
    draw_cup(club)
    for asked in (for_fixture(club, "k1m1"), {"sides": SIDES}):
        answers = at_once(
            *(lambda k=kind, a=asked: club.request("POST /games", kind=k, **a) for kind in kinds)
        )
        [game] = [answer for status, answer in answers if status == 201]
        for kind, answer in zip(kinds, answers, strict=True):
            if kind == game["kind"]:
                assert answer[1]["path"] == game["path"]
            else:
                assert code_of(answer) == (409, "open-already")
    assert len(club.state["games"]) == 2


def test_a_pad_and_an_organiser_that_race_count_one_result(site):
    club = Club(site, game=GAME)
    cup = draw_cup(club)
    for key in ("k1m1", "k1m2", "k2m1"):
        asked = for_fixture(club, key)
        pads = [on_pad(club, **asked), on_pad(club, **asked)]
        taps = [pad.entry("points", team=0, points=3) for pad in pads]
        result = {"fixture": key, "sides": fixture_of(club, key)["sides"], "scores": [[3, 0]]}
        at_once(
            *(lambda pad=pad, tap=tap: pad.send(tap) for pad, tap in zip(pads, taps, strict=True)),
            lambda result=result: club.ask(f"POST {cup}/results", id="by-a-hand", **result),
        )
    assert (scores_of(club), club.state["games"]) == ([[3, 0]] * 3, [])
    assert club.ask(f"GET {cup}")["champion"] is not None


def test_only_players_and_organisers_get_in(single):
    club = Club(single, game=GAME)
    beto, caro = club.admit("Beto"), club.admit("Caro")
    for other in (caro, Device(single)):
        refusal = club.request("POST /games", other, kind="pad", sides=SIDES)
        assert code_of(refusal) == (403, "not-your-match")
    pad = club.ask("POST /games", by=beto, kind="pad", sides=SIDES)
    table = club.ask("POST /games", by=beto, kind="table", sides=[[2], [4]])
    assert {game["path"] for game in club.state["games"]} == {pad["path"], table["path"]}
    public = club.ask("GET", by=caro)
    assert {game["path"] for game in public["games"]} == {f"/s/{pad['id']}", None}
    assert table["id"] not in str(public)
    assert code_of(club.request(f"DELETE /games/{pad['id']}", caro)) == (403, "not-your-match")


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"sides": [[1], [1]]}, "bad-result"),
        ({"sides": [[1, 2], [3]]}, "bad-result"),
        ({"sides": [[1], [9]]}, "no-member"),
        ({"fixture": "k1m1"}, "malformed"),
        ({"tournament": 2, "fixture": "k1m1"}, "no-tournament"),
        ({"tournament": 1, "fixture": "k9m9"}, "no-fixture"),
        ({"tournament": 1, "fixture": "k2m1"}, "other-sides"),
    ],
)
def test_an_impossible_game_is_refused(single, asked, code):
    club = Club(single, game=GAME)
    draw_cup(club)
    assert code_of(club.request("POST /games", kind="pad", **{"sides": SIDES, **asked}))[1] == code
    assert club.state["games"] == []


def test_a_pad_cannot_undo_what_the_tournament_has_gone_on_from(site):
    club = Club(site, game=GAME)
    draw_cup(club)
    first, second = (on_pad(club, **for_fixture(club, key)) for key in ("k1m1", "k1m2"))
    first.strike(first.give(1))
    assert (fixture_of(club, "k1m1")["status"], len(club.state["games"])) == ("ready", 2)
    line = first.give(0)
    second.give(0)
    final = for_fixture(club, "k2m1")
    on_pad(club, **final)
    first.strike(line)
    first.give(1)
    assert for_fixture(club, "k2m1") == final
    assert (scores_of(club), scores_of(club, "extra")) == ([[3, 0], [3, 0]], [[0, 3]])
    assert len(club.state["games"]) == 1


def test_a_game_that_was_called_off_or_overtaken_still_loses_nothing(single):
    club = Club(single, game=GAME)
    cup = draw_cup(club)
    asked = for_fixture(club, "k1m1")
    old = on_pad(club, **asked)
    club.ask(f"DELETE /games/{club.state['games'][0]['id']}")
    on_pad(club, **asked).give(0)
    old.give(1)
    assert verdict(old) == ("other", [[3, 0]])
    assert (scores_of(club), scores_of(club, "extra")) == ([[3, 0]], [[0, 3]])

    late, (leaver, rival) = (
        on_pad(club, **for_fixture(club, "k1m2")),
        fixture_of(club, "k1m2")["sides"],
    )
    confirmed(club, f"{cup}/withdrawals", entrant=leaver)
    assert club.state["games"] == []
    late.give(0)
    assert (fixture_of(club, "k1m2")["winner"], scores_of(club)) == (rival, [[3, 0], [3, 0]])


def test_seats_belong_to_the_line_up(single):
    club = Club(single, game={**GAME, "players": 4})
    caro, stranger = club.admit("Caro"), Device(single, "Zoe")
    table = club.ask("POST /games", kind="table", sides=[[1, 2], [3, 4]])["id"]
    line_up = stranger.ask(f"GET /api/tables/{table}")["line_up"]
    assert (line_up["names"], line_up["open"]) == (["Ana", "Caro", "Beto", "Dani"], [2, 3])
    seats = f"POST /api/tables/{table}/seats"
    assert code_of(stranger.request(seats, name="Zoe")) == (409, "not-in-line-up")
    assert code_of(stranger.request(seats, name="Caro")) == (409, "seat-kept")
    assert code_of(caro.request(seats, name="Caro", seat=3)) == (409, "seat-kept")
    assert caro.ask(seats, name="Carolina") == {"seat": 1, "name": "Caro"}
    assert stranger.ask(seats, name="Zoe", seat=3) == {"seat": 3, "name": "Dani"}
    host = caro.client(table)
    assert host.refusal("swap", seats=[1, 2]) == "line-up"
    assert host.refusal("bot", seat=2, level="easy") == "line-up"
    club.ana.sit(table)
    single.sit(table, "BETO")
    assert host.refusal("start") == "line-up"
    assert [seat["name"] for seat in host.table["seats"]] == line_up["names"]
    assert host.table["phase"] == "lobby"  # until all four are connected


def test_a_tables_match_decides_its_fixture_and_a_rematch_is_a_friendly(site):
    club = Club(site, game=GAME)
    cup = draw_cup(club, "Ana Beto")
    clients = seated(club, club.ask("POST /games", kind="table", **for_fixture(club, "k1m1"))["id"])
    ana, beto = clients
    play_out(clients, loser=ana.table["you"])
    # Nobody has read the club yet.
    eventually(lambda: sql(site.db, "SELECT 1 FROM club_matches WHERE club = :id", id=club.id))
    assert (club.ask(f"GET {cup}")["champion"], club.state["games"]) == (1, [])
    assert club.matches[0]["score"] == ana.view["score"]
    for client in clients:
        client.send("rematch")
    until(clients, lambda client: client.table["series"] == 2)
    play_out(clients, loser=beto.table["you"])
    found = [(match["tournament"], match["sides"][match["winner"]]) for match in club.matches]
    assert found == [(None, [1]), (1, [2])]


def test_a_table_that_everyone_has_left_makes_way_for_another(single):
    club = Club(single, game=GAME)
    clients = seated(club, club.ask("POST /games", kind="table", sides=SIDES)["id"])
    until(clients, lambda client: client.view)
    for client in clients:
        assert client.refusal("remove", seat=client.table["you"]) is None
    assert (club.state["games"], club.matches) == ([], [])


def test_a_pad_loses_the_name_of_a_deleted_person_and_outlives_its_club(single):
    club = Club(single, game=GAME)
    pad = on_pad(club)
    club.admit("Beto").ask("DELETE /api/me")
    assert pad.state["seats"] == ["Ana", "#2"]
    table = club.ask("POST /games", kind="table", sides=[[1], [3]])["id"]
    club.ask("DELETE")
    pad.give(0)
    assert (pad.state["club"], pad.state["winner"]) == (None, 0)
    assert club.ana.ask(f"GET /api/tables/{table}")["line_up"] is None


def test_three_sides_play_on_a_pad(single):
    club = Club(single, game={**GAME, "with": ["gallo"], "players": 3})
    on_pad(club, sides=[[4], [1], [2]]).give(2)
    [match] = club.matches
    assert (match["score"], match["sides"][match["winner"]]) == ([0, 0, 3], [2])


def test_of_two_who_end_level_the_pads_winner_is_the_clubs(single):
    club = Club(single, game={**GAME, "with": ["gallo"], "players": 3})
    pad = on_pad(club, sides=[[1], [2], [3]])
    pad.give(1, 1)
    pad.give(2, 2)
    pad.send(pad.entry("mano", seat=1), pad.entry("line", said=["truco", "quiero"], team=1))
    [match] = club.matches
    assert (match["score"], match["winner"]) == ([0, 3, 3], 2)  # the one who had more


def test_a_friendly_that_was_called_off_and_entered_is_not_counted_again(site):
    club = Club(site, game=GAME)
    pad = on_pad(club)
    club.ask(f"DELETE /games/{club.state['games'][0]['id']}")
    club.enter((3, 0), sides=SIDES)
    pad.strike(pad.give(0))
    assert club.state["games"] == []
    pad.give(0)
    assert verdict(pad) == ("uncounted", [])
    assert (scores_of(club), scores_of(club, "extra")) == ([[3, 0]], [[3, 0]])


def test_nor_is_the_rest_of_a_series_that_was_called_off(single):
    club = Club(single, game={**GAME, "best_of": 3})
    (pad := on_pad(club)).give(0)
    club.ask(f"DELETE /games/{club.state['games'][0]['id']}")
    club.enter((3, 1), sides=SIDES)
    pad.give(1, 1)
    pad.give(0)
    assert (scores_of(club), scores_of(club, "extra")) == ([[3, 0], [3, 1]], [[3, 1]])


@pytest.mark.parametrize("is_final", [False, True])
def test_a_loser_cannot_turn_an_old_match_round(site, is_final):
    club = Club(site, game=GAME)
    draw_cup(club, "Ana Beto")
    pad = on_pad(club, **for_fixture(club, "k1m1") if is_final else {})
    line = pad.give(0)
    assert scores_of(club) == [[3, 0]]
    sql(site.db, "UPDATE club_games SET won_at = won_at - 601 WHERE club = :id", id=club.id)
    pad.strike(line)
    assert (scores_of(club), club.state["games"]) == ([[3, 0]], [])
    pad.give(1)
    assert verdict(pad) == ("other", [[3, 0]])
    assert (scores_of(club), scores_of(club, "extra")) == ([[3, 0]], [[0, 3]])


def test_an_outsider_neither_learns_of_the_club_nor_changes_it(single):
    club = Club(single, game=GAME)
    beto, zoe, pad = club.admit("Beto"), Device(single, "Zoe"), on_pad(club)
    table = club.ask("POST /games", kind="table", sides=[[2], [3]])["id"]
    beto.sit(table)
    for path in (pad.path, f"/api/tables/{table}"):
        assert [club.id in str(each.ask(f"GET {path}")) for each in (beto, zoe)] == [True, False]
    assert code_of(zoe.claim(table, 0)) == (409, "seat-kept")
    version = club.state["version"]
    club.ask("DELETE /games/none", by=zoe)
    pad.send(pad.entry("names", names=["Beto", "Ana"]))
    assert (club.state["version"], pad.state["seats"]) == (version, ["Ana", "Beto"])
    assert club.request(f"GET /tournaments/{'9' * 5000}")[0] == 404


def test_a_result_of_the_knockout_never_stands_for_one_of_the_group(single):
    club = Club(single, game=GAME)
    asked = {"id": "a-request", "name": "Copa", "entrants": [["Ana"], ["Beto"], ["Caro"], ["Dani"]]}
    club.ask("POST /tournaments", format="groups", groups=1, advance=2, **asked)
    cup, played = "/tournaments/1", {}
    while ready := [
        fixture
        for round_ in club.ask(f"GET {cup}")["rounds"]
        for fixture in round_["fixtures"]
        if fixture["status"] == "ready"
    ]:
        key, sides = ready[0]["key"], sorted(ready[0]["sides"])
        played.setdefault(tuple(sides), key)
        club.ask(
            f"POST {cup}/results", id=f"result-{key}", fixture=key, sides=sides, scores=[[3, 0]]
        )
    key = played[0, 1]  # they meet again in the final
    confirmed(club, f"{cup}/corrections", id="a-deletion", fixture=key, sides=[0, 1], scores=[])
    assert fixture_of(club, key)["status"] == "ready"
