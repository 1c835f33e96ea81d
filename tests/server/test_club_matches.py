"""A club's results: entering and correcting them, and what they add up to."""

import csv
import io
import random
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest
from support import THOROUGH
from support.clubs import GAME, Club
from support.databases import sql
from support.serving import Server
from support.sites import GENEROUS, Site, code_of, eventually

from truco_rules.server.clubs.spreadsheets import as_text

GALLO = {"rules": "argentino", "with": ["gallo"], "players": 3, "target": 30}


def table_of(played, who):
    """Worked out from a list of (sides, score). `who` gives the entries that a side counts for."""
    totals = defaultdict(Counter)
    for sides, score in played:
        for side, points in zip(sides, score, strict=True):
            best_rival = sorted(score)[-2] if points == 30 else 30
            for entry in who(side):
                totals[entry].update(played=1, won=int(points == 30), lost=int(points < 30))
                totals[entry].update(points_for=points, points_against=best_rival)

    def merit(own):
        return own["won"], -own["lost"], own["points_for"] - own["points_against"]

    return {
        entry: {**own, "place": 1 + sum(merit(other) > merit(own) for other in totals.values())}
        for entry, own in totals.items()
    }


def meetings_of(played, entry, who):
    totals = defaultdict(Counter)
    for sides, score in played:
        points = {each: score[index] for index, side in enumerate(sides) for each in who(side)}
        rivals = [each for side in sides if entry not in who(side) for each in who(side)]
        for rival in rivals if entry in points else []:
            won, lost = (int(points[each] == 30) for each in (entry, rival))
            totals[rival].update(played=1, won=won, lost=lost)
    return {rival: dict(own) for rival, own in totals.items()}


def each_member(side):
    return [(member,) for member in side]


def the_partnership(side):
    return [tuple(sorted(side))] if len(side) > 1 else []


def by_entry(rows):
    found = {tuple(row["members"]): {**row} for row in rows}
    assert len(found) == len(rows)
    for row in found.values():
        del row["members"]
    return found


