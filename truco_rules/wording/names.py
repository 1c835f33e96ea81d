"""What one reader calls the seats and the teams."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from truco_rules.engine.setups import SetupError
from truco_rules.referee.settings import HUMAN, Settings
from truco_rules.text.diagnostics import quoted
from truco_rules.text.messages import Message, all_of
from truco_rules.text.user_text import name_key, one_line
from truco_rules.wording.translator import LANGUAGES, Translator

Person = Literal["you", "us", "one", "many"]


@dataclass(frozen=True, slots=True)
class Name:
    label: str  # the name on its own, as beside a score
    subject: str  # the name inside a sentence, where a role may need its article
    person: Person = "one"  # chooses the form of the sentence that agrees with it


def seat_names(settings: Settings, _: Translator, reader: int | None) -> list[Name]:
    """Each seat's name. No two look alike, and none passes for a role such as "You"."""
    names, chosen = _usual_names(settings, _, reader), []
    keys = [name_key(name.label) for name in names]

    def number(seat: int, text: str) -> None:
        label = f"{text} ({seat + 1})"
        names[seat], keys[seat] = Name(label, label), name_key(label)

    for seat in range(len(names)):
        given = _given(settings, seat)
        if not given or (key := name_key(given)) == keys[seat]:
            continue
        if _is_role_key(key) and key not in _own_roles(settings, seat):
            number(seat, f'"{given}"')
        else:
            names[seat], keys[seat] = Name(given, given), key
            chosen.append(seat)
    # A numbered name may in turn be what someone else has typed.
    while alike := [seat for seat in chosen if keys.count(keys[seat]) > 1]:
        for seat in alike:
            number(seat, names[seat].label)
            chosen.remove(seat)
    return names


def _usual_names(settings: Settings, _: Translator, reader: int | None) -> list[Name]:
    seats = settings.seats
    teams = settings.rules.teams_of(len(seats))
    has_roles = reader is not None and len(set(teams)) == 2  # with three, partners change

    def name(seat: int) -> Name:
        number = seat + 1
        if seat == reader:
            return Name(_("You"), _("You"), "you")
        if not has_roles and seats[seat] == HUMAN:
            subject = _.pgettext("subject", "Player {number}", number=number)
            return Name(_("Player {number}", number=number), subject)
        if reader is None or not has_roles:
            subject = _.pgettext("subject", "Bot {number}", number=number)
            return Name(_("Bot {number}", number=number), subject)
        return _role(_, teams, reader, seat)

    return [name(seat) for seat in range(len(seats))]


def _given(settings: Settings, seat: int) -> str:
    return one_line(settings.names[seat]) if seat < len(settings.names) else ""


def is_role(name: str) -> bool:
    """Whether some reader, in any language, sees this word for a seat or a team with no name."""
    return _is_role_key(name_key(name))


def _is_role_key(key: str) -> bool:
    return re.sub(r"\d+$", "1", key) in _role_keys()


@cache
def _role_keys() -> frozenset[str]:
    words = []
    for _ in map(Translator, LANGUAGES):
        words += [_("You"), _("Us"), _("Them"), _.pgettext("subject", "Them")]
        words += [_("Rival"), _.pgettext("subject", "Rival")]
        words += [_("Partner"), _.pgettext("subject", "Partner")]
        numbered = [_.gettext("Player {number}"), _.gettext("Bot {number}")]
        numbered += [_.gettext("Rival {number}"), _.gettext("Partner {number}")]
        words += [template.format(number=1) for template in numbered]
        words += [_("Team {letter}", letter=letter) for letter in "AB"]
    return frozenset(map(name_key, words))


def _own_roles(settings: Settings, seat: int) -> list[str]:
    """The seat's default name, such as "Player 2", in each language, as `name_key` gives it.

    No other seat may take such a name, but it misleads nobody on its own seat.
    """
    is_person, number = settings.seats[seat] == HUMAN, seat + 1
    return [
        name_key(
            _("Player {number}", number=number) if is_person else _("Bot {number}", number=number)
        )
        for _ in map(Translator, LANGUAGES)
    ]


def seat_called(settings: Settings, _: Translator, reader: int | None, name: str) -> int:
    """The seat that is shown under a name, or else was given it, or has that bot."""
    shown = [each.label for each in seat_names(settings, _, reader)]
    for known in (shown, settings.names[: len(shown)], settings.seats):
        found = [seat for seat, each in enumerate(known) if name_key(each) == name_key(name) != ""]
        if len(found) == 1:
            return found[0]
        if found:
            names = ", ".join(quoted(shown[seat]) for seat in found)
            raise SetupError(
                Message("{name} fits several seats: {names}", name=quoted(name), names=names)
            )
    raise SetupError(
        Message(
            "no seat is called {name}; the seats are {names}",
            name=quoted(name),
            names=", ".join(map(quoted, shown)),
        )
    )


def _role(_: Translator, teams: tuple[int, ...], reader: int, seat: int) -> Name:
    around = [(reader + step) % len(teams) for step in range(1, len(teams))]
    alike = [other for other in around if teams[other] == teams[seat]]
    number, is_rival = alike.index(seat) + 1, teams[seat] != teams[reader]
    if is_rival and len(alike) == 1:
        return Name(_("Rival"), _.pgettext("subject", "Rival"))
    if is_rival:
        subject = _.pgettext("subject", "Rival {number}", number=number)
        return Name(_("Rival {number}", number=number), subject)
    if len(alike) == 1:
        return Name(_("Partner"), _.pgettext("subject", "Partner"))
    subject = _.pgettext("subject", "Partner {number}", number=number)
    return Name(_("Partner {number}", number=number), subject)


def group_names(
    settings: Settings,
    _: Translator,
    reader: int | None,
    seats: Sequence[Name],
    groups: Sequence[int],
) -> list[Name]:
    """The names of the teams or the sides, from the seats' names and the group of each."""
    teams = [[s for s, own in enumerate(groups) if own == group] for group in sorted(set(groups))]
    readers = settings.people if reader is None else [reader]
    ours = [team for team in teams if any(seat in team for seat in readers)]

    def name(number: int, team: list[int]) -> Name:
        if len(team) == 1:
            return seats[team[0]]
        is_fixed = tuple(groups) == settings.rules.teams_of(len(seats))
        if ours == [team] and (is_fixed or len(readers) == 1):
            return Name(_("Us"), _("Us"), "us")
        if len(ours) == 1 and (is_fixed or len(readers) == 1):
            return Name(_("Them"), _.pgettext("subject", "Them"), "many")
        if not is_fixed or (len(team) == 2 and all(_given(settings, seat) for seat in team)):
            label = _.say(all_of(seats[seat].label for seat in team))
            return Name(label, _.say(all_of(seats[seat].subject for seat in team)), "many")
        letter = "AB"[number]  # not a number, which would run into the score
        subject = _.pgettext("subject", "Team {letter}", letter=letter)
        return Name(_("Team {letter}", letter=letter), subject)

    return [name(number, team) for number, team in enumerate(teams)]


def lone_person(settings: Settings) -> int | None:
    """The seat that one screen may call "you"."""
    return settings.people[0] if len(settings.people) == 1 else None
