"""Wherever a server dies, a club's match is neither lost nor counted twice."""

import contextlib
import http.client
import signal
import sys

import pytest
from support.club_games import (
    GAME,
    Pad,
    draw_cup,
    fixture_of,
    folding,
    for_fixture,
    play_out,
    scores_of,
    seated,
)
from support.clubs import Club
from support.databases import log_of, sql
from support.rooms import in_a_loop, serving
from support.serving import PATIENCE, Server
from support.sites import GENEROUS, asked, until
from websockets.exceptions import ConnectionClosed

from truco_rules.server.store.sweeping import GRACE_HOURS
from truco_rules.server.tables.table import Table

pytestmark = pytest.mark.slow

# A server that kills itself just before or just after it commits the statement named in "die".
DYING = [
    sys.executable,
    "-c",
    """
import os, pathlib, signal
import sqlalchemy as sa
from truco_rules.cli.main import main

order = pathlib.Path("die")

@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def note(connection, _cursor, statement, *_rest):
    if order.exists() and statement.startswith(order.read_text().partition(" ")[2]):
        connection.info["is_doomed"] = True

@sa.event.listens_for(sa.Engine, "commit")
def die(connection):
    if connection.info.get("is_doomed"):
        if order.read_text().startswith("after"):
            connection.connection.commit()
        order.unlink()
        os.kill(os.getpid(), signal.SIGKILL)

main()
""",
]
ROW, RESULT = "INSERT INTO club_matches", "UPDATE club_games SET entries_due"


class Mortal:
    """It has a Server's methods, and is started again after each death."""

    def __init__(self, folder, db):
        self.folder, self.db, self.clients = folder, db, contextlib.ExitStack()
        self.start()

    def __getattr__(self, name):
        return getattr(self.server, name)

    def start(self):
        self.server = Server(self.folder, *GENEROUS, db=self.db, program=DYING)

    def client(self, *arguments, **options):
        return self.clients.enter_context(self.server.client(*arguments, **options))

    @contextlib.contextmanager
    def dying(self, point, statement, restarts=True):
        (self.folder / "die").write_text(f"{point} {statement}")
        with contextlib.suppress(OSError, http.client.HTTPException, ConnectionClosed):
            yield
        assert self.process.wait(PATIENCE) == -signal.SIGKILL
        self.kill()
        if restarts:
            self.start()


@pytest.fixture
def site(tmp_path, db):
    mortal = Mortal(tmp_path, db)
    yield mortal
    mortal.clients.close()
    mortal.kill()
    assert "Traceback" not in "".join(log.read_text() for log in tmp_path.glob("*.log"))


def rows_in(db):
    return sql(db, "SELECT count(*) FROM club_matches")[0][0]


def test_a_pads_entries_and_an_entered_result(site):
    club = Club(site, game=GAME)
    cup = draw_cup(club)
    with site.dying("after", "INSERT INTO club_games"):
        club.ask("POST /games", kind="pad", **for_fixture(club, "k1m1"))
    status, game = club.request("POST /games", kind="pad", **for_fixture(club, "k1m1"))
    assert status == 200

    pad = Pad(site, game)
    taps = [pad.entry("points", team=team, points=1) for team in (1, 0, 0)]
    with site.dying("before", "INSERT INTO pad_entries"):
        pad.send(*taps)
    assert pad.state["lines"] == []
    taps.append(pad.entry("points", team=0, points=1))
    with site.dying("after", "INSERT INTO pad_entries"):
        pad.send(*taps)
    assert rows_in(site.db) == 0
    with site.dying("before", ROW):  # in the copy that a reader starts
        club.ask("GET")
    assert scores_of(club) == [[3, 1]]
    pad.send(*taps)
    assert (len(pad.state["lines"]), scores_of(club)) == (4, [[3, 1]])

    result = {"fixture": "k1m2", "sides": fixture_of(club, "k1m2")["sides"], "scores": [[2, 3]]}
    for point, rows in (("before", 1), ("after", 2)):
        with site.dying(point, ROW):
            club.ask(f"POST {cup}/results", id="by-a-hand", **result)
        assert rows_in(site.db) == rows
    club.ask(f"POST {cup}/results", id="by-a-hand", **result)
    assert scores_of(club) == [[3, 1], [2, 3]]
    assert fixture_of(club, "k2m1")["status"] == "ready"


def test_a_tables_finished_match(site):
    club = Club(site, game=GAME)
    cup = draw_cup(club, "Ana Beto")
    table = club.ask("POST /games", kind="table", **for_fixture(club, "k1m1"))["id"]
    clients = seated(club, table)
    loser, token = clients[0].table["you"], clients[1].token
    with site.dying("before", RESULT):
        play_out(clients, loser)
    assert (club.matches, len(club.state["games"])) == ([], 1)
    with site.dying("after", RESULT):
        play_out([club.ana.client(table), site.client(table, token)], loser)
    assert rows_in(site.db) == 0
    with site.dying("after", ROW):
        club.ask("GET")
    assert scores_of(club) == [[*Table.of(log_of(site.db, table)).session.referee.game.score]]
    assert club.ask(f"GET {cup}")["champion"] == 1


def test_the_sweep_spares_a_table_until_its_match_is_copied(site):
    club = Club(site, game={**GAME, "best_of": 3})
    clients = seated(club, club.ask("POST /games", kind="table", sides=[[1], [2]])["id"])
    until(clients, lambda client: client.view)
    with site.dying("after", RESULT, restarts=False):
        while mover := asked(clients):
            mover.move(folding(loser=0)(mover))

    @in_a_loop
    async def sweep():
        async with serving(site.db) as server:
            sql(site.db, "UPDATE uptime SET hours = hours + 10000")
            for _ in range(GRACE_HOURS):
                await server.sweeper.pass_an_hour()
            assert sql(site.db, "SELECT id FROM tables")
            await server.game_logs.catch_up(club.id)
            await server.sweeper.pass_an_hour()

    sweep()
    assert (rows_in(site.db), sql(site.db, "SELECT id FROM tables")) == (1, [])
    assert sql(site.db, "SELECT id FROM club_games") == []
