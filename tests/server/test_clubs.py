"""Making a club, who is in it, and who may change it."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
from support.clubs import GAME, Club
from support.databases import restore, sql
from support.devices import Device
from support.rooms import in_a_loop, serving
from support.serving import Server
from support.sites import Site, code_of, eventually

from truco_rules.server.http import club_matches, clubs
from truco_rules.server.store.club_tables import PARTS
from truco_rules.server.store.sweeping import GRACE_HOURS

# What only an organiser may send, with a body that would do.
CHANGES = {
    "PUT ": {"name": "Otro"},
    "POST /members/read": {"text": "Eva"},
    "POST /members": {"names": ["Eva"]},
    "PUT /members/{number:number}": {"name": "Eva"},
    "PUT /requests/{request}": {},
    "DELETE /requests/{request}": {},
    "POST /results": {"id": "12345678", "sides": [[1], [2]], "scores": [[30, 1]]},
    "PUT /matches/{number:number}": {"sides": [[1], [2]], "score": [30, 2], "day": "2020-01-01"},
    "DELETE /matches/{number:number}": {},
    "DELETE ": {},
}


def names_in(state):
    return [member["name"] for member in state["members"]]


def organisers_in(state):
    return [member["name"] for member in state["members"] if member["is_organiser"]]


def rows_of(club):
    parts = [f"{part.name} WHERE club = :id" for part in PARTS] + ["clubs WHERE id = :id"]
    return [row for part in parts for row in sql(club.site.db, f"SELECT * FROM {part}", id=club.id)]


def test_a_club_is_made_once_and_found_again_on_another_device(site):
    ana = Device(site, "Ana")
    body = {"name": " Los\nprimos ", "organiser": "Anita", "game": GAME, "retry": "12345678"}
    first, again = (ana.ask("POST /api/clubs", **body) for _try in range(2))
    assert first["id"] == again["id"] != Device(site, "Eva").ask("POST /api/clubs", **body)["id"]
    laptop = ana.second()
    assert laptop.ask("GET /api/me/clubs")["clubs"] == [{"id": first["id"], "name": "Los primos"}]
    state = laptop.ask(f"GET /api/clubs/{first['id']}")
    assert (names_in(state), state["you"]["is_organiser"]) == (["Anita"], True)
    assert state["link"].endswith(f"/c/{first['id']}")


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"name": "\u200b"}, (400, "empty")),
        ({"name": "x" * 61}, (400, "too-long")),
        ({"organiser": " "}, (400, "empty")),
        ({"zone": "America"}, (422, "bad-zone")),
        ({"game": {}}, (400, "malformed")),
        ({"game": {"rules": "chinchon"}}, (422, "unknown-ruleset")),
        ({"game": {"rules": "argentino", "players": 5}}, (422, "bad-seats")),
        ({"game": {"rules_text": "extends: ["}}, (422, "bad-rules")),
        ({"game": {"rules_text": "#" * 70_000}}, (413, "too-large")),
    ],
)
def test_a_club_that_is_refused_leaves_nothing_behind(single, change, refusal):
    ana, count = Device(single, "Ana"), "SELECT count(*) FROM clubs"
    before, body = sql(single.db, count), {"name": "Club", "organiser": "Ana", "game": GAME}
    assert code_of(ana.request("POST /api/clubs", **body | change)) == refusal
    assert sql(single.db, count) == before


def test_every_change_is_refused_to_all_but_an_organiser(site):
    prefix = "/api/clubs/{id}"
    routes = {
        f"{method} {route.path.removeprefix(prefix)}"
        for route in (*clubs.routes, *club_matches.routes)
        for method in route.methods - {"GET", "HEAD"}
        if route.path.startswith(prefix)
    }
    assert routes - {"POST /requests"} == set(CHANGES)

    club, asker = Club(site), Device(site, "Eva")
    member, former = club.admit("Beto"), club.admit("Caro", is_organiser=True)
    club.ask("PUT /members/3", is_organiser=False)
    club.enter((30, 12))
    club.ask("POST /requests", by=asker, name="Eva")
    (match,), (asked,), before = club.matches, club.state["requests"], rows_of(club)
    for line, body in CHANGES.items():
        line = line.replace("{number:number}", "1").replace("{request}", asked["id"])
        if "matches" in line:
            line, body = f"{line}?stamp={match['stamp']}", {**body, "stamp": match["stamp"]}
        for device in (Device(site), asker, member, former, Club(site, "").ana):
            assert code_of(club.request(line, device, **body)) == (403, "not-organiser"), line
    assert rows_of(club) == before


def test_the_link_shows_nobody_who_is_asking_or_whose_phone_is_whose(single):
    club = Club(single)
    club.ask("POST /requests", by=Device(single, "Eva"), name="Eva")
    seen = club.ask("GET", by=Device(single))
    assert seen["you"] == {"member": None, "is_organiser": False, "asked": None}
    assert "Eva" not in json.dumps(seen)
    people = sql(single.db, "SELECT id FROM people")
    assert not [id_ for (id_,) in people if id_ in json.dumps(club.state)]


def test_a_pasted_list_is_shown_first_and_nobody_is_added_twice(site):
    club = Club(site, ["José"])
    read = club.ask("POST /members/read", text="Jugadores:\n1. Beto\n\n2) jose\n3. Caro / Dani\n")
    assert read["names"] == [
        {"name": "Beto", "is_known": False},
        {"name": "jose", "is_known": True},
    ]
    assert [note["line"] for note in read["notes"] if note["is_error"]] == [5]
    assert names_in(club.state) == ["Ana", "José"]
    for _try in range(2):
        state = club.ask("POST /members", names=["Beto", "jose", " BETO "])
        assert names_in(state) == ["Ana", "José", "Beto"]
    assert code_of(club.request("POST /members", names=["Eva", "x" * 41])) == (400, "too-long")
    assert names_in(club.state) == ["Ana", "José", "Beto"]


def test_a_member_keeps_their_matches_when_renamed_or_retired(single):
    club = Club(single)
    club.enter((30, 12))
    table = club.ask("GET /table")
    assert code_of(club.request("PUT /members/2", name="caro")) == (409, "name-taken")
    assert code_of(club.request("PUT /members/9", name="Eva")) == (404, "no-member")
    beto = club.ask("PUT /members/2", name="Alberto", is_retired=True)["members"][1]
    assert (beto["name"], beto["is_retired"]) == ("Alberto", True)
    assert club.ask("GET /table") == table
    assert not club.ask("POST /members", names=["alberto"])["members"][1]["is_retired"]


def test_asking_ties_a_phone_to_a_name_only_once_an_organiser_agrees(site):
    club, phone = Club(site), Device(site, "B")
    assert code_of(club.request("POST /requests", Device(site), name="Beto")) == (403, "signed-out")
    club.ask("POST /requests", by=phone, name="Betito")
    (shown,) = club.state["requests"]
    assert (shown["name"], shown["member"]) == ("Betito", None)
    club.ask("POST /requests", by=phone, name="caro")  # after the organiser has read the first
    (changed,) = club.ask(f"PUT /requests/{shown['id']}")["requests"]
    assert (changed["member"], club.ask("GET", by=phone)["you"]["member"]) == (3, None)
    club.ask(f"PUT /requests/{changed['id']}", member=2)
    assert club.ask("GET", by=phone)["you"] == {"member": 2, "is_organiser": False, "asked": None}
    assert code_of(club.request("POST /requests", phone, name="Eva")) == (409, "already-member")

    new_phone = club.admit("Beto")
    assert [club.ask("GET", by=each)["you"]["member"] for each in (phone, new_phone)] == [None, 2]

    club.ask("POST /requests", by=phone, name="Ana")
    address = f"/requests/{club.state['requests'][0]['id']}"
    assert code_of(club.request(f"PUT {address}")) == (409, "is-organiser")
    assert club.ask(f"DELETE {address}")["requests"] == []
    assert phone.ask("GET /api/me/clubs")["clubs"] == []


def test_there_is_always_an_organiser(site):
    club = Club(site)
    for change in ({"is_organiser": False}, {"is_retired": True}, {"has_phone": False}):
        assert code_of(club.request("PUT /members/1", **change)) == (409, "last-organiser")
    assert code_of(club.ana.request(f"DELETE /api/me/clubs/{club.id}")) == (409, "last-organiser")
    assert code_of(club.request("PUT /members/2", is_organiser=True)) == (409, "no-phone")

    beto = club.admit("Beto", is_organiser=True)

    def dismiss(by, other):
        return club.request(f"PUT /members/{other}", by, is_organiser=False)[0]

    with ThreadPoolExecutor(2) as phones:
        assert sorted(phones.map(dismiss, (club.ana, beto), (2, 1))) == [200, 403]
    assert len(organisers_in(club.state)) == 1


def test_someone_who_leaves_keeps_their_matches_and_may_come_back(single):
    club = Club(single)
    beto = club.admit("Beto")
    club.enter((30, 12))
    left = beto.ask(f"DELETE /api/me/clubs/{club.id}")
    assert (left["you"]["member"], left["members"][1]["is_retired"]) == (None, True)
    assert beto.ask("GET /api/me/clubs")["clubs"] == []
    assert len(club.ask("GET /table")["rows"]) == 4
    back = club.ask("GET", by=club.admit("Beto"))
    assert (back["you"]["member"], back["members"][1]["is_retired"]) == (2, False)


def test_changing_the_rules_changes_no_match_that_was_played(site):
    club = Club(site, game={"rules": "argentino", "with": ["gallo"], "players": 3, "target": 18})
    club.enter((7, 18, 11), sides=[[1], [2], [3]])
    text = "extends: paulista\ntitle: O da vó\nmatch: {target: 9}\n"
    state = club.ask("PUT", game={"rules_text": text})
    assert state["chosen"] is None
    club.enter((9, 4))
    new, old = club.matches
    sheets = [club.ask(f"GET /rules/{match['rules']}") for match in (new, old)]
    assert [state["rule_sets"][match["rules"]]["target"] for match in (new, old)] == [9, 18]
    assert sheets[0]["title"].startswith("O da vó")
    assert any("gallo" in line["title"].lower() for line in sheets[1]["house_rules"])

    correction = {"stamp": old["stamp"], "sides": old["sides"], "day": old["day"]}
    assert code_of(club.request("PUT /matches/1", score=[7, 9, 1], **correction))[1] == "bad-result"
    club.ask("PUT /matches/1", score=[7, 18, 1], **correction)


def test_the_date_is_that_of_the_clubs_own_time_zone(single):
    for zone, hours in (("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)):
        club, local = Club(single, zone=zone), timezone(timedelta(hours=hours))
        days = {datetime.now(local).date().isoformat()}
        club.enter((30, 0))
        assert club.matches[0]["day"] in days | {datetime.now(local).date().isoformat()}
    assert Club(single, "", zone="America/Buenos_Aires").state["zone"] == "America/Buenos_Aires"


def test_a_page_that_waits_hears_of_a_change_on_any_server(site):
    club = Club(site)
    version, server = club.state["version"], site.servers[-1]
    with ThreadPoolExecutor(1) as page:
        waiting = page.submit(server.request, f"/api/clubs/{club.id}?after={version}")
        club.ana.site = site.servers[0]
        club.ask("PUT", name="Otro")
        assert waiting.result()[1]["name"] == "Otro"


@pytest.mark.parametrize(
    "path",
    [
        "/table?year=20x",
        "/table?of=cats",
        "/table.csv?separator=%00",
        "/matches?after=%00",
        "/head-to-head",
        "/head-to-head?members=1,99",
        "/rules/%00",
        "%00",
    ],
)
def test_a_bad_address_gets_a_refusal(site, path):
    assert code_of(Club(site, "").request(f"GET {path}"))[0] in (400, 404)


def test_a_links_preview_has_the_clubs_name_as_text(single):
    club = Club(single, name='<i>"Los"</i> & Cía')
    title = '"og:title" content="&lt;i&gt;&#34;Los&#34;&lt;/i&gt; &amp; Cía"'
    for path in (f"/c/{club.id}", f"/c/{club.id}).", f"/c/{club.id}/t/1"):
        page = eventually(lambda path=path: title in (html := single.request(path)[1]) and html)
        assert "noindex" in page
        assert "Beto" not in page


def test_an_export_has_ones_clubs_and_only_ones_own_matches(site):
    club = Club(site)
    beto = club.admit("Beto")
    club.enter((30, 12), sides=[[1], [2]], day="2024-05-01")
    club.enter((30, 13), sides=[[3], [4]], day="2024-05-02")
    archive = zipfile.ZipFile(io.BytesIO(beto.ask("GET /api/me/export")))
    (own,) = json.loads(archive.read("me.json"))["clubs"]
    assert (own["name"], own["member"], own["is_organiser"]) == ("El club", "Beto", False)
    _heading, match = archive.read(f"clubs/{club.id}.csv").decode().splitlines()
    assert match.startswith("2024-05-01,Ana,30,Beto,12,")


def test_a_deleted_person_leaves_no_name_and_the_club_keeps_an_organiser(site):
    club, eva = Club(site), Device(site, "Eva")
    caro = club.admit("Caro")
    club.ask("POST /requests", by=eva, name="Evangelina")
    club.enter((30, 12))
    table = club.ask("GET /table")
    for device in (eva, club.ana):
        device.ask("DELETE /api/me")
    state = club.ask("GET", by=caro)
    assert (names_in(state), organisers_in(state)) == (["#1", "Beto", "Caro", "Dani"], ["Caro"])
    assert club.ask("GET /table") == table
    assert not [name for name in ("'Ana'", "Evangelina") if name in repr(rows_of(club))]
    caro.ask("DELETE /api/me")
    assert rows_of(club) == []


def test_deleting_a_club_deletes_all_of_it_and_nothing_of_another(site):
    club, other = Club(site), Club(site)
    for each in (club, other):
        each.enter((30, 12))
    kept = rows_of(other)
    club.ask("DELETE")
    assert (rows_of(club), rows_of(other)) == ([], kept)
    assert code_of(club.request("GET")) == (404, "no-club")


def test_each_limit_is_a_refusal_that_loses_nothing(tmp_path):
    limits = {"clubs_a_day": 1, "club_members": 4, "club_requests": 1}
    limits |= {"club_matches": 3, "club_rules": 2}
    with Server(tmp_path, *(f"--limit={name}={most}" for name, most in limits.items())) as server:
        club, full = Club(site := Site(server)), (409, "club-full")
        another = club.ana.request("POST /api/clubs", name="Otro", organiser="Ana", game=GAME)
        assert code_of(another) == (429, "too-many-clubs")
        assert code_of(club.request("POST /members", names=["Beto", "Eva"])) == full
        club.ask("POST /requests", by=Device(site, "Eva"), name="Eva")
        assert code_of(club.request("POST /requests", Device(site, "Fede"), name="Fede")) == full

        club.enter((30, 1))
        for target in (10, 11, 12):  # rules that no match was played by make room
            club.ask("PUT", game={**GAME, "target": target, "best_of": 3})
        assert code_of(club.try_result((12, 1), (2, 12), (12, 3))) == full
        club.enter((12, 1), (12, 2))
        assert code_of(club.request("PUT", game={**GAME, "target": 13})) == full
        assert [match["score"] for match in club.matches] == [[12, 2], [12, 1], [30, 1]]


def test_a_database_of_format_5_opens_with_its_club_and_its_scorepads(tmp_path):
    db = restore(tmp_path / "old", Path(__file__).with_name("formats") / "format-5.sql")
    with Server(tmp_path, db=db) as server:
        ana = Device(server)
        ana.cookie = "truco-55555555=ana"
        (pad,) = ana.ask("GET /api/me/pads")["pads"]
        columns = ana.ask(f"GET /api/pads/{pad['id']}")["columns"]
        assert [(each["name"], each["score"]) for each in columns] == [("Ana", 3), ("Tío", 1)]

        (club,) = ana.ask("GET /api/me/clubs")["clubs"]
        api = f"/api/clubs/{club['id']}"
        state = ana.ask(f"GET {api}")
        assert names_in(state) == ["Ana", "Beto", "Caro", "Dani"]
        assert [asked["name"] for asked in state["requests"]] == ["Eva"]
        assert ana.ask(f"GET {api}/rules/{state['rules']}")["sections"]
        rows = ana.ask(f"GET {api}/table?year=2025&of=partnerships")["rows"]
        assert [(row["members"], row["points_for"]) for row in rows] == [([1, 2], 12), ([3, 4], 3)]

        # The second semi-final stands at 10 to 0 on its pad, and two points end it.
        paths = {game["kind"]: game["path"][len("/s/") :] for game in state["games"]}
        assert ana.ask(f"GET /api/tables/{paths['table']}")["rules"]["name"] == "paulista"
        id_, _hash, key = paths["pad"].partition("#")
        seen = ana.ask(f"GET /api/pads/{id_}")["version"]
        entry = {"id": "last", "seen": seen, "op": "points", "team": 0, "points": 2}
        bearer = {"Authorization": f"Bearer {key}"}
        ana.ask(f"POST /api/pads/{id_}/entries", headers=bearer, device="new", entries=[entry])
        semi_finals, _final = ana.ask(f"GET {api}/tournaments/1")["rounds"]
        assert [each["scores"] for each in semi_finals["fixtures"]] == [[[12, 5]], [[12, 0]]]


@in_a_loop
async def test_the_sweep_spares_a_member(db):
    async with serving(db, keep_days=1) as server:
        member, _secret = await server.people.create(10)
        await server.people.create(10)
        row = "('club', 1, 'Ana', :person)"
        sql(
            db,
            f"INSERT INTO club_members (club, number, name, person) VALUES {row}",
            person=member.id,
        )
        sql(db, "UPDATE uptime SET hours = hours + 100")
        for _hour in range(GRACE_HOURS):
            await server.sweeper.pass_an_hour()
    assert sql(db, "SELECT id FROM people") == [(member.id,)]
