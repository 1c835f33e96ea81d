"""`master` with a solution of very few rounds: what must hold however little it has learnt."""

import dataclasses
import pickle
import subprocess
import sys
from functools import cache
from itertools import islice

import numpy as np
import pytest
from support import HOUSE_RULES, TABLES, THOROUGH, random_play, write
from support.clause_games import rules_from
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solver.places import Score
from truco_rules.bots.solver.playing.decision import Care
from truco_rules.bots.solver.playing.habits import IN_SIDE_BETS
from truco_rules.bots.solver.playing.resolved import believed
from truco_rules.bots.solver.training import solving
from truco_rules.bots.solver.training.layout import BLUFFING, CALLING
from truco_rules.house import house_rules

pytestmark = pytest.mark.slow


@cache
def load(names):
    return tr.load(
        write("rules.yaml", f"format: 1\nname: x\nextends: [{names}]\nmatch: {{target: 12}}")
    )


@cache
def solved(rules, players):
    return solving.solve(rules, players, 3000)


class Hasty(MasterBot):
    def solution(self, players):
        return solved(self.rules, players)

    def care(self):
        return Care(deals=240)


def position(moves, hands, names="argentino", score=(0, 0), target=30, turn_up=None):
    return game_after(load(names), hands, moves, turn_up, target=target, score=score)


def decision(game, seed=0):
    return Hasty(game.rules, seed).decide(game.view(game.turn))


def made(game):
    """Every move that has any chance, under a few seeds."""
    return {o.move for seed in range(3) for o in decision(game, seed).options if o.chance}


def play_along(rules, players, moves):
    """Ask `master` for its move all through a match in which seats also call out of turn."""
    teams = len(set(rules.teams_of(players)))
    game = tr.Game(rules, players, score=(6, 9, 3)[:teams], seed=players)
    bot = Hasty(rules, 0)
    for _ in zip(range(moves), random_play(game, 3), strict=False):
        if game.turn is None:
            bot.observe(game.view(0))
            continue
        view = game.view(game.turn)
        assert bot.choose(view) in view.legal
        if view.dealt and len(view.legal) > 1:
            options = bot.decide(view).options
            assert sum(option.chance for option in options) == pytest.approx(1)
            assert all(-1e-9 <= option.value <= 1 + 1e-9 for option in options)


QUICK = [("argentino", 2), ("venezolano-tradicional", 2), ("paulista", 4), ("argentino, gallo", 3)]
SLOW = [
    ("argentino-pica-pica", 6),
    ("valenciano", 4),
    ("uruguayo, al-final, gallo", 3),
    ("uruguayo, flor-callada, al-final, parda-apilada", 2),
    ("argentino-paraguaya, sin-subir-de-mas, hasta-igualar, privando", 2),
    *(table for table in TABLES if THOROUGH),
]


@pytest.mark.parametrize(
    ("names", "players"), QUICK + [pytest.param(*table, marks=pytest.mark.slow) for table in SLOW]
)
def test_it_moves_legally_at_every_table(names, players):
    play_along(load(names), players, 30)


@pytest.mark.parametrize("name", HOUSE_RULES if THOROUGH else ["sin-pardas"])
def test_it_moves_legally_under_a_house_rule(name):
    rule = next(rule for rule in house_rules() if rule.name == name)
    game = next(game for game in ("argentino", "venezolano") if rule.why_not(game) is None)
    rules = load(f"{game}, {name}")
    play_along(rules, rules.players[0], 20)


@pytest.mark.parametrize("moves", ["", "4c 5o 5e", "4c truco", "envido no_quiero 4c 5o 5e"])
def test_cards_that_it_cannot_see_never_change_its_decision(moves):
    strong, weak = (position(moves, ["3e 7c 4c", f"5o 5e {last}"]) for last in ("1e", "4b"))
    assert strong.turn == 0
    assert decision(strong) == decision(weak)
    assert decision(strong) != decision(position(moves, ["1e 7c 4c", "5o 5e 4b"]))


def test_nor_do_a_partners_cards_that_no_sena_has_told():
    strong, weak = (
        position(
            "", ["Ae Ko 4c", "5o 5e 6p", partner, "Qo Qe Qp"], "paulista", target=12, turn_up="7c"
        )
        for partner in ("3p 3c 3e", "4p 4o 4e")
    )
    assert decision(strong) == decision(weak)


