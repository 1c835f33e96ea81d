"""Hints and reviews, from `expert` and from a solution of very few rounds."""

import dataclasses
import re

import pytest
from support import truco
from support.solved import hasty, have_all_solved, short
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots import advice as advising
from truco_rules.bots import reasons
from truco_rules.bots.advice import _advised, advise
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solver import library
from truco_rules.bots.solver.playing.decision import Decision, Option
from truco_rules.records.review import review
from truco_rules.referee.referee import Referee
from truco_rules.wording.hints import hint
from truco_rules.wording.terms import Terms

solves = pytest.mark.slow  # Numba compiles once, in the slow pass


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(advising, "_BUDGET", 600)
    monkeypatch.setattr(advising, "_DEALS_BELIEVED", 300)
    monkeypatch.setattr(reasons, "_DEALS_FOR_A_FIGURE", 60)


@pytest.fixture(params=["expert", pytest.param("master", marks=solves)])
def source(request, monkeypatch):
    if request.param == "master":
        have_all_solved(monkeypatch)
    return request.param


def position(name, hands, moves="", score=(0, 0), turn_up=None):
    return game_after(short(name), hands, moves, turn_up, score=score)


def advised(game, also=None, seat=None):
    view = game.view(game.turn if seat is None else seat)
    return advise(game.rules, view, also=also)


def reason_of(advice):
    return advice.grounds.case.name.partition("_")[0].lower()


def said(game, language="en"):
    return hint(Terms(game.rules, tr.Translator(language)), game.view(game.turn))


def deciding(monkeypatch, *options):
    """Make `master` decide so: each option is a move, its chance, its value and as solved."""
    have_all_solved(monkeypatch)
    monkeypatch.setattr(
        MasterBot, "_decide_from", lambda *_: Decision(tuple(Option(*o) for o in options))
    )


def test_after_a_tied_first_trick_the_only_card_that_can_win_is_forced(source):
    game = position("argentino", ["3e 12c 4c", "3o 2b 5o"], "3e 3o 12c")
    view = dataclasses.replace(game.view(1), legal=("2b", "5o"))
    plain, reviewed = (advise(game.rules, view, also=also) for also in (None, "5o"))
    assert (plain.source, plain.move, reason_of(plain)) == (source, "2b", "forced")
    assert (reviewed.move, reviewed.grounds) == (plain.move, plain.grounds)
    assert plain.match_chances.items() <= reviewed.match_chances.items()
    assert reviewed.cost("5o") > 0


def test_no_raise_is_advised_when_the_truco_already_wins_the_match(source):
    game = position("argentino", ["4c 1e 1b", "5o 6c 7b"], "4c truco", score=(10, 8))
    assert "retruco" in game.legal_actions()
    assert "retruco" not in [advised(game).move, *advised(game).as_good]


def test_no_call_is_advised_in_a_hand_that_everyone_can_see_is_lost(source):
    game = position("argentino", ["3o 1e 6c", "4c 7e 5o"], "3o 4c 1e")
    assert "truco" in game.legal_actions()
    assert "truco" not in [advised(game).move, *advised(game).as_good]


def test_a_partners_winning_cards_are_the_reason_to_play_on_eleven(source):
    hands = ["4c 6e 7o", "Qo Jc Ke", "5p 5c 3o", "Ac 2e 6o"]
    game = position("paulista", hands, score=(11, 9), turn_up="4o")
    advice = advised(game)
    assert (advice.move, reason_of(advice)) == ("quiero", "partner")
    assert advice.grounds.alone < 0.5 < advice.grounds.wins
    assert "a partner's cards" in said(game)


def test_the_last_to_play_on_eleven_takes_the_hand_with_a_sure_winner(source):
    hands = ["3p 6e 7o", "3o 6c 7p", "4c Qo Jc", "4e 5p 6o"]
    game = position("paulista", hands, "quiero 3p 3o 4c 4e 7o 6c Qo", (9, 11), "4o")
    advice = advised(game)
    assert (advice.move, reason_of(advice), advice.grounds.sure) == ("5p", "forced", True)


