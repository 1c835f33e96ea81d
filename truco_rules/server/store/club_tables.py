"""The database's tables for clubs."""

import sqlalchemy as sa

clubs = sa.table(
    "clubs",
    *map(sa.column, ("id", "creator", "created", "version", "name", "zone")),
    sa.column("rules"),  # the id in `club_rules` of those that it plays now
    sa.column("players"),  # how many usually play a match
    sa.column("chosen"),  # the names of its game and house rules, unless it has a file of its own
)
club_rules = sa.table("club_rules", *map(sa.column, ("club", "id", "summary", "body")))
club_members = sa.table(
    "club_members",
    *map(sa.column, ("club", "number", "name", "person")),
    sa.column("is_organiser", sa.Boolean),
    sa.column("is_retired", sa.Boolean),
)
# People who have asked to be a member.
club_requests = sa.table("club_requests", *map(sa.column, ("club", "person", "id", "name")))
club_matches = sa.table(
    "club_matches",
    *map(sa.column, ("club", "number", "series", "position", "day", "rules")),
    *map(sa.column, ("sides", "score", "winner", "tournament", "fixture", "stage", "status")),
    sa.column("is_corrected", sa.Boolean),
)
# A row for each player of each match that counts, so that SQL can add them up.
club_players = sa.table(
    "club_players",
    *map(sa.column, ("club", "match_number", "member", "year")),
    sa.column("team"),  # the numbers of that side's members, in order and with spaces between
    *map(sa.column, ("won", "points_for", "points_against")),
)
tournaments = sa.table("tournaments", *map(sa.column, ("club", "number", "rules", "body")))
# The tables and scorepads that were opened for a club's matches.
club_games = sa.table(
    "club_games",
    *map(sa.column, ("club", "kind", "id", "tournament", "fixture", "line_up", "rules")),
    sa.column("key"),  # a scorepad's, for the other phones that may score on it
    sa.column("entries_due"),  # how far into its log there may be results
    sa.column("entries_read"),  # how much of its log has been copied into `club_matches`
    sa.column("copied"),  # the results in that much
    sa.column("was_called_off", sa.Boolean),  # by someone, and not by a tournament
    sa.column("won_at"),  # when its first series was seen to be won, by the database's clock
    sa.column("is_over", sa.Boolean),  # finished or called off
)
IS_UNREAD = club_games.c.entries_due > club_games.c.entries_read


def note_growth(game: str, length: int) -> sa.Update:
    """For the transaction that adds to a log. It does nothing to a game that is no club's."""
    return sa.update(club_games).where(club_games.c.id == game).values(entries_due=length)


PARTS = (
    club_rules,
    club_members,
    club_requests,
    club_matches,
    club_players,
    tournaments,
    club_games,
)