def test_nor_do_any_of_the_others_once_partners_solve_the_hand_again():
    def hands(rival, partner):
        return ["1e 5c 4c", f"3b 4o {rival}", f"6b 10o {partner}", "5o 10b 11c"]

    strong, weak = (position("1e 4o 6b 5o", hands(*last)) for last in (("7e", "1b"), ("4e", "5e")))
    assert decision(strong) == decision(weak)


@pytest.mark.filterwarnings("error")
def test_a_seat_out_of_turn_is_not_made_to_lay_a_card():
    game = position("1e 4o 6b 5o 5c", ["1e 5c 4c", "3b 4o 12e", "6b 10o 11e", "5o 10b 11c"])
    options = Hasty(game.rules, 0).decide(game.view(0)).options
    assert sum(option.chance for option in options) == pytest.approx(1)


def test_partners_know_that_a_count_has_given_their_bluff_away():
    # With the 5 of cups shown, 29 means the 4 of cups. Nobody will decline, so a call loses two.
    hands = ["1e 5c 4c", "3b 4o 12e", "6b 10o 11e", "5o 10b 11c"]
    game = position("envido quiero 1e 4o 6b 5o 5c 3b 10o 10b 12e 11e 11c", hands)
    values = {option.move: option.value for option in decision(game).options}
    reading = Hasty(game.rules, 0)._reading(game.view(0))
    (two_lost,) = reading.chances_of_match(reading.score, np.array([[0, 2]]))
    assert values["truco"] == pytest.approx(two_lost, abs=0.003)


class TestCertainPositions:
    def test_it_never_raises_a_bet_that_already_wins_the_match(self):
        hands = ["4e 5o 6c", "1e 1b 3o"]
        game = position("truco quiero 4e", hands, "venezolano-tradicional", (20, 22), 24, "7b")
        assert "retruco" in game.legal_actions()
        assert "retruco" not in made(game)

    def test_it_never_calls_in_a_hand_that_everyone_can_see_is_lost(self):
        game = position("3e 4b 1e", ["3e 1e 4c", "4b 5c 6o"])
        assert "truco" in game.legal_actions()
        assert "truco" not in made(game)

    def test_it_never_declines_with_the_two_best_cards(self):
        assert "no_quiero" not in made(position("envido no_quiero truco", ["4e 5o 6c", "1e 1b 3o"]))

    def test_it_never_declines_the_rivals_last_point(self):
        game = position("falta_envido", ["7e 6e 4c", "4b 5c 6o"], score=(29, 10))
        assert made(game) == {"quiero"}

    def test_at_a_table_of_three_it_knows_that_its_partners_win_is_not_its_own(self):
        game = tr.Game(load("argentino, gallo"), 3, 30, score=(5, 28, 5), mano=0)
        game.deal(["7e 6e 4c", "4o 5c 6b", "1e 10o 11b 4b"])
        game.apply("4b_away")
        values = {option.move: option.value for option in decision(game).options}
        assert values["envido"] < 0.05  # accepted and won, it gives the partner the match

    def test_a_needless_raise_with_cards_that_cannot_lose_is_still_worth_the_match(self):
        game = position("4c truco", ["4c 1e 1b", "5o 6c 7b"], score=(28, 20))
        options = {option.move: option for option in decision(game).options}
        assert (options["retruco"].chance, options["retruco"].value > 0.9) == (0, True)

    def test_after_a_tied_first_trick_it_lays_the_only_card_that_wins(self):
        game = position("3e 3b 2c", ["3e 2c 4c", "3b 7o 6o"])
        assert made(game) <= {"7o", "truco"}

    @pytest.mark.parametrize("seed", range(6))
    def test_with_partners_it_never_lets_a_trick_go_that_loses_the_hand(self, seed):
        hands = ["6e 12e 2e", "7o 7c 10e", "12o 10o 2o", "11o 10b 12c"]
        moves = "real_envido no_quiero 6e 7c 2o truco quiero 10b 10o 11o 12e"
        options = decision(position(moves, hands, "argentino-tradicional"), seed).options
        assert {option.move: option.chance for option in options}["10e"] == 0

    def test_answering_for_a_partner_it_goes_by_its_own_score(self):
        # The partner would decline, since the points would give this seat the match.
        game = tr.Game(load("argentino, gallo"), 3, 30, score=(5, 20, 5), mano=0)
        game.deal(["4o 5c 6b", "7e 6e 4c", "1e 10o 11b 4b"])
        for move in ("4b_away", "envido", "falta_envido"):
            game.apply(move)
        assert game.turn == 0
        options = Hasty(game.rules, 0).decide(game.view(1)).options
        assert {option.move for option in options if option.chance} == {"quiero"}

    def test_on_the_brink_it_plays_when_its_partner_shows_the_best_cards(self):
        hands = ["4o 5e 6o", "Ko Ke Kp", "Qp Qc 3e", "4p 4c 4e"]
        assert made(position("", hands, "paulista", (11, 9), 12, "7c")) == {"quiero"}

    def test_it_reads_the_last_card_from_a_declared_count(self):
        # With the 6 of swords and a 4 shown, 33 can only mean the 7 of swords.
        hands = ["6e 7e 4c", "3b 4o 3o"]
        game = position("envido quiero 4c 3b 4o 6e truco", hands)
        cards, _weights = believed(Hasty(game.rules, 0)._reading(game.view(1)), 100)
        assert [[game.rules.cards[card] for card in deal[0]] for deal in cards] == [
            ["4c", "6e", "7e"]
        ]
        # To play on is a bluff, now or after that card, and gains nothing on giving up.
        values = {option.move: option.value for option in decision(game).options}
        assert max(values.values()) < values["no_quiero"] + 0.002


