"""The bots that ship with the package, as the terminal offers them."""

from __future__ import annotations

from dataclasses import dataclass

from truco_rules.bots.characters import Character, characters
from truco_rules.bots.registry import SOLVING_LEVELS, bot_class, wants_solution
from truco_rules.engine.setups import SetupError
from truco_rules.language.messages import Message
from truco_rules.wording.translator import Translator

INSTALL = 'pip install "truco-rules[master]"'


@dataclass(frozen=True)
class Opponent:
    name: str  # as `--bot` takes it
    label: str
    about: str


def opponents(_: Translator) -> list[Opponent]:
    """The characters, and then the levels from the strongest down."""
    master = (
        _("Solves these rules, and plays only to win.")
        if wants_solution("master")
        else _("Needs installing: {command}", command=INSTALL)
    )
    return [
        *(Opponent(who.name, who.title, _.say(who.about)) for who in characters().values()),
        Opponent("master", _("master"), master),
        Opponent("expert", _("expert"), _("Works out the odds, and bets hard.")),
        Opponent("normal", _("normal"), _("Plays soundly, by rules of thumb.")),
        Opponent("easy", _("easy"), _("Makes a beginner's mistakes.")),
        Opponent("random", _("random"), _("Makes any legal move.")),
    ]


def character_of(name: str) -> Character | None:
    return characters().get(name.lower())


def check_bot(name: str) -> None:
    """Raises SetupError unless this bot can play here."""
    if name.lower() in SOLVING_LEVELS and not wants_solution(name):
        raise SetupError(
            Message(
                '{name} needs this package\'s "master" extra: {command}',
                name=name.lower(),
                command=INSTALL,
            )
        )
    bot_class(name)
