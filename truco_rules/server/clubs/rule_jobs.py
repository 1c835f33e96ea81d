"""What the worker processes do with a club's rules."""

from __future__ import annotations

from truco_rules.engine.setups import SetupError, check_players
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import bad_seats
from truco_rules.server import jobs
from truco_rules.server.clubs.rule_sets import RuleSet


def chosen(game: Json) -> tuple[RuleSet, int]:
    """The rules that a ChosenRules names, and the number of players."""
    rules = jobs.rules_asked(game)
    players = game.get("players", rules.players[0])
    try:
        check_players(rules, players)
    except SetupError as error:
        raise bad_seats(error) from None
    terms = game.get("target", rules.target), game.get("best_of", rules.best_of)
    return RuleSet.of(rules, *terms), players
