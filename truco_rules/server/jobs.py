"""What the worker processes run. Arguments and results are pickled, and hold no database."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path

from truco_rules.bots.seat import BotSeat
from truco_rules.engine.view import View
from truco_rules.house import (
    TABLE_TERMS,
    HouseRule,
    grouped,
    match_settings,
    not_overruled,
    switches,
)
from truco_rules.language.merging import catalog
from truco_rules.language.reading.document import Document, parse
from truco_rules.language.reading.source import text_source
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import check_rules, combined, load, read_rules, rules_of
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused, malformed
from truco_rules.referee.referee import Prompt
from truco_rules.server.solving.loading import hint_source, without_waiting
from truco_rules.sheet.sheet import as_agreed, rule_sheet
from truco_rules.text.diagnostics import Diagnostic, RulesetError, printable, quoted
from truco_rules.text.messages import Message
from truco_rules.validation.reports import diagnostic_json
from truco_rules.wording.hints import hint
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import Translator
from truco_rules.workshop.draft import SHIPPED_ONLY
from truco_rules.workshop.table_rules import house_lines, is_variant

_TEXT = "rules.yaml"  # the name under which text from outside reports its problems


def think(
    seat: BotSeat, view: View, prompt: Prompt, people: Collection[int], unseen: list[View]
) -> tuple[str, BotSeat]:
    """A bot's move, and the bot as it is after observing the `unseen` deals and choosing.

    The question is made here too, since heeding a partner can take many replays of the deal.
    """
    with without_waiting(seat.bot, view.players):
        for deal in unseen:
            seat.observe(deal)
        return seat.choose(seat.question(view, prompt.offer, people)), seat


def advise(rules: Ruleset, view: View, _: Translator, seconds: float) -> str:
    """Word a hint, waiting for a solution for at most a quarter of the job's `seconds`."""
    return hint(Terms(rules, _), view, hint_source(rules, view.players, seconds / 4))


def check_text(text: str, _: Translator) -> list[Json]:
    try:
        found = check_rules(document_of(text), SHIPPED_ONLY).diagnostics
    except RulesetError as error:
        found = error.diagnostics
    return [diagnostic_json(without_folders(_.diagnostic(problem))) for problem in found]


def rules_for_table(
    name: str | None, text: str | None, house_rules: list[str], settings: Json | None = None
) -> Ruleset:
    """A name may be of a file of this server's own, but never a path.

    `settings` has the table's own `target` and `best_of`, if it has chosen them.
    """
    try:
        others = [_known(rule, catalog.house_rules()) for rule in house_rules]
        others = not_overruled(others, settings or {})
        if text is None:
            return load(_known(name or "", catalog.available()), others)
        if not others:
            return rules_of(document_of(text), SHIPPED_ONLY)
        parts = {_TEXT: document_of(text), **{rule: read_rules(rule) for rule in others}}
        resolver = catalog.Resolver(paths=False, documents=parts)
        return rules_of(combined(parts, resolver), resolver)
    except RulesetError as error:
        first = error.diagnostics[0]
        why = first.sentences[0]
        if text is not None and first.path == _TEXT:
            why = Message("line {line}: {problem}", line=first.line, problem=why)
        raise Refused("bad-rules", why, 422) from None


def rules_asked(asked: Json) -> Ruleset:
    """Those that a request names, with its house rules, `target` and `best_of`."""
    if ("rules" in asked) == ("rules_text" in asked):
        raise malformed(Message('give either "rules" or "rules_text"'))
    return rules_for_table(
        asked.get("rules"), asked.get("rules_text"), asked.get("with", []), asked
    )


def games(_: Translator) -> list[Json]:
    """Whole games before their variants. A broken file of the server's own is left out."""
    found = []
    for name in catalog.available():
        try:
            found.append({**summary(load(name), _), "name": name, "is_variant": is_variant(name)})
        except RulesetError:
            continue
    return sorted(found, key=lambda game: game["is_variant"])


def game_with(name: str, chosen: list[str], query: Mapping[str, str], _: Translator) -> Json:
    """A game with some house rules, and the switches to offer beside them.

    `with` has the house rules that a table would keep, with any `target` and `best_of` in `query`.
    """
    terms = {key: _number(query[key]) for key in TABLE_TERMS if key in query}
    rules = rules_for_table(name, None, chosen, terms)
    name, chosen = name.lower(), not_overruled([rule.lower() for rule in chosen], terms)
    offered = switches(name, chosen)

    def ruled_out_by(rule: HouseRule) -> str | None:
        """The first of the chosen house rules that stops this one from fitting."""
        ends = range(1, len(chosen) + 1)
        return next((chosen[end - 1] for end in ends if rule.why_not(name, chosen[:end])), None)

    return {
        **summary(rules, _),
        "with": chosen,
        "house_rules": [
            {
                "name": rule.name,
                "title": _.say(rule.title),
                "about": _.say(rule.about),
                "group": _.say(heading),
                "sets": match_settings(rule.name),
                "why_not": (why := offered[rule]) and _.diagnostic(why).message,
                "ruled_out_by": why and ruled_out_by(rule),
            }
            for heading, group in grouped(offered, name).items()
            for rule in group
        ],
    }


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text):
        raise malformed(Message("write a whole number, in plain digits"))
    return int(text)


@lru_cache(maxsize=64)
def sheet(rules: Ruleset, target: int, best_of: int, turn_up: str | None, language: str) -> Json:
    _ = Translator(language)
    return {
        **dataclasses.asdict(rule_sheet(as_agreed(rules, target, best_of), turn_up, _)),
        "house_rules": _house_lines(rules, target, best_of, language),
    }


@lru_cache(maxsize=64)
def _house_lines(rules: Ruleset, target: int, best_of: int, language: str) -> list[Json]:
    """Recognising the house rules is the slow part of a sheet, and no turn-up changes them."""
    return list(map(dataclasses.asdict, house_lines(rules, target, best_of, Translator(language))))


def summary(rules: Ruleset, _: Translator) -> Json:
    return {
        "title": _.say(rules.title),
        "players": rules.players,
        "target": rules.target,
        "targets": rules.targets,
        "best_of": rules.best_of,
        "has_senas": bool(rules.senas),
        "about": rules.about and _.say(rules.about),
    }


def _known(name: str, names: dict[str, Path]) -> str:
    if name.lower() not in names:
        message = Message("there is no ruleset named {name}", name=printable(quoted(name)))
        raise Refused("unknown-ruleset", message, 422)
    return name.lower()


def document_of(text: str) -> Document:
    return parse(text_source(_TEXT, text))


def without_folders(problem: Diagnostic) -> Diagnostic:
    return dataclasses.replace(problem, path=Path(problem.path).name)
