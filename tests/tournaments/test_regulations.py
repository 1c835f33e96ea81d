"""Tie-breaks, withdrawals, corrections and impossible results, worked out by hand."""

import pytest

from truco_rules import SetupError, Translator, load
from truco_rules.tournaments import (
    Plan,
    Result,
    Source,
    changes,
    check_result,
    draw,
    progress,
    regulations,
)


class Day:
    """A tournament whose entrants are A, B, C and so on, in the order of the draw."""

    def __init__(self, size, format_="all_against_all", **settings):
        self.plan = Plan(size, format_, "x", **settings)
        self.number = dict(zip("ABCDEFGHIJKL", draw(self.plan), strict=False))
        self.letter = {None: "-"} | {number: letter for letter, number in self.number.items()}
        self.results, self.withdrawn = {}, []

    @property
    def now(self):
        return progress(self.plan, self.results, self.withdrawn)

    def play(self, games, stage=None):
        """In "AB12", A beats B by 30 to 12."""
        for game in games.split():
            sides = self.number[game[0]], self.number[game[1]]
            between = [each for each in self.now.fixtures if set(each.sides) == set(sides)]
            key = [each.key for each in between if stage in (None, each.stage)][-1]
            self.results[key] = Result(sides, [(30, int(game[2:] or 0))])
        return self

    def withdraw(self, letters):
        self.withdrawn += [self.number[letter] for letter in letters]
        return self

    def order(self, group=0):
        return "".join(self.letter[row.entrant] for row in self.now.standings[group])

    def bracket(self):
        knockout = (each for each in self.now.fixtures if each.stage == "knockout")
        return " ".join("".join(map(self.letter.get, each.sides)) for each in knockout)

    def champion(self):
        return self.letter[self.now.champion]


TWO_TIES = "BA29 AC0 AD0 BC29 DB0 CD29"


@pytest.mark.parametrize(
    ("games", "tie_breaks", "order", "deciders"),
    [
        (TWO_TIES, ["among_tied", "difference"], "BACD", ["among_tied"] * 4),
        (TWO_TIES, ["difference"], "ABDC", ["difference"] * 4),
        # A circle of three: C has the best difference, and then A has beaten B.
        ("AB20 BC25 CA15", None, "CAB", ["difference", "among_tied", "among_tied"]),
        ("AB20 BC20 CA20", None, "ABC", ["draw"] * 3),
        ("AB20 BC10 CA0", ["points"], "BCA", ["points"] * 3),
        ("CB CA BA", None, "CBA", [None] * 3),
    ],
)
def test_ties_are_broken_in_the_stated_order(games, tie_breaks, order, deciders):
    day = Day(len(order), **({"tie_breaks": tie_breaks} if tie_breaks else {})).play(games)
    assert (day.order(), day.champion()) == (order, order[0])
    assert [row.decided_by for row in day.now.standings[0]] == deciders


def test_a_series_is_won_by_matches_and_counts_once():
    day = Day(2)
    a, b = day.number.values()
    day.results["g1r1m1"] = Result((b, a), [(30, 29), (0, 30), (30, 29)])
    best = day.now.standings[0][0]
    assert (best.entrant, best.played, best.points_for, best.points_against) == (b, 1, 60, 88)


def test_leaving_a_group_takes_ones_matches_out_of_its_table():
    day = Day(4).play("AB CA BC20").withdraw("A").play("BD CD")
    assert day.order() == "BCDA"
    rows = [(row.played, row.won, row.has_left) for row in day.now.standings[0]]
    assert rows == [(2, 2, False), (2, 1, False), (2, 0, False), (0, 0, True)]
    assert (day.champion(), day.now.left_over) == ("B", ())


def test_leaving_after_the_group_changes_nothing_in_it():
    day = Day(8, "groups", groups=2).withdraw("G").play("AC AE CE BD BF BH DF DH FH")
    assert day.bracket() == "AD BC --"
    before = day.now.standings
    assert day.withdraw("A").bracket() == "AD BC D-"
    assert day.now.standings == before


def test_a_place_that_nobody_is_left_for_is_a_walkover():
    day = Day(4, "groups", groups=2).play("BD").withdraw("AC")
    assert (day.order(), day.bracket()) == ("CA", "CD B- DB")


@pytest.mark.parametrize(
    ("games", "leavers", "champion"),
    [("", "ADB", "C"), ("BC", "AD", "B"), ("AD BC", "AB", "-"), ("AD BC AB", "A", "A")],
)
def test_withdrawals_from_a_knockout(games, leavers, champion):
    day = Day(4, "knockout").play(games).withdraw(leavers)
    assert (day.champion(), day.now.is_over) == (champion, True)


