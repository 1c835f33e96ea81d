"""Rewrite the pages of the manual that are made from the schemas, the source and the cookbook."""

from __future__ import annotations

import dataclasses
import json
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from truco_rules.engine.clauses.effects import EFFECTS
from truco_rules.engine.clauses.facts import TOPICS
from truco_rules.engine.clauses.grammar import OPERATORS
from truco_rules.engine.clauses.match_facts import PAYOUT_WORDS
from truco_rules.engine.clauses.occasions import OCCASIONS
from truco_rules.engine.clauses.patterns import PARTS
from truco_rules.engine.clauses.words import Effect, Fact, Shape
from truco_rules.language import limits
from truco_rules.language.schema.loading import schema
from truco_rules.records.files import CHARACTERS_A_VALUE, MAX_RECORD_BYTES, MAX_RECORD_VALUES
from truco_rules.server.limits import Limits
from truco_rules.text import codes

DOCS = Path(__file__).parent
NOTICE = "<!-- Made by docs/generate.py. -->"
# The reference names these keys in its opening lines, and gives them no entry.
_PLAIN_KEYS = {"format", "name", "title", "about", "edition", "author", "extends", "house_rule"}
# The entry of each of these says enough, so its own keys are only named.
_SHORT_GROUPS = {"words", "brink", "chants.envido.forced", "chants.flor.reservada"}
# Each row of the server's table of limits: the limits that it covers, and what they bound.
_SERVER_LIMITS = {
    "message_bytes rule_bytes chat_characters": "A message, a rule file and a line of chat.",
    "messages_a_second": "Messages on one socket, not counting the moves that are made.",
    "talk_a_minute talk_a_hand": "Phrases and señas from one seat. The first counts chat too.",
    "requests_a_minute tables_a_day saved_rules_a_day": "What one address may ask for.",
    "tables keep_days": "[The tables that are kept](#how-long-tables-are-kept).",
    "pads pads_a_day pad_entries": "Scorepads with no finished match, those opened from one "
    "address, and the taps on one.",
    "people people_a_day": "People on the server, and those made from one address.",
    "renames_an_hour": "One person's changes of name, face or own link.",
    "claims_an_hour exports_an_hour": "Requests for an absent player's seat, and for one's own "
    "data, from one address.",
    "saved_rules": "Rules saved under links.",
    "clubs clubs_a_day": "Clubs on the server, and those made from one address.",
    "club_members club_requests": "One club's members, and the people who wait to be let in.",
    "club_games": "One club's matches in play, online or on a scorepad.",
    "club_matches club_rules": "One club's matches, and its different sets of rules.",
    "club_tournaments tournament_matches": "One club's tournaments, and the matches that one of "
    "them is drawn with.",
    "sockets sockets_an_address sockets_a_table": "Open sockets. A crowded table refuses only "
    "watchers.",
    "unsent_messages": "Messages that wait for a client, before it is dropped for not reading.",
    "entries": "Moves, lines of chat and other changes in one table's life.",
    "hello_seconds": "The time for a new socket to say hello.",
    "away_seconds idle_seconds": "[The waits before a bot stands in]"
    "(online.md#absences-and-timed-turns).",
    "job_seconds": "The time for a bot's move, a hint or a check of rules.",
    "waiting_jobs jobs_an_address": "Slow requests that wait their turn, and as many hints.",
    "simulations simulations_an_address": "The workshop's comparisons that run at once.",
    "simulations_an_hour solutions_an_hour": "Comparisons and solutions for one address.",
    "simulation_seconds simulated_matches": "Where a comparison ends, with the matches it has.",
    "simulated_moves": "The length at which a simulated match is refused as endless.",
    "waiting_solutions solutions_an_address": "Rules that are being solved, or wait to be.",
    "solving_seconds solving_megabytes": "Solving one ruleset. Only Linux enforces the memory.",
    "solution_megabytes": "One solution, unpacked. A larger one is not kept.",
}


