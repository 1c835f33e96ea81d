"""Format 5: scorepads, and clubs with their matches and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

_OF_CLUBS = ("club_rules", "club_members", "club_requests", "club_matches", "club_players")


def upgrade() -> None:
    # pg_restore leaves these tables behind when it puts an older backup over a newer database.
    for name in ("pads", "pad_entries", "clubs", *_OF_CLUBS, "tournaments", "club_games"):
        op.execute(f"DROP TABLE IF EXISTS {name}")
    op.create_table(
        "pads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("changed", sa.BigInteger, nullable=False),
        sa.Column("used", sa.BigInteger, nullable=False),
        sa.Column("kept", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("person", sa.Text, index=True),
        sa.Column("club", sa.Text, index=True),
        sa.Column("version", sa.Integer, nullable=False),
    )
    op.create_table(
        "pad_entries",
        sa.Column("pad", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("written", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("pad", "id"),
    )
    _create_clubs()
    _create_matches()


def _create_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("chosen", sa.Text),
    )
    op.create_table(
        "club_rules",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "club_members",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("person", sa.Text),
        sa.Column("is_organiser", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("is_retired", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.UniqueConstraint("person", "club"),
    )
    op.create_table(
        "club_requests",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True, index=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
    )


def _create_matches() -> None:
    op.create_table(
        "club_matches",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("series", sa.Text, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("day", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("sides", sa.Text, nullable=False),
        sa.Column("score", sa.Text, nullable=False),
        sa.Column("winner", sa.Integer, nullable=False),
        sa.Column("tournament", sa.Integer),
        sa.Column("fixture", sa.Text),
        sa.Column("stage", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("is_corrected", sa.Boolean, nullable=False),
        sa.UniqueConstraint("club", "series", "position"),
        sa.Index("ix_club_matches_day", "club", "day", "number"),
        sa.Index("ix_club_matches_tournament", "club", "tournament"),
    )
    op.create_table(
        "club_players",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("match_number", sa.Integer, primary_key=True),
        sa.Column("member", sa.Integer, primary_key=True),
        sa.Column("year", sa.Integer, nullable=False),
        sa.Column("team", sa.Text, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("points_for", sa.Integer, nullable=False),
        sa.Column("points_against", sa.Integer, nullable=False),
        sa.Index("ix_club_players_year", "club", "year", "member"),
    )
    op.create_table(
        "tournaments",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "club_games",
        sa.Column("club", sa.Text, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("tournament", sa.Integer),
        sa.Column("fixture", sa.Text),
        sa.Column("line_up", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("copied", sa.Text, nullable=False, server_default="[]"),
        sa.Column("entries_due", sa.Integer, nullable=False, server_default="0"),
        sa.Column("entries_read", sa.Integer, nullable=False, server_default="0"),
        sa.Column("was_called_off", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("won_at", sa.BigInteger),
        sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()),
    )
