"""The hands and tables of docs/learn.md, read from the page and put to the engine."""

import re
from itertools import pairwise

import pytest
from support import ROOT, load

import truco_rules as tr
from truco_rules.events import TrickEnded

PAGE = (ROOT / "docs/learn.md").read_text("utf-8")
PLAYERS = ["Ana", "Beto"]
SUITS = {"swords": "e", "clubs": "b", "coins": "o", "cups": "c"}
HANDS = re.findall(r"- Ana holds (.*)\n- Beto holds (.*)\n\n((?:\|.*\n)+)", PAGE)


def cards(text):
    return [rank + SUITS[suit] for rank, suit in re.findall(r"(\d+) of (\w+)", text)]


def rows(table):
    lines = table.splitlines()[2:]
    assert lines
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def table(heading):
    return rows(re.search(rf"\| {heading} \|.*\n(\|.*\n)+", PAGE)[0])


def code(move):
    return cards(move)[0] if cards(move) else move.replace(" ", "_")


def score_after(*moves, score=(0, 0)):
    """The mano holds the best count and the best cards."""
    game = tr.Game(load("argentino"), mano=0, score=score)
    game.deal([["1e", "7e", "1b"], ["4c", "5o", "6b"]])
    for move in moves:
        game.apply(code(move))
    return game.score


def test_every_example_hand_is_found():
    assert len(HANDS) == PAGE.count("| Player |") > 0


@pytest.mark.parametrize(("ana", "beto", "moves"), HANDS, ids=range(len(HANDS)))
def test_an_example_hand_goes_as_it_is_told(ana, beto, moves):
    game = tr.Game(load("argentino"), mano=0)
    game.deal([cards(ana), cards(beto)])
    for player, move, story, score in rows(moves):
        seat = PLAYERS.index(player)
        assert game.turn == seat
        for count in re.findall(rf"{player} counts (\d+)", story):
            assert game.view(seat).counts["envido"] == int(count)
        events = game.apply(code(move))
        told = [PLAYERS.index(name) for name in re.findall(r"(\w+) takes the trick", story)]
        told += [None] * story.count("is tied")
        assert [event.winner for event in events if isinstance(event, TrickEnded)] == told
        assert "{}-{}".format(*game.score) == score
    assert game.turn is None


def test_the_order_of_the_cards():
    rules = load("argentino")
    left, strengths = set(rules.cards), []
    for entry in ", ".join(row[1] for row in table("Strongest first")).split(", "):
        alike = set(cards(entry)) or {card for card in left if card[:-1] == entry.split()[-1]}
        (strength,) = {rules.strength(card, None) for card in alike}
        strengths.append(strength)
        left -= alike
    assert not left
    assert all(first > second for first, second in pairwise(strengths))


def test_the_counts():
    for held, count, _ in table(r"Cards \| Count"):
        assert load("argentino").points("envido", cards(held), None) == int(count)


def test_what_the_truco_pays():
    calls = []
    for call, accepted, declined in table("The hand is worth, if accepted"):
        calls.append(call)
        assert score_after(*calls, "quiero", "1e", "4c", "7e", "5o") == (int(accepted), 0)
        assert score_after(*calls, "no quiero")[(len(calls) - 1) % 2] == int(declined)


def test_what_the_envido_pays():
    *fixed, (falta, _) = table("Adds to the bet")
    for call, adds in fixed:
        assert score_after(call, "quiero") == (int(adds), 0)
        assert score_after(call, "no quiero") == (1, 0)
        assert score_after("envido", call, "quiero") == (2 + int(adds), 0)
        assert score_after("envido", call, "no quiero") == (0, 2)
    assert score_after(falta, "quiero", score=(3, 20)) == (13, 20)