def _keys(rule: dict[str, Any], path: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    for key, child in rule.get("properties", {}).items():
        if key in ("es", "en", "in_malas", "otherwise"):
            continue  # the forms of a text and of a payout, which language.md explains once
        name = f"{path}.{key}".lstrip(".")
        yield name, child
        if key not in ("calls", "then"):
            yield from _keys(child, name)
    for key, step in (("additionalProperties", ".NAME"), ("items", "[]")):
        if isinstance(rule.get(key), dict):
            yield from _keys(rule[key], path + step)


def _listed(names: Iterable[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


def _explanation(rule: dict[str, Any]) -> str:
    """What follows a key's name. Values that its description names are not listed again."""
    description = rule["description"]
    values = [f"`{value}`" for value in rule.get("enum", []) if value is not None]
    notes = [] if all(value in description for value in values) else [", ".join(values)]
    if "`" in rule.get("title", ""):  # it lists the words that may stand for a number
        notes.append(re.sub(r"\{.*\}", r"`\g<0>`", rule["title"]))
    if "default" in rule:
        default = json.dumps(rule["default"]).strip('"')
        notes.append(f"default `{default}`")
    return f" ({'; '.join(notes)}): {description}" if notes else f": {description}"


def _entries(rule: dict[str, Any]) -> Iterator[str]:
    """A line for each key. The keys of an item in a list or a named entry are only named."""
    entries: dict[str, list[str]] = {}
    parts: set[str] = set()
    for name, child in _keys(rule):
        if name in parts or name.partition(".")[0] in _PLAIN_KEYS:
            continue
        text, inner = _explanation(child), [key for key, _ in _keys(child, name)]
        is_collection = "properties" not in child and not name.endswith(".calls")
        if inner and (is_collection or name in _SHORT_GROUPS):
            parts.update(inner)
            short = [re.sub(r"^(\.NAME|\[\])?\.", "", key.removeprefix(name)) for key in inner]
            text += f" {'Each' if is_collection else 'It'} takes {_listed(short)}."
        # Keys that mean the same, such as each chant's `only_if`, share one entry.
        entries.setdefault(text, []).append(f"`{name}`")
    yield from (f"- {', '.join(names)}{text}" for text, names in entries.items())


def _outline(rule: dict[str, Any]) -> Iterator[str]:
    """The names alone, with a line for each key that has keys of its own."""
    groups: dict[str, list[str]] = {}
    for name, _ in _keys(rule):
        parent, _dot, key = name.rpartition(".")
        groups.setdefault(parent, []).append(key)
    for parent, names in groups.items():
        yield f"- {f'`{parent}`' if parent else 'The file'} takes {_listed(names)}."


def keys() -> Iterator[str]:
    rules = schema("ruleset")
    call = rules["properties"]["chants"]["properties"]["truco"]["properties"]["calls"]
    yield "# Key reference\n"
    yield "[The schemas](../schemas) give every key's type, range and meaning, which"
    yield "[an editor can show as you type](ci.md#editors-and-other-validators)."
    yield "\n## Rule files\n"
    yield "A file may start with its `format`, `name`, `title`, `about`, `edition` and `author`."
    yield "[The rule language](language.md) explains `extends`, `house_rule`, texts and payouts.\n"
    yield from _entries(rules)
    yield "\n## A call, under `calls.NAME`\n"
    yield from _entries(call["additionalProperties"])
    for heading, kind in (("Scenario files", "scenario"), ("Records", "record")):
        yield f"\n## {heading}\n"
        yield f"[The {kind} schema](../schemas/{kind}.schema.json) explains these.\n"
        yield from _outline(schema(kind))


def _choices(shape: Shape, about: str) -> str:
    words = [f"`{choice}`" for choice in shape.choices]
    return "" if all(word in about for word in words) else f" ({', '.join(words)})"


def _part(name: str, shape: Shape) -> str:
    notes = [f"`{choice}`" + " by default" * (choice == shape.default) for choice in shape.choices]
    return f"`{name}` ({', '.join(notes)})" if notes else f"`{name}`"


def _word(word: Fact | Effect) -> str:
    shape, marks = word.shape, list[str]()
    if isinstance(word, Fact):
        marks += ["a number"] if word.number else []
        marks += ["hidden"] if word.reads == "cards" else []
    own = [_part(name, part) for name, part in shape.parts.items() if name not in PARTS]
    own += ["a pattern"] if shape.parts.keys() >= PARTS.keys() else []
    head = f"`{word.name}`" + (f" ({', '.join(marks)})" if marks else _choices(shape, word.about))
    tail = _choices(shape, word.about) if marks else ""
    return f"- {head}: {word.about}{tail}" + (f" It takes {', '.join(own)}." if own else "")


def vocabulary() -> Iterator[str]:
    yield "# The vocabulary of clauses\n"
    yield "[Conditions, amounts and clauses](clauses.md) explains how these words combine."
    yield '"You" are the actor.\n\n## Events\n'
    yield from (f"- `{name}`: {event.about}" for name, event in OCCASIONS.items())
    for topic, facts in TOPICS.items():
        yield f"\n## Facts: {topic.lower()}\n"
        yield from (_word(fact) for fact in facts if fact not in PAYOUT_WORDS)
    yield "\n## Patterns\n\nA card matches if it fits every key that is written.\n"
    yield from (f"- `{name}`: {part.about}" for name, part in PARTS.items())
    yield "\n`piezas` takes true, false, a list of their ranks or names or,"
    yield "where cards are counted, the least number of them."
    yield "Where cards are counted, `how_many` tests the count, which is otherwise at least one."
    yield "`alike` counts only the most that share a rank or a suit, so"
    yield "`{alike: rank, how_many: 3}` is three of a kind.\n\n## Effects\n"
    yield from map(_word, EFFECTS.values())
    yield "\n## Operators\n"
    yield from (f"- `{name}`: {operator.about}" for name, operator in OPERATORS.items())


def diagnostics() -> Iterator[str]:
    clauses = schema("ruleset")["properties"]["clauses"]["maxProperties"]
    yield "# Diagnostic codes and limits\n"
    yield "A diagnostic's message gives its cause. Its code is stable, and"
    yield "[the source](../truco_rules/text/codes.py) defines each."
    yield f"\n## Errors\n\nThe errors are {_listed(codes.ERRORS)}."
    yield f"\n## Warnings\n\nThese fail only with `--strict`: {_listed(codes.WARNINGS)}."
    yield (
        "\n## Limits\n\nPast one of these a file is refused with `limit`.\n\n| What | Limit "
        "|\n|---|---|"
    )
    for what, limit in {
        "A rule or scenario file": f"{limits.MAX_BYTES // 1024} KiB",
        "Nesting": f"{limits.MAX_NESTING} levels",
        "Values, with aliases expanded (100 characters count as one)": f"{limits.MAX_VALUES:,}",
        "Depth of `extends`": limits.MAX_EXTENDS_DEPTH,
        "Files in one ancestry": limits.MAX_ANCESTORS,
        "Nesting in one condition, amount or effect": f"{limits.MAX_FORMULA_NESTING} levels",
        "Values in all of those together": f"{limits.MAX_FORMULA_VALUES:,}",
        "Clauses in one file, and effects in all": f"{clauses} and {limits.MAX_EFFECTS}",
        "Different conditions on which settings depend": limits.MAX_DECIDERS,
        "States of the compiled machine": f"{limits.MAX_STATES:,}",
        "Transitions of the compiled machine": f"{limits.MAX_TRANSITIONS:,}",
        "A record in a file": f"Any size; {MAX_RECORD_VALUES:,} values, or one for every "
        f"{CHARACTERS_A_VALUE} characters if that is more",
        "A record from a pipe": f"{MAX_RECORD_BYTES // 2**20} MiB",
    }.items():
        yield f"| {what} | {limit} |"
    yield (
        "\nThe schema bounds the named entries of each section, such as señas, in one file. A game "
        f"that extends nothing may have {limits.MERGED_ROOM} times as many, except of suits, since "
        "saved matches, tables and `truco rules show` hold a variant merged with its parents. "
        "A variant that would have more than that once merged is refused."
    )
    yield f"\nAt most {limits.MAX_PROBLEMS} problems are reported for one file."


def cookbook() -> Iterator[str]:
    yield "# Cookbook\n\nThese short rule files go beyond [the house rules](house-rules.md)."
    yield "Open one to see how it is written, or play it with"
    yield "`truco play --rules docs/cookbook/NAME.yaml`. A house rule takes `--with` instead.\n"
    for path in sorted((DOCS / "cookbook").glob("*.yaml")):
        lines = path.read_text("utf-8").splitlines()
        comment = takewhile(lambda line: line.startswith("# "), lines)
        about = " ".join(line.removeprefix("# ") for line in comment)
        summary = re.split(r"\. |, as ", about)[0].removesuffix(".")  # its sources stay in the file
        yield f"- [{path.stem}](cookbook/{path.name}): {summary}."


def with_server_limits(page: str) -> str:
    """That page is written by hand, except for the rows of one table."""
    defaults = dataclasses.asdict(Limits())
    rows = ""
    for names, meaning in _SERVER_LIMITS.items():
        settings = ", ".join(f"`{name}={defaults.pop(name)}`" for name in names.split())
        rows += f"| {settings} | {meaning} |\n"
    if defaults:
        raise KeyError(f"_SERVER_LIMITS has no row for {_listed(defaults)}")
    (heading,) = re.findall(r"\| Limits and their defaults .*\n.*\n", page)
    return re.sub(re.escape(heading) + r"(\|.*\n)*", heading + rows, page)


def pages() -> dict[Path, str]:
    serving = DOCS / "serving.md"
    return {serving: with_server_limits(serving.read_text("utf-8"))} | {
        DOCS / f"{page.__name__}.md": "\n".join([NOTICE, *page(), ""])
        for page in (keys, vocabulary, diagnostics, cookbook)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