def test_it_plays_on_after_a_trick_that_ended_with_a_lone_fold():
    hands = ["3e 4c 5o", "4b 5c 6o", "4e 5e 6e", "4o 5b 6b"]
    game = position("3e 4b 4e mazo", hands, "argentino-torneo")
    assert made(game) <= {"4c", "5o", "truco"}


class TestKindsOfMove:
    def test_it_puts_away_the_card_that_does_least(self):
        game = tr.Game(load("argentino, gallo"), 3, mano=0)
        game.deal(["4e 5o 6c", "4o 5c 6o", "1e 7e 1b 4c"])
        assert made(game) == {"4c_away"}

    def test_a_beaten_card_goes_face_down(self):
        hands = ["1e 4b 6c", "4c 5o 12e"]
        game = position("envido no_quiero 1e", hands, "venezolano-tradicional", turn_up="7b")
        cards = {move for move in made(game) if game.move(move).card >= 0}
        assert cards
        assert all(move.endswith("_down") for move in cards)

    def test_it_folds_rather_than_show_a_last_card_that_loses(self):
        game = position("truco quiero 3e 4b 4c 5c 6o", ["3e 4c 5o", "4b 5c 6o"])
        assert made(game) == {"mazo"}

    def test_it_takes_a_redeal_of_the_worst_cards(self):
        assert made(position("", ["4e 5o 6c", "1e 1b 3o"], "argentino-paraguaya")) == {"paraguaya"}

    def test_it_keeps_to_the_moves_that_a_partner_has_asked_for(self):
        game = position("", ["1e 7e 4c", "4b 5c 6o"])
        view = dataclasses.replace(game.view(0), legal=("4c", "truco"))
        assert {o.move for o in Hasty(game.rules, 0).decide(view).options} == {"4c", "truco"}


@pytest.mark.parametrize("by", ["sena", "phrase"])
def test_what_a_partner_tells_changes_what_a_hand_is_worth(by):
    def worth(sena, phrase):
        hands = ["Ko Ke Kp", "4o 5e 6o", "4p 4c 4e", "Qp Jc Je"]
        game = position("truco", hands, "paulista", target=12, turn_up="7c")
        if by == "sena":
            game.signal(3, sena)
        else:
            game.announce(3, tr.events.PhraseSaid(3, phrase))
        return next(option.value for option in decision(game).options if option.move == "quiero")

    assert worth("zap", "tengo") > worth("nada", "nada") + 0.02


def test_with_no_card_seen_and_no_habit_it_keeps_close_to_the_envidos_equilibrium():
    hands = ["4e 5o 6c", "7e 10o 11c", "4e 10e 6c", "7e 10e 6c", "7e 3e 6c", "7e 6e 4c"]
    strayed = []
    for hand in hands:
        options = decision(position("", [hand, "4b 5b 6b"])).options
        calls = [o for o in options if "envido" in o.move]
        strayed.append(abs(sum(o.chance - o.solved for o in calls)))
    assert sum(strayed) / len(hands) < 0.15


def test_it_leans_on_a_habit_only_as_the_evidence_grows():
    bot, degrees = Hasty(load("argentino"), 0), []
    game = position("falta_envido quiero", ["4e 5o 6c", "4b 5c 7o"], target=200)
    for _ in range(8):
        degrees.append(bot.habits().degrees[IN_SIDE_BETS[0]])
        bot.observe(game.view(1))
    assert degrees[0] == 0
    assert degrees == sorted(degrees)
    assert degrees[1] < 0.5 < degrees[-1]


