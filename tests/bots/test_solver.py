"""The solver against exact answers, on games small enough to have them."""

import itertools
from collections import Counter

import numpy as np
import pytest
from support import load, write

import truco_rules as tr
from truco_rules.bots.solver.deck import Grain, level_table, random_deals
from truco_rules.bots.solver.places import Score, opening
from truco_rules.bots.solver.training import layout, solving, walk
from truco_rules.bots.solver.training.contest import Contest, before_envido
from truco_rules.bots.solver.training.equity import visits
from truco_rules.bots.solver.training.skeleton import Skeleton
from truco_rules.bots.solver.training.stage import NO_HABITS, Learner, SolvedStart
from truco_rules.engine.machine.compiling import compiled

TINY = """
format: 1
name: tiny
match: {players: [2], target: 30}
deck: {suits: {e: {name: e}, b: {name: b}, o: {name: o}}, ranks: [1, 2, 3]}
cards: {order: [3, 2, 1]}
chants:
  truco:
    when: own_turn
    opens: [truco]
    calls: {truco: {accepted: 3, declined: 1}}
"""
LEVEL = Score(30, (0, 0))


def exploitability(rules, stage):
    """The points a hand that a perfect rival wins, found by walking the engine with every deal."""
    flat, levels = compiled(rules).flat, level_table(rules)[0]
    card_of = {level: card for card, level in enumerate(levels)}
    hands = list(itertools.combinations(range(len(levels)), 3))
    pairs = ((a, b) for a in hands for b in hands if not set(a) & set(b))
    often = Counter(tuple(tuple(sorted(levels[list(h)])) for h in pair) for pair in pairs)
    all_deals = np.array(list(often), np.int8)
    gates, strategy = stage.skeleton.gates(LEVEL), stage.strategy(0)

    def value(position, hero, deals, words, weights):
        """By deal, the hero's points times the deal's weight."""
        if position.turn == -1 or not len(deals):
            return weights * (position.score[hero] - position.score[1 - hero])
        seat, totals = position.turn, []
        node = stage.skeleton.find(position, seat)
        chances, _ = stage.chances(strategy, gates, deals, words, node, NO_HABITS[0])
        held = words[:, None] >> 3 * seat + np.arange(3) & 1 == 0
        position.held[seat] = list(card_of.values())
        for code in set(flat.legal(position, seat)) - {"mazo"}:
            move, after, later = flat.moves[code], position.copy(), words.copy()
            flat.run(after, seat, move, move.trigger)
            if move.card >= 0:
                fits = held & (deals[:, seat] == levels[move.card])
                able, chance = fits.any(axis=1), (chances[:, :3] * fits).sum(axis=1)
                level, ends = int(levels[move.card]), position.played != 0
                walk.all_lay(stage.board, later, seat, fits.argmax(axis=1), level, ends)
            else:
                able = np.ones(len(deals), bool)
                chance = chances[:, {"no_quiero": 0, "quiero": 1, "truco": layout.FIRST_CALL}[code]]
                if move.call:
                    walk.all_call(stage.board, later)
            reach = weights if seat == hero else weights * chance
            total = np.full(len(deals), -np.inf if seat == hero else 0.0)
            total[able] = value(after, hero, deals[able], later[able], reach[able])
            totals.append(total)
        if seat != hero:
            return np.sum(totals, axis=0)
        own = deals[:, hero] @ [16, 4, 1]
        best = np.argmax([np.bincount(own, total)[own] for total in totals], axis=0)
        return np.array(totals)[best, np.arange(len(deals))]

    weights = np.array(list(often.values())) / often.total()
    start = (all_deals, np.zeros(len(often), np.int64), weights)
    return np.mean([value(opening(rules, (0, 1), LEVEL), hero, *start).sum() for hero in (0, 1)])


