"""What the workers make of a scorepad's log. Its first entry has the rules and the table."""

from __future__ import annotations

import json
from collections.abc import Sequence

from truco_rules.engine.setups import SetupError
from truco_rules.language.notation import MAX_AMOUNT, with_amount
from truco_rules.language.reading.dump import dump_yaml
from truco_rules.language.ruleset import Ruleset
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import bad_seats, malformed
from truco_rules.scorepad.ladders import Saying, checked, spoken
from truco_rules.scorepad.log import Replayed, Row, replayed
from truco_rules.scorepad.pad import Scorepad
from truco_rules.scorepad.prices import paths, prices_by_score, prices_now
from truco_rules.scorepad.words import PadWords, checked_names
from truco_rules.server import jobs
from truco_rules.server.tables.table import shared_rules
from truco_rules.text.messages import message_of
from truco_rules.wording.translator import Translator

_LINES_SENT = 200


def opening(asked: Json, last: Json | None = None) -> Json:
    """The first entry of the pad that a request asks for. `last` is that of the pad before it."""
    if last and not any(map(asked.get, ("rules", "rules_text", "with"))):
        rules, usual, chosen = rules_of(last), last, last.get("chosen")
    else:
        rules, added = jobs.rules_asked(asked), [*map(str.lower, asked.get("with", []))]
        usual = {"players": rules.players[0], "target": rules.target, "best_of": rules.best_of}
        chosen = {"rules": asked["rules"].lower(), "with": added} if "rules" in asked else None
    table: Json = {key: asked.get(key, usual[key]) for key in ("players", "target", "best_of")}
    try:
        Scorepad(rules, **table)
        names = checked_names(rules, table["players"], asked.get("names", []))
    except SetupError as error:
        raise bad_seats(error) from None
    return {"rules": rules.to_dict(), "chosen": chosen, **table, "names": names}


def read(log: Sequence[Json]) -> Replayed:
    first = log[0]
    rules = rules_of(first)
    start = Scorepad(rules, first["players"], first["target"], best_of=first["best_of"])
    return replayed(start, first["names"], log[1:])


def summary(log: Sequence[Json], _: Translator) -> Json:
    return _summary(read(log), _)


def _summary(found: Replayed, _: Translator) -> Json:
    pad, words = found.pad, _words(found, _)
    return {
        "title": _.say(pad.rules.title),
        "columns": [
            {"name": name, "score": pad.score[n], "kept": pad.kept[n], "wins": pad.wins[n]}
            for n, name in enumerate(words.columns)
        ],
        "winner": pad.winner,
        "results": pad.results,
        "winners": pad.winners,
    }


def state(log: Sequence[Json], may_score: bool, _: Translator) -> Json:
    found = read(log)
    pad, words, now = found.pad, _words(found, _), found.pad.now
    unnamed = PadWords(pad.rules, now.players, [], _)
    is_open = may_score and pad.winner is None
    # A held line waits for someone to decide, however many have followed it.
    rows = [row for row in found.rows[:-_LINES_SENT] if row.status == "held"]
    return {
        **_summary(found, _),
        "version": len(log),
        "may_score": may_score,
        "chosen": log[0].get("chosen"),
        "players": now.players,
        "target": now.target,
        "agreed_target": log[0]["target"],
        "best_of": pad.best_of,
        "tally": pad.rules.tally,
        "buenas": now.start_of_buenas(),
        "words": {word: _.say(pad.rules.word(word)) for word in ("mano", "malas", "buenas")},
        "match_number": now.match_number,
        "hand_number": now.deals,
        "match_winner": None if now.winner < 0 else now.winner,
        "names": found.names,
        "seats": words.seats,
        "unnamed": {"columns": unnamed.columns, "seats": unnamed.seats},
        "mano": pad.coming.mano,
        "sides": now.seating.teams_of_side,
        "teams": pad.rules.teams_of(now.players),
        "notices": words.notices(now),
        "plain": prices_now(pad, ()),
        "menu": _menu(pad, pad.saying(), _) if is_open else {"": []},
        "lines": [_line(row, words, _) for row in [*rows, *found.rows[-_LINES_SENT:]]],
    }


