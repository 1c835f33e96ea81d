"""A program written for release 0.1.0, which uses every public name of its manual.

It passes at commit 166da56, and must pass unchanged at every later one. Run it in this folder.
"""

import dataclasses
import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import transitions
import yaml

import truco_rules as tr
from truco_rules.environment import TrucoEnv

HANDS = [["1e", "7o", "4c"], ["3b", "2c", "5o"]]


def raised(kind, function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


class Cautious(tr.Bot):
    """Bets only with a card that beats a 2, and leads its best."""

    def choose(self, view: tr.View) -> str:
        def strength(card):
            return self.rules.strength(card, view.turn_up)

        strong = any(strength(card) > strength("2e") for card in view.hand)
        if view.waiting:
            good = view.counts["envido"] >= 28 if view.waiting.chant == "envido" else strong
            return "quiero" if good or "no_quiero" not in view.legal else "no_quiero"
        if strong and "truco" in view.legal:
            return "truco"
        return max(view.hand, key=strength)

    def interject(self, view):
        return "envido" if view.counts["envido"] >= 30 + self.random.randrange(2) else None

    def signals(self, view):
        return []

    def observe(self, view):
        assert view.turn is None


class Broken(tr.Bot):
    def choose(self, view):
        return "no such move"


def rules():
    assert {"argentino", "venezolano"} <= set(tr.available())
    found = tr.load("venezolano")
    assert isinstance(found, tr.Ruleset)
    assert (found.name, found.target, len(found.cards)) == ("venezolano", 24, 40)
    assert found.target in found.targets
    assert 2 in found.players
    assert "enezolano" in found.title["es"]
    assert "enezuelan" in found.title["en"]
    assert "retruco" in found.calls
    assert "perico" in found.senas
    assert found.strength("11e", turn_up="4e") > found.strength("1e", turn_up="4e")
    assert found.points("envido", ["11e", "5c", "2o"], turn_up="4e") == 35
    assert found.points("flor", HANDS[0], turn_up="6b") is None
    assert pickle.loads(pickle.dumps(found)).to_dict() == found.to_dict()
    assert tr.loads(found.to_dict()).cards == found.cards
    assert isinstance(tr.machine(found), transitions.Machine)
    assert tr.machine(found) is tr.machine(found)

    own = tr.load("casa.yaml")
    assert (own.target, own.points("flor", ["1e", "2e", "3e"], "6b")) == (12, None)
    whole = tr.load(Path("merged.yaml"))
    assert (whole.target, whole.cards, list(whole.calls)) == (12, own.cards, list(own.calls))
    assert tr.loads("extends: casa.yaml", path="./child.yaml").target == 12


def mistakes():
    error = raised(tr.RulesetError, tr.loads, "extends: argentino\ncards: {matas: [9e]}\n")
    (found,) = error.diagnostics
    assert isinstance(found, tr.Diagnostic)
    assert (found.path, found.line, found.column) == ("rules.yaml", 2, 17)
    assert (found.severity, found.code) == ("error", "unknown-card")
    assert "9e" in found.message
    assert found.hint
    assert tr.validate("casa.yaml") == []
    assert [found.code for found in tr.validate("missing.yaml")] == ["unreadable-file"]
    raised(tr.SetupError, tr.Game, tr.load("argentino"), players=3)


def scenarios():
    (case,) = tr.run_scenarios("casa.test.yaml")
    assert case.name.startswith("a first example")
    assert (case.passed, list(case.failures)) == (True, [])
    (case,) = tr.run_scenarios("casa.test.yaml", rules=tr.load("paulista"))
    assert (case.passed, len(case.failures)) == (False, 1)


def a_hand(kind):
    game = kind(tr.load("venezolano"), players=2, target=24, score=(2, 1), mano=0, seed=7)
    (dealt,) = game.deal(hands=HANDS, turn_up="6b", stock=[])
    assert isinstance(dealt, tr.Event)
    assert dealt == tr.events.HandDealt(number=1, mano=0, turn_up="6b", score=(2, 1))
    assert (game.rules.name, game.players, game.target) == ("venezolano", 2, 24)
    assert (game.mano, game.seed, game.state, game.draw) == (0, 7, "playing", [])
    assert (game.hands, list(game.stock)) == (HANDS, [])
    calls = ["truco", "envido", "real_envido", "falta_envido"]
    assert game.legal_actions() == game.legal_actions(0) == [*HANDS[0], *calls, "mazo"]
    assert game.apply("truco") == [tr.events.CallMade(0, "truco", "truco", None)]
    error = raised(tr.IllegalMove, game.apply, "3b")
    assert (error.code, str(error)) == ("answer-first", "truco must be answered first")

    view = game.view(1)
    assert isinstance(view, tr.View)
    assert (view.seat, view.team, view.players, view.target) == (1, 1, 2, 24)
    assert (view.score, view.winner, view.mano, view.turn) == ((2, 1), None, 0, 1)
    assert (view.turn_up, view.playing, view.cards_left) == ("6b", (0, 1), (3, 3))
    assert view.hand == view.dealt == tuple(HANDS[1])
    assert (view.hidden, view.partners, view.flors, view.signals) == ((), {}, (), ())
    assert (view.counts, view.hand_value) == ({"envido": 5}, 1)
    waiting = view.waiting
    assert (waiting.seat, waiting.chant, waiting.call, waiting.amount) == (
        0,
        "truco",
        "truco",
        None,
    )
    assert view.stakes["retruco"] == tr.Stakes(win=6, lose=6, declined=3, cost=None)
    assert "quiero" in view.legal
    assert view.history[0] == dealt
    assert pickle.loads(pickle.dumps(view)) == view
    assert json.loads(json.dumps(dataclasses.asdict(view)))["counts"] == {"envido": 5}

    other = game.copy()
    assert tr.events.Scored(0, 1, "truco", (3, 1)) in other.apply("no_quiero", seat=1)
    assert (other.turn, game.turn) == (None, 1)
    for move in ["quiero", "1e", "5o", "7o"]:
        game.apply(move)
    first = game.view(0).tricks[0]
    assert ([play.card for play in first.plays], first.finished, first.winner) == (
        ["1e", "5o"],
        True,
        0,
    )
    assert tr.events.HandEnded(0) in game.apply("2c")
    assert (game.score, game.winner) == ((5, 1), None)


def senas():
    game = tr.Game(tr.load("venezolano"), players=4, mano=0, seed=7)
    game.deal()
    game.signal(0, "perico", caught_by=[1])
    seen = [[(sign.seat, sign.sena) for sign in game.view(seat).signals] for seat in (1, 2, 3)]
    assert seen == [[(0, "perico")], [(0, "perico")], []]


def a_seed_deals_the_recorded_cards():
    record = yaml.safe_load(Path("unfinished.yaml").read_text("utf-8"))
    start, first = record["log"][:2]
    game = tr.FastGame(tr.load("casa.yaml"), 4, seed=record["seed"], events=False)
    assert game.deal() == []
    assert game.mano == start["mano"]
    assert [" ".join(hand) for hand in game.hands] == first["deal"]


def bots():
    found = tr.load("argentino")
    for name in ("random", "easy", "normal", "expert", "__main__:Cautious"):
        game, bot = tr.Game(found, target=2, seed=3), tr.make_bot(name, found, 1)
        assert isinstance(bot, tr.Bot)
        while game.winner is None:
            game.deal()
            while game.turn is not None:
                game.apply(bot.choose(game.view(game.turn)))
        assert game.score[game.winner] == 2

    standing = tr.arena(
        "__main__:Cautious", "random", found, matches=4, players=4, target=6, seed=1
    )
    assert (standing.matches, sum(standing.wins), standing.forfeits) == (4, 4, (0, 0))
    assert standing.win_rate.low <= standing.win_rate.value <= standing.win_rate.high
    standing = tr.arena("__main__:Broken", "random", found, 2)
    assert (standing.wins, standing.forfeits, len(standing.first_forfeits)) == ((0, 2), (2, 0), 2)


def simulation():
    found = tr.load("argentino-flor")
    with ThreadPoolExecutor(2) as pool:
        report = tr.simulate(found, 6, bot="random", seed=1, against=found, executor=pool)
    figure = report.figures["hands_per_match"]
    assert figure.estimate.low <= figure.estimate.value <= figure.estimate.high
    assert (figure.against, figure.difference.value, figure.real) == (figure.estimate, 0, False)
    assert report.odds.flor == Fraction(4 * 120, 9880)
    raised(tr.SimulationError, tr.simulate, found, 1, bot="__main__:Broken")


def pettingzoo():
    env, rewards = TrucoEnv("uruguayo", players=4, target=6), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert len(seen["action_mask"]) == len(env.moves)
        env.step(None if over else int(seen["action_mask"].argmax()))
    assert sorted(rewards.values()) == [-1, -1, 1, 1]


rules()
mistakes()
scenarios()
a_hand(tr.Game)
a_hand(tr.FastGame)
senas()
a_seed_deals_the_recorded_cards()
bots()
simulation()
pettingzoo()
print("ok")
