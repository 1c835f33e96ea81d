"""Whose each seat is at a club's table, so that its matches go to the right members."""

from __future__ import annotations

from dataclasses import dataclass

from truco_rules.protocol.refusals import Refused
from truco_rules.protocol.server_messages import LineUpJson
from truco_rules.server.clubs import games, members
from truco_rules.server.clubs.members import Member
from truco_rules.server.store.club_tables import club_games
from truco_rules.server.store.clubs import Club, Clubs
from truco_rules.server.store.people import Account
from truco_rules.server.tables import permissions
from truco_rules.server.tables.table import Table
from truco_rules.text.messages import Message, any_of
from truco_rules.tournaments import person_key


@dataclass(frozen=True)
class LineUp:
    club: str  # its name
    page: str
    members: list[Member]  # by seat
    insiders: set[str | None]  # the people of all the club's members

    def open_to(self, account: Account | None) -> list[int]:
        """A member with a phone has only their own seat, and nobody else may take it."""
        people = [member.person for member in self.members]
        person = account.id if account and account.id in people else None
        return [seat for seat, whose in enumerate(people) if whose == person]

    def seat_for(self, table: Table, account: Account | None, name: str, seat: int | None) -> int:
        """Without a `seat`, it is the asker's own, or else that of their name."""
        seats = self.open_to(account)
        if seat is None:
            free = [each for each in seats if each not in table.seating.people]
            is_plain = any(self.members[each].person for each in seats) or table.phase != "lobby"
            if is_plain and len(free) == 1:
                return free[0]
            names = [member.name for member in self.members]
            keys = [*map(person_key, names)]
            if person_key(name) not in keys:
                message = Message("this table is for {names}; say who you are", names=any_of(names))
                raise Refused("not-in-line-up", message)
            seat = keys.index(person_key(name))
        return self.checked(table, account, seat)

    def checked(self, table: Table, account: Account | None, seat: int) -> int:
        if permissions.known_seat(table, seat) not in self.open_to(account):
            message = Message("that seat is kept for {name}", name=self.members[seat].name)
            raise Refused("seat-kept", message)
        return seat

    def to_json(self, account: Account | None) -> LineUpJson:
        names = [member.name for member in self.members]
        page = self.page if account and account.id in self.insiders else None
        return LineUpJson(self.club, page, names, self.open_to(account))


async def line_up_of(clubs: Clubs, id_: str, table: Table) -> LineUp | None:
    """None for a table of no club, or of one that has been deleted."""

    def read(club: Club) -> LineUp:
        [game], everyone = games.read(club, club_games.c.id == id_), members.read(club)
        page = f"/c/{club.id}" + (f"/t/{game.tournament}" if game.tournament else "")
        people = {member.person for member in everyone.values()}
        return LineUp(club.name, page, [everyone[number] for number in game.seats], people)

    try:
        return await clubs.read(table.club, read) if table.club else None
    except Refused as refusal:
        if refusal.code != "no-club":
            raise
        return None
