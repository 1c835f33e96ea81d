"""Solving the rest of a hand again, against answers that are worked out apart."""

import random

import numpy as np
import pytest
from support.solved import hasty, short
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solver.deck import hands_under
from truco_rules.bots.solver.places import ENDLESS, Score, by_place
from truco_rules.bots.solver.playing.resolved import rivals_hands
from truco_rules.bots.solver.resolving import following
from truco_rules.bots.solver.resolving.following import moment_of
from truco_rules.bots.solver.resolving.holdings import holdings_of
from truco_rules.bots.solver.resolving.subgame import Stakes, Subgame, Threat
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training import counting

pytestmark = pytest.mark.slow

POINT = 0.01  # of the chance of the match
LAST_TRICK = ["3e 4c 12o", "4b 5c 6o"], "3e 4b 4c 5c 6o"  # the pie has led a 6, one trick each


class Hasty(MasterBot):
    def solution(self, players):
        return hasty(self.rules, players)


def subgame_at(game, best):
    """Where every point is worth the same. Also gives the level of each card."""
    score, rules = Score(ENDLESS, (0, 0)), game.rules
    skeleton = Solution(rules, 2).stage((0, 1), score).skeleton
    payoffs = 0.5 + POINT * (skeleton.gains(score) @ [1, -1])
    level = dict(
        zip(rules.cards, hands_under(rules, game.view(0).turn_up).level.tolist(), strict=True)
    )
    holdings, placed = holdings_of(max(level.values())), by_place(game.position)
    held = tuple(len(cards) for cards in game.position.held)
    stakes, node = (
        Stakes(skeleton, skeleton.gates(score), payoffs),
        skeleton.find(placed, game.turn),
    )
    anything = np.ones((2, holdings.sizes[1] + 1), bool)
    return Subgame(stakes, holdings, node, level.get(best, -1), held, anything), holdings, level


def one_card(level, **shares):
    """A range of last cards, each named as `c12o`."""
    found = np.zeros(max(level.values()))
    for card, share in shares.items():
        found[level[card[1:]] - 1] = share
    return found


def test_a_last_card_bluffs_once_for_every_three_calls_that_are_true():
    # To decline costs 1 and to lose 2, so only at that rate are the two answers worth the same.
    subgame, _holdings, level = subgame_at(game_after(short("argentino"), *LAST_TRICK), "6o")
    subgame.solve([one_card(level, c12o=0.2, c4o=0.8), np.ones(1)], None)
    calls = subgame.chances()[-1]
    assert calls[level["12o"] - 1] == pytest.approx(1, abs=0.01)
    assert 0.8 * calls[level["4o"] - 1] == pytest.approx(0.2 / 3, abs=0.005)
    # The rival must then accept two times in three, which leaves a true call 5/3 of a point.
    values = (subgame.values(0, np.ones(1))[0] - 0.5) / POINT
    assert values[[level["12o"] - 1, level["4o"] - 1]] == pytest.approx([5 / 3, -1], abs=0.03)


def test_a_rival_who_is_believed_to_bluff_gains_nothing_by_having_the_card():
    hands, moves = LAST_TRICK
    game, worths = game_after(short("argentino"), hands, f"{moves} truco"), []
    for is_wary in (False, True):
        subgame, _holdings, level = subgame_at(game, "6o")
        had = 0.5 + POINT * one_card(level, c12o=5 / 3, c4o=-1)
        threat = Threat(one_card(level, c12o=10), had) if is_wary else None
        subgame.solve([one_card(level, c4o=1), np.ones(1)], threat)
        best_reply = subgame.values(0, np.ones(1), is_greedy=True)[0]
        worths.append((best_reply[level["12o"] - 1] - 0.5) / POINT)
    assert worths[0] >= 2 - 0.03
    assert worths[1] <= 5 / 3 + 0.05


