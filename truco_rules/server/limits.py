"""What one server allows. Whoever runs it may change any of these."""

from __future__ import annotations

import time
from dataclasses import dataclass

from truco_rules.protocol.refusals import too_fast

MEGABYTE = 1 << 20
_ADDRESSES_REMEMBERED = 10_000
_HOUR = 3600


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    messages_a_second: int = 10  # on one socket, not counting the moves that are made
    chat_characters: int = 300
    talk_a_minute: int = 120  # chat, phrases and señas, from one seat
    talk_a_hand: int = 40  # phrases and señas from one seat, which every later state repeats
    rule_bytes: int = 65_536
    requests_a_minute: int = 1200  # to the API, from one address
    tables_a_day: int = 200  # opened from one address
    tables: int = 20_000  # not counting those that are kept for good
    pads: int = 20_000  # scorepads, not counting those that are kept for good
    pads_a_day: int = 200  # opened from one address
    pad_entries: int = 2000  # in one scorepad's log
    people: int = 100_000
    people_a_day: int = 200  # made from one address
    renames_an_hour: int = 60  # changes of name, face or own link, by one person
    claims_an_hour: int = 30  # to seats, from one address
    exports_an_hour: int = 10  # from one address
    saved_rules: int = 10_000  # under links, which never expire
    saved_rules_a_day: int = 50  # saved from one address
    clubs: int = 10_000  # which never expire
    clubs_a_day: int = 10  # made from one address
    club_members: int = 1000  # in one club, with those who have retired
    club_requests: int = 100  # to be a member, waiting in one club
    club_matches: int = 100_000  # in one club
    club_tournaments: int = 500  # in one club, with those that were deleted
    tournament_matches: int = 1000  # to be played in one tournament, where a series counts as one
    club_games: int = 200  # tables and scorepads with a match in play, in one club
    club_rules: int = 100  # different sets that one club's matches were played by
    sockets_an_address: int = 200
    sockets: int = 5000
    sockets_a_table: int = 100
    unsent_messages: int = 200  # before a client that has stopped reading is dropped
    entries: int = 50_000  # in one table's log
    keep_days: int = 30  # that a server runs before it deletes an unvisited, unfinished table
    hello_seconds: int = 10
    away_seconds: int = 60  # before a bot stands in for someone who is not connected
    idle_seconds: int = 600  # the same, for someone who is connected and keeps others waiting
    job_seconds: int = 10  # for a bot's move, a hint or a check of rules
    waiting_jobs: int = 100  # checks and other requests that need a worker, and as many hints
    jobs_an_address: int = 25  # waiting jobs from one address
    simulations: int = 4  # comparisons of a draft with its parent, at once
    simulations_an_address: int = 2  # comparisons at once from one address
    simulations_an_hour: int = 60  # started from one address
    simulation_seconds: int = 90  # after which a comparison ends with the matches that it has
    simulated_matches: int = 1000  # of each game in one comparison
    simulated_moves: int = 5000  # in one match, before it is taken never to end
    waiting_solutions: int = 6  # including the one that is being made
    solutions_an_address: int = 2  # waiting solutions from one address
    solutions_an_hour: int = 10  # asked for from one address
    solving_seconds: int = 300  # for one solution
    solving_megabytes: int = 2048  # of memory, for the process that makes a solution
    solution_megabytes: int = 32  # of arrays in a solution, which the bots' workers load


class Allowance:
    """A token bucket: so many in a period, which may all be spent at once."""

    def __init__(self, count: float, seconds: float) -> None:
        self._most, self._rate = count, count / seconds
        self._left, self._time = count, time.monotonic()

    def spend(self) -> bool:
        allowed = self._refilled() >= 1
        self._left -= allowed
        return allowed

    def refund(self) -> None:
        self._left += 1

    def _refilled(self) -> float:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._time) * self._rate)
        self._time = now
        return self._left


class Allowances:
    """An Allowance for each address."""

    def __init__(self, count: float, seconds: float) -> None:
        self._size = count, seconds
        self._each: dict[str, Allowance] = {}

    def spend(self, address: str) -> bool:
        if address not in self._each:
            if len(self._each) >= _ADDRESSES_REMEMBERED:
                del self._each[next(iter(self._each))]
            self._each[address] = Allowance(*self._size)
        return self._each[address].spend()

    def require(self, address: str) -> None:
        if not self.spend(address):
            raise too_fast()


class PeopleAllowances:
    """How often people may be made and changed, and how often they may ask for something."""

    def __init__(self, limits: Limits) -> None:
        self.people = Allowances(limits.people_a_day, 24 * _HOUR)
        self.renames = Allowances(limits.renames_an_hour, _HOUR)
        self.claims = Allowances(limits.claims_an_hour, _HOUR)
        self.exports = Allowances(limits.exports_an_hour, _HOUR)
