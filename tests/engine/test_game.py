import copy
import pickle
from collections import Counter

import pytest
from support import ROOT, load

import truco_rules as tr
from truco_rules import events

HANDS = ["1e 7o 4c", "3b 2c 5o"]
SCENARIOS = sorted((ROOT / "tests/scenarios").rglob("*.yaml"))


def after(name, moves, hands=HANDS, **settings):
    game = tr.Game(load(name), len(hands), mano=0, **settings)
    game.deal(hands, "6b" if game.rules.deck.turn_up else None)
    for move in moves.split():
        game.apply(move)
    return game


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenarios(path):
    assert [result for result in tr.run_scenarios(path) if not result.passed] == []


@pytest.mark.parametrize(
    ("moves", "move", "seat", "why"),
    [
        ("1e 5o", "envido", None, "envido can only be called in the first trick"),
        ("", "3b", None, "you do not hold that card"),
        ("", "3b", 1, "it is not your turn"),
        ("", "truco", 1, "truco can only be called on your own turn"),
        ("", "retruco", None, "retruco can only be called as a raise"),
        ("", "quiero", None, "there is no call to answer"),
        ("", "vale_cuatro", None, 'there is no move "vale_cuatro" in these rules'),
        ("", "1e", 5, "there is no such seat at this table"),
        ("truco", "3b", None, "truco must be answered first"),
        ("truco", "quiero", 0, "it is for the other team to answer"),
        ("truco quiero", "envido", None, "envido cannot be called once truco has been accepted"),
        ("truco quiero", "retruco", None, "only the team that accepted truco may raise it"),
        ("real_envido", "envido", None, "envido cannot follow real envido"),
        ("envido quiero", "envido", None, "envido has already been played in this hand"),
        ("mazo", "1e", None, "no hand is being played: deal first"),
    ],
)
def test_an_illegal_move_says_why(moves, move, seat, why):
    with pytest.raises(tr.IllegalMove) as refused:
        after("venezolano", moves).apply(move, seat)
    assert str(refused.value) == why == str(pickle.loads(pickle.dumps(refused.value)))


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"players": 6}, "2 or 4 players"),
        ({"target": 0}, "at least 1"),
        ({"score": (24, 0)}, "0 to 23"),
        ({"mano": 2}, "0 to 1"),
    ],
)
def test_bad_settings(settings, why):
    with pytest.raises(tr.SetupError, match=why):
        tr.Game(load("venezolano"), **settings)


@pytest.mark.parametrize(
    ("deal", "why"),
    [
        ({"hands": ["1e 7o 4c", "1e 2c 5o"]}, "1e is dealt twice"),
        ({"hands": HANDS, "turn_up": "7o"}, "7o is dealt twice"),
        ({"hands": ["8e 7o 4c", "3b 2c 5o"]}, 'no card "8e"'),
        ({"hands": ["1e 7o", "3b 2c 5o"]}, "seat 0 needs 3 cards"),
        ({"hands": HANDS[:1]}, "need 2 hands"),
    ],
)
def test_a_bad_deal_changes_nothing(deal, why):
    game = tr.Game(load("venezolano"))
    with pytest.raises(tr.SetupError, match=why):
        game.deal(**deal)
    assert (game.turn, game.hands) == (None, [])


def test_a_hand_cannot_be_dealt_over_another():
    with pytest.raises(tr.IllegalMove, match="not over"):
        after("argentino", "1e").deal()


def test_a_count_that_does_not_beat_the_best_stays_secret():
    game = after("argentino", "envido", ["7b 1b 4o", "4e 5o 6c", "5e 3e 2o", "7c 5c 12o"])
    assert game.apply("quiero") == [
        events.CallAccepted(1, "envido", "envido"),
        *(events.CountDeclared(seat, "envido", n) for seat, n in enumerate([28, None, None, 32])),
        events.Scored(1, 2, "envido", (0, 2)),
    ]


def test_a_view_says_what_each_move_would_pay():
    stakes = after("venezolano", "truco", score=(20, 0)).view(1).stakes
    assert stakes["quiero"] == tr.Stakes(win=3, lose=3)
    assert stakes["no_quiero"] == stakes["mazo"] == tr.Stakes(cost=1)
    assert stakes["retruco"] == tr.Stakes(win=6, lose=4, declined=3)
    assert stakes["falta_envido"] == tr.Stakes(win=4, lose=4, declined=1)


def test_senas_reach_partners_and_whoever_catches_them():
    game = after("argentino", "", ["4e 5o 6c", "3b 4c 5e", "2b 6o 7c", "3e 4b 12o"])
    game.signal(0, "macho", caught_by=[3])
    assert [bool(game.view(seat).signals) for seat in range(4)] == [True, False, True, True]


@pytest.mark.parametrize("duplicate", [tr.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way_and_is_dealt_the_same(duplicate):
    game = after("argentino", "1e")
    twin = duplicate(game)
    twin.apply("mazo")
    assert (game.score, game.turn, twin.score) == ((0, 0), 1, (1, 0))
    game.apply("truco"), game.apply("no_quiero"), game.deal(), twin.deal()
    assert game.hands == twin.hands


def test_the_strongest_card_of_the_draw_deals_and_ties_draw_again():
    rules, redraws = load("argentino"), 0
    for seed in range(200):
        game, seats = tr.Game(rules, 6, seed=seed), list(range(6))
        for cards in game.draw:
            assert list(cards) == seats
            best = max(map(rules.strength, cards.values()))
            seats = [seat for seat in seats if rules.strength(cards[seat]) == best]
        assert [(game.mano - 1) % 6] == seats
        redraws += len(game.draw) > 1
    assert redraws


def test_a_seed_deals_these_cards_everywhere():
    # Worked out from the method in docs/library.md, with `b2sum` and `bc`.
    game = tr.Game(load("argentino"), seed=7)
    game.deal()
    assert game.hands == [["2c", "5o", "4e"], ["6b", "11e", "1c"]]


def test_every_card_is_as_likely_in_every_place():
    seen = Counter()
    for seed in range(4000):
        game = tr.FastGame(load("argentino"), mano=0, seed=seed)
        game.deal()
        seen.update(enumerate(game.hands[0] + game.hands[1]))
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert len(seen) == 240
    assert chi_squared < 310  # the 99.9th percentile, on 234 degrees of freedom
