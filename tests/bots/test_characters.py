"""The characters, here with their stand-in's judgement. test_master.py has the solution's."""

import itertools
import pickle

import pytest
from support import load
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots.banter import OCCASIONS, remark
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


@pytest.mark.parametrize("character", characters().values(), ids=list(characters()))
def test_each_has_a_line_for_every_occasion_in_every_language(character):
    assert character.talk.keys() == OCCASIONS.keys()
    for text in (character.about, *itertools.chain(*character.talk.values())):
        assert [language for language, _ in text.versions] == ["en", "es", "pt"]


@pytest.mark.parametrize("name", ["argentino", "venezolano", "uruguayo", "valenciano"])
def test_the_default_may_call_the_falta_in_the_malas_with_one_hand_in_fifty(name):
    rules = load(name)
    bot, turn_up = tr.make_bot(DEFAULT_CHARACTER, rules), rules.deck.turn_up and rules.cards[3]
    long_shots = {name for name, call in rules.envido.calls.items() if not call.accepted.is_fixed}
    cards, allowed, by_count = [card for card in rules.cards if card != turn_up], [], {}
    for hand in itertools.combinations(cards, 3):
        if rules.flor and rules.ranking(turn_up or None).has_flor(list(map(rules.number, hand))):
            allowed.append(False)
            continue
        count = rules.points("envido", hand, turn_up or None)
        if count not in by_count:
            rest = [card for card in cards if card not in hand]
            view = position([hand, rest[::7][:3]], "", name, turn_up or None).view(0)
            by_count[count] = bool(long_shots & set(bot.within_reason(view).legal))
        allowed.append(by_count[count])
    assert long_shots
    assert sum(allowed) / len(allowed) <= 1 / 50


def test_in_the_buenas_it_is_free_to():
    hands, bot = ["4e 5o 6c", "1e 1b 3o"], tr.make_bot(DEFAULT_CHARACTER, load("argentino"))
    assert "falta_envido" not in bot.within_reason(position(hands, score=(14, 3)).view(0)).legal
    assert "falta_envido" in bot.within_reason(position(hands, score=(3, 15)).view(0)).legal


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


@pytest.mark.parametrize("name", ["argentino", "paulista"])
def test_talk_is_now_and_then_and_always_at_the_end(name):
    game, character = tr.Game(load(name), seed=1), characters()["tero"]
    bot, said = tr.make_bot("random", game.rules, 0), []
    while game.winner is None:
        new = game.deal() if game.turn is None else game.apply(bot.pick(game.legal_actions()))
        said.append(remark(character, 0, game.view(None), new))
    assert said[0] in character.talk["greets"]
    assert said[-1] in character.talk["wins" if game.winner == game.view(0).team else "loses"]
    assert len(said) < 8 or said.count(None) > len(said) / 2


def test_talk_tells_nothing_of_the_cards():
    def said(hand, score):
        game = position([hand, "4b 5c 6o"], score=score)
        new = game.apply("truco")
        return remark(characters()["tero"], 0, game.view(0), new)

    scores = list(itertools.product(range(8), repeat=2))
    strong, weak = ([said(hand, score) for score in scores] for hand in ("1e 1b 7e", "4e 5o 6c"))
    assert strong == weak
    assert any(strong)
