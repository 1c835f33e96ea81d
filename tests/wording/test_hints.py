"""What hints say, in hands whose reasons any player could give."""

import re

import pytest
from support.tables import game_after

import truco_rules as tr
from truco_rules.bots import advice, reasons
from truco_rules.wording import card_talk, hints
from truco_rules.wording.terms import Terms

OLD = {"extends": "argentino-tradicional"}


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr(advice, "_BUDGET", 300)
    monkeypatch.setattr(reasons, "_DEALS_FOR_A_FIGURE", 40)


def why(rules, hands, moves, move, turn_up=None):
    """The reason that would be given for a move."""
    game = game_after(tr.loads(rules), hands, moves, turn_up)
    view = game.view(game.turn)
    search = tr.make_bot("expert", game.rules, 1)._search(view)
    given = advice.Advice(move, reasons.grounds(search, move, False), "expert")
    return hints.reason(Terms(game.rules, tr.Translator("es")), given, view)


@pytest.mark.parametrize(
    ("hands", "moves", "move", "said"),
    [
        (
            ["6c 7o 2c", "3e 12b 4e"],
            "envido quiero 6c 12b 4e 7o truco",
            "quiero",
            "El rival cantó 28 y tiró el 6 de copas y el 7 de oros: le queda el 1 de oros o el 2"
            " de copas. La mano es tuya.",
        ),
        (
            ["6c 4o 2c", "3e 12b 5b"],
            "envido quiero 6c 5b 4o",
            "12b",
            "tiró el 6 de copas y el 4 de oros: le queda el 2 de copas. Mata el 4 de oros con la"
            " más baja que alcanza. La mano es tuya.",
        ),
        (
            ["6c 4o 2c", "3e 12b 5b"],
            "envido quiero 6c",
            "12b",
            "lo más probable es que le quede el 2",
        ),
        (["6c 4o 12c", "3e 12b 5b"], "envido quiero 6c 5b 4o", "12b", "el 10, 11 o 12 de copas"),
        (["12c 4o 2c", "3e 12b 5b"], "12c", "12b", "Guarda el 3 de espadas para la segunda."),
        (
            ["1e 4o 2c", "3e 12b 5b"],
            "1e",
            "5b",
            "No puedes matar el 1 de espadas: tira la más baja.",
        ),
        (["3o 12c 4c", "5o 12b 6b"], "3o 5o 4c 6b 12b", "12c", "la parda es de quien hizo primera"),
        (["3o 12c 4c", "3b 12b 4b"], "3o 3b 12c 12b 4c", "4b", "Por cartas, la mano está perdida."),
        (
            ["3o 12c 4c", "2b 12b 4b"],
            "truco",
            "no_quiero",
            'Con "no quiero" entregas 1; con "quiero" juegas por 2.',
        ),
        (
            ["3o 12c 4c", "3b 12b 4e"],
            "3o 4e 4c 12b",
            "3b",
            "De las 35 cartas que no viste, 4 matan tu 3",
        ),
        (["7o 6o 4c", "3b 12b 4e"], "", "envido", "Tienes 33. Nadie te puede ganar."),
        (
            ["7o 6o 4c", "7b 6b 4e"],
            "envido",
            "quiero",
            "Tienes 33, y el empate es del rival, que es mano. Casi seguro",
        ),
        (["7o 5o 4c", "7b 6b 4e"], "", "envido", "eres mano: para ganarte necesita 33."),
    ],
)
def test_a_reason_is_what_a_player_would_say(hands, moves, move, said):
    assert said in why(OLD, hands, moves, move)


def test_a_tie_is_the_manos_only_where_the_rules_say_so():
    hands, moves = ["4c 3o 12c", "3b 5o 12b"], "4c 3b 5o 3o"
    led = {"tricks": {"third_tied": "mano"}}
    assert "esta parda es de quien es mano. La mano es tuya." in why(
        OLD | led, ["3o 4c 12c", "5o 3b 12b"], "3o 5o 4c 3b 12b", "12c"
    )
    assert "hizo primera" in why(OLD, hands, f"{moves} 12c", "12b")
    assert why(OLD | led, hands, f"{moves} 12c", "12b").endswith("la mano está perdida.")


def test_no_card_is_kept_for_a_trick_that_will_not_be_played():
    said = why(OLD, ["6b 1e 5c", "12b 3b 4o"], "6b 12b 3b", "5c")
    assert "3 de bastos" in said
    assert "Guarda" not in said


def test_the_cards_that_kill_are_not_counted_against_a_hand_that_is_sure():
    # After a tied first trick, the 1 of coins beats the 4 that has been led.
    said = why(OLD, ["3e 4b 4c", "3o 1o 5e"], "3e 3o 4b", "truco")
    assert "La mano es tuya." in said
    assert "matan" not in said


def test_a_count_that_needs_a_pieza_gives_it_away():
    said = why(
        {"extends": "venezolano"}, ["11o 7c 4b", "3e 12b 5c"], "envido quiero 4b", "5c", "2o"
    )
    assert "le queda el 11 de oros (perico)." in said


def test_a_rival_who_sang_no_flor_has_no_third_card_of_the_suit():
    hands, moves = ["1c 7o 10c", "4b 2b 4e"], "10c 2b 4b 1c"
    said = why({"extends": "venezolano"}, hands, moves, "7o", "11e")
    # Of the 34 unseen cards, eight clubs and the two piezas would have made a flor.
    assert "no cantó flor. De las 24 cartas que le pueden quedar al rival, 2 matan" in said


