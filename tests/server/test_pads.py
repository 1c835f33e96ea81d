"""Scorepads on the server: who may score, and that no tap is lost or counted twice."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.databases import sql
from support.devices import Device


class Phone:
    def __init__(self, site, pad, key=None, device=None):
        self.device, self.path = device or Device(site), f"/api/pads/{pad}"
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.name, self.taps = f"phone{id(self)}", 0
        self.look()

    def look(self, query=""):
        self.state = self.device.ask(f"GET {self.path}{query}", headers=self.headers)
        return self.state

    def entry(self, op="line", **fields):
        self.taps += 1
        return {"id": f"{self.name}-{self.taps}", "op": op, "seen": self.state["version"], **fields}

    def send(self, *entries):
        body = {"device": self.name, "entries": entries}
        status, answer = self.device.request(f"POST {self.path}/entries", self.headers, **body)
        self.state = answer if status == 200 else self.state
        return status, answer

    @property
    def score(self):
        return [column["score"] for column in self.state["columns"]]


def opened(site, device=None, **table):
    made = (device or Device(site)).ask("POST /api/pads", **{"rules": "argentino", **table})
    return made["id"], made["key"]


def test_the_link_follows_and_only_the_key_or_the_opener_scores(site):
    ana = Device(site, "Ana")
    pad, key = opened(site, ana)
    scorers = [Phone(site, pad, key), Phone(site, pad, device=ana.second())]
    for phone in (
        Phone(site, pad),
        Phone(site, pad, pad),
        Phone(site, pad, device=Device(site, "B")),
    ):
        assert phone.send(phone.entry(said=[], team=0))[1]["error"]["code"] == "not-scorer"
        assert (phone.state["may_score"], key in json.dumps(phone.state)) == (False, False)
    for phone in scorers:
        phone.look()
        phone.send(phone.entry(said=["truco", "quiero"], team=1))
    assert scorers[1].score == [0, 4]


def test_a_follower_hears_of_a_point_from_any_server(site):
    pad, key = opened(site)
    phone, follower = Phone(site, pad, key), Phone(site, pad)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(follower.look, "?after=1")
        phone.look()
        phone.look()
        assert not waiting.done()
        phone.send(phone.entry("points", team=0, points=1))
        assert waiting.result()["version"] == 2
    assert follower.score == [1, 0]


def test_a_pad_leads_to_one_next_pad_whose_key_only_its_scorers_get(site):
    ana = Device(site, "Ana")
    pad, key = opened(site, ana, target=9, **{"with": ["flor"]})
    phones, follower = [Phone(site, pad, key, ana), Phone(site, pad, key)], Phone(site, pad)
    line = f"POST {follower.path}/next"
    assert follower.device.request(line)[1]["error"]["code"] == "not-scorer"
    with ThreadPoolExecutor() as threads:
        first, second = threads.map(lambda p: p.device.ask(line, headers=p.headers), phones)
    assert (first["id"], first["key"]) == (second["id"], second["key"])
    other = ana.request(line, headers=phones[0].headers, rules="paulista")
    assert other[1]["error"]["code"] == "other-game"
    assert follower.look("?after=1")["next"] == {"id": first["id"], "key": None}
    assert phones[1].look()["next"] == {"id": first["id"], "key": first["key"]}
    state = Phone(site, first["id"], first["key"]).state
    assert (state["may_score"], state["target"]) == (True, 9)
    assert state["chosen"] == {"rules": "argentino", "with": ["flor"]}
    stored = str(sql(site.db, "SELECT body FROM pad_entries"))
    assert (key in stored, first["key"] in stored) == (False, False)
    assert ana.ask("GET /api/me/pads")["pads"] == []  # neither has been tapped


def test_a_next_pad_that_is_deleted_makes_way_for_another(single):
    ana = Device(single, "Ana")
    phone = Phone(single, *opened(single, ana))
    first = ana.ask(f"POST {phone.path}/next", rules="paulista")
    assert phone.look()["next"] == {"id": first["id"], "key": None}  # Ana sent no key
    ana.ask(f"DELETE /api/me/pads/{first['id']}")
    assert phone.look()["next"] is None
    second = ana.ask(f"POST {phone.path}/next", headers=phone.headers)
    assert phone.look()["next"] == {"id": second["id"], "key": second["key"]}


def test_two_phones_that_race_and_repeat_count_one_hand_and_hold_the_other(site):
    pad, key = opened(site)
    phones = [Phone(site, pad, key), Phone(site, pad, key)]
    taps = [(phone, phone.entry(said=["envido", "quiero"], team=0)) for phone in phones]
    with ThreadPoolExecutor(6) as threads:
        assert {*threads.map(lambda tap: tap[0].send(tap[1])[0], taps * 3)} == {200}
    phone = phones[0]
    lines = phone.look()["lines"]
    assert ([line["status"] for line in lines], phone.score) == (["counted", "held"], [2, 0])
    phone.send(phone.entry("count", line=lines[1]["id"]))
    assert phone.score == [4, 0]


def test_the_menu_prices_each_line_at_the_present_score(single):
    phone = Phone(single, *opened(single, rules="venezolano-tradicional", names=["Ana", "Beto"]))
    phone.send(phone.entry("points", team=0, points=20))
    answers = {choice["code"]: choice for choice in phone.state["menu"]["falta_envido"]}
    assert [answers[code]["prices"] for code in ("quiero", "no_quiero")] == [[4, 4], [1, 1]]
    deeper = phone.device.ask(f"GET {phone.path}/menu?said=envido%20piedras_5")["menu"]
    assert deeper["envido piedras_5"][0]["prices"] == [4, 7]
    assert phone.device.ask(f"GET {phone.path}/prices")["prices"]["falta_envido quiero"][3][20] == 4


def test_a_disputed_hand_opens_at_the_score_that_it_began_with(single):
    phone = Phone(single, *opened(single))
    truco = phone.entry(said=["truco", "quiero"], team=0)
    phone.send(phone.entry(said=[], team=1), phone.entry(said=["envido", "quiero"], team=0), truco)
    hand = phone.device.ask(f"GET {phone.path}/hand?line={truco['id']}")
    assert (hand["score"], hand["mano"], hand["hand_number"]) == ([0, 1], 1, 2)
    assert phone.device.request("POST /api/workshop/hand", **hand)[0] == 200
    phone.send(phone.entry(said=["falta_envido", "quiero"], team=0))  # which ends the match
    assert phone.device.ask(f"GET {phone.path}/hand")["score"] == [4, 1]


def test_what_the_rules_refuse_is_kept_and_holds_up_nothing(single):
    phone = Phone(single, *opened(single))
    bad = [phone.entry(said=["x\x00"], team=0), phone.entry("mano", seat=9)]
    names = phone.entry("names", names=["<b>\x1b" + "A" * 99, "", "third"])
    phone.send(*bad, phone.entry("strike", line="none"), names, phone.entry(said=[], team=1))
    assert [line["status"] for line in phone.state["lines"]] == ["refused", "refused", "counted"]
    assert [column["name"] for column in phone.state["columns"]] == ["<b>" + "A" * 37, "Them"]
    assert phone.score == [0, 1]


@pytest.mark.parametrize(
    ("line", "body", "code"),
    [
        ("POST /api/pads", {"rules": "argentino", "players": 3}, "bad-seats"),
        ("POST /api/pads", {"rules": "argentino", "names": ["A", "a"]}, "bad-seats"),
        ("POST /api/pads", {}, "malformed"),
        ("GET /api/pads/a%00b", {}, "no-pad"),
        (f"GET /api/pads/{'a' * 22}/prices", {}, "no-pad"),
        ("GET PAD/menu?said=quiero", {}, "malformed"),
        (
            "POST PAD/entries",
            {"device": "a", "entries": [{"id": "a", "op": "line", "seen": 1}]},
            "malformed",
        ),
    ],
)
def test_bad_requests(single, line, body, code):
    line = line.replace("PAD", f"/api/pads/{opened(single)[0]}")
    assert Device(single).request(line, **body)[1]["error"]["code"] == code


def test_a_person_lists_exports_and_deletes_their_pads(site):
    ana = Device(site, "Ana")
    phones = [Phone(site, *opened(site, ana)) for _ in range(3)]
    for phone in phones[:2]:
        phone.send(phone.entry(said=[], team=0))
    first, second = (phone.state["id"] for phone in phones[:2])
    assert {pad["id"] for pad in ana.ask("GET /api/me/pads")["pads"]} == {first, second}
    archive = zipfile.ZipFile(io.BytesIO(ana.ask("GET /api/me/export")))
    assert json.loads(archive.read(f"scorepads/{first}.json"))["lines"][0]["paid"] == [1, 0]
    Device(site, "Beto").ask(f"DELETE /api/me/pads/{second}")
    ana.ask(f"DELETE /api/me/pads/{first}")
    assert [site.request(phone.path)[0] for phone in phones] == [404, 200, 200]
    ana.ask("DELETE /api/me")
    assert [site.request(phone.path)[0] for phone in phones] == [404] * 3
