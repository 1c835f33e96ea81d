"""`master` and its advice where each of three keeps a score."""

from itertools import product

import numpy as np
import pytest
from support.solved import hasty, have_all_solved, short

import truco_rules as tr
from truco_rules.bots.advice import advise
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solutions import files
from truco_rules.bots.solver.places import Score, behind_by_place, by_place
from truco_rules.bots.solver.training.three_scores import ThreeScores
from truco_rules.wording.terms import Terms

DEALER_ALONE, MANO_ALONE = (0, 0, 1), (0, 1, 1)
HANDS = ["7e 6e 1b", "4o 5c 6b", "3e 10o 11b 4b"]


def by_coin(sides, size):
    """The table of a game with no side bets, in which a coin gives either side a point."""
    no_bet = (np.zeros((size, size, 1, 2), int), np.ones((size, size, 1)))
    toss = (np.tile(np.eye(2, dtype=int), (size, size, 1, 1)), np.full((size, size, 2), 0.5))
    table = ThreeScores(sides, size)
    table.fill(lambda behind: no_bet, toss)
    return table


@pytest.mark.parametrize("alone", ["dealer", "mano"])
def test_the_table_agrees_with_every_way_that_the_engine_can_end_a_match(alone):
    rules = tr.loads({"extends": ["argentino", "gallo"], "sides": {"alone": alone}})
    table = by_coin(DEALER_ALONE if alone == "dealer" else MANO_ALONE, 3)

    def dealt(score, mano):
        game = tr.Game(rules, 3, 3, score=score, mano=mano, seed=0)
        game.deal()
        game.apply(game.legal_actions()[0])  # the card put away
        return game

    def winners(score, mano):
        """By seat, its share of the matches, if either side is as likely to decline a truco."""
        shares = np.zeros(3)
        for side in (0, 1):
            game = dealt(score, mano)
            game.apply("truco", game.position.sides.index(side))
            game.apply("no_quiero")
            is_over = game.winner is not None
            shares += np.eye(3)[game.winner] if is_over else winners(game.score, (mano + 1) % 3)
        return shares / 2

    for score in product(range(3), repeat=3):
        position = dealt(score, 1).position
        at = Score.of(by_place(position), behind_by_place(position))
        assert np.roll(table.after_side_bet(at, (0, 0)), 1) == pytest.approx(winners(score, 1))


def test_a_race_longer_than_the_table_still_favours_each_point_of_a_lead():
    table, gains = by_coin(DEALER_ALONE, 12), np.array([[0, points] for points in (0, 1, 2, 50)])
    chances = table.after_hand(Score(50, (0, 0), behind=(0, 0, 0)), gains)
    assert chances.sum(axis=1) == pytest.approx(1)
    assert chances[0] == pytest.approx(1 / 3, abs=0.1)
    assert list(chances[:, 2]) == sorted(set(chances[:, 2]))
    assert chances[-1, 2] == 1


@pytest.mark.slow
class TestWithASolution:
    @pytest.fixture(autouse=True)
    def solved(self, monkeypatch):
        have_all_solved(monkeypatch)
        self.rules = short("argentino-tradicional", "gallo")

    def game(self, score, moves="", hands=HANDS):
        game = tr.Game(self.rules, 3, score=score, mano=0)
        game.deal(hands)
        for move in ["4b_away", *moves.split()]:
            game.apply(move)
        return game

    def decision(self, game, seed=0):
        return MasterBot(self.rules, seed).decide(game.view(game.turn))

    def hint(self, game):
        return tr.hint(Terms(self.rules, tr.Translator("en")), game.view(game.turn))

    def test_it_gives_up_a_hand_that_would_win_the_match_for_its_partner(self):
        game = self.game((10, 11, 0))
        assert self.decision(game).likeliest.move == "mazo"
        assert "Your partner is ahead" in self.hint(game)
        assert self.decision(self.game((11, 10, 0))).likeliest.move != "mazo"

    def test_but_not_if_an_early_fold_would_lose_the_match_at_once(self):
        self.rules = tr.loads(self.rules.to_dict() | {"fold": {"before_envido": 1}})
        assert self.decision(self.game((10, 11, 10))).likeliest.move != "mazo"

    def test_the_best_count_declines_a_bet_that_only_its_partner_can_win(self):
        behind, ahead = (self.game(s, "6e 4o falta_envido") for s in ((3, 4, 3), (4, 3, 3)))
        assert "the match goes to your partner" in self.hint(behind)
        assert self.decision(behind).likeliest.move == "no_quiero"
        assert self.decision(ahead).likeliest.move == "quiero"

    def test_the_lone_seat_knows_that_such_a_bet_must_be_declined(self):
        game = self.game((3, 4, 3), "envido")
        values = {option.move: option.value for option in self.decision(game).options}
        assert max(values, key=values.get) == "falta_envido"  # with a count of 3

    def test_advice_quotes_the_tables_chance(self):
        game = self.game((6, 3, 5))
        quoted = advise(self.rules, game.view(0), also="mazo").match_chances["mazo"]
        # The dealer gains a point and seat 0 deals, so from the next mano they lack 9, 6 and 6.
        assert quoted == pytest.approx(hasty(self.rules, 3).three_scores.dealt[8, 5, 5, 2])

    @pytest.mark.parametrize("moves", ["", "6e 4o falta_envido", "6e 4o truco"])
    def test_a_seed_repeats_and_cards_that_it_cannot_see_change_nothing(self, moves):
        other = [HANDS[0], "4o 1e 7o", "12c 2c 3c 4b"]
        usual = self.decision(self.game((3, 4, 5), moves), 7)
        assert usual == self.decision(self.game((3, 4, 5), moves), 7)
        assert usual == self.decision(self.game((3, 4, 5), moves, other), 7)
        assert usual != self.decision(self.game((3, 4, 5), moves, ["6e 5o 4c", *HANDS[1:]]), 7)

    def test_nor_do_they_change_the_card_that_it_puts_away(self):
        games = [tr.Game(self.rules, 3, mano=0) for _ in range(2)]
        games[0].deal(HANDS)
        games[1].deal([HANDS[1], HANDS[0], HANDS[2]])
        assert self.decision(games[0]) == self.decision(games[1])

    def test_the_table_is_kept_with_the_solution_and_a_file_without_it_is_not_used(self, tmp_path):
        solution, path = hasty(self.rules, 3), tmp_path / "three.npz"
        files.write(solution, path)
        read = files.read(self.rules, 3, path).three_scores
        assert np.array_equal(read.dealt, solution.three_scores.dealt)
        assert np.array_equal(read.settled, solution.three_scores.settled)
        with np.load(path) as archive:
            others = {name: archive[name] for name in archive if name != "three_scores"}
        np.savez(path, **others)
        assert files.read(self.rules, 3, path) is None