def menu(log: Sequence[Json], said: list[str], _: Translator) -> Json:
    pad = read(log).pad
    try:
        return {"menu": _menu(pad, checked(pad.rules, pad.coming, said), _)}
    except SetupError as error:
        raise malformed(message_of(error)) from None


def prices(log: Sequence[Json], _: Translator) -> Json:
    """What a page needs to go on by itself: the prices and the calls of a usual hand."""
    first = read(log[:1]).pad
    return {"prices": prices_by_score(read(log).pad), "menu": _menu(first, first.saying(), _)}


def own_rules(first: Json, _: Translator) -> Json:
    """What another pad needs, to be opened with the same rules."""
    rules = rules_of(first)
    text = dump_yaml(first["rules"])
    return {"name": rules.name, "text": text, "summary": jobs.summary(rules, _)}


def hand(log: Sequence[Json], line: str | None) -> Json:
    """What the hand tester needs, for the start of the hand that a line was in."""
    found = read(log)
    hands = [row.after.hand if row.after else row.before.coming for row in found.rows]
    ids = [row.entry["id"] for row in found.rows]
    latest = found.pad.coming if found.pad.now.winner < 0 else found.pad.hand
    wanted = hands[ids.index(line)] if line in ids else latest
    # A hand begins with its first line that is no plain point.
    played = [at for at, row in zip(hands, found.rows, strict=True) if row.entry["op"] == "line"]
    place = (wanted.match_number, wanted.deals, wanted.duel)
    start = next((at for at in played if (at.match_number, at.deals, at.duel) == place), wanted)
    return {
        "text": dump_yaml(log[0]["rules"]),
        "players": start.players,
        "target": start.target,
        "score": start.score,
        "mano": wanted.deal_mano,
        "hand_number": start.deals,
        "match_number": start.match_number,
    }


def exported(log: Sequence[Json], _: Translator) -> Json:
    found = read(log)
    words = _words(found, _)
    lines = [_line(row, words, _) for row in found.rows]
    return {**_summary(found, _), "lines": lines, "rules": log[0]["rules"]}


def rules_of(first: Json) -> Ruleset:
    return shared_rules(json.dumps(first["rules"]))


def _words(found: Replayed, _: Translator) -> PadWords:
    return PadWords(found.pad.rules, found.pad.now.players, found.names, _)


def _menu(pad: Scorepad, start: Saying, _: Translator) -> Json:
    """By the codes so far, what may follow. A path that has None goes on, but is not worked out."""
    found: Json = {}
    for saying in paths(start):
        choices = found[" ".join(saying.codes)] = []
        for name in saying.offered():
            takes_amount = not saying.allows(name)
            longer = saying.then(with_amount(name, 1) if takes_amount else name)
            if longer.offered() and not takes_amount:
                found.setdefault(" ".join(longer.codes), None)
            is_priced = longer.is_whole and not longer.is_own_move
            choices.append(
                {
                    "code": name,
                    "label": _.say(spoken(pad.rules, name, saying.chant)),
                    "chant": longer.chant,
                    "takes_amount": takes_amount * min(MAX_AMOUNT, pad.coming.target),
                    "ends": "paid" if is_priced else "said" if longer.is_whole else None,
                    "prices": prices_now(pad, longer.codes) if is_priced else None,
                }
            )
    return found


def _line(row: Row, words: PadWords, _: Translator) -> Json:
    pad = row.after or row.before
    at = pad.hand if row.after and row.entry["op"] != "mano" else pad.coming
    questions = [words.question(at, question) for question in pad.questions] if row.after else []
    return {
        "id": row.entry["id"],
        "op": row.entry["op"],
        "text": words.row(row.entry),
        "team": row.entry.get("team"),
        "paid": (row.after and pad.paid) or [0] * len(pad.score),
        "score": pad.score,
        "match_number": at.match_number,
        "hand_number": at.deals,
        "status": row.status,
        "why": _.say(row.why),
        "questions": [
            {
                "key": question.key,
                "text": question.text,
                "about": question.about,
                "choices": question.choices or None,
                "value": question.value,
                "is_answered": question.is_answered,
                "is_pressing": question.is_pressing,
            }
            for question in questions
        ],
    }
