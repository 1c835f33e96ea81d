"""The draw, the schedule and the standings of a tournament, as plain functions with no I/O.

An entrant is a number from 0, in the order of the list. Groups count from 0, and rounds and
places from 1.
"""

from truco_rules.tournaments.entrants import Note, Reading, person_key, read_entrants
from truco_rules.tournaments.fixtures import Fixture, Result, Source
from truco_rules.tournaments.plan import MAX_ENTRANTS, Plan, draw, regulations
from truco_rules.tournaments.scores import check_result
from truco_rules.tournaments.standings import Standing
from truco_rules.tournaments.state import Changes, Progress, changes, progress

__all__ = [
    "MAX_ENTRANTS",
    "Changes",
    "Fixture",
    "Note",
    "Plan",
    "Progress",
    "Reading",
    "Result",
    "Source",
    "Standing",
    "changes",
    "check_result",
    "draw",
    "person_key",
    "progress",
    "read_entrants",
    "regulations",
]