def test_a_partners_count_is_the_reason_and_is_not_called_the_players(source):
    game = position(
        "argentino-tradicional", ["7e 6e 5o", "4b 5c 6o", "7o 6b 3c", "1e 1b 2c"], "5o envido"
    )
    game.signal(0, "envido")  # 30 or more
    advice = advised(game)
    assert (advice.move != "no_quiero", reason_of(advice)) == (True, "partner")
    assert re.search("You have 7. (Between you, y|Y)our side", said(game))


def test_giving_up_the_match_is_never_advised(source):
    game = position("argentino", ["4c 5e 6b", "1e 1b 7e"], "4c truco", score=(3, 11))
    advice = advised(game, "no_quiero")
    assert (advice.move != "no_quiero", reason_of(advice)) == (True, "forced")
    assert advice.match_chances["no_quiero"] == 0


def test_the_best_count_as_mano_plays_on_for_value(source):
    game = position("argentino-tradicional", ["7e 6e 4c", "4b 5c 6o"], "4c envido")
    advice = advised(game, "no_quiero")
    assert (advice.grounds.wins, reason_of(advice)) == (1.0, "value")
    assert advice.cost("no_quiero") > 0


def test_a_fold_with_the_best_cards_is_weighed_and_changes_no_other_figure(source):
    game = position("argentino", ["1e 1b 7e", "4b 5c 6o"], "7e 4b", score=(11, 11))
    plain, reviewed = advised(game), advised(game, "mazo")
    assert plain.match_chances.items() < reviewed.match_chances.items()
    assert reviewed.match_chances["mazo"] == 0 < reviewed.cost("mazo")


@solves
@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["It is a bluff", "no difference whether you call"]),
        ("es", ["Es mentir", "da igual cantar o no"]),
        ("pt", ["É um blefe", "tanto faz pedir ou não"]),
    ],
)
def test_a_bluff_is_called_one_and_an_equal_move_is_told(monkeypatch, language, words):
    deciding(monkeypatch, ("truco", 0.67, 0.4, 0.6), ("4c", 0.33, 0.4, 0.4))
    game = position("argentino", ["4c 4e 4b", "1e 1b 7e"])
    assert [word for word in words if word not in said(game, language)] == []


@solves
def test_a_move_that_the_solution_often_makes_is_no_mistake(monkeypatch):
    deciding(
        monkeypatch,
        ("1e", 0.7, 0.6, 0.3),
        ("3o", 0.3, 0.57, 0.1),
        ("4c", 0.0, 0.57, 0.6),
        ("truco", 0.0, 0.57, 0.0),
    )
    advice = advised(position("argentino", ["1e 3o 4c", "5e 6b 7c"]))
    assert [advice.cost(move) for move in ("3o", "4c", "truco")] == [0, 0, pytest.approx(0.03)]


@solves
def test_a_dear_move_is_a_mistake_however_often_it_is_made(monkeypatch):
    deciding(monkeypatch, ("no_quiero", 0.75, 0.39, 0.75), ("quiero", 0.25, 0.32, 0.25))
    game = position("argentino", ["1e 3o 4c", "5e 6b 7c"], "truco")
    assert advised(game).cost("quiero") == pytest.approx(0.07)
    assert said(game).endswith('39% to win the match; with "quiero", 32%.')


@solves
@pytest.mark.parametrize(("share", "move"), [(0.15, "no_quiero"), (0.4, "quiero")])
def test_a_rare_move_is_not_advised_on_its_figure_alone(monkeypatch, share, move):
    deciding(monkeypatch, ("no_quiero", 1 - share, 0.5, 0.5), ("quiero", share, 0.54, 0.5))
    game = position("argentino", ["1e 3o 4c", "5e 6b 7c"], "truco")
    advice = advised(game)
    assert (advice.move, advice.as_good) == (move, ())
    assert advice.match_chances[move] == max(advice.match_chances.values())


