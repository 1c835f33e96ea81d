"""Pickling, immutability and the wrong kind of argument, in either build."""

import copy
import dataclasses
import operator
import pickle
import pickletools
from collections.abc import Mapping
from itertools import islice

import pytest
from support import load, random_play, write

import truco_rules as tr

TABLES = [
    (("venezolano",), 4),
    (("paulista",), 4),
    (("argentino-pica-pica",), 6),
    (("argentino-flor", ("gallo", "al-final")), 3),
]


@pytest.mark.parametrize("kind", [tr.Game, tr.FastGame])
@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_game_pickled_at_any_move_plays_on_the_same(kind, rules, players):
    game = kind(load(*rules), players, seed=4)
    twin = pickle.loads(pickle.dumps(game))
    for step in islice(random_play(game, 4), 150):
        seats = range(players)
        assert list(map(twin.view, seats)) == list(map(game.view, seats))
        twin = pickle.loads(pickle.dumps(twin))
        twin.deal() if step is None else twin.apply(step[1], step[0])
    assert type(twin) is kind


def test_a_referees_pickle_names_nothing_that_a_build_compiles():
    referee = tr.Referee(load("venezolano"), 2, seed=1)
    referee.deal(["1e 7o 4c", "3b 2c 5o"], "6b")
    referee.act(referee.prompt.seat, "truco")
    data = pickle.dumps(referee)
    words = {word for _code, word, _place in pickletools.genops(data) if isinstance(word, str)}
    assert "Series" in words
    assert not words & {"Position", "Bet", "Seating", "Ranking", "Move", "FlatMachine"}
    twin, seat = pickle.loads(data), referee.prompt.seat
    assert twin.act(seat, "no_quiero") == referee.act(seat, "no_quiero") != []


def test_a_view_is_pickled_and_copied_with_its_stakes():
    game = tr.Game(load("argentino"), seed=1)
    game.deal()
    view = game.view(game.turn)
    assert view.stakes["truco"] == tr.Stakes(2, 2, 1)
    for same in (pickle.loads(pickle.dumps(view)), copy.deepcopy(view)):
        assert same == view
        assert_frozen(same)


def assert_frozen(value):
    if isinstance(value, Mapping):
        for change in (
            lambda: operator.setitem(value, "key", 1),
            lambda: operator.delitem(value, "key"),
            lambda: operator.ior(value, {}),
            lambda: value.update({}),
            lambda: value.setdefault("key"),
            lambda: value.pop("key"),
            lambda: value.popitem(),
            lambda: value.clear(),
        ):
            with pytest.raises((TypeError, AttributeError)):
                change()
        inside = value.values()
    elif dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen
        inside = [getattr(value, f.name) for f in dataclasses.fields(value) if f.name[0] != "_"]
    else:
        assert isinstance(value, tuple | str | int | None)
        inside = value if isinstance(value, tuple) else ()
    for item in inside:
        assert_frozen(item)


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_nothing_in_a_ruleset_or_a_view_can_be_changed(rules, players):
    rules = load(*rules)
    assert_frozen((rules, rules.calls))
    referee = tr.Referee(rules, players, seed=1)
    referee.deal()
    assert_frozen(tuple(map(referee.view, [None, *range(players)])))


def test_nor_the_cards_that_partners_show():
    game = tr.Game(load("paulista"), 4, score=(11, 0), seed=1)
    game.deal()
    assert list(game.view(0).partners) == [2]
    assert_frozen(game.view(0))
    assert len({game.view(0), game.view(0), game.view(1)}) == 2


@pytest.mark.parametrize(
    "use",
    [
        tr.Game,
        tr.FastGame,
        tr.Referee,
        tr.machine,
        lambda rules: tr.simulate(rules, 1),
        lambda rules: tr.simulate(load("argentino"), 1, against=rules),
        lambda rules: tr.arena("random", "random", rules, 2),
        lambda rules: tr.run_scenarios(write("t.yaml", "rules: a\ncases: [{name: a}]"), rules),
    ],
)
def test_a_name_in_place_of_a_ruleset_is_told_to_load_it(use):
    with pytest.raises(tr.SetupError, match=r"truco_rules\.load gives, not 'argentino'"):
        use("argentino")


@pytest.mark.parametrize("setting", ["players", "target"])
def test_a_number_given_as_text_is_shown_as_text(setting):
    with pytest.raises(tr.SetupError, match="not '2'"):
        tr.Game(load("argentino"), **{setting: "2"})
