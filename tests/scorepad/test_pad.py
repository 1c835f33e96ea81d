"""What the scorepad pays, keeps, asks and refuses. The amounts are those of the rule files."""

import pytest
from support import load

import truco_rules as tr
from truco_rules.scorepad.log import replayed
from truco_rules.scorepad.prices import paths, prices_by_score, prices_now
from truco_rules.scorepad.words import PadWords


def after(pad, *lines):
    """Each line is its codes and then a team from 0, as in "envido quiero 1"."""
    for line in lines:
        *said, team = line.split()
        pad = pad.after(tr.Line(said, int(team)))
    return pad


def pad_of(*parts, **table):
    return tr.Scorepad(tr.load(parts[0], parts[1:]), **table)


def notices(pad):
    return PadWords(pad.rules, pad.now.players, [], tr.Translator()).notices(pad.now)


def test_only_the_hands_own_line_passes_the_deal():
    pad = after(pad_of("argentino", players=4), "envido quiero 1")
    pad = pad.after(tr.Line(team=0, points=2))
    assert (pad.score, pad.now.mano, pad.now.deals) == ((2, 2), 0, 1)
    pad = after(pad, "truco quiero 0", "1")
    assert (pad.score, pad.now.mano, pad.now.deals) == ((4, 3), 2, 3)


@pytest.mark.parametrize("line", ["envido quiero 0", "flor 0"])
def test_a_side_bet_that_comes_twice_begins_a_new_hand(line):
    pad = after(pad_of("venezolano"), line, line)
    assert (pad.score[0], pad.now.mano) == (2 * pad.paid[0], 1)


def test_points_that_wait_for_the_end_of_the_hand_do_not_change_the_falta():
    pad = after(pad_of("venezolano", "al-final", score=(20, 10)), "flor 0")
    assert (pad.score, pad.kept) == ((20, 10), (3, 0))
    pad = after(pad, "falta_envido quiero 1", "1")
    assert (pad.score, pad.kept) == ((23, 15), (0, 0))


def test_plain_points_bring_the_hand_of_eleven():
    pad = pad_of("paulista").after(tr.Line(team=1, points=11))
    assert notices(pad) == ["Mão de onze.", "Them: play this hand, or not?"]
    assert [after(pad, line).score for line in ("0", "no_quiero 0")] == [(3, 11), (1, 11)]
    for line, why in [("truco quiero 0", "cannot begin"), ("no_quiero 1", "the other side")]:
        with pytest.raises(tr.SetupError, match=why):
            after(pad, line)


def test_duels_come_every_other_deal():
    pad, told = pad_of("argentino-pica-pica", score=(6, 0)), []
    for _ in range(5):
        told += notices(pad) or ["all"]
        pad = after(pad, "1")
    assert [line[:11] for line in told] == [
        *(f"Duel {n} of 3" for n in (1, 2, 3)),
        "all",
        told[0][:11],
    ]
    assert told[1] == "Duel 2 of 3: Them (player 1) against Us (player 3)."


def test_in_gallo_both_partners_are_paid():
    pad = pad_of("argentino", "gallo").with_mano(1)
    assert notices(pad) == ["Alone in this hand: Player 1."]
    assert after(pad, "truco quiero 2").score == (0, 2, 2)


def test_a_match_that_ends_level_says_how_it_was_decided():
    pad = pad_of("argentino", "gallo").with_mano(0)
    level, alone = (pad.after(tr.Line(["falta_envido", "quiero"], team)) for team in (0, 2))
    assert (level.score, level.winner, alone.score) == ((30, 30, 0), 0, (0, 0, 30))
    assert notices(level)[0].endswith("or else the one nearer the mano.")
    assert notices(alone) == []


def test_a_series_goes_on_to_its_end():
    pad = after(pad_of("argentino", target=2, best_of=3), "truco quiero 0")
    assert (pad.score, pad.wins, pad.winner) == ((2, 0), (1, 0), None)
    pad = after(pad, "0", "truco quiero 1", "truco quiero 1")
    assert (pad.results, pad.winner) == (((2, 0), (1, 2), (0, 2)), 1)
    with pytest.raises(tr.SetupError, match="the series is over"):
        after(pad, "0")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("truco 0", '"truco" needs an answer'),
        ("real_envido envido quiero 0", '"envido" cannot follow "real envido"'),
        ("envido envido envido quiero 0", '"envido" cannot follow "envido"'),
        ("envido quiero quiero 0", '"quiero" cannot follow "quiero"$'),
        ("flor 0", 'cannot begin with "flor"'),
        ("1e 0", "cannot begin"),
        ("2", "say who is paid, from 1 to 2"),
    ],
)
def test_a_line_that_cannot_be_is_refused(line, why):
    with pytest.raises(tr.SetupError, match=why):
        after(tr.Scorepad(load("argentino")), line)