def test_nothing_is_deduced_under_a_clause():
    clause = {"when": "card_laid", "if": {"card": "1e", "trick": 2}, "then": {"match_to": "rivals"}}
    rules = OLD | {"clauses": {"multa": clause}}
    said = why(rules, ["6c 4o 2c", "3e 12b 5b"], "envido quiero 6c 5b 4o", "12b")
    assert said == "Con las reglas de esta mesa, es lo que mejor resulta."


def test_a_card_that_is_beaten_anyway_is_the_lowest():
    game = game_after(tr.loads(OLD), ["1e 4o 2c", "3e 12b 5b"], "1e")
    weighed = advice.advise(game.rules, game.view(1), "expert").match_chances
    assert {*weighed} & {"3e", "12b", "5b"} == {"5b"}


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_hints_are_short_and_have_no_poker_words(language):
    game, texts = tr.Game(tr.load("venezolano"), 2, seed=3), []
    terms = Terms(game.rules, tr.Translator(language))
    game.deal()
    while game.turn is not None:
        view = game.view(game.turn)
        texts.append(tr.hint(terms, view, "expert"))
        game.apply(next(move for move in ("quiero", "envido", *view.hand) if move in view.legal))
    assert 0 < max(map(len, texts)) <= 280
    texts += map(terms.translator.gettext, [*hints._WHY.values(), *card_talk._ROLES.values()])
    assert not re.findall(r"\b(?:value|valor|range|rango|equity|mix\w*|farol)\b", " ".join(texts))


def test_only_a_certain_chance_is_shown_as_one():
    chances = (0.0, 0.001, 0.416, 0.999, 1 - 1e-12)
    assert [*map(hints.percent, chances)] == ["0%", "1%", "42%", "99%", "100%"]


@pytest.mark.parametrize(("hand", "is_bluff"), [("3e 2o 4c", True), ("7o 6o 4c", False)])
def test_a_call_that_is_as_good_as_a_card_is_said_to_be_a_bluff_if_it_is(hand, is_bluff):
    game = game_after(tr.loads(OLD), [hand, "3b 12b 5b"], "")
    view = game.view(0)
    search = tr.make_bot("expert", game.rules, 1)._search(view)
    grounds, calls = reasons.grounds(search, "4c", False), ("envido",)
    bluffs = advice._bluffs(search, grounds, calls)
    given = advice.Advice("4c", grounds, "expert", as_good=calls, bluffs=bluffs)
    said = hints._comparison(Terms(game.rules, tr.Translator("es")), given, view)
    assert said.endswith('si mientes con "envido".' if is_bluff else 'si eliges "envido".')


def test_a_fold_is_not_said_to_hide_cards_that_a_count_must_show():
    hands = ["7o 4c 6o", "3b 3e 5c"]
    assert "no muestras" in why(OLD, hands, "4c 3b 3e", "mazo")
    assert "no muestras" not in why(OLD, hands, "envido quiero 4c 3b 3e", "mazo")


def test_the_cards_that_kill_are_counted_among_those_that_a_flor_allows():
    # Eight cups and two piezas are unseen. The piezas, the 2 and the 3 kill a 1 of coins.
    said = why({"extends": "venezolano"}, ["4c 5c 6c", "1o 7c 4e"], "4c", "truco", "2b")
    assert "De las 10 cartas que le pueden quedar al rival, 4 matan tu 1 de oros." in said


def compared(hands, move, as_good, moves="", **options):
    game = game_after(tr.loads(OLD), hands, moves, **options)
    view = game.view(game.turn)
    search = tr.make_bot("expert", game.rules, 1)._search(view)
    given = advice.Advice(move, reasons.grounds(search, move, False), "expert", as_good=as_good)
    terms = Terms(game.rules, tr.Translator("es"))
    return hints.reason(terms, given, view), hints._comparison(terms, given, view)


def test_to_stake_the_match_is_never_said_to_make_no_difference():
    hands = ["7o 4o 4c", "3b 12b 5b"]
    said, others = compared(hands, "envido", ("falta_envido", "real_envido"), score=(3, 20))
    assert "partido" not in said
    assert others.endswith('si eliges "real envido".')
    said, others = compared(hands, "falta_envido", ("envido",), score=(3, 20))
    assert said.endswith("Te juegas el partido.")
    assert others == 'En promedio, "envido" vale lo mismo y arriesga menos.'
    answers = {"moves": "falta_envido", "score": (20, 3)}
    assert "arriesga menos" in compared(hands, "quiero", ("no_quiero",), **answers)[1]
    assert compared(hands, "no_quiero", ("quiero",), **answers)[1] == ""


def test_a_call_that_is_sure_to_win_is_not_said_to_make_no_difference():
    assert "solo puedes ganar" in compared(["7o 6o 4c", "3b 12b 5b"], "envido", ("4c",))[1]


def test_a_raise_is_not_called_safer_than_accepting_when_both_can_lose_the_match():
    hands, answers = ["5o 7o 3e", "7b 3c 2c"], {"moves": "truco", "score": (28, 20)}
    assert compared(hands, "quiero", ("retruco",), **answers)[1] == ""
    assert compared(hands, "no_quiero", ("retruco",), **answers)[1] == ""


def test_a_count_that_cannot_lose_is_not_said_to_risk_the_match():
    said = compared(["7o 6o 4c", "3b 12b 5b"], "falta_envido", ("envido",), score=(3, 20))
    assert "arriesga" not in said[1]
