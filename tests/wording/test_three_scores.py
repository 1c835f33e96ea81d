"""Where each of three keeps a score, what a bet is said to win is true for whoever reads it."""

import itertools

import pytest
from support import load

import truco_rules as tr
from truco_rules.bots.heuristics.levels import policy_for
from truco_rules.server.tables.scene import choices_json
from truco_rules.wording.terms import Terms

RULES = load("argentino", ("gallo",))
TERMS = Terms(RULES, tr.Translator("en"))


def gallo(score, target=3):
    """Seat 0 is the mano, and plays with seat 1 against the dealer."""
    game = tr.Game(RULES, 3, target, score=score, mano=0)
    game.deal(["1e 1b 7e", "3b 2c 5o", "4e 4b 4o 5c"])
    game.apply("5c_away")
    return game


@pytest.mark.parametrize(
    ("score", "seat", "note"),
    [
        (
            (0, 2, 0),
            0,
            "your partner takes the match, or you lose 2; "
            "your partner takes the match if it is declined; your partner has more points",
        ),
        ((0, 2, 0), 1, "win the match or lose 2; the match if declined"),
        ((0, 2, 0), 2, "win 2 or lose the match; 1 if declined"),
        (
            (1, 1, 0),
            0,
            "win the match or lose 2; 1 if declined; "
            "you are level with your partner, and nearer the mano",
        ),
        (
            (1, 1, 0),
            1,
            "your partner takes the match, or you lose 2; 1 if declined; "
            "your partner is level with you, and nearer the mano",
        ),
        ((0, 0, 0), 1, "worth 2; 1 if declined"),
    ],
)
def test_the_truco_button(score, seat, note):
    view = gallo(score).view(seat)
    assert TERMS.stakes("truco", view) == note
    assert {c.move: c.note for c in choices_json(TERMS, view)}["truco"] == note


@pytest.mark.parametrize("seat", range(3))
def test_labels_and_odds_give_the_match_to_whoever_the_engine_does(seat):
    for score in itertools.product(range(3), repeat=3):
        game = gallo(score)
        note = TERMS.stakes("truco", game.view(seat))
        chance = policy_for(RULES).odds.equity(game.position, seat, 1, 0, 0.0)
        game.apply("truco", seat)
        game.apply("no_quiero")
        assert ("the match if declined" in note) == (game.winner == seat) == (chance == 1.0)
        assert ("partner takes the match if" in note) == (game.winner not in (None, seat))


@pytest.mark.parametrize(("score", "is_said"), [((2, 2, 0), True), ((2, 0, 0), False)])
def test_the_story_gives_the_tie_break_when_two_reach_the_target(score, is_said):
    game = gallo(score)
    game.apply("truco")
    game.apply("no_quiero")
    narrator = tr.Narrator(tr.Referee(RULES, 3, 3).settings, tr.Translator("en"))
    assert ("get there together" in narrator.lines(game.view(0))[-1]) == is_said


def test_a_hand_that_would_carry_a_partner_home_is_not_said_to_be_ones_own_match():
    game = gallo((0, 2, 0))
    worths = [TERMS.worth(game.view(seat)) for seat in range(3)]
    assert worths == ["the match for your partner", "the match for you", "1"]