@pytest.mark.parametrize(
    ("more", "line", "text", "value", "usual", "answered"),
    [
        (
            {"chants": {"envido": {"calls": {"envido": {"adds": {"minus": ["envido", 30]}}}}}},
            "envido quiero 0",
            "What was",
            33,
            (0, 0),
            (3, 0),
        ),
        (
            {"chants": {"truco": {"uncalled": {"if": {"tricks_lost": 0}, "then": 2}}}},
            "1",
            "Is it true that",
            1,
            (0, 1),
            (0, 2),
        ),
        (
            {
                "clauses": {
                    "x": {"when": "trick_ended", "then": {"pay": {"to": "side", "points": 4}}}
                }
            },
            "1",
            'Did "x" apply?',
            1,
            (0, 1),
            (4, 1),
        ),
        (
            {"clauses": {"x": {"when": "call_made", "then": {"pay": {"to": "side", "points": 5}}}}},
            "truco quiero 0",
            'Who said "truco"?',
            1,
            (7, 0),
            (2, 5),
        ),
    ],
)
def test_what_it_cannot_see_it_asks(more, line, text, value, usual, answered):
    pad = tr.Scorepad(tr.loads({"extends": "argentino", **more}))
    question, (*said, team) = after(pad, line).questions[0], line.split()
    assert (question.text[: len(text)], after(pad, line).score) == (text, usual)
    assert pad.after(tr.Line(said, int(team), answers={question.key: value})).score == answered


@pytest.mark.parametrize("parts", [("uruguayo", "tope-falta"), ("argentino-flor",), ("mineiro",)])
def test_the_prices_for_no_connection_are_those_that_are_paid(parts):
    start = pad_of(*parts)
    tables, target = prices_by_score(start), start.now.target
    assert "truco quiero" in tables
    for score in [(0, 0), (2, 7), (8, 1)]:
        pad = tr.Scorepad(start.rules, score=score)
        for said, price in tables.items():
            listed = price if isinstance(price, int) else price[score[0]][score[1]]
            assert prices_now(pad, tuple(said.split()))[0] == min(listed, target - score[0]), said


def test_a_ladder_that_is_very_long_has_a_menu_of_some_size():
    rules = tr.loads("extends: argentino\nchants: {envido: {calls: {envido: {times: 9}}}}")
    pad = tr.Scorepad(rules)
    assert max(len(path.codes) for path in paths(pad.saying())) < 9
    assert after(pad, "envido " * 9 + "quiero 1").score == (0, 18)


def statuses(*entries):
    """Each entry is a phone, the version that it had seen, and a team or another op."""
    log = []
    for number, (device, seen, what) in enumerate(entries):
        op = {"op": "points", "team": what, "points": 1} if isinstance(what, int) else what
        log.append({"id": str(number), "device": device, "seen": seen, **op})
    found = replayed(tr.Scorepad(load("argentino")), [], log)
    return [row.status for row in found.rows], found.pad.score


def test_a_line_made_without_seeing_another_phones_is_held_until_someone_decides():
    both = [("a", 1, 0), ("a", 1, 0), ("b", 1, 0), ("a", 3, 1)]
    assert statuses(*both) == (["counted", "counted", "held", "counted"], (2, 1))
    assert statuses(*both, ("a", 5, {"op": "count", "line": "2"}))[1] == (3, 1)
    assert statuses(*both, ("a", 5, {"op": "strike", "line": "0"}))[0][::2] == ["struck", "held"]
    assert statuses(("a", 1, 0), ("b", 2, 0)) == (["counted", "counted"], (2, 0))
    undone = [("a", 1, 0), ("a", 1, {"op": "strike", "line": "0"}), ("b", 1, 1)]
    assert statuses(*undone) == (["struck", "counted"], (0, 1))


def test_a_line_that_two_phones_decide_differently_is_held_again():
    twice = [("a", 1, 0), ("b", 1, 0)]
    strike, count = ({"op": op, "line": "1"} for op in ("strike", "count"))
    assert statuses(*twice, ("a", 3, strike), ("b", 3, count)) == (["counted", "held"], (1, 0))
    assert statuses(*twice, ("a", 3, strike), ("b", 3, strike))[0] == ["counted", "struck"]
    assert statuses(*twice, ("a", 3, strike), ("b", 4, count))[1] == (2, 0)


def test_striking_an_early_line_prices_the_later_ones_again():
    falta = {"op": "line", "said": ["falta_envido", "quiero"], "team": 1}
    lines = [("a", 1, {"op": "points", "team": 0, "points": 20}), ("a", 1, falta)]
    assert statuses(*lines)[1] == (20, 10)
    again = [*lines, ("a", 3, 0), ("a", 4, {"op": "strike", "line": "0"})]
    assert statuses(*again) == (["struck", "counted", "refused"], (0, 30))