def takes_the_hand(rules, hands, moves, turn_up):
    """Whether the mano does, if both see all the cards and nobody calls."""
    game = game_after(rules, hands, " ".join(moves), turn_up)
    if game.turn is None:
        return game.score[0] > 0
    cards = [card for card in game.view(game.turn).hand if card in game.legal_actions()]
    results = [takes_the_hand(rules, hands, [*moves, card], turn_up) for card in cards]
    return all(results) if game.turn else any(results)


@pytest.mark.parametrize(
    "names", ["argentino", "argentino parda-apilada", "argentino sin-pardas", "paulista"]
)
def test_with_every_card_known_the_hand_goes_as_the_engine_plays_it(names):
    rules, luck = short(*names.split()), random.Random(1)
    few = [card for card in rules.cards if card[:-1] in "2345"]  # so that tricks are often tied
    for _ in range(12):
        cards, turn_up = luck.sample(few, 6), "7c" if rules.deck.turn_up else None
        hands = [" ".join(cards[:3]), " ".join(cards[3:])]
        subgame, holdings, level = subgame_at(game_after(rules, hands, cards[0], turn_up), cards[0])
        ranges = [np.zeros(holdings.sizes[count]) for count in (2, 3)]
        own = [holdings.number_of(map(level.get, held)) for held in (cards[1:3], cards[3:])]
        ranges[0][own[0]] = ranges[1][own[1]] = 1
        subgame.solve(ranges, None)
        points = (subgame.values(0, ranges[1])[0][own[0]] - 0.5) / POINT
        wins = takes_the_hand(rules, hands, cards[:1], turn_up)
        assert points == pytest.approx(1 if wins else -1, abs=0.1), hands


def test_no_reply_gains_much_on_the_strategy_for_whole_ranges():
    game = game_after(short("venezolano"), ["7c 3o 10o", "2b 6b 7e"], "10o", "7b")
    subgame, holdings, _level = subgame_at(game, "10o")
    ranges = [np.full(holdings.sizes[count], 1 / holdings.sizes[count]) for count in (2, 3)]
    subgame.solve(ranges, None)

    def together(**options):
        return sum(subgame.values(p, ranges[1 - p], **options)[0] @ ranges[p] for p in (0, 1))

    assert together() == pytest.approx(1, abs=1e-5)
    assert 1 <= together(is_greedy=True) < 1 + 0.05 * POINT


def test_a_bluff_is_worth_what_the_rival_who_meets_it_lets_it_have():
    rules, hands, moves = (
        short("venezolano"),
        ["2b 6b 7e", "7c 3o 10o"],
        "envido quiero 6b 7c 3o truco",
    )
    game = game_after(rules, hands, moves, "7b", target=24, score=(15, 12))
    bot = Hasty(rules, 0)
    stated = {option.move: option.value for option in bot.decide(game.view(1)).options}
    hands_before, weights = rivals_hands(reading := bot._reading(game.view(1)), moment_of(reading))
    game.apply("retruco")
    answering = moment_of(bot._reading(game.view(0))).subgame
    own = hands_before.holdings.number_of([hands_before.level[rules.number("10o")]])
    follows = answering.values(1, hands_before.by_holding(weights))[0][own]
    assert stated["retruco"] == pytest.approx(follows, abs=0.03)
    assert stated["retruco"] <= stated["no_quiero"] + 0.03


@pytest.mark.parametrize("score", [(0, 0), (8, 0)])
def test_a_hand_is_not_given_away_while_a_card_can_still_win_it(score):
    # The first trick is lost. The 5 loses the hand at once, and the perico leaves it a chance.
    rules = short("venezolano")
    game = game_after(rules, ["6b 11e 5c", "12b 3b 4o"], "6b 12b 3b", "1e", score=score)
    chances = {o.move: o.chance for o in Hasty(rules, 0).decide(game.view(0)).options}
    assert chances["5c"] == 0
    assert chances["11e"] > 0.5


