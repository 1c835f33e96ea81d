"""Format 5: scorepads, and clubs with their matches and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    # pg_restore leaves these tables behind when it puts an older backup over a newer database.
    for name in ("pads", "pad_entries"):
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
