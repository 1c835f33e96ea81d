"""From a pasted list to a draw."""

from __future__ import annotations

import secrets

from truco_rules.engine.setups import SetupError
from truco_rules.protocol.encoding import Json, plain_text
from truco_rules.protocol.refusals import Refused
from truco_rules.server.clubs import members, rule_sets, tournaments
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.server.store.clubs import Club
from truco_rules.text.messages import Message, Plural, any_of, message_of
from truco_rules.tournaments import Plan, Reading, person_key, progress, regulations
from truco_rules.tournaments.plan import Format, groups_of
from truco_rules.wording.translator import Translator

MAX_NAME = 60

_MOST_IN_ONE_TABLE = 6  # by default, since five rounds fill an afternoon
_MOST_IN_GROUPS = 32
_USUAL_GROUP = 4


def team_sizes(rules: RuleSet) -> list[int]:
    """How many people an entrant may have, which is wherever two equal sides play."""
    return sorted({sides[0] for sides in rules.sides.values() if sides == [sides[0]] * 2})


def why_not(rules: RuleSet, size: int | None = None) -> Message | None:
    if not (sizes := team_sizes(rules)):
        return Message(
            "these rules cannot hold a tournament, which needs two equal sides with one score each"
        )
    if size is not None and size not in sizes:
        return Message("these rules are played by sides of {sizes}", sizes=any_of(sizes))
    return None


def understood(club: Club, reading: Reading, _: Translator) -> Json:
    """A name that is a member's is spelt as the club has it."""
    known = {person_key(each.name): each.name for each in members.read(club).values()}

    def person(name: str) -> Json:
        key = person_key(name)
        return {"name": known.get(key, name), "is_member": key in known}

    return {
        "entrants": [[*map(person, team)] for team in reading.entrants],
        "notes": [
            {"line": note.line, "text": _.say(note.message), "is_error": note.is_error}
            for note in reading.notes
        ],
    }


def plan_of(entrants: int, asked: Json, most_matches: int, seed: str = "") -> Plan:
    """Whatever the request leaves out is chosen to suit that many entrants."""
    format_ = asked.get("format") or _usual_format(entrants)
    terms = {"tie_breaks": asked["tie_breaks"]} if "tie_breaks" in asked else {}
    if format_ == "groups":
        terms["groups"] = groups = asked.get("groups", max(entrants // _USUAL_GROUP, 1))
        terms["advance"] = asked.get("advance", 1 if groups > 1 and entrants < 3 * groups else 2)
    try:
        plan = Plan(entrants, format_, seed, **terms)
    except SetupError as error:
        raise _bad(message_of(error)) from None
    if (count := _matches(plan)) > most_matches:
        raise _bad(
            Message(
                "that makes {count} matches, and a tournament can have {most}; try smaller groups",
                count=count,
                most=most_matches,
            )
        )
    return plan


def proposal(plan: Plan, _: Translator) -> Json:
    """What a plan comes to, for the organiser to read before the draw."""
    rounds = len({(each.stage, each.round) for each in progress(plan, {}).fixtures})
    length = Message(
        "That makes {matches} in {rounds}.",
        matches=Plural("{count} match", "{count} matches", _matches(plan)),
        rounds=Plural("{count} round", "{count} rounds", rounds),
    )
    sizes = sorted({*map(len, groups_of(plan))})
    groups = [Message("Each group has {sizes} entrants.", sizes=any_of(sizes))]
    return {
        "format": plan.format,
        "groups": plan.groups,
        "advance": plan.advance,
        "tie_breaks": plan.tie_breaks,
        "summary": " ".join(map(_.say, [*(groups if plan.groups > 1 else []), length])),
        "regulations": [*map(_.say, regulations(plan))],
    }


def create(club: Club, asked: Json) -> int:
    """Draw the tournament of a TournamentRequest, unless that is done already. Gives its number."""
    known = tournaments.bodies(club)
    for number, body in known.items():
        if body["request"] == asked["id"]:
            return number
    if len(known) >= (most := club.limits.club_tournaments):
        raise Refused("club-full", Message("a club can hold at most {most} tournaments", most=most))
    if asked.get("rules", club.rules) != club.rules:
        message = Message("the club's rules have just been changed; read them, and try again")
        raise Refused("stale", message)
    rules, teams = rule_sets.read(club), asked["entrants"]
    size = len(teams[0])
    if why := why_not(rules, size):
        raise _bad(why)
    if any(len(team) != size for team in teams):
        raise _bad(Message("every entrant must have the same number of players"))
    plan = plan_of(len(teams), asked, club.limits.tournament_matches, secrets.token_hex(8))
    numbers = members.add(club, (name for team in teams for name in team))
    if twice := next((number for number in numbers if numbers.count(number) > 1), None):
        raise _bad(Message("{name} is in the list twice", name=members.read(club)[twice].name))
    entrants = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    number, name = len(known) + 1, plain_text(asked["name"], MAX_NAME)
    new = Tournament(number, rules.id, asked["id"], name, club.day(), rules.best_of, plan, entrants)
    tournaments.insert(club, new)
    return number


def _usual_format(entrants: int) -> Format:
    if entrants <= _MOST_IN_ONE_TABLE:
        return "all_against_all"
    return "groups" if entrants <= _MOST_IN_GROUPS else "knockout"


def _matches(plan: Plan) -> int:
    in_knockout = {"knockout": plan.entrants, "groups": plan.groups * plan.advance}
    in_groups = sum(len(group) * (len(group) - 1) // 2 for group in groups_of(plan))
    return in_groups + in_knockout.get(plan.format, 1) - 1


def _bad(why: str) -> Refused:
    return Refused("bad-tournament", why, 422)
