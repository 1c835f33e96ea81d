"""What a state says from its caches is what would be worded afresh."""

import random
from dataclasses import replace

import pytest
from support import THOROUGH, load

from truco_rules.referee.session import Session
from truco_rules.server import commands
from truco_rules.server.chores import Attendance
from truco_rules.server.protocol import view_json
from truco_rules.server.scene import scene_of
from truco_rules.server.state import Moment, Reader
from truco_rules.server.table import Table
from truco_rules.wording.menu import choices
from truco_rules.wording.narration import Narrator
from truco_rules.wording.translator import Translator

GAMES = [
    ("argentino", (), 2),
    ("argentino", ("gallo",), 3),
    ("argentino-pica-pica", (), 6),
    ("uruguayo", (), 4),
    ("venezolano", (), 2),
    ("valenciano", (), 2),
    ("paulista", (), 4),
]
TARGETS = (2, 3, 5, 7, 12)  # so that the same bet is now some points, and now the match
LANGUAGES = ("en", "es", "pt")


def dealt(rules, players, target, seed):
    options = {
        "target": target,
        "best_of": 1 + 2 * (target == 2),
        "turn_seconds": None,
        "spy": 0,
        "start": "host",
    }
    seats = ["human"] * players
    table = Table({"kind": "open", "rules": rules.to_dict(), "seats": seats, **options})
    for name in "ABCDEF"[:players]:
        commands.sit(table, name, name, None)
    table.play(Session.deal, {"kind": "begin", "seed": str(seed)})
    return table


def played(table, luck):
    """Yield at each position of a match. Folding is rare, so that bets are raised."""
    yield
    while table.phase == "playing":
        if prompt := table.session.referee.prompt:
            weights = [0.1 if move == "mazo" else 1 for move in prompt.moves]
            [move] = luck.choices(prompt.moves, weights)
            message = {"type": "move", "at": table.at, "move": move}
            commands.obey(table, table.people[prompt.seat].key, message)
        else:
            table.play(Session.deal)
        yield


def check_choices(found, terms, view):
    fresh = choices(terms, view)
    assert [(c["move"], c["label"], c["note"]) for c in found] == [
        (c.codes[0], c.label, c.note) for c in fresh
    ]
    for choice, codes in zip(found, (c.codes if c.asks_number else [] for c in fresh), strict=True):
        assert choice.get("amounts", []) == [
            {"move": code, "label": terms.move(code, view), "note": terms.stakes(code, view)}
            for code in codes
        ]


def check_events(found, narrator, view):
    for index, event in enumerate(found, len(view.history) - len(found)):
        lines, said = narrator.lines(view, index, index + 1), narrator.speech(view, index)
        assert event["type"] == type(view.history[index]).__name__
        assert event["lines"] == [line.strip("= ") for line in lines if line]
        assert event["speech"] == (said and {"seat": said.seat, "words": said.words})


@pytest.mark.parametrize(("name", "others", "players"), GAMES)
def test_cached_choices_and_events_are_those_worded_afresh(name, others, players):
    rules, luck, notes = load(name, others), random.Random(1), set()
    for seed, target in enumerate(TARGETS * (20 if THOROUGH else 2)):
        table, readers = dealt(rules, players, target, seed), {}
        for number, seat in enumerate([*range(players), None]):
            _ = Translator(LANGUAGES[(seed + number) % len(LANGUAGES)])
            names = ["" if other == seat else who.name for other, who in table.people.items()]
            narrator = Narrator(replace(table.session.settings, names=tuple(names)), _, seat)
            readers[seat] = Reader(None if seat is None else table.people[seat].key, _), narrator
        moment = None
        for _position in played(table, luck):
            moment = Moment(table, Attendance(0, 0), moment)
            assert moment.table_json == Moment(table, Attendance(0, 0)).table_json
            for seat, (reader, narrator) in readers.items():
                state, view = reader.state(moment), table.session.referee.view(seat)
                assert state["view"] == view_json(view)
                assert scene_of(narrator, view).items() <= state["scene"].items()
                check_choices(state["scene"]["choices"], narrator.terms, view)
                check_events(state["events"], narrator, view)
                notes.update(choice["note"] for choice in state["scene"]["choices"])
    assert any("the match" in note for note in notes)