def test_exploitability_falls_toward_nothing_on_a_tiny_deck():
    rules = tr.load(write("tiny.yaml", TINY))
    root = opening(rules, (0, 1), LEVEL)
    stage = SolvedStart(
        rules, Skeleton(root, root.turn), Grain(3, 3, 3, moments=1, thrifty=False), 1 << 14
    )
    shape = stage.shape(stage.skeleton.gains(LEVEL) @ [1.0, -1.0], stage.skeleton.gates(LEVEL))
    learner, deals = Learner(stage, shape, 0), random_deals(rules, (0, 1), 50_000, 0)
    found = []
    for rounds in (300, 10_000, 1_000_000):
        list(learner.train(deals, np.zeros(len(deals), np.int64), rounds, 10))
        stage.keep([learner])
        found.append(exploitability(rules, stage))
    assert found[0] > 2 * found[1] > 4 * found[2] >= 0
    assert found[2] < 0.04  # of a point, in hands that are worth one or three


def test_the_envido_comes_close_to_an_equilibrium():
    contest = Contest(before_envido(load("argentino"), (0, 1), Score(30, (22, 22))), "envido")
    shares, found = contest.counts.shares, []
    for rounds in (3, 400):
        contest.solve(rounds, lambda paid: paid[0] - paid[1])
        best = [contest.worths(place, greedy=True) @ shares for place in (0, 1)]
        found.append((best[0] - best[1]) / 2)
    assert found[0] > 0.1
    assert 0 <= found[1] < 0.002


@pytest.mark.parametrize("players", [2, 4])
def test_the_better_count_wins_a_contest_as_often_as_the_cards_say(players):
    sides = (0, 1) * (players // 2)
    contest = Contest(before_envido(load("argentino"), sides, LEVEL), "envido")
    counts = np.random.default_rng(0).choice(
        contest.counts.values, (200_000, players), p=contest.counts.shares
    )
    # Everyone moves at random, whatever the count, and the earlier of equal counts wins.
    expected = np.mean(counts.argmax(axis=1) % 2 == 0)
    assert contest.frequencies().sum(axis=0) == pytest.approx([expected, 1 - expected], abs=0.005)


def test_a_seat_that_puts_a_card_away_is_expected_to_count_more():
    rules = load(write("three.yaml", "format: 1\nname: three\nextends: [argentino, gallo]"))
    contest = Contest(before_envido(rules, (0, 0, 1), LEVEL), "envido")
    first, second, alone = contest.dealt[:, contest.counts.values < 20].sum(axis=1)
    # Three cards are of three suits, and so count under 20, in 40.5% of hands. Four are of
    # four suits in 10.9%, and a pair is sometimes broken up for the sake of the tricks.
    assert first == second == pytest.approx(30 * 20 / (39 * 38), abs=0.001)
    assert 30 * 20 * 10 / (39 * 38 * 37) < alone < 0.25


def test_the_same_rounds_give_the_same_solution_and_progress_rises():
    rules, told = tr.load(write("tiny.yaml", TINY)), []
    first, second = solving.solve(rules, 2, 4000, told.append), solving.solve(rules, 2, 4000)
    for one, other in zip(first.stages.values(), second.stages.values(), strict=True):
        assert np.array_equal(one.strategies, other.strategies)
    assert told == sorted(told)
    assert told[0] == 0 < 0.9 < told[-1] <= 1


def test_the_chance_of_the_match_rises_with_the_score_and_holds_for_any_target():
    equity = solving.solve(tr.load(write("tiny.yaml", TINY)), 2, 4000).equity
    for target in (3, 30, 200):
        gains = np.array([[n * target // 3, 0] for n in range(4)])
        chances = equity.after_hand(Score(target, (0, 0)), gains)
        assert chances[0] == pytest.approx(0.5, abs=0.1)
        assert list(chances) == sorted(set(chances))
        assert chances[-1] == 1


def test_a_match_to_two_by_tossing_a_coin_visits_each_score_as_often_as_it_should():
    no_side_bet = (np.zeros((2, 2, 1, 2), int), np.ones((2, 2, 1)))
    toss = (np.tile(np.eye(2, dtype=int), (2, 2, 1, 1)), np.full((2, 2, 2), 0.5))
    assert visits(2, no_side_bet, toss)[1:, 1:].tolist() == [[0.5, 0.5], [0.5, 1.0]]
