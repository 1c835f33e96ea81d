"""Only a table that was never finished and never visited is deleted, and the log says so."""

import asyncio
import json
import time
from pathlib import Path

import pytest
from support import load
from support.databases import log_of, plant, restore, sql
from support.rooms import Visit, in_a_loop, serving, until
from support.stored import TABLES, old_database

from truco_rules.protocol.refusals import Refused
from truco_rules.server.store import sweeping
from truco_rules.server.store.database import open_database
from truco_rules.server.store.sweeping import GRACE_HOURS
from truco_rules.server.tables.table import Table, hashed

MONTH = 30 * 24


def unfinished(db, **options):
    return plant(db, load("argentino"), 2, **options)[0]


def stored(db):
    ids = {id_ for (id_,) in sql(db, "SELECT id FROM tables")}
    assert ids == {id_ for (id_,) in sql(db, "SELECT table_id FROM entries")}
    return ids


def hours_run(db):
    return sql(db, "SELECT hours FROM uptime")[0][0]


async def run_for(server, db, hours):
    """All but the last few hours are only counted."""
    sql(db, "UPDATE uptime SET hours = hours + :more", more=max(0, hours - GRACE_HOURS))
    for _ in range(min(hours, GRACE_HOURS)):
        sql(db, "UPDATE uptime SET counted = counted - 3600")
        await server.sweeper.pass_an_hour()


def empty_the_memory(server):
    server.put_away_empty_rooms(time.monotonic() + 3600)


@in_a_loop
async def test_a_table_goes_after_a_month_without_a_visit_and_that_is_logged(db, caplog):
    caplog.set_level("INFO", "truco")
    async with serving(db) as server:
        left, visited, attended = unfinished(db), unfinished(db), await Visit.to(server, db)
        await run_for(server, db, MONTH)
        opened = await server.open("192.0.2.1", log_of(db, left)[0])
        room = await server.room(visited)
        empty_the_memory(server)
        assert len(stored(db)) == 4

        await run_for(server, db, 1)
        assert stored(db) == {visited, opened, attended.room.id}
        assert f"table {hashed(left)[:8]}: deleted" in caplog.text
        assert (caplog.text.count("deleted"), left in caplog.text) == (1, False)
        with pytest.raises(Refused, match="no-table"):
            await server.room(left)

        assert await server.room(visited) is not room
        empty_the_memory(server)
        await run_for(server, db, MONTH + 1)
        assert stored(db) == {attended.room.id}
        assert await server.room(attended.room.id) is attended.room


@in_a_loop
async def test_a_finished_series_stays_and_leaves_room_for_new_tables(db, monkeypatch):
    async with serving(db, tables=2) as server:
        over, rematch = [await Visit.to(server, db, target=1) for _ in range(2)]
        for visit in (over, rematch):
            await visit.says(0, "move", move="mazo")
        await rematch.says(0, "start")
        for visit in (over, rematch):
            await visit.goes(0)
            await visit.goes(1)
        opening = log_of(db, over.room.id)[0]
        with pytest.raises(Refused, match="server-full"):
            await server.open("192.0.2.1", opening)
        empty_the_memory(server)
        await run_for(server, db, 12 * MONTH)
        assert stored(db) == {over.room.id, rematch.room.id}
        await server.open("192.0.2.1", opening)

    monkeypatch.setattr(Table, "of", lambda _log: pytest.fail("it is replayed again"))
    async with serving(db) as server:
        await run_for(server, db, GRACE_HOURS)


@in_a_loop
async def test_of_an_old_releases_tables_the_finished_one_stays(db):
    async with serving(old_database(db)) as server:
        await run_for(server, db, MONTH)
        assert len(stored(db)) == len(TABLES)
        await run_for(server, db, 1)
        assert stored(db) == {TABLES["two-series"]["id"]}
        assert sql(db, "SELECT creator FROM tables") == [("",)]


@in_a_loop
async def test_a_database_of_format_3_opens_and_its_tables_go_on_ageing(tmp_path):
    db = restore(tmp_path / "tables", Path(__file__).with_name("formats") / "format-3.sql")
    lobby, over = (name.ljust(22, "3") for name in ("lobby", "over"))
    async with serving(db) as server:
        await run_for(server, db, MONTH)
        assert stored(db) == {lobby, over}
        await run_for(server, db, 1)
        assert stored(db) == {over}
        assert (await server.room(over)).table.tally == [1, 1]


