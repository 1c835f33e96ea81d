"""Find bots by name."""

from __future__ import annotations

from truco_rules.bots.base import Bot, RandomBot
from truco_rules.bots.heuristic import NormalBot
from truco_rules.engine.setups import SetupError
from truco_rules.language.diagnostics import printable, quoted
from truco_rules.language.ruleset import Ruleset
from truco_rules.language.suggest import did_you_mean

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "normal": NormalBot}
DEFAULT_BOT = "normal"


def bot_class(name: str) -> type[Bot]:
    if name.lower() in LEVELS:
        return LEVELS[name.lower()]
    hint = did_you_mean(name, LEVELS, "the bots")
    raise SetupError(printable(f"there is no bot named {quoted(name)}; {hint}"))


def make_bot(name: str, rules: Ruleset, seed: int | None = None) -> Bot:
    return bot_class(name)(rules, seed)