@solves
@pytest.mark.parametrize(
    ("other", "ending"),
    [
        (0.509, "it makes no difference whether you accept."),
        (0.491, "it makes no difference whether you accept."),
        (0.487, "you play for 2."),
        (0.48, '50% to win the match; with "quiero", 48%.'),
        (0.53, "you play for 2."),
    ],
)
def test_only_figures_that_are_two_points_apart_are_compared(monkeypatch, other, ending):
    deciding(monkeypatch, ("no_quiero", 0.9, 0.5, 0.9), ("quiero", 0.1, other, 0.1))
    assert said(position("argentino", ["5e 6b 7c", "1e 3o 4c"], "truco")).endswith(ending)


@solves
def test_accepting_with_a_card_that_cannot_win_is_a_bluff(monkeypatch):
    deciding(monkeypatch, ("quiero", 1.0, 0.5, 1.0))
    game = position("argentino", ["3o 5o 6c", "4c 7e 4e"], "3o 4c 5o 7e 4e truco")
    assert (advised(game).grounds.wins, reason_of(advised(game))) == (0, "bluff")
    assert "only if you bluff afterwards" in said(game)


@solves
@pytest.mark.parametrize(("move", "reason"), [("envido", "value"), ("quiero", "forced")])
def test_an_envido_over_a_truco_that_must_be_played_has_its_own_reason(monkeypatch, move, reason):
    deciding(monkeypatch, (move, 1.0, 0.5, 1.0))
    game = position("argentino", ["3o 2b 6e", "7c 6c 5e"], "truco", score=(11, 8))
    assert reason_of(advised(game)) == reason


def test_a_review_repeats_the_hint_of_each_position(source):
    referee, hints = Referee(short("argentino"), ["human", "human"], seed=5), {}
    referee.deal()
    while prompt := referee.prompt:
        view = referee.view(prompt.seat)
        hints[len(referee.log)] = advise(referee.rules, view)
        referee.act(prompt.seat, next(m for m in view.legal if m in (*view.hand, "pass", "quiero")))
    verdicts = list(review(referee.series, [0, 1]))
    assert len(verdicts) >= 4  # the cards of two tricks
    for verdict in verdicts:
        advice, given = verdict.advice, hints[verdict.entry]
        assert (advice.source, advice.move, advice.grounds) == (source, given.move, given.grounds)
        assert given.match_chances.items() <= advice.match_chances.items()


def test_a_hint_never_solves(monkeypatch):
    monkeypatch.setattr(library, "solve", lambda *_, **__: pytest.fail("it solved"))
    assert advised(position("argentino", ["1e 3o 4c", "5e 6b 7c"])).source == "expert"


def test_without_the_extra_a_cached_solution_is_not_opened(monkeypatch):
    monkeypatch.setattr(advising, "has_solver", lambda: False)
    monkeypatch.setattr(library, "find", lambda *_: pytest.fail("it needs NumPy"))
    assert advised(position("argentino", ["1e 3o 4c", "5e 6b 7c"])).source == "expert"


@solves
def test_a_review_solves_first_unless_the_expert_is_asked(monkeypatch):
    solved = []

    def solve(rules, players, progress):
        solved.append(players)
        have_all_solved(monkeypatch)
        return hasty(rules, players)

    monkeypatch.setattr(library, "solve", solve)
    short.__wrapped__("argentino")
    truco(*["play", "--rules", "short.yaml", "--bot", "easy", "--record", "m.yaml"], typed="1\n")
    assert (truco("replay", "m.yaml", "--review", "--by", "expert").exit_code, solved) == (0, [])
    done = truco("replay", "m.yaml", "--review")
    assert (done.exit_code, solved) == (0, [2])
    assert ("Solving" in done.stderr, "Solving" in done.stdout) == (True, False)


@pytest.mark.parametrize(("accepted", "advised"), [(0.40, "no_quiero"), (0.42, "quiero")])
def test_a_bet_is_accepted_on_advice_only_if_that_beats_declining(accepted, advised):
    options = [Option("quiero", 0.9, accepted, 0.9), Option("no_quiero", 0.1, 0.41, 0.1)]
    assert _advised(options).move == advised
