"""Tapping a match's calls into the scorepad gives the engine's score after every hand."""

import random

import pytest
from support import HOUSE_RULES, SHIPPED, TABLES, THOROUGH, load, random_play
from support.onlooker import Onlooker

import truco_rules as tr

SEEDS = range(24 if THOROUGH else 3)
FITTING = {rule.name: rule for rule in tr.house_rules()}


def watched(rules, players, seed):
    """Play a series, and give the onlooker who kept its score."""
    onlooker = Onlooker(tr.Scorepad(rules, players))
    while onlooker.pad.winner is None:
        number = len(onlooker.pad.results) + 1
        game = tr.Game(rules, players, seed=100 * seed + number, match_number=number)
        onlooker.pad = onlooker.pad.with_mano(game.mano)
        for step in random_play(game, seed):
            if step is None and game.history:
                check(onlooker, game)
        check(onlooker, game)
        assert onlooker.pad.results[-1] == game.score
    return onlooker


def check(onlooker, game):
    assert onlooker.pad.coming.deal_mano == game.mano
    onlooker.watch(game)
    assert onlooker.pad.score == game.score, (game.history, onlooker.lines[-4:])


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_game(name, players):
    for seed in SEEDS:
        watched(load(name), players, seed)


@pytest.mark.parametrize("house_rule", HOUSE_RULES)
def test_every_house_rule(house_rule):
    luck = random.Random(house_rule)
    games = (g for g in luck.sample(SHIPPED, len(SHIPPED)) if not FITTING[house_rule].why_not(g))
    for game in list(games) if THOROUGH else [next(games)]:
        rules = tr.load(game, [house_rule])
        for seed in SEEDS[:6]:
            watched(rules, luck.choice(rules.players), seed)


@pytest.mark.parametrize(
    ("game", "house_rules", "question"),
    [
        ("uruguayo", [], "flors"),
        ("argentino-torneo", [], "fold.before_envido"),
        ("venezolano", ["reservada-cinco"], "kind"),
        ("venezolano", ["reservada-cobra"], "clauses.envite_de_reservada"),
        ("venezolano", ["reservada-cobra", "flor-callada"], "clauses.reservada_callada"),
        ("venezolano", ["flor-quemada"], "clauses.flor_quemada"),
        ("venezolano", ["envite-sin-jugar"], "clauses.envite_sin_jugar"),
        ("venezolano", ["pedir-flor"], "moves.pido_flor"),
        ("venezolano", ["privo"], "moves.cantando"),
        ("argentino", ["flor-falsa"], "clauses.flor_a_la_vista"),
    ],
)
def test_each_question_on_the_cards_is_met_with_its_unusual_answer(game, house_rules, question):
    rules = tr.load(game, house_rules)
    assert any(question in watched(rules, 4, seed).asked for seed in range(300))
