"""The characters, here with their stand-in's judgement. test_master.py has the solution's."""

import pickle

import pytest
from support import load
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots.characters import DEFAULT_CHARACTER, characters


def position(hands, moves="", name="argentino", turn_up=None, **options):
    return game_after(load(name), hands, moves, turn_up, **options)


def choices(name, game, tries=8):
    found = []
    for seed in range(tries):
        bot = tr.make_bot(name, game.rules, seed)
        bot.waits, bot.stand_in.budget = False, 600
        found.append(bot.choose(game.view(game.turn)))
    return found


def considered(game, is_daring=False):
    bot = tr.make_bot(DEFAULT_CHARACTER, game.rules)
    bot.is_daring = is_daring
    return bot.within_reason(game.view(game.turn)).legal


POOR, FLORS = ["4c 5o 6b", "1e 7e 1b"], ["4c 5c 6c", "4b 5b 6b"]


@pytest.mark.parametrize("character", characters().values(), ids=list(characters()))
def test_each_is_described_in_every_language(character):
    assert [language for language, _ in character.about.versions] == ["en", "es", "pt"]


@pytest.mark.parametrize(
    ("name", "hands", "moves", "score", "call", "is_barred"),
    [
        ("argentino", POOR, "", (14, 3), "falta_envido", True),
        ("argentino", POOR, "", (3, 15), "falta_envido", True),
        ("argentino", POOR, "", (3, 25), "falta_envido", False),
        ("argentino", POOR, "", (0, 0), "real_envido", False),
        ("venezolano", POOR, "truco retruco vale_nueve", (0, 0), "vale_partido", True),
        ("venezolano", POOR, "truco retruco", (0, 0), "vale_nueve", False),
        ("venezolano", POOR, "truco retruco vale_nueve", (14, 3), "vale_partido", True),
        # The nine would lose it the match already, so the raise is free.
        ("venezolano", POOR, "truco retruco vale_nueve", (15, 3), "vale_partido", False),
        ("venezolano", POOR, "truco retruco vale_nueve", (3, 12), "vale_partido", False),
        ("venezolano", FLORS, "", (0, 0), "contraflor_al_resto", True),
        ("paulista", ["4c 5o 6e", "3c 3o 2e"], "truco seis nove", (0, 0), "doze", True),
    ],
)
def test_the_default_keeps_from_any_call_that_stakes_the_match_in_the_malas(
    name, hands, moves, score, call, is_barred
):
    game = position(hands, moves, name, "7o" if name != "argentino" else None, score=score)
    assert call in game.legal_actions()
    assert (call not in considered(game)) == is_barred


def test_it_dares_in_under_one_match_in_twenty_and_only_with_a_great_hand():
    bots = [tr.make_bot(DEFAULT_CHARACTER, load("argentino"), seed) for seed in range(2000)]
    assert 0 < sum(bot.is_daring for bot in bots) <= len(bots) / 20
    assert "falta_envido" in considered(position(["7e 6e 1b", "4c 5o 6b"]), is_daring=True)
    assert "falta_envido" not in considered(position(POOR), is_daring=True)


def test_it_still_opens_the_truco_in_a_match_that_any_bet_would_end():
    assert "truco" in considered(position(POOR, target=2))


def test_with_a_hand_that_cannot_lose_it_accepts_what_it_will_not_raise():
    moves = "truco retruco vale_nueve"
    game = position(["4c 5o 6b", "11o 1e 1b"], moves, "venezolano", "2o")
    assert set(choices(DEFAULT_CHARACTER, game, tries=3)) == {"quiero"}


def test_the_honest_one_does_not_bluff_where_the_loud_one_does():
    game = position(["4e 5o 6c", "1e 1b 3o"])
    assert set(choices("carpincho", game)) <= {"4e", "5o", "6c"}
    assert not set(choices("tero", game)) <= {"4e", "5o", "6c"}


def test_the_bull_accepts_where_the_calm_one_declines():
    game = position(["4e 5o 6c", "12e 11b 10o"], "envido no_quiero truco")
    assert choices("toro", game).count("no_quiero") < choices("carpincho", game).count("no_quiero")


def test_a_character_pickles_with_what_it_has_learnt():
    bot = tr.make_bot("Tero", load("argentino"), 5)
    bot.evidence = [[1.0]]
    twin = pickle.loads(pickle.dumps(bot))
    assert (type(twin), twin.evidence) == (type(bot), [[1.0]])
    assert twin.random.random() == bot.random.random()
