"""A club's tournaments: the draw, results, corrections and withdrawals."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest
from support.clubs import GAME, Club
from support.devices import Device
from support.serving import Server
from support.sites import GENEROUS, Site, code_of, eventually
from support.tournaments import Tournament, drawn_by_hand, pairs, result

from truco_rules.server.clubs import tournament_changes, tournaments
from truco_rules.server.clubs.members import Member
from truco_rules.server.clubs.tournament_wording import Wording
from truco_rules.tournaments import Plan

STAYS = "This will no longer count in the tournament, but stays in the year's table: "


def scores_of(club):
    return sorted(match["score"] for match in club.matches)


def test_a_list_is_shown_as_it_was_read_and_adds_nobody(single):
    club = Club(single)
    text = "Parejas:\n1. ana y Beto\n\n2. <b>Eva\tCaro\n3. Solo\n4. Ana / Zoe"
    reading = club.ask("POST /tournaments/read", text=text, size=2)
    assert [[(p["name"], p["is_member"]) for p in team] for team in reading["entrants"]] == [
        [("Ana", True), ("Beto", True)],
        [("<b>Eva", False), ("Caro", True)],
    ]
    assert [note["line"] for note in reading["notes"] if note["is_error"]] == [5, 6]
    assert len(club.state["members"]) == 4


def test_both_kinds_of_list_know_the_members_names(single):
    club = Club(single, ["=1+1", "007"])
    [team] = club.ask("POST /tournaments/read", text="1. =1+1 y 007", size=2)["entrants"]
    assert team == [{"name": "=1+1", "is_member": True}, {"name": "007", "is_member": True}]
    names = club.ask("POST /members/read", text="007")["names"]
    assert names == [{"name": "007", "is_known": True}]


def test_the_usual_format_suits_the_number_of_entrants(single):
    club = Club(single)
    plans = {n: club.ask("POST /tournaments/plan", entrants=n) for n in (2, 6, 12, 14, 33)}
    formats = [plan["format"] for plan in plans.values()]
    assert formats == [*["all_against_all"] * 2, *["groups"] * 2, "knockout"]
    assert plans[2]["summary"] == "That makes 1 match in 1 round."
    assert plans[12]["summary"] == "Each group has 4 entrants. That makes 23 matches in 6 rounds."
    assert plans[14]["summary"].startswith("Each group has 4 or 5 entrants. That makes 31 matches")
    assert all("withdraws" in " ".join(plan["regulations"]) for plan in plans.values())
    for n in range(2, 10):
        club.ask("POST /tournaments/plan", entrants=n, format="groups")


def test_the_draw_can_be_checked_and_is_made_once(site):
    club = Club(site)
    teams = [["ana", "Beto"], *pairs(11)]
    first, again = (Tournament(club, teams, id="the-same-one") for _ in range(2))
    state = first.state
    assert (again.number, len(club.ask("GET /tournaments")["tournaments"])) == (first.number, 1)
    drawn = drawn_by_hand(state["seed"], 12)
    assert state["draw"] == drawn
    groups = [[row["entrant"] for row in group["rows"]] for group in state["groups"]]
    assert groups == [drawn[0::3], drawn[1::3], drawn[2::3]]
    assert (state["entrants"][0]["members"], len(club.state["members"])) == ([1, 2], 4 + 22)
    assert Tournament(club, teams).state["seed"] != state["seed"]


def test_a_knockout_is_paired_as_its_page_says(single):
    club = Club(single)
    for count, byes in [(5, 3), (13, 3), (16, 0)]:
        state = Tournament(club, count, format="knockout").state
        drawn = drawn_by_hand(state["seed"], count)
        rivals = [*[None] * byes, *reversed(drawn[byes:])]
        met = {frozenset(fixture["sides"]) for fixture in state["rounds"][0]["fixtures"]}
        assert met == {*map(frozenset, zip(drawn, rivals, strict=True))}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"entrants": pairs(1)}, "from 2 to 128 entrants"),
        ({"entrants": [["Eva", "Leo"], ["Zoe", "ÉVA"]]}, "Eva is in the list twice"),
        ({"entrants": [["Eva", "Leo"], ["Zoe"]]}, "the same number of players"),
        ({"entrants": [[*"ABCD"], [*"EFGH"]]}, "played by sides of"),
        ({"entrants": [["Eva", " "], ["Zoe", "Leo"]]}, "write something"),
        ({"entrants": pairs(46), "format": "all_against_all"}, "that makes 1035 matches"),
        ({"format": "groups", "groups": 3}, "from 1 to 2 groups"),
        ({"tie_breaks": ["points", "points"]}, "each is used once"),
        ({"seed": "mine"}, 'no field "seed"'),
        ({"rules": "0123456789abcdef"}, "have just been changed"),
        ({"name": ""}, "write something"),
    ],
)
def test_a_draw_that_is_refused_leaves_nothing_behind(single, changes, said):
    club = Club(single)
    asked = {"id": "a-random-id", "name": "La copa", "entrants": pairs(4)} | changes
    answer = club.request("POST /tournaments", **asked)
    assert code_of(answer)[0] < 500
    assert said in answer[1]["error"]["message"]
    assert (len(club.state["members"]), club.ask("GET /tournaments")["tournaments"]) == (4, [])


def test_rules_with_three_scores_hold_no_tournament(single):
    club = Club(single, game={"rules": "argentino", "with": ["gallo"], "players": 3})
    why = club.ask("GET /tournaments")["why_not"]
    assert "cannot hold a tournament" in why
    asked = {"id": "a-random-id", "name": "La copa", "entrants": [["Ana"], ["Beto"], ["Caro"]]}
    assert club.request("POST /tournaments", **asked)[1]["error"]["message"] == why


def test_anyone_reads_a_tournament_and_only_organisers_change_it(site):
    club = Club(site)
    tournament = Tournament(club, [["Ana"], ["Beto"], ["Caro"]])
    played = result(tournament.ready[0], (30, 1))
    stamp = tournament.ask("POST /withdrawals", entrant=1)["stamp"]
    others, before = [Device(site), Device(site, "Zoe"), club.admit("Beto")], tournament.state
    for other in others:
        new = {"id": "a-random-id", "name": "Otra", "entrants": pairs(2)}
        answers = [
            club.request("POST /tournaments", other, **new),
            club.request("POST /tournaments/read", other, text="Eva", size=1),
            club.request("POST /tournaments/plan", other, entrants=4),
            tournament.request("PUT", other, name="Mía"),
            tournament.request("DELETE", other),
            tournament.request("POST /results", other, **played),
            tournament.request("POST /corrections", other, **played),
            tournament.request("POST /withdrawals", other, entrant=1, stamp=stamp),
        ]
        assert {*map(code_of, answers)} == {(403, "not-organiser")}
        assert tournament.ask("GET", other) == before


def test_two_phones_count_one_result_once_and_are_shown_a_different_one(site):
    club = Club(site)
    tournament, beto = Tournament(club), club.admit("Beto", is_organiser=True)
    agreed, disputed, *_rest = tournament.ready

    def at_once(*bodies):
        def send(device, body):
            return tournament.request("POST /results", device, **body)

        with ThreadPoolExecutor(2) as phones:
            return [*phones.map(send, (club.ana, beto), bodies)]

    turned = result(agreed | {"sides": agreed["sides"][::-1]}, (12, 30))
    assert [status for status, _ in at_once(result(agreed, (30, 12)), turned)] == [200, 200]
    answers = at_once(result(disputed, (30, 20)), result(disputed, (21, 30)))
    (refused,) = (answer for answer in answers if answer[0] != 200)
    assert code_of(refused) == (409, "entered-already")
    assert all(score in refused[1]["error"]["message"] for score in ("30–20", "21–30"))
    kept = [30, 20] if refused is answers[1] else [21, 30]
    assert scores_of(club) == sorted([[30, 12], kept])


def test_a_result_must_suit_the_rules_of_the_draw_and_its_fixture(site):
    club = Club(site, game={**GAME, "best_of": 3})
    tournament = Tournament(club, 3, format="knockout")
    club.ask("PUT", game={**GAME, "target": 15})
    bye, semi, final = tournament.fixtures.values()
    won = (30, 1), (2, 30), (30, 3)
    for fixture, scores, code in [
        (semi, [(15, 1), (15, 2)], "bad-result"),
        (semi, [(30, 1)], "bad-result"),
        (semi, [(30, 30), (30, 1)], "bad-result"),
        (semi | {"key": "k9m9"}, won, "no-fixture"),
        (bye | {"sides": semi["sides"]}, won, "no-fixture"),
        (final | {"sides": semi["sides"]}, won, "other-sides"),
    ]:
        assert code_of(tournament.request("POST /results", **result(fixture, *scores)))[1] == code
    assert code_of(tournament.request("POST /withdrawals", entrant=3)) == (404, "no-entrant")
    assert code_of(club.request(f"GET /tournaments/{10**9 - 1}")) == (404, "no-tournament")
    tournament.enter(semi, *won)
    assert tournament.fixtures["k2m1"]["sides"] == [bye["sides"][0], semi["sides"][0]]
    tournament.correct(semi, (30, 1), (30, 2))
    assert scores_of(club) == [[30, 1], [30, 2]]
    tournament.correct(semi, *won)
    assert scores_of(club) == [[2, 30], [30, 1], [30, 3]]


def test_a_correction_says_what_it_undoes_and_taking_it_back_restores_that(site):
    club = Club(site)
    tournament = Tournament(club, [[name] for name in "ABCD"], format="knockout")
    first, second = tournament.ready
    (a, b), (c, _d) = first["names"], second["names"]
    tournament.enter(first, (30, 1))
    tournament.enter(second, (30, 2))
    tournament.enter(tournament.fixtures["k2m1"], (30, 3))
    before, asked = tournament.state, result(first, (4, 30))
    preview = tournament.ask("POST /corrections", **asked)
    assert preview["sentences"] == [
        f"The result, {a} against {b}, 30–1, will become 4–30: a win for {b}.",
        f"{STAYS}{a} against {c}, 30–3.",
        f"Final: {b} will play {c}.",
        "The tournament will no longer have a winner.",
    ]
    assert tournament.state == before
    for _again in range(2):
        tournament.ask("POST /corrections", **asked, stamp=preview["stamp"])
    assert [fixture["names"] for fixture in tournament.ready] == [[b, c]]
    assert scores_of(club) == [[4, 30], [30, 2], [30, 3]]
    rows = club.ask("GET /matches.csv").decode().splitlines()[1:]
    cups = [row.rpartition(",")[2] for row in rows]
    assert cups == ["La copa", "La copa", "La copa (does not count there)"]

    assert tournament.correct(first, (30, 1))[1:] == [
        f"This will count again: {a} against {c}, 30–3.",
        f"{a} will win the tournament.",
    ]
    assert tournament.state == before
    assert scores_of(club) == [[30, 1], [30, 2], [30, 3]]


def test_a_preview_is_confirmed_only_while_it_is_true(site):
    tournament = Tournament(Club(site), format="knockout")
    first, second = tournament.ready
    tournament.enter(first, (30, 1))
    harmless, turning = result(first, (30, 5)), result(first, (5, 30))
    stamp = tournament.ask("POST /corrections", **harmless)["stamp"]
    tournament.enter(second, (30, 2))
    tournament.ask("POST /corrections", **harmless, stamp=stamp)

    stamp = tournament.ask("POST /corrections", **turning)["stamp"]
    tournament.enter(tournament.fixtures["k2m1"], (30, 3))
    answer = tournament.request("POST /corrections", **turning, stamp=stamp)
    assert code_of(answer) == (409, "stale")
    assert tournament.state["champion"] == first["sides"][0]


def test_a_deleted_result_is_not_brought_back_by_its_own_request(site):
    club = Club(site)
    tournament = Tournament(club, 2)
    (fixture,) = tournament.ready
    asked = result(fixture, (30, 1))
    tournament.ask("POST /results", **asked)
    assert "will be deleted" in tournament.correct(fixture)[0]
    tournament.ask("POST /results", **asked)
    assert (club.matches, tournament.ready) == ([], [fixture])
    tournament.enter(fixture, (2, 30))
    assert scores_of(club) == [[2, 30]]


def test_a_withdrawal_annuls_a_group_but_not_the_year_and_can_be_taken_back(site):
    club = Club(site)
    tournament = Tournament(club, [["A"], ["B"], ["C"]])
    played, *others = tournament.ready
    tournament.enter(played, (30, 7))
    (leaver, _loser), (a, b), before = played["sides"], played["names"], tournament.state
    (unplayed,) = (fixture for fixture in others if leaver in fixture["sides"])
    meeting = " against ".join(unplayed["names"])
    sides = [before["entrants"][side]["members"] for side in unplayed["sides"]]
    club.ask("POST /games", kind="pad", sides=sides, tournament=1, fixture=unplayed["key"])
    said = tournament.confirm("POST /withdrawals", entrant=leaver)
    assert club.state["games"] == []
    assert said[:4] == [
        f"{a} will be withdrawn from the tournament.",
        f"{STAYS}{a} against {b}, 30–7.",
        f"{meeting} is being played now, and will be called off.",
        f"{meeting} will not be played.",
    ]
    assert f"{a} will move from place 1 to place 3." in said
    rows = tournament.state["groups"][0]["rows"]
    assert ([row["played"] for row in rows], rows[-1]["entrant"]) == ([0, 0, 0], leaver)
    assert scores_of(club) == [[30, 7]]
    answer = tournament.request("POST /results", **result(unplayed, (30, 1)))
    assert code_of(answer) == (409, "withdrawn")

    said = tournament.confirm("POST /withdrawals", entrant=leaver, is_withdrawn=False)
    assert f"{meeting} will be played after all." in said
    assert tournament.state == before


def test_a_withdrawal_decides_a_match_whose_rival_is_not_known_yet(single):
    tournament = Tournament(Club(single), 12)
    tournament.play_out("g")
    before, bye = tournament.state, tournament.fixtures["k1m1"]
    leaver, name = bye["sides"][0], bye["names"][0]
    assert tournament.confirm("POST /withdrawals", entrant=leaver)[1:] == [
        f"Semi-final 1: whoever was to meet {name} will go through without playing."
    ]
    assert tournament.fixtures["k2m1"]["status"] == "walkover"
    said = tournament.confirm("POST /withdrawals", entrant=leaver, is_withdrawn=False)
    assert said[1:] == [f"Semi-final 1: {name} will wait for a rival."]
    assert tournament.state == before


def test_a_withdrawal_before_the_bracket_is_known_says_what_it_will_do_there(single):
    tournament = Tournament(Club(single), 12)
    tournament.play_out("g" + tournament.ready[0]["key"][1])
    first, *_others, last = (row["entrant"] for row in tournament.state["groups"][0]["rows"])
    [said] = tournament.confirm("POST /withdrawals", entrant=first)[1:]
    assert said.endswith("first rival in the knockout will go through without playing.")
    [said] = tournament.confirm("POST /withdrawals", entrant=first, is_withdrawn=False)[1:]
    assert said.endswith("they will play in the knockout.")
    [said] = tournament.confirm("POST /withdrawals", entrant=last)[1:]
    assert said == "Nobody changes place, and no other match changes."


def test_deleting_a_tournament_keeps_its_matches_and_its_number(site):
    club = Club(site)
    tournament = Tournament(club, 3, id="the-first-one")
    tournament.play_out()
    tournament.ask("PUT", name="=La <b>copa")
    assert tournament.state["name"] == "=La <b>copa"
    table = club.ask("GET /table")
    for _again in range(2):
        tournament.ask("DELETE")
    assert code_of(tournament.request("GET")) == (404, "no-tournament")
    assert [(match["tournament"], match["fixture"]) for match in club.matches] == [(None, None)] * 3
    assert club.ask("GET /table") == table
    Tournament(club, 3, id="the-first-one")
    assert club.ask("GET /tournaments")["tournaments"] == []
    assert Tournament(club).number == 2


@pytest.mark.slow
def test_a_killed_server_keeps_each_result_whole_and_once(tmp_path, db):
    confirmed = []

    def enter_until_killed():
        for body in bodies:
            try:
                tournament.ask("POST /results", **body)
            except (OSError, HTTPException):
                return
            confirmed.append(body["fixture"])

    with Server(tmp_path, *GENEROUS, db=db) as server, ThreadPoolExecutor(1) as phone:
        club = Club(Site(server), game={**GAME, "best_of": 3})
        tournament = Tournament(club, 6)
        bodies = [result(each, (30, n), (30, n)) for n, each in enumerate(tournament.ready)]
        entering = phone.submit(enter_until_killed)
        eventually(lambda: len(confirmed) >= 3)
        server.kill()
        entering.result()
    with Server(tmp_path, *GENEROUS, db=db) as club.ana.site:
        assert not {fixture["key"] for fixture in tournament.ready} & {*confirmed}
        enter_until_killed()
        assert scores_of(club) == [[30, n // 2] for n in range(30)]
        assert tournament.ready == []


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_changes_loses_no_match_and_gives_each_fixture_one(seed):
    luck, count = random.Random(seed), 4 + seed
    format_ = ("groups", "knockout", "groups", "all_against_all")[seed % 4]
    plan = Plan(count, format_, str(seed), groups=max(count // 3, 1) if format_ == "groups" else 1)
    everyone = {n: Member(n, f"N{n}", None, False, False) for n in range(count)}
    now = tournaments.Tournament(1, "r", "", "", "2020-01-01", 1, plan, [[n] for n in everyone])
    for step in range(80):
        fixtures, before, key, gained = now.progress.fixtures, now, None, 0
        ready, played = [f for f in fixtures if f.is_ready], [f for f in fixtures if f.scores]
        if luck.random() < 0.1:
            entrant = luck.choice([*now.withdrawn * 3, luck.randrange(count)])
            now = tournament_changes.withdrawn(now, entrant, entrant not in now.withdrawn)
        elif choices := (luck.random() < 0.7 and ready) or played:
            fixture = luck.choice(choices)
            scores = luck.choice([[[30, step % 30]], [[step % 30, 30]]] * 3 + [[]])
            key, gained = fixture.key, len(scores) - len(fixture.scores)
            asked = {"id": step, "fixture": key, "sides": fixture.sides, "scores": scores}
            now = tournament_changes.corrected(now, asked, now.day)
        assert len(now.series) == len(before.series) + gained
        on_fixtures = Counter(match.fixture for (match,) in now.series if match.fixture)
        assert on_fixtures == Counter(each.key for each in now.progress.fixtures if each.scores)
        said = Wording(before, everyone).preview(now, key)
        counting = [
            sum(
                bool(f.scores) and not f.is_annulled for f in each.progress.fixtures if f.key != key
            )
            for each in (before, now)
        ]
        lost = sum(sentence.startswith(STAYS) for sentence in said)
        restored = sum(sentence.startswith("This will count again") for sentence in said)
        assert counting[1] - counting[0] == restored - lost
