import random

import pytest
from support import TABLES, load, random_play

import truco_rules as tr
from truco_rules.bots.advice import advise
from truco_rules.bots.heuristics.betting import Style, accept_share
from truco_rules.bots.heuristics.levels import policy_for
from truco_rules.bots.search.sampler import DealSampler
from truco_rules.engine.machine.compiling import compiled

LEVELS = ["random", "easy", "normal", "expert"]


def position(moves, hands, name="argentino-tradicional", score=(0, 0)):
    game = tr.Game(load(name), len(hands), score=score, mano=0)
    game.deal(hands)
    for move in moves.split():
        game.apply(move)
    return game


def choices(level, game, tries=12):
    return [
        tr.make_bot(level, game.rules, seed).choose(game.view(game.turn)) for seed in range(tries)
    ]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_bots_rebuild_any_position_and_move_legally_in_it(name, players):
    rules = load(name)
    game = tr.Game(rules, players, target=12, score=(3, 7), seed=players)
    for number, _ in enumerate(random_play(game, 3)):
        if game.turn is None:
            continue
        view = game.view(game.turn)
        table = DealSampler(rules, compiled(rules).flat, view, random.Random(0)).position()
        assert (table.state, table.turn) == (game.state, game.turn)
        for level in LEVELS[: 4 if number % 12 == 1 else 3]:
            assert tr.make_bot(level, rules, number).choose(view) in set(view.legal) - {"mazo"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("moves", ["", "4c 5o 5e", "4c truco", "envido no_quiero 4c 5o 5e"])
def test_cards_that_a_bot_cannot_see_never_change_its_move(level, moves):
    strong, weak = (position(moves, ["3e 7c 4c", f"5o 5e {last}"]) for last in ("1e", "4b"))
    assert strong.turn == 0
    assert choices(level, strong, 4) == choices(level, weak, 4)


@pytest.mark.parametrize("level", ["normal", "expert"])
class TestGoodSense:
    def test_it_does_not_waste_a_card_over_its_partners_winner(self, level):
        game = position(
            "envido no_quiero 4e 3b 2b", ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "1e 4b 12o"]
        )
        assert set(choices(level, game)) <= {"4b", "truco"}

    def test_it_never_declines_with_the_two_best_cards(self, level):
        game = position("envido no_quiero truco", ["4e 5o 6c", "1e 1b 3o"])
        assert "no_quiero" not in choices(level, game)

    def test_the_score_changes_what_it_accepts(self, level):
        hands = ["7e 6e 4c", "4b 5c 6o"]
        assert choices(level, position("falta_envido", hands, score=(10, 10))).count("quiero") == 0
        # Declining would give the rivals their last point.
        assert (
            choices(level, position("falta_envido", hands, score=(29, 10))).count("no_quiero") == 0
        )


def test_the_expert_bluffs_but_not_always():
    made = [
        choices("expert", position("envido no_quiero", [hand, "1e 1b 3o"]), 5)
        for hand in ("4e 5o 6c", "4e 10o 12c", "5e 6o 11c", "7c 10b 4o", "12e 11o 6c")
    ]
    assert 0 < sum(moves.count("truco") for moves in made) < 25


def test_the_expert_infers_cards_from_a_declared_count():
    # 33 with the 6 of swords shown means the 7 of swords, or the 6 and 7 of another suit.
    told = position("envido quiero 6e 2c 3b", ["6e 7e 4c", "2c 3b 5o"])
    bot = tr.make_bot("expert", told.rules, 0)
    guesses = bot._beliefs(told.view(1)).range_of(0, bot.rival_styles, 50).guesses
    held = [{told.rules.cards[card] for card in guess.dealt} for guess in guesses]
    assert all("7e" in hand or {"6", "7"} <= {card[0] for card in hand - {"6e"}} for hand in held)


def test_a_partners_sena_changes_the_answer():
    def declines(sena):
        game = position("envido no_quiero truco", ["4e 5o 6c", "4b 5c 6o", "2b 6e 7c", "1e 1b 3o"])
        for name in sena.split():
            game.signal(3, name)
        return {level: choices(level, game, 8).count("no_quiero") for level in ("normal", "expert")}

    strong, weak = declines("macho hembra tres"), declines("ciego")
    assert all(strong[level] < weak[level] for level in strong)


def test_advice_gives_the_true_chance_of_a_count():
    game = position("", ["7e 6e 4c", "4b 5c 6o"])
    game.apply("4c"), game.apply("envido")
    advice = advise(game.rules, game.view(0), "expert")
    assert (advice.chant, advice.grounds.wins) == ("envido", 1.0)  # 33 as mano cannot lose


@pytest.mark.parametrize(
    ("better", "worse", "matches"),
    [
        ("easy", "random", 100),
        ("normal", "easy", 200),
        ("expert", "normal", 16),
    ],
)
@pytest.mark.slow
def test_each_level_beats_the_one_below(better, worse, matches):
    assert (
        tr.arena(better, worse, load("argentino"), matches, target=18, seed=5).win_rate.value > 0.55
    )


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("expret", 'did you mean "expert"'),
        ("nowhere:Bot", "ModuleNotFoundError"),
        ("json:loads", "not a subclass"),
    ],
)
def test_a_bot_that_cannot_be_found(name, why):
    with pytest.raises(tr.SetupError, match=why):
        tr.make_bot(name, load("argentino"))


def test_the_master_says_what_to_install(monkeypatch):
    monkeypatch.setattr("truco_rules.bots.registry.has_solver", lambda: False)
    with pytest.raises(tr.SetupError, match='"master" extra'):
        tr.make_bot("MaStEr", load("argentino"))


@pytest.mark.parametrize("chance", [0.0, 0.5, 1.0])
def test_a_bet_that_is_worse_won_than_lost_is_weighed_without_a_fault(chance):
    # Two points give the partner the match, and two for the dealer leave all three level.
    game = tr.Game(load("argentino", ("gallo",)), 3, 5, score=(3, 3, 1), mano=0)
    game.deal(["1e 1b 7e", "3b 2c 5o", "4e 4b 4o 5c"])
    for move in ("5c_away", "7e", "5o", "truco"):
        game.apply(move)
    odds, stubborn = policy_for(game.rules).odds, Style(0.5, 0.1, 0.5, holds_on=0.1)
    share = accept_share(odds, game.position, 1, game.position.truco, chance, stubborn)
    assert share == pytest.approx(0)
