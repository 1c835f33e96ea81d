"""The rules that a club plays, and those that it has played. Each different set is stored once."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from truco_rules.engine.setups import SetupError
from truco_rules.language.ruleset import Ruleset
from truco_rules.protocol.encoding import Json, encoded
from truco_rules.protocol.refusals import Refused
from truco_rules.server.store.club_tables import (
    club_games,
    club_matches,
    club_rules,
    clubs,
    tournaments,
)
from truco_rules.server.store.clubs import Club
from truco_rules.server.tables.table import hashed, shared_rules
from truco_rules.text.localized import Text
from truco_rules.text.messages import Message, message_of
from truco_rules.tournaments import check_result
from truco_rules.wording.translator import Translator

_ID_LENGTH = 16


@dataclass(frozen=True)
class RuleSet:
    id: str
    title: Text
    target: int
    best_of: int
    sides: dict[int, list[int]]  # for each number of players, how many are on each side
    body: str  # `Ruleset.as_json`, or empty where only the summary was read

    @classmethod
    def of(cls, rules: Ruleset, target: int, best_of: int) -> RuleSet:
        teams = {players: rules.teams_of(players) for players in rules.players}
        sides = {n: [each.count(team) for team in sorted({*each})] for n, each in teams.items()}
        id_ = hashed(f"{target} {best_of} {rules.as_json}")[:_ID_LENGTH]
        return cls(id_, rules.title, target, best_of, sides, rules.as_json)

    def check(self, scores: Sequence[Sequence[int]], is_whole_series: bool = True) -> None:
        """Refuse a result that these rules cannot lead to. Call it in a worker."""
        best_of = self.best_of if is_whole_series else 1
        try:
            check_result(self.ruleset(), [*map(tuple, scores)], self.target, best_of)
        except SetupError as error:
            raise Refused("bad-result", message_of(error), 422) from None

    def ruleset(self) -> Ruleset:
        """This is slow, so call it in a worker."""
        return shared_rules(self.body)

    def to_json(self, _: Translator) -> Json:
        terms = {"target": self.target, "best_of": self.best_of, "sides": self.sides}
        return {"id": self.id, "title": _.say(self.title), **terms}


def read(club: Club, id_: str | None = None) -> RuleSet:
    """By default, the rules that the club plays now."""
    id_ = id_ or club.rules
    query = sa.select(club_rules.c.summary, club_rules.c.body).where(club.own(club_rules))
    row = club.db.execute(query.where(club_rules.c.id == id_)).first() if id_.isalnum() else None
    if row is None:
        raise Refused("no-club-rules", Message("this club has no such rules"), 404)
    return _rule_set(id_, *row)


def summaries(club: Club) -> dict[str, RuleSet]:
    """All of them by id, with no `body`."""
    query = sa.select(club_rules.c.id, club_rules.c.summary).where(club.own(club_rules))
    return {id_: _rule_set(id_, summary, "") for id_, summary in club.db.execute(query)}


def keep(club: Club, rules: RuleSet) -> None:
    """Store a set. To make room, drop those that nothing refers to."""
    unused = sa.delete(club_rules).where(
        club.own(club_rules),
        club_rules.c.id.not_in(sa.select(clubs.c.rules).where(clubs.c.id == club.id)),
        *(
            club_rules.c.id.not_in(sa.select(part.c.rules).where(club.own(part)))
            for part in (tournaments, club_games, club_matches)
        ),
    )
    if club.count(club_rules, club_rules.c.id == rules.id):
        return
    if club.count(club_rules) >= (most := club.limits.club_rules):
        club.db.execute(unused)
    if club.count(club_rules) >= most:
        message = Message("a club can keep at most {most} sets of rules", most=most)
        raise Refused("club-full", message)
    summary = encoded([rules.title.versions, rules.target, rules.best_of, [*rules.sides.items()]])
    row = {"club": club.id, "id": rules.id, "summary": summary, "body": rules.body}
    club.db.execute(sa.insert(club_rules).values(row))


def _rule_set(id_: str, summary: str, body: str) -> RuleSet:
    title, target, best_of, sides = json.loads(summary)
    return RuleSet(id_, Text(tuple(map(tuple, title))), target, best_of, dict(sides), body)
