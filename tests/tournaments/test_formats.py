"""Whole tournaments of every size, with seeded results."""

import random
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest

from truco_rules.tournaments import Plan, Result, draw, progress

SIZES = range(2, 129)


def result_of(fixture, luck):
    return Result(fixture.sides, [luck.sample([30, luck.randrange(30)], 2)])


def played(plan, luck, withdrawn=()):
    results = {}
    while not (now := progress(plan, results, withdrawn)).is_over:
        ready = {each.key: result_of(each, luck) for each in now.fixtures if each.is_ready}
        assert ready
        results |= ready
    assert now.left_over == ()
    return now


def entrants_in(fixtures):
    return [side for each in fixtures for side in each.sides if side is not None]


def check_rounds(fixtures):
    turns = [(each.stage, each.round, side) for each in fixtures for side in entrants_in([each])]
    assert len(turns) == len(set(turns))
    assert len({each.key for each in fixtures}) == len(fixtures)


def check_group(fixtures, members):
    met = sorted(tuple(sorted(each.sides)) for each in fixtures if not each.is_bye)
    assert met == list(combinations(sorted(members), 2))
    rested = sorted(each.sides[0] for each in fixtures if each.is_bye)
    assert rested == (sorted(members) if len(members) % 2 else [])
    assert fixtures[-1].round == len(members) - 1 + len(members) % 2


def check_knockout(now, entrants):
    """Gives those who had a bye."""
    fixtures = [each for each in now.fixtures if each.stage == "knockout"]
    alive = sorted(entrants)
    for round_ in range(1, fixtures[-1].round + 1):
        these = [each for each in fixtures if each.round == round_]
        assert sorted(entrants_in(these)) == alive
        assert round_ == 1 or not any(each.is_bye for each in these)
        alive = sorted(each.winner for each in these)
    assert alive == [now.champion]
    assert sum(bool(each.scores) for each in fixtures) == len(entrants) - 1
    assert 2 ** (fixtures[-1].round - 1) < len(entrants)
    return {each.winner for each in fixtures if each.is_bye}


def test_the_draw_is_the_order_of_the_published_hashes():
    hashes = [sha256(f"sábado 14:{number}".encode()).hexdigest() for number in range(1, 129)]
    assert [hashes[n] for n in draw(Plan(128, "knockout", "sábado 14"))] == sorted(hashes)


def test_all_against_all_has_everyone_meet_once():
    for size in SIZES:
        fixtures = progress(Plan(size, "all_against_all", f"{size}"), {}).fixtures
        check_rounds(fixtures)
        check_group(fixtures, range(size))


@pytest.mark.parametrize("size", [2, 3, 4, 5, 12, 31, 128])
def test_a_table_adds_up_its_results(size):
    now = played(Plan(size, "all_against_all", "x"), random.Random(size))
    wins, points = Counter(), Counter()
    for each in now.fixtures:
        for entrant, scored in zip(each.sides, *each.scores, strict=True) if each.scores else ():
            wins[entrant] += scored == 30
            points[entrant] += scored
    [table] = now.standings
    assert [(row.place, row.played) for row in table] == [(n + 1, size - 1) for n in range(size)]
    assert all(
        (row.won, row.points_for) == (wins[row.entrant], points[row.entrant]) for row in table
    )
    assert [row.won for row in table] == sorted(wins.values(), reverse=True)
    assert sum(row.points_against for row in table) == sum(points.values())
    assert now.champion == table[0].entrant


def test_a_knockout_gives_its_byes_to_the_first_drawn():
    for size in SIZES:
        plan = Plan(size, "knockout", f"{size}")
        now = played(plan, random.Random(size))
        check_rounds(now.fixtures)
        byes = check_knockout(now, range(size))
        assert byes == set(draw(plan)[: len(byes)])


def test_groups_are_even_and_their_best_get_the_byes():
    for size in SIZES:
        luck = random.Random(size)
        groups = luck.randint(max(1, size // 7), size // 2)
        advance = luck.randint(1 + (groups == 1), size // groups)
        now = played(Plan(size, "groups", f"{size}", groups, advance), luck)
        check_rounds(now.fixtures)
        rows = [row for table in now.standings for row in table]
        assert sorted(row.entrant for row in rows) == list(range(size))
        assert {len(table) for table in now.standings} <= {size // groups, size // groups + 1}
        for group, table in enumerate(now.standings):
            fixtures = [each for each in now.fixtures if each.group == group]
            check_group(fixtures, [row.entrant for row in table])
        merits = {
            row.entrant: (
                -row.place,
                row.won / row.played,
                (row.points_for - row.points_against) / row.played,
                row.points_for / row.played,
            )
            for row in rows
            if row.place <= advance
        }
        byes = check_knockout(now, merits)
        best_without = max(merits[entrant] for entrant in merits.keys() - byes)
        assert all(merits[entrant] >= best_without for entrant in byes)


@pytest.mark.parametrize("advance", [2, 3, 4])
def test_those_of_one_group_meet_again_as_late_as_can_be(advance):
    for groups in range(2, 128 // advance + 1):
        now = played(Plan(groups * advance, "groups", "x", groups, advance), random.Random(groups))
        group_of = {row.entrant: n for n, table in enumerate(now.standings) for row in table}
        first = [each for each in now.fixtures if (each.stage, each.round) == ("knockout", 1)]
        parts = 2 if advance == 2 else 4  # the halves or the quarters of the bracket
        places = [
            (index * parts // len(first), group_of[entrant])
            for index, each in enumerate(first)
            for entrant in entrants_in([each])
        ]
        assert len(set(places)) == groups * advance


def test_withdrawals_at_any_moment_undo_nothing_and_stop_nothing():
    for seed in range(300):
        luck = random.Random(seed)
        size = luck.randint(4, 9)
        plan = Plan(size, luck.choice(["all_against_all", "knockout", "groups"]), "x", size // 3)
        results, withdrawn = {}, []
        while not (now := progress(plan, results, withdrawn)).is_over:
            assert now.left_over == ()
            ready = [each for each in now.fixtures if each.is_ready]
            assert ready
            assert not set(entrants_in(ready)) & set(withdrawn)
            if luck.random() < 0.25:
                withdrawn.append(luck.choice([n for n in range(size) if n not in withdrawn]))
            else:
                fixture = luck.choice(ready)
                results[fixture.key] = result_of(fixture, luck)
        assert now.left_over == ()
        assert plan.format == "all_against_all" or now.champion not in withdrawn


def test_the_order_of_fixtures_is_that_which_stored_tournaments_rely_on():
    group = Plan(4, "all_against_all", "seed")
    a, b, c, d = draw(group)
    assert {f.key: f.sides for f in progress(group, {}).fixtures} == {
        "g1r1m1": (b, c),
        "g1r1m2": (a, d),
        "g1r2m1": (d, b),
        "g1r2m2": (a, c),
        "g1r3m1": (c, d),
        "g1r3m2": (a, b),
    }
    knockout = Plan(8, "knockout", "seed")
    places = {entrant: place for place, entrant in enumerate(draw(knockout), 1)}
    first_round = [f for f in progress(knockout, {}).fixtures if f.round == 1]
    assert [f.key for f in first_round] == [f"k1m{number}" for number in (1, 2, 3, 4)]
    assert [[*map(places.get, f.sides)] for f in first_round] == [[1, 8], [4, 5], [2, 7], [3, 6]]