def rows_in(data, separator=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_the_tables_agree_with_ones_worked_out_apart(site):
    luck, kept = random.Random(24), {}
    club = Club(site, [f"Jugador {letter}" for letter in "BCDEFGHIJKL"])
    Club(site).enter((30, 0), day="2024-06-01")  # which must count only in its own club

    def invented(shape):
        # Members 1, 11 and 12 would be confused by a careless match of the start of a team's text.
        players = iter(luck.sample([1, 2, 3, 10, 11, 12], sum(shape)))
        score = [30, *(luck.randrange(30) for _side in shape[1:])]
        luck.shuffle(score)
        day = luck.choice(["2023-12-31", "2024-01-01", "2024-07-09", "2024-12-31", "2025-01-01"])
        return [[next(players) for _place in range(size)] for size in shape], score, day

    for number in range(1, 61):
        if number == 51:
            club.ask("PUT", game=GALLO)
        shape = (1, 1, 1) if number > 50 else luck.choice([(1, 1), (2, 2), (2, 2), (3, 3)])
        sides, score, day = kept[number] = invented(shape)
        club.enter(score, sides=sides, day=day, is_another=True)
    for match in luck.sample(club.matches, 12):
        number, stamp = match["number"], match["stamp"]
        if luck.random() < 0.5:
            club.ask(f"DELETE /matches/{number}?stamp={stamp}")
            del kept[number]
        else:
            sides, score, day = kept[number] = invented([*map(len, match["sides"])])
            club.ask(f"PUT /matches/{number}", stamp=stamp, sides=sides, score=score, day=day)

    latest_first = sorted(kept, key=lambda number: (kept[number][2], number), reverse=True)
    assert [(m["sides"], m["score"], m["day"]) for m in club.matches] == [
        *map(kept.get, latest_first)
    ]
    state = club.state
    assert state["years"] == sorted({int(state["today"][:4]), 2025, 2024, 2023}, reverse=True)
    for year in ("2023", "2024", "2022", "all"):
        played = [(sides, score) for sides, score, day in kept.values() if year in ("all", day[:4])]
        for of, who in (("members", each_member), ("partnerships", the_partnership)):
            table, expected = club.ask(f"GET /table?year={year}&of={of}"), table_of(played, who)
            assert (table["matches"], by_entry(table["rows"])) == (len(played), expected)
            places = [row["place"] for row in table["rows"]]
            assert places == sorted(places)
            for entry in sorted(expected)[:4]:
                met = club.ask(f"GET /head-to-head?year={year}&members={','.join(map(str, entry))}")
                assert by_entry(met["rivals"]) == meetings_of(played, entry, who)
        own = club.ask(f"GET /head-to-head?year={year}&members=11")["partnerships"]
        assert {entry: row["won"] for entry, row in by_entry(own).items()} == {
            entry: row["won"] for entry, row in expected.items() if 11 in entry
        }


@pytest.mark.parametrize(
    ("scores", "options", "reason"),
    [
        ([(29, 12)], {}, "the match is to 30, and nobody has more than 29"),
        ([(30, 30)], {}, "cannot end level"),
        ([(31, 3)], {}, "write 30 for the winner"),
        ([(30, -1)], {}, "whole numbers from 0"),
        ([(30, 1, 2)], {}, "each of the 2 sides"),
        ([(30, 1), (30, 2)], {}, "already won before match 2"),
        ([(30, 1)], {"sides": [[1, 2], [2, 3]]}, "Beto cannot play twice"),
        ([(30, 1)], {"sides": [[1, 2], [3]]}, "sides of 1–1, 2–2 or 3–3"),
        ([(30, 1)], {"sides": [[1], [5]]}, "no such member"),
        ([(30, 1)], {"day": "9999-01-01"}, "between 1900 and today"),
        ([(30, 1)], {"day": "0026-01-01"}, "between 1900 and today"),
        ([(30, 1)], {"day": "2025-02-29"}, '"day" has a value that is not allowed'),
    ],
)
def test_an_impossible_result_is_refused_with_the_reason(single, scores, options, reason):
    club = Club(single)
    status, answer = club.try_result(*scores, **options)
    assert (status // 100, club.matches) == (4, [])
    assert reason in answer["error"]["message"]


def test_each_match_of_a_series_counts_and_one_alone_may_be_entered(single):
    club = Club(single, game={**GAME, "best_of": 3})
    assert "not over" in club.try_result((30, 1), (2, 30))[1]["error"]["message"]
    club.enter((30, 1), (2, 30), (30, 1))
    club.enter((4, 30))
    assert {(row["won"], row["lost"]) for row in club.ask("GET /table")["rows"]} == {(2, 2)}


def test_a_result_that_is_sent_again_counts_once_whatever_happened_since(site):
    club, own = Club(site), {"id": "the-first"}
    with ThreadPoolExecutor(4) as tries:
        [*tries.map(lambda _try: club.enter((30, 12), **own), range(4))]
    (match,) = club.matches
    status, answer = club.try_result((30, 13), **own)
    assert code_of((status, answer)) == (409, "saved-already")
    assert "Ana / Beto against Caro / Dani, 30–12" in answer["error"]["message"]
    for _try in range(2):
        club.ask(f"DELETE /matches/1?stamp={match['stamp']}")
        club.enter((30, 12), **own)
    assert (club.matches, club.ask("GET /table")["rows"]) == ([], [])


@pytest.mark.parametrize("second", [(12, 30), (13, 30)])
def test_two_phones_that_enter_one_match_count_it_once_and_are_told(site, second):
    club = Club(site)
    beto = club.admit("Beto", is_organiser=True)
    results = [((30, 12), [[1, 2], [3, 4]], club.ana), (second, [[4, 3], [2, 1]], beto)]

    def send(result, **options):
        return club.try_result(result[0], sides=result[1], by=result[2], **{"seen": 0} | options)

    with ThreadPoolExecutor(2) as phones:
        answers = [*phones.map(send, results)]
    assert sorted(status for status, _answer in answers) == [200, 409]
    late = [status for status, _answer in answers].index(409)
    assert code_of(answers[late]) == (409, "entered-already")
    assert len(club.matches) == 1
    # It was another match after all. Both phones say so, and that one too counts once.
    assert [send(results[late], seen=1, is_another=True)[0] for _phone in range(2)] == [200, 409]
    assert len(club.matches) == 2


def test_the_same_score_on_the_same_day_is_asked_about_even_if_it_was_seen(single):
    club = Club(single)
    club.enter((30, 12))
    assert code_of(club.try_result((30, 12), seen=1)) == (409, "entered-already")
    club.enter((12, 30), seen=1)
    club.enter((30, 12), seen=0, day="2024-01-01")
    club.enter((30, 12), seen=0, sides=[[1, 3], [2, 4]])


def test_a_result_is_asked_about_while_its_sides_have_a_scorepad_open(single):
    club = Club(single)
    club.ask("POST /games", kind="pad", sides=[[4, 3], [1, 2]])
    assert code_of(club.try_result((30, 12))) == (409, "entered-already")
    club.enter((30, 12), sides=[[1, 3], [2, 4]])
    club.enter((30, 12), is_another=True)


def test_one_correction_cannot_hide_another(site):
    club = Club(site)
    club.enter((30, 12))
    (match,) = club.matches
    seen = {key: match[key] for key in ("stamp", "sides", "day")}
    for _try in range(2):
        club.ask("PUT /matches/1", score=[12, 30], **seen)
    status, answer = club.request("PUT /matches/1", score=[30, 14], **seen)
    assert code_of((status, answer)) == (409, "stale")
    assert "12–30" in answer["error"]["message"]
    assert code_of(club.request(f"DELETE /matches/1?stamp={match['stamp']}")) == (409, "stale")
    assert code_of(club.request(f"DELETE /matches/{10**9 - 1}")) == (404, "no-match")
    (now,) = club.matches
    assert (now["score"], now["winner"], now["is_corrected"]) == ([12, 30], 1, True)


def test_a_tournaments_match_bears_its_name_and_is_corrected_only_there(single):
    club = Club(single)
    club.ask("POST /tournaments", id="12345678", name="=Copa", entrants=[["Ana"], ["Beto"]])
    (fixture,) = club.ask("GET /tournaments/1")["rounds"][0]["fixtures"]
    result = {"fixture": fixture["key"], "sides": fixture["sides"], "scores": [[30, 12]]}
    club.ask("POST /tournaments/1/results", id="87654321", **result)
    assert rows_in(club.ask("GET /matches.csv"))[1][-1] == "'=Copa"
    stamp = club.matches[0]["stamp"]
    assert code_of(club.request(f"DELETE /matches/1?stamp={stamp}")) == (409, "in-tournament")


def test_the_spreadsheets_have_every_match_with_names_as_text(site):
    club = Club(site, ['Zoë "la; Ñ"', "=1+1", "3-4"])
    club.enter((12, 30), day="2024-03-02")
    club.ask("PUT", game=GALLO)
    club.enter((5, 9, 30), sides=[[4], [1], [2]], day="2024-03-01")
    heading, first, second = rows_in(club.ask("GET /matches.csv?lang=es&separator=semicolon"), ";")
    assert heading[:3] == ["Fecha", "Ganadores", "Puntos de los ganadores"]
    assert len(heading) == len(first) == len(second)
    assert first[:7] == ["2024-03-01", 'Zoë "la; Ñ"', "30", "Ana", "9", "'3-4", "5"]
    assert second[:7] == ["2024-03-02", "'=1+1 / 3-4", "30", 'Ana / Zoë "la; Ñ"', "12", "", ""]
    assert rows_in(club.ask("GET /table.csv?year=2024"))[1:] == [
        ["1", "'=1+1", "1", "1", "0", "30", "12"],
        ["2", 'Zoë "la; Ñ"', "2", "1", "1", "42", "39"],
        ["3", "'3-4", "2", "1", "1", "35", "42"],
        ["4", "Ana", "2", "0", "2", "21", "60"],
    ]


def test_a_long_spreadsheet_misses_no_match_between_its_parts(site):
    club = Club(site)
    club.enter((30, 0), day="2024-01-01")
    copies = """
        WITH RECURSIVE copy (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copy WHERE n < 4100)
        INSERT INTO club_matches
        SELECT club, n, series, n, day, rules, sides, '[30,' || n || ']', winner, tournament,
            fixture, stage, status, is_corrected
        FROM club_matches, copy WHERE club = :id
    """
    sql(site.db, copies, id=club.id)
    points = [int(row[4]) for row in rows_in(club.ask("GET /matches.csv"))[1:]]
    assert points == [0, *range(2, 4101)]


@pytest.mark.parametrize(
    "name", ["=A1", "+54", "-Ana", "@ana", "＝1", "007", "1/2", "(3)", "Abril 2", "TRUE", "R$ 5"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_left_alone_unless_a_formula_hides_in_them():
    for name in ("Abril", "Juan 2", "O'Hara", "Ana-Luz", "🦊 Zorro", "Pérez, Ana", "Ñato"):
        assert as_text(name) == name
    assert as_text("a;=1+1") == "a;'=1+1"


@pytest.mark.slow
def test_a_killed_server_keeps_each_result_whole_and_once(tmp_path, db):
    club, confirmed = None, []

    def enter_until_killed():
        while True:
            number = len(confirmed)
            options = {"id": f"result-{number}", "is_another": True}
            try:
                club.enter((30, number % 30), (30, 1), **options)
            except (OSError, HTTPException):
                return
            confirmed.append(number)

    for _kill in range(20 if THOROUGH else 3):
        with Server(tmp_path, *GENEROUS, db=db) as server, ThreadPoolExecutor(1) as phone:
            club = club or Club(Site(server), game={**GAME, "best_of": 3})
            club.ana.site, enough = server, len(confirmed) + 5
            entering = phone.submit(enter_until_killed)
            try:
                eventually(lambda enough=enough: len(confirmed) >= enough)
            finally:
                server.kill()
            entering.result()
    with Server(tmp_path, *GENEROUS, db=db) as club.ana.site:
        last = len(confirmed)  # which may or may not have been committed
        club.enter((30, last % 30), (30, 1), id=f"result-{last}", is_another=True)
        expected = [score for n in range(last + 1) for score in ([30, n % 30], [30, 1])]
        assert sorted(match["score"] for match in club.matches) == sorted(expected)
        assert {row["played"] for row in club.ask("GET /table?year=all")["rows"]} == {len(expected)}