def test_an_old_backup_opens_over_what_pg_restore_leaves_of_a_newer_database(db):
    open_database(str(db)).dispose()
    sql(db, "UPDATE uptime SET hours = :hours", hours=2 * MONTH)
    for name in ("alembic_version", "entries", "presence", "saved_rules", "tables"):
        sql(db, f"DROP TABLE {name}")  # --clean drops only what the backup has
    open_database(str(old_database(db))).dispose()
    assert (hours_run(db), len(stored(db))) == (0, len(TABLES))


@pytest.mark.parametrize("body", ["{", json.dumps({"kind": "play", "log": [{"move": "jaque"}]})])
@in_a_loop
async def test_a_table_that_cannot_be_replayed_stays(db, body, caplog):
    async with serving(db) as server:
        broken, _left = unfinished(db), unfinished(db)
        sql(db, "INSERT INTO entries VALUES (:id, 4, 0, :body)", id=broken, body=body)
        await run_for(server, db, 2 * MONTH)
        assert stored(db) == {broken}
        assert caplog.text.count("cannot be replayed") == 1


@pytest.mark.parametrize("days", [31, 10_000, -10_000])
@in_a_loop
async def test_an_old_backup_or_a_jump_of_the_clock_makes_no_table_older(db, days):
    async with serving(db) as server:
        table = unfinished(db, days_old=days)
        await run_for(server, db, GRACE_HOURS)
        sql(db, "UPDATE uptime SET counted = :then", then=int(time.time()) - days * 86_400)
        await server.sweeper.pass_an_hour()
        assert (stored(db), hours_run(db)) == ({table}, GRACE_HOURS + 1)


@in_a_loop
async def test_a_start_gives_grace_even_to_a_table_whose_time_is_up(db):
    async with serving(db) as server:
        table = unfinished(db)
        sql(db, "UPDATE uptime SET hours = :hours", hours=2 * MONTH)
        await run_for(server, db, GRACE_HOURS - 1)
        assert stored(db) == {table}
        await run_for(server, db, 1)
        assert stored(db) == set()


@in_a_loop
async def test_a_running_server_sweeps_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(sweeping, "_HOUR", 0)
    async with serving(db := tmp_path / "tables", keep_days=1):
        table = unfinished(db)
        await until(lambda: not log_of(db, table))
        assert hours_run(db) > 24


@in_a_loop
async def test_a_visit_that_cannot_be_saved_is_let_in_and_still_counts(db):
    async with serving(db) as server:
        table = unfinished(db)
        await run_for(server, db, MONTH)
        sql(db, "ALTER TABLE uptime RENAME TO elsewhere")
        await server.room(table)
        sql(db, "ALTER TABLE elsewhere RENAME TO uptime")
        empty_the_memory(server)
        await run_for(server, db, 2)
        assert stored(db) == {table}


@in_a_loop
async def test_servers_count_an_hour_once_and_spare_a_table_visited_during_a_sweep(cluster):
    db = cluster.new_database()
    async with serving(db) as first, serving(db) as second:
        await asyncio.gather(first.sweeper.pass_an_hour(), second.sweeper.pass_an_hour())
        assert hours_run(db) == 1

        table, read = unfinished(db), first.store.read

        async def read_as_someone_comes(id_):
            await second.room(id_)
            return await read(id_)

        first.store.read = read_as_someone_comes
        await run_for(first, db, MONTH)
        assert stored(db) == {table}
        assert sql(db, "SELECT used FROM tables") == [(MONTH + 1,)]


@in_a_loop
async def test_only_a_scorepad_with_no_result_and_no_visit_goes(db):
    async with serving(db) as server:

        def create(connection):
            return [server.pads.create(connection, {}, "someone", None)[0] for _ in range(3)]

        _left, finished, visited = await server.store.transact(create, writes=True)
        await server.pads.note_visit(finished, has_result=True)
        await run_for(server, db, MONTH)
        await server.pads.note_visit(visited, has_result=False)
        await run_for(server, db, 1)
        for query in ("SELECT id FROM pads", "SELECT pad FROM pad_entries"):
            assert {id_ for (id_,) in sql(db, query)} == {finished, visited}