@pytest.mark.parametrize(
    ("hand", "moves", "habit"),
    [
        ("1e 1b 4c", "truco quiero 1e 4b 1b 5c", CALLING),
        ("4e 5o 6c", "truco quiero 4e 5c 7o 5o", BLUFFING),
    ],
)
def test_it_tells_a_rival_who_calls_with_good_cards_from_one_who_bluffs(hand, moves, habit):
    bot, game = Hasty(load("argentino"), 0), position(moves, [hand, "4b 5c 7o"], target=200)
    for _ in range(8):
        bot.observe(game.view(1))
    degrees = bot.habits().degrees
    assert degrees[habit] > 0.5 > degrees[CALLING + BLUFFING - habit]


@pytest.mark.parametrize("moves", ["4c mazo", "truco mazo"])
def test_it_learns_from_a_hand_that_the_pie_folds_at_once(moves):
    game = position(moves, ["3e 7c 4c", "5o 5e 1b"], "argentino-tradicional")
    bot = Hasty(game.rules, 0)
    bot.observe(game.view(0))
    assert bot.evidence is not None


def test_a_seed_repeats_and_a_bot_pickles_without_its_solution():
    game = position("4c", ["3e 7c 4c", "5o 5e 1e"])
    bot = Hasty(game.rules, 7)
    assert bot.decide(game.view(1)) == decision(game, 7)
    state = {name: value for name, value in vars(bot).items() if name != "rules"}
    assert len(pickle.dumps(state)) < len(pickle.dumps(game.rules)) + 12_000


def test_the_other_levels_load_neither_numpy_nor_numba():
    code = (
        "import sys, truco_rules as tr, truco_rules.cli.main\n"
        "rules = tr.load('argentino')\n"
        "tr.arena('expert', 'normal', rules, 1, target=1), tr.make_bot('master', rules)\n"
        "from truco_rules.bots.solver import library\n"
        "print(library.is_ready(rules, 2), {'numpy', 'numba'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout == "False set()\n"


WORKED_OUT = """
extends: argentino-flor
match: {target: 12}
moves: {mazo: {only_if: {trick: 3}}}
chants:
  truco:
    uncalled: {if: {score: 2}, then: 2, else: 1}
    only_if: {score: [0, 7]}
    calls:
      truco: {accepted: {if: {rival_score: 4}, then: 5, else: 2}}
      retruco: {only_if: {score: 7}, accepted: 6}
      vale_cuatro: {accepted: 7}
  envido: {calls: {real_envido: {only_if: {lacks: {to: 5}}, adds: {sum: [score, 1]}}}}
  flor: {uncontested: {if: trailing, then: 4, else: 3}}
"""


def test_its_model_has_the_amounts_and_conditions_that_read_the_score():
    solution, sides = solved(rules_from(WORKED_OUT), 2), (0, 1)

    def at(*points):
        score = Score(12, points)
        skeleton = solution.stage(sides, score).skeleton
        contest = solution.envido(sides, score)
        opens = contest.moves(contest.openings[0])
        real = contest.moves(opens["real_envido"])["quiero"] if "real_envido" in opens else None
        wins = {*skeleton.gains(score)[:, 0].tolist()}
        return wins, real and contest.points[contest.ends.index(real)]

    lost_or_declined = {0, 1, 2, 3}
    assert at(0, 0) == (lost_or_declined | {6, 7}, None)
    assert at(2, 4) == (lost_or_declined | {5, 6, 7}, None)
    assert at(7, 1)[1] == ((8, 0), (0, 2))


def test_it_raises_at_the_one_score_that_allows_it():
    rules, hands = rules_from(WORKED_OUT), ["4e 5o 6c", "1e 1b 7o"]
    for score, may_raise in (((0, 7), True), ((0, 6), False)):
        game = game_after(rules, hands, "envido quiero truco", score=(score[0], score[1] - 2))
        assert game.score == score
        assert ("retruco" in {option.move for option in decision(game).options}) == may_raise


@pytest.mark.parametrize("players", [2, 4])
def test_it_plays_from_its_solution_under_formulas_that_it_models(players):
    game = tr.Game(rules_from(WORKED_OUT), players, seed=1)
    for _ in islice(random_play(game, 2), 50):
        if game.turn is not None:
            assert {option.move for option in decision(game).options} <= {*game.legal_actions()}
