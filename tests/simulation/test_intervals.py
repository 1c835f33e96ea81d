"""Intervals are as wide as the evidence, and luck is seldom taken for a difference."""

import csv
import json
import math
import random
import re
from functools import cache

import pytest
from support import load, truco, write

import truco_rules as tr
from truco_rules.simulation import student
from truco_rules.simulation.counting import count_match
from truco_rules.simulation.matches import TooLong, play
from truco_rules.simulation.moments import Moments
from truco_rules.simulation.study import Report, measured, merged, plans_for, totals_of


@pytest.mark.parametrize(
    ("freedom", "of_the_tables"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (10, 2.228), (29, 2.045), (120, 1.980), (10**9, 1.960)],
)
def test_t_is_as_published(freedom, of_the_tables):
    assert student.reach(freedom) == pytest.approx(of_the_tables, rel=1e-3)


def test_far_tails_are_as_published():
    assert student.tail(3.659, 29) == pytest.approx(0.001, rel=0.01)
    assert student.tail(-3.460, 60) == pytest.approx(0.001, rel=0.01)


@cache
def population():
    """Two sides drawn from the same matches are games that play the same, on unrelated deals."""
    rules = load("argentino-flor")
    plans = plans_for(rules, rules, None, 15, seed=0)
    referees = (plans[0].referee(number, ["random"] * 2) for number in range(600))
    return plans, [count_match(rules, 15, play(referee)) for referee in referees]


def drawn(luck, matches):
    plans, counts = population()
    return totals_of(plans, [luck.choices(counts, k=2) for _ in range(matches)])


@pytest.mark.slow
@pytest.mark.parametrize("matches", [3, 10, 30, 100])
def test_at_most_one_run_in_twenty_has_a_false_star_on_any_figure(matches):
    luck, (plans, _counts) = random.Random(matches), population()
    reports = (Report(plans, drawn(luck, matches)) for _ in range(400))
    assert sum(any(f.real for f in report.figures.values()) for report in reports) <= 20


@pytest.mark.slow
def test_nor_do_more_for_someone_who_looks_after_every_batch():
    luck, (plans, _counts) = random.Random(0), population()
    watched = plain = 0
    for _ in range(40):
        totals, seen, starred = {}, set(), set()
        for _ in range(15):
            report = Report(plans, totals := merged(totals, drawn(luck, 15)))
            seen |= report.real_at_any_time
            starred |= {name for name, figure in report.figures.items() if figure.real}
        watched, plain = watched + bool(seen), plain + bool(starred)
    assert watched <= 2 < plain  # which shows that the stricter test is needed


def test_the_test_for_any_time_holds_its_level_over_many_looks():
    luck, alarms = random.Random(2), 0
    for _ in range(400):
        total = squares = 0.0
        for count in range(1, 400):
            total, squares = total + (x := luck.gauss(0, 1)), squares + x * x
            variance = count > 1 and (squares - total**2 / count) / (count - 1)
            if (
                variance
                and student.tail_at_any_time(total / (variance * count) ** 0.5, count - 1) < 0.1
            ):
                alarms += 1
                break
    assert 10 <= alarms <= 40


def test_many_observations_in_few_matches_are_not_judged():
    rules = load("argentino")
    silent = tr.loads({"extends": "argentino", "chants": {"truco": {"opens": []}}})

    def is_real(matches):
        report = tr.simulate(rules, matches, bot="random", against=silent)
        return report.figures["calls.truco.per_hand"].real, bool(report.real_at_any_time)

    assert (is_real(29), is_real(30)) == ((False, False), (True, True))


def test_what_was_never_seen_may_yet_happen():
    # Three in so many trials would go unseen one time in twenty.
    never = Moments.of([(0, 20, 0, 20)] * 50)
    assert never.ratio(0, is_share=False).high >= 3 / 1000
    assert never.ratio(0, is_share=True).high >= 3 / 1000
    gap = never.difference(is_share=False).estimate
    assert gap.low <= -3 / 1000 < 3 / 1000 <= gap.high


@pytest.mark.parametrize("matches", [2, 3, 10, 100])
@pytest.mark.parametrize("chance", [0.02, 0.5])
def test_rates_and_differences_cover_the_truth_at_any_size(matches, chance):
    luck, rates, gaps = random.Random(matches), 0, 0

    def calls(each):
        return sum(luck.random() < each for _ in range(10))

    for _ in range(200):
        moments = Moments.of([(calls(chance), 10, calls(chance / 2), 10) for _ in range(matches)])
        rate, gap = moments.ratio(0, is_share=False), moments.difference(is_share=False).estimate
        rates += rate.low <= chance <= rate.high
        gaps += gap.low <= chance / 2 <= gap.high
    assert min(rates, gaps) >= 183  # 190 are expected, give or take 3


@pytest.mark.parametrize("matches", [1, 2, 40])
@pytest.mark.parametrize("against", [(), ("--against", "argentino-flor")])
def test_no_interval_is_a_point(matches, against):
    def simulated(*options):
        rules = ("--rules", "argentino-flor", *against, "--bot", "random", "--target", 2)
        return truco("simulate", *rules, "--matches", matches, "--jobs", 1, *options).stdout

    printed = re.findall(r"\[(\S+), (\S+)\]", simulated())
    assert printed
    assert all(float(low) < float(high) < math.inf for low, high in printed)
    figures = json.loads(simulated("--format", "json"), parse_constant=pytest.fail)["figures"]
    for figure in figures.values():
        for found in filter(None, map(figure.get, ("estimate", "against", "difference"))):
            assert found["high"] is None or found["low"] < found["high"]
    first = next(csv.DictReader(simulated("--format", "csv").splitlines()))
    is_unbounded = figures["hands_per_match"]["estimate"]["high"] is None
    assert is_unbounded == (first["high"] == "") == (matches == 1)


def test_the_heading_gives_both_targets():
    write("short.yaml", "extends: argentino\nmatch: {target: 9}\n")
    command = ("simulate", "--rules", "short.yaml", "--against", "argentino", "--matches", 2)
    command += ("--bot", "random", "--jobs", 1)
    assert truco(*command).stdout.startswith("2 matches of short to 9, and of argentino to 30: ")
    assert "2 players, to 5, " in truco(*command, "--target", 5).stdout
    settings = json.loads(truco(*command, "--format", "json").stdout)
    assert (settings["target"], settings["against_target"]) == (9, 30)


def test_a_match_is_given_up_past_its_moves():
    plans = plans_for(load("paulista"), None, None, 10_000, seed=0)
    with pytest.raises(TooLong):
        measured(plans, "random", [0], most_moves=500)


def test_a_table_gives_the_odds_of_both_games():
    options = ["--rules", "argentino", "--against", "argentino-flor", "--matches", 1]
    printed = truco("simulate", *options, "--format", "csv").stdout
    flor = next(row for row in csv.DictReader(printed.splitlines()) if row["figure"] == "odds.flor")
    three_of_a_suit = 4 * math.comb(10, 3) / math.comb(40, 3)
    assert (flor["value"], float(flor["against"])) == ("", pytest.approx(three_of_a_suit))


def test_two_files_of_one_name_are_told_apart():
    for path in ("casa.yaml", "casa.yml"):
        write(path, "extends: argentino\n")
    printed = truco("simulate", "--rules", "casa.yaml", "--against", "casa.yml", "--matches", 1)
    assert "A is casa.yaml and B is casa.yml" in printed.stdout


def test_a_seed_that_is_no_number_is_named():
    with pytest.raises(tr.SetupError, match="the seed must be a whole number, not None"):
        tr.simulate(load("argentino"), 2, seed=None)
