"""What a club's page is sent: the club as one person may see it, and its matches by the page."""

from __future__ import annotations

import json
from typing import Any

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json
from truco_rules.server.clubs import (
    games,
    matches,
    members,
    membership,
    results,
    rule_sets,
    standings,
)
from truco_rules.server.store.club_tables import club_matches, clubs
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.people import Account
from truco_rules.tournaments import person_key
from truco_rules.wording.translator import Translator

_PAGE = 25  # matches
_own = club_matches.c


def club_state(club: Club, account: Account | None, _: Translator) -> Json:
    everyone, person = members.read(club).values(), account and account.id
    own = next((each for each in everyone if person and each.person == person), None)
    is_organiser, waiting = bool(own and own.is_organiser), membership.requests(club)
    numbers = {person_key(each.name): each.number for each in everyone} if waiting else {}
    chosen = club.db.scalar(sa.select(clubs.c.chosen).where(clubs.c.id == club.id))
    return {
        "id": club.id,
        "version": club.version,
        "name": club.name,
        "zone": club.zone,
        "today": club.day(),
        "years": standings.years(club),
        "last_match": club.next_number(club_matches) - 1,
        "players": club.players,
        "rules": club.rules,
        "chosen": chosen and json.loads(chosen),
        "rule_sets": {id_: each.to_json(_) for id_, each in rule_sets.summaries(club).items()},
        "members": [
            {
                "number": each.number,
                "name": each.name,
                "has_phone": each.person is not None,
                "is_organiser": each.is_organiser,
                "is_retired": each.is_retired,
            }
            for each in everyone
        ],
        "games": [game.to_json(own) for game in games.in_play(club)],
        "you": {
            "member": own and own.number,
            "is_organiser": is_organiser,
            "asked": next((each.name for each in waiting if each.person == person), None),
        },
        "requests": [
            {"id": each.id, "name": each.name, "member": numbers.get(person_key(each.name))}
            for each in (waiting if is_organiser else [])
        ],
    }


def page_of_matches(club: Club, account: Account | None, after: tuple[str, int] | None) -> Json:
    """The latest first. Only organisers see a second result for one fixture."""
    shown = ["counted", "extra"] if club.is_organiser(account) else ["counted"]
    query = matches.query(club, _own.status.in_(shown))
    if after:
        query = query.where(sa.tuple_(_own.day, _own.number) < after)
    query = query.order_by(_own.day.desc(), _own.number.desc()).limit(_PAGE + 1)
    found = [*map(matches.from_row, club.db.execute(query))]
    last = found[_PAGE - 1] if len(found) > _PAGE else None
    return {
        "matches": [*map(_match_json, found[:_PAGE])],
        "next": last and f"{last.day}.{last.number}",
    }


def _match_json(match: matches.Match) -> Json:
    """The series is left out, since it has the id of a table or a scorepad."""
    fields: dict[str, Any] = {**vars(match), "stamp": results.stamp(match)}
    return {"source": fields.pop("series").partition(":")[0], **fields}