def test_eight_are_seeded_in_the_usual_way():
    assert Day(8, "knockout").bracket() == "AH DE BG CF -- -- --"
    assert Day(5, "knockout").bracket() == "A- DE B- C- A- BC --"


def test_the_bracket_fills_as_groups_finish_unless_byes_are_at_stake():
    two = Day(4, "groups", groups=2).play("AC")
    assert two.bracket() == "A- -C --"
    assert two.now.fixtures[2].comes_from == (Source(place=1, group=0), Source(place=2, group=1))
    three = Day(6, "groups", groups=3).play("AD29 BE10")
    assert three.bracket() == "-- -- -- -- -- -- --"
    assert three.play("CF5").bracket() == "B- AF C- ED B- C- --"


def test_a_correction_says_what_it_undoes():
    day = Day(4, "knockout").play("AD BC AB")
    before = day.now
    found = changes(before, day.play("DA").now)
    assert [new.key for _old, new in found.fixtures] == ["k1m1", "k2m1"]
    assert (found.undone, day.now.left_over) == ((before.fixtures[2],), ("k2m1",))
    assert found.champion == (day.number["A"], None)
    found = changes(before, day.play("AD12").now)
    assert (len(found.fixtures), found.undone, found.champion) == (1, (), None)


def test_a_withdrawal_says_who_moves():
    day = Day(3).play("AB BC")
    before = day.now
    moves = changes(before, day.withdraw("A").now).places
    assert [(day.letter[new.entrant], old.place, new.place) for old, new in moves] == [
        ("B", 2, 1),
        ("C", 3, 2),
        ("A", 1, 3),
    ]


def test_the_regulations_state_the_plans_own_tie_breaks():
    said = regulations(Plan(8, "groups", "x", 2, tie_breaks=("points", "among_tied")))
    assert "wins, points scored, wins among the tied, the draw." in said[0]
    assert all(Translator(language).say(each) != each for each in said for language in ("es", "pt"))


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ((1, "knockout", "x"), "from 2 to 128 entrants, not 1"),
        ((129, "knockout", "x"), "from 2 to 128 entrants, not 129"),
        ((8, "swiss", "x"), 'or groups, not "swiss"'),
        ((8, "knockout", "\ud800"), "a line of text"),
        ((7, "groups", "x", 4), "from 1 to 3 groups"),
        ((7, "groups", "x", 2, 4), "from 1 to 3 entrants can go on"),
        ((7, "groups", "x", 1, 1), "from 2 to 7 entrants can go on"),
        ((7, "groups", "x", 2, 2, ("points", "points")), "each is used once"),
    ],
)
def test_an_impossible_plan_is_refused(settings, reason):
    with pytest.raises(SetupError, match=reason):
        Plan(*settings)


@pytest.mark.parametrize(
    ("house", "scores", "terms", "outcome"),
    [
        ([], [(12, 30)], {}, 1),
        ([], [(15, 0)], {"target": 15}, 0),
        ([], [(30, 1), (2, 30), (3, 30)], {"best_of": 3}, 1),
        (["gallo"], [(4, 29, 30)], {}, 2),
        (["ganar-por-dos"], [(33, 31)], {}, 0),
        (["bueno-a-quince"], [(30, 1), (2, 30), (15, 3)], {"best_of": 3}, 0),
        (["bueno-a-quince"], [(14, 1), (30, 2)], {"best_of": 3}, "match 1: the match is to 30"),
        (["todo-malas"], [(14, 3)], {}, "the match is to 15, and nobody has more than 14"),
        (["gallo"], [(30, 4)], {}, "each of the 3 sides"),
        ([], [(30, 30)], {}, "cannot end level"),
        ([], [(31, 3)], {}, "write 30 for the winner, not 31"),
        ([], [(30, -1)], {}, "whole numbers"),
        ([], [(30, "4")], {}, "whole numbers"),
        ([], [30, 4], {}, "each of the 2 sides"),
        ([], [], {}, "must win 1 match"),
        ([], [(30, 1), (2, 30)], {"best_of": 3}, "must win 2 matches"),
        ([], [(30, 1), (30, 2), (3, 30)], {"best_of": 3}, "already won before match 3"),
    ],
)
def test_a_result_is_one_that_the_rules_could_give(house, scores, terms, outcome):
    rules = load("argentino", house)
    if isinstance(outcome, int):
        assert check_result(rules, scores, **terms) == outcome
    else:
        with pytest.raises(SetupError, match=outcome):
            check_result(rules, scores, **terms)
