"""The characters at a table: what they are called, and what they say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count, cycle

from truco_rules.bots.banter import remark
from truco_rules.bots.characters import characters
from truco_rules.engine.view import View
from truco_rules.language.messages import all_of
from truco_rules.referee.settings import Settings
from truco_rules.wording.names import lone_person
from truco_rules.wording.narration import Narrator
from truco_rules.wording.speech import Speech
from truco_rules.wording.translator import Translator

from ..opponents import character_of


def company_of(chosen: str) -> Iterator[str]:
    """Bots for seat after seat. A level takes them all, and a character brings the others."""
    character = character_of(chosen)
    return cycle(dict.fromkeys([character.name, *characters()]) if character else [chosen])


def with_characters(seats: Sequence[str], given: Sequence[str]) -> list[str]:
    """The names given, and a character's own in its seat, numbered where it is not the only one."""
    names = list(given)
    titles = {
        seat: character.title
        for seat, who in enumerate(seats)
        if (character := character_of(who)) and not any(given[seat : seat + 1])
    }
    wanted = [name.casefold() for name in (*given, *titles.values())]
    for seat, title in titles.items():
        names += [""] * (seat + 1 - len(names))
        numbered = (f"{title} {number}" for number in count(1))
        is_shared = wanted.count(title.casefold()) > 1
        names[seat] = next(name for name in numbered if name not in names) if is_shared else title
    return names


def introduction(settings: Settings, narrator: Narrator) -> str | None:
    """Who is on whose side, which a character's name does not tell as "Partner" does."""
    _, you = narrator.translator, lone_person(settings)
    teams = settings.rules.teams_of(len(settings.seats))
    if you is None or teams.count(teams[you]) == 1 or not any(map(character_of, settings.seats)):
        return None
    others = [seat for seat in range(len(teams)) if seat != you]
    return _(
        "You play with {partners} against {rivals}.",
        partners=all_of(narrator.subject(seat) for seat in others if teams[seat] == teams[you]),
        rivals=all_of(narrator.subject(seat) for seat in others if teams[seat] != teams[you]),
    )


def table_talk(settings: Settings, _: Translator, view: View, start: int) -> Speech | None:
    """What is said of a spectator's events from `start` on. One character speaks at a time."""
    new, players = view.history[start:], len(settings.seats)
    for step in range(players if new else 0):
        seat = (view.mano + step) % players  # so that it is not always the same who gets in first
        if (character := character_of(settings.seats[seat])) and (
            words := remark(character, seat, view, new)
        ):
            return Speech(seat, _.say(words))
    return None
