"""What a review covers, and going back to one of its decisions."""

import copy
import random

import pytest
from support import load

import truco_rules as tr
from truco_rules.records.practice import practice_referee
from truco_rules.records.review import by_hand, costliest, own_entries, review, reviewable
from truco_rules.records.review_text import review_text
from truco_rules.referee.referee import Prompt, Referee
from truco_rules.referee.session import Session
from truco_rules.referee.settings import Player
from truco_rules.wording.narration import Narrator
from truco_rules.wording.translator import Translator

HANDS = ["1e 1b 7e", "4c 5o 6b", "4o 5b 6c", "4b 5c 6o"]


def table(*seats, target=1, **options):
    return Referee(load("argentino-tradicional"), seats, target, seed=1, **options)


def fold_a_match(referee, mano=0):
    """Seat 0 throws away the three best cards. Gives that move's position in the log."""
    referee.start_match(mano)
    referee.deal(HANDS[: referee.game.players])
    while referee.prompt.offer:
        referee.act(referee.prompt.seat, "pass")
    referee.act(0, "mazo")
    return len(referee.log) - 1


@pytest.mark.parametrize("seats", [("human", "easy"), ("human", "easy", "human", "easy")])
def test_against_bots_it_is_the_last_match_that_ended(seats):
    referee, people = table(*seats, best_of=5), range(0, len(seats), 2)
    assert not reviewable(referee.series, people)
    first = fold_a_match(referee)
    assert reviewable(referee.series, people) == range(first + 1)
    second = fold_a_match(referee)
    referee.deal()
    assert reviewable(referee.series, people) == range(first + 1, second + 1)


def test_rivals_wait_for_the_end_of_the_series_and_then_review_all_of_it():
    referee = table("human", "human", best_of=3)
    first = fold_a_match(referee)
    assert not reviewable(referee.series, [0, 1])
    second = fold_a_match(referee)
    assert reviewable(referee.series, [0, 1]) == range(len(referee.log))
    hands = by_hand(referee.log, own_entries(referee.series, [0]))
    assert [hand[-1] for hand in hands] == [first, second]


def test_a_stand_ins_move_is_not_the_persons():
    referee = table("human", "easy", best_of=3)
    own = fold_a_match(referee)
    referee.hand_over(0, Player("normal"))
    fold_a_match(referee)
    assert list(own_entries(referee.series, [0])) == [own]


def test_a_mistake_is_told_with_its_score_cards_moves_and_cost():
    referee = table("human", "easy")
    fold = fold_a_match(referee)
    (mistake,) = costliest(review(referee.series, [0], "expert"))
    text = review_text(Narrator(referee.settings, Translator("en"), 0), mistake)
    assert (text.entry, text.heading) == (fold, "Hand 1")
    assert text.situation[0].startswith("Score: You 0, Rival 0 (to 1).")
    assert all(f"[{card}]" in " ".join(text.situation) for card in HANDS[0].split())
    assert "mazo" in text.played
    assert "mazo" not in text.better
    assert text.why
    assert text.loss.endswith(" to 0%.")  # the fold lost the match


def test_practice_has_the_same_cards_and_bots_for_the_other_people():
    referee = table("human", "human", "easy", "human", names=["Ana", "Beto", "Tero", "Dora"])
    fold = fold_a_match(referee)
    before = copy.deepcopy(referee.log)
    again = practice_referee(referee.settings, referee.log, fold)
    assert again.settings.seats == ("human", "expert", "easy", "expert")
    assert again.settings.names == ("Ana", "", "Tero", "")
    assert [" ".join(hand) for hand in again.game.hands] == HANDS
    assert (again.prompt.seat, again.game.score) == (0, (0, 0))
    again.act(0, "truco")
    assert referee.log == before


def test_a_call_made_with_a_card_is_played_again_from_before_the_card():
    referee = table("human", "easy", target=30)
    referee.start_match(0)
    referee.deal(HANDS[:2])
    referee.act(0, "7e", "truco")
    again = practice_referee(referee.settings, referee.log, len(referee.log) - 1)
    assert (again.prompt.seat, again.prompt.offer) == (0, None)
    assert "7e" in again.prompt.moves


@pytest.mark.parametrize(
    ("rules", "house", "players"),
    [("venezolano", [], 4), ("argentino", ["gallo"], 3), ("paulista", [], 4), ("uruguayo", [], 2)],
)
def test_every_decision_of_a_match_is_put_to_the_person_again(rules, house, players):
    luck = random.Random(1)
    session = Session(Referee(tr.load(rules, house), players, 12, seed=2))
    referee, asked = session.referee, {}
    for step in session.steps():
        if isinstance(step, Prompt):
            asked[len(referee.log)] = referee.view(step.seat)
            weights = [6 if move[0].isdigit() or move == "pass" else 1 for move in step.moves]
            session.act(step.seat, luck.choices(step.moves, weights)[0])
    assert list(own_entries(referee.series, range(players))) == list(asked)
    for entry, view in asked.items():
        again = practice_referee(referee.settings, referee.log, entry)
        assert again.view(view.seat) == view


def test_a_card_that_takes_a_trick_leaves_the_chance_that_the_next_decision_starts_from():
    referee = table("human", "human", target=30)
    referee.start_match(1)
    referee.deal(["1e 6o 5b", "4c 3o 2b"])
    for seat, move in [(1, "4c"), (0, "1e"), (0, "6o")]:
        while referee.prompt.offer:
            referee.act(referee.prompt.seat, "pass")
        referee.act(seat, move)
    wasted, led = review(referee.series, [0], "expert")
    assert wasted.cost > 0
    assert wasted.advice.match_chances["1e"] == led.advice.match_chances[led.advice.move]