@pytest.mark.parametrize("moves", ["4c", "4c truco", "4c 5o 5e", "4c truco quiero 5o 5e retruco"])
def test_a_decision_does_not_depend_on_which_were_solved_before_it(moves):
    rules, hands = short("argentino-tradicional"), ["3e 7c 4c", "5o 5e 1b"]

    def decided(moves):
        game = game_after(rules, hands, moves)
        return Hasty(rules, 0).decide(game.view(game.turn))

    for count in range(len(moves.split())):
        decided(" ".join(moves.split()[:count]))
    in_turn = decided(moves)
    following._kept.clear()
    assert decided(moves) == in_turn


@pytest.mark.parametrize("names", ["venezolano", "paulista", "valenciano", "uruguayo flor-callada"])
def test_every_decision_after_the_first_card_is_solved_again_however_oddly_the_hand_goes(names):
    rules, luck, asked = short(*names.split()), random.Random(2), 0
    game = tr.Game(rules, 2, 10_000, seed=2)
    while asked < 25:
        if game.turn is None:
            game.deal()
            continue
        view = game.view(game.turn)
        reading = Hasty(rules, 0)._reading(view)
        is_laid = any(isinstance(event, tr.events.CardPlayed) for event in view.history)
        if is_laid and (view.waiting is None or view.waiting.chant == "truco"):
            spread, _weights = rivals_hands(reading, moment_of(reading))
            assert sorted(game.position.dealt[1 - view.seat]) in np.sort(spread.cards).tolist()
            asked += 1
        usual = [
            m for m in view.legal if m not in ("mazo", "no_quiero") and game.move(m).amount < 2
        ]
        cheap = [m for m in usual if not game.move(m).call or game.move(m).call.accepted.is_fixed]
        game.apply(luck.choice(cheap or view.legal))


def contests_after(lead, hands):
    """The envido as it is solved blind, and as the pie reads it once that card is led."""
    rules = short("venezolano")
    reading = Hasty(rules, 0)._reading(game_after(rules, hands, lead, "7b").view(1))
    return reading.solution.envido((0, 1), reading.score), reading.biddings["envido"].contest


@pytest.mark.parametrize("lead", ["4c", "7c", "3o", "10o"])
def test_once_a_card_is_led_no_reply_gains_much_on_the_envido(lead):
    blind, again = contests_after(lead, [f"{lead} 1e 12b", "2b 6b 7e"])
    node = again.openings[1]
    ranges = again.reach(node, again.chances, again.dealt)
    ranges /= ranges.sum(axis=1, keepdims=True)

    def open_to_replies(chances):
        """What the two best replies gain between them, which is 0 at an equilibrium."""
        chances, best = np.where(np.arange(len(chances))[:, None] == node, 1, chances), []
        for place in (0, 1):
            work = again._work(ranges)
            counting.sweep(again.tree, again.solved_for[0], chances, place, True, work)
            best.append(work.values[node] @ ranges[place])
        return sum(best)

    assert 0 <= open_to_replies(again.chances) < 0.25 * POINT < open_to_replies(blind.chances)


def test_a_card_that_is_led_rules_out_the_counts_that_it_cannot_make():
    # With a 7 in the hand, no count is under 7.
    blind, again = contests_after("7c", ["7c 1e 12b", "2b 6b 7e"])
    is_under = blind.counts.values < 7
    assert again.dealt[0, is_under].sum() < 1e-6 < 0.05 < blind.dealt[0, is_under].sum()


def test_a_rival_who_calls_with_good_cards_is_not_taken_for_a_bluffer():
    # The mano has the last card, against a 6. Calling more with a 12 makes a call more true.
    subgame, _holdings, level = subgame_at(game_after(short("argentino"), *LAST_TRICK), "6o")
    subgame.solve([one_card(level, c12o=0.2, c4o=0.8), np.ones(1)], None)
    good, poor, solved = level["12o"] - 1, level["4o"] - 1, subgame.chances()[-1]
    honest, liar = (subgame.chances(np.array(h))[-1] for h in ([0.9, -0.9, 0], [-0.9, 0.9, 0]))
    assert honest[good] >= solved[good] > 5 * liar[good]
    assert liar[poor] > 0.9 > solved[poor] > 5 * honest[poor]
