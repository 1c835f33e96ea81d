"""What the workers run to show a draft, and to compare it with its parent."""

from __future__ import annotations

from dataclasses import asdict
from functools import lru_cache

from truco_rules.engine.setups import SetupError
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import loads
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused, bad_seats
from truco_rules.server.http.glossary import glossary
from truco_rules.server.jobs import document_of, rules_for_table
from truco_rules.sheet.compare import compare
from truco_rules.sheet.diff import differences
from truco_rules.sheet.page import as_html
from truco_rules.sheet.sheet import rule_sheet
from truco_rules.simulation.matches import MatchPlan, TooLong
from truco_rules.simulation.study import plans_for
from truco_rules.text.messages import Message
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator
from truco_rules.workshop.controls.check_draft import check_draft
from truco_rules.workshop.draft import starting_game
from truco_rules.workshop.preview.comparing import Progress, advanced, charts
from truco_rules.workshop.preview.diagrams import ladders

_BATCH_SECONDS = 0.5


def overview(text: str, original: Json | None, _: Translator) -> Json:
    """`original` has the merged rules of the link that the draft was copied from."""
    rules, parent = draft_and_parent(text)
    return {
        "parent": parent and _against(parent, rules, _),
        "original": against_original(original, rules, _),
        "ladders": list(map(asdict, ladders(Terms(rules, _)))),
        "sheet": asdict(rule_sheet(rules, None, _)),
        "suits": glossary(rules, _).suits,
    }


def sheet_page(text: str, _: Translator) -> Json:
    """The sheet that `truco rules explain` would write for the draft, once downloaded."""
    draft_and_parent(text)  # this refuses a draft that has errors
    name = check_draft(text, _)["name"]
    rules = loads(text, f"{name}.yaml", paths=False)
    return {"name": name, "html": as_html(rule_sheet(rules, None, _)) + "\n"}


def setting(text: str, players: int | None) -> Json:
    """How a comparison would be played. It is refused here if it cannot be."""
    own, other = (plan.game(0) for plan in _plans(text, players))
    return {"players": own.players, "target": own.target, "against_target": other.target}


def batch(
    text: str, players: int, before: Progress, matches: int, most_moves: int, _: Translator
) -> tuple[Progress, Json]:
    plans = _plans(text, players)
    try:
        progress = advanced(plans, before, matches, _BATCH_SECONDS, most_moves)
    except TooLong:
        message = Message("these matches last too long to compare; try fewer points to win")
        raise Refused("endless", message, 422) from None
    return progress, charts(plans, progress, _)


def against_original(original: Json | None, rules: Ruleset, _: Translator) -> Json | None:
    return original and _against(loads(original), rules, _)


def _against(parent: Ruleset, rules: Ruleset, _: Translator) -> Json:
    return {
        "title": _.say(parent.title),
        "players": [count for count in rules.players if count in parent.players],
        "plays_the_same": not any(change.affects_play for change in compare(parent, rules)),
        "differences": differences_json(parent, rules, _),
    }


def differences_json(parent: Ruleset, rules: Ruleset, _: Translator) -> list[Json]:
    found = differences(parent, rules, _, names_keys=False)
    return [{"heading": heading, "sentences": lines} for heading, lines in found.items()]


@lru_cache(maxsize=8)  # each batch of a comparison, and each move of a hand, is a new job
def draft_and_parent(text: str) -> tuple[Ruleset, Ruleset | None]:
    return rules_for_table(None, text, []), starting_game(document_of(text))


def _plans(text: str, players: int | None) -> list[MatchPlan]:
    rules, parent = draft_and_parent(text)
    if parent is None:
        message = Message("these rules start from no other game, so there is none to compare with")
        raise Refused("no-parent", message, 422)
    try:
        return plans_for(rules, parent, players, None, seed=0)
    except SetupError as error:
        raise bad_seats(error) from None
