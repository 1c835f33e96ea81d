"""Asking for the seat of someone who is away, taking it back, and watching."""

import json

import pytest
from support import load
from support.devices import Device, playing, present, told
from support.rooms import USUAL, Visit, in_a_loop, serving
from support.serving import play_on
from support.sites import asked, chooser, code_of, until

from truco_rules.server.tables import sitting
from truco_rules.server.tables.table import Table

FOUR = "Ana Beto Caro Dani"  # Ana and Caro against Beto and Dani
ANA, BETO, CARO, DANI = range(4)


def lose(clients, seat):
    """A phone goes dead. Gives the other clients, once they know."""
    clients[seat].close()
    others = [client for client in clients if client is not clients[seat]]
    until(others, lambda client: not client.table["seats"][seat]["present"])
    return others


def ask_for(site, table, seat, name, others):
    device = Device(site, name)
    clients = [device.client(table) for _server in site.servers]
    until(clients, lambda client: not client.table["seats"][seat]["present"])
    assert device.claim(table, seat) == (200, {"is_seated": False})
    until([*others, *clients], lambda client: client.table["claims"])
    return device, clients[0]


def has_seen(client, cards):
    heard = json.dumps(client.received)
    return any(f'"{card}"' in heard for card in cards)


def test_a_partner_lets_someone_with_no_key_in_from_the_next_deal(site):
    # No hand of this game can end the match, whatever the bot that stands in may call.
    table, devices, clients = playing(site, FOUR, rules="paulista", target=100)
    cards = clients[CARO].view["hand"]
    others = ana, beto, _dani = lose(clients, CARO)
    laptop, caro = ask_for(site, table, CARO, "Caro", others)
    assert laptop.claim(table, CARO)[0] == 200  # as after a lost answer
    assert ana.table["claims"] == [
        {"seat": CARO, "name": "Caro (2)", "awaits": [ANA], "is_yours": False}
    ]
    for answer in ("admit", "deny"):
        assert beto.refusal(answer, seat=CARO, name="Caro (2)") == "not-partner"
    assert caro.refusal("admit", seat=CARO, name="Caro (2)") == "not-seated"
    assert ana.refusal("admit", seat=CARO, name="Caro (2)") is None
    caro.until(lambda: caro.table["you"] == CARO)
    assert (caro.view["hand"], has_seen(caro, cards)) == ([], False)
    assert caro.table["seats"][CARO]["owner"] == "Caro"

    everyone = [*others, caro]
    while not caro.view["hand"]:
        mover = asked(everyone)
        mover.move(mover.view["legal"][0])
    assert told(beto)[-2:] == ["claims", "lent"]

    owner = devices[CARO].client(table)
    assert (owner.table["you"], owner.table["yours"]) == (None, CARO)
    assert owner.refusal("back") is None
    caro.until(lambda: caro.table["you"] is None)
    assert (owner.table["you"], told(caro)[-1]) == (CARO, "returned")


def test_a_rival_gets_neither_the_seat_nor_its_cards(site):
    table, devices, clients = playing(site, FOUR)
    assert code_of(Device(site, "Eva").claim(table, DANI))[1] == "still-here"
    cards = clients[DANI].view["hand"]
    others = ana, beto, caro = lose(clients, DANI)
    assert code_of(devices[ANA].claim(table, DANI))[1] == "has-seat"
    assert devices[ANA].sit(table, seat=DANI) == ANA

    disguise, hidden = ask_for(site, table, DANI, "Dani", others)
    for rival in (ana, caro):
        assert rival.refusal("admit", seat=DANI, name="Dani (2)") == "not-partner"
    assert hidden.refusal("back") == "not-seated"
    assert ana.refusal("remove", seat=DANI) == "still-here"
    taken = disguise.request(f"POST /api/tables/{table}/seats", name="Dani", seat=DANI)
    assert code_of(taken)[1] == "table-full"
    for guess in (devices[DANI].person["id"], "Dani", "person:"):
        disguise.ask("POST /api/me/adopt", tokens={table: guess})
        assert site.client(table, guess).table["you"] is None
    assert beto.refusal("deny", seat=DANI, name="Dani (2)") is None
    hidden.until(lambda: "turned_away" in told(hidden))

    assert caro.refusal("remove", seat=CARO) is None
    assert code_of(devices[CARO].claim(table, DANI))[1] == "rival"
    assert code_of(disguise.request(f"GET /api/tables/{table}/record"))[1] == "not-over"
    assert not [client for client in (ana, caro, hidden) if has_seen(client, cards)]
    assert devices[DANI].client(table).view["hand"] == cards


def test_a_claim_ends_when_the_owner_returns_or_the_asker_withdraws(site):
    table, devices, clients = playing(site, FOUR)
    others = ana, _beto, _dani = lose(clients, CARO)
    _device, eva = ask_for(site, table, CARO, "Eva", others)
    assert eva.refusal("deny", seat=CARO, name="Eva") is None
    ana.until(lambda: "withdrawn" in told(ana))
    ask_for(site, table, CARO, "Fito", others)
    devices[CARO].client(table)
    ana.until(lambda: not ana.table["claims"])
    ana.refusal("admit", seat=CARO, name="Fito")
    assert ana.table["seats"][CARO]["name"] == "Caro"


@in_a_loop
async def test_rivals_decide_on_a_seat_with_no_partner_but_not_during_a_reload(db):
    async with serving(db) as server:
        visit = await Visit.to(server, db)
        await visit.goes(1)
        await visit.room.do(lambda table: sitting.claim(table, "Eva", "eva", 1, None, set()))
        assert await visit.refusal(0, "admit", seat=1, name="Eva") == "still-here"
        await visit.after(USUAL.away_seconds)
        assert await visit.refusal(0, "admit", seat=1, name="Eva") is None
        assert (visit.seating.seat_of("eva"), visit.table.view(1).hand) == (1, ())


@in_a_loop
async def test_a_rival_host_cannot_empty_a_seat_that_has_a_partner(tmp_path):
    async with serving(db := tmp_path / "tables") as server:
        visit = await Visit.to(server, db, 4)
        await visit.goes(BETO)
        await visit.after(USUAL.away_seconds)
        assert await visit.refusal(ANA, "remove", seat=BETO) == "not-partner"


def test_alone_against_bots_the_tables_link_is_enough(site):
    table, _devices, (phone,) = playing(site, "Ana", ["human", "easy"], target=100)
    asked([phone])
    phone.close()
    laptop = Device(site, "Ana")
    watching = [laptop.client(table) for _server in site.servers]
    until(watching, lambda client: not present(client))
    assert laptop.claim(table, 0) == (200, {"is_seated": True})
    assert laptop.client(table).view["hand"] == phone.view["hand"]


def test_a_token_has_its_lent_seat_in_the_first_state(site):
    """Clients throw away a token whose first state has no seat."""
    table = site.open_table(seats=["human", "easy"], start="when_full")
    token = site.sit(table, "Ana")
    assert Device(site, "Eva").claim(table, 0) == (200, {"is_seated": True})
    assert site.client(table, token).received[0]["table"]["you"] == 0


def test_the_last_person_to_give_up_a_seat_ends_the_table(site):
    table, (ana,), (client,) = playing(site, "Ana", ["human", "easy"], target=100)
    assert client.refusal("remove", seat=0) is None
    assert (client.table["has_ended"], told(client)[-1], ana.tables) == (True, "ended", [])
    assert code_of(ana.request(f"POST /api/tables/{table}/seats", name="Ana"))[1] == "table-ended"


def test_watchers_are_shown_and_chat_if_the_host_lets_them(site):
    table, _devices, (ana, beto) = playing(site, "Ana Beto")
    tia, nameless = Device(site, "Tía").client(table), site.client(table)
    until([ana, beto], lambda client: client.table["watchers"] == ["", "Tía"])
    assert tia.refusal("chat", text="hola") == "not-seated"
    assert beto.refusal("watchers", may_chat=True) == "not-host"
    assert ana.refusal("watchers", may_chat=True) is None
    assert nameless.refusal("chat", text="hola") == "not-seated"
    assert tia.refusal("chat", text="¡vamos!") is None
    beto.until(lambda: beto.state["watchers_chat"])
    (line,) = beto.state["watchers_chat"]
    assert (line["seat"], line["name"], line["text"]) == (None, "Tía", "¡vamos!")
    assert not any(state.get("chat") for state in beto.received)  # where every line has a seat
    tia.close()
    ana.until(lambda: ana.table["watchers"] == [""])


@pytest.mark.parametrize("is_partner", [True, False])
def test_a_watcher_takes_a_bots_seat_between_games(site, is_partner):
    table, _devices, (ana,) = playing(site, "Ana", ["human", *["easy"] * 3], target=5)
    tia, seat = Device(site, "Tía"), 2 if is_partner else 1
    if asked([ana]):
        refusal = tia.request(f"POST /api/tables/{table}/seats", name="Tía", seat=seat)
        assert code_of(refusal)[1] == "table-full"
    play_on([ana], chooser(1))
    assert tia.sit(table, seat=seat) == seat
    tias = tia.client(table)
    assert tias.table["seats"][seat]["awaits"] == [ANA] * is_partner
    if is_partner:
        assert ana.refusal("admit", seat=seat, name="Tía") is None
    assert ana.refusal("start") is None
    tias.until(lambda: tias.table["series"] == 2 and tias.view["hand"])
    assert tias.table["seats"][seat]["bot"] is None


@pytest.mark.parametrize("way", ["turned away", "drops the table"])
def test_a_bot_keeps_the_seat_that_a_watcher_only_asked_for(single, way):
    table, _devices, (ana,) = playing(single, "Ana", ["human", *["easy"] * 3], target=1)
    play_on([ana], chooser(1))
    (tia := Device(single, "Tía")).sit(table, seat=CARO)
    if way == "turned away":
        assert ana.refusal("remove", seat=CARO) is None
    else:
        tia.ask(f"DELETE /api/me/tables/{table}")
    assert single.client(table).table["seats"][CARO]["bot"] == "easy"


def test_a_line_of_chat_is_said_once_and_none_is_missed(site):
    table, (_ana, beto), (ana, betos) = playing(site, "Ana Beto")
    betos.close()
    for number in [*range(60), 0, 59]:
        assert ana.refusal("chat", text=f"{number}", id=f"line{number}") is None
    lines = beto.client(table, chat_after=1).received[0]["chat"]
    assert [line["text"] for line in lines] == [f"{number}" for number in range(1, 60)]


def test_a_line_of_chat_comes_back_as_sent_though_its_id_is_half_a_character(site):
    table, (_ana, beto), (ana, _betos) = playing(site, "Ana Beto")
    sent = [("¡Ñandú! 🃏", "\ud83d"), ("São João", "ñ")]
    for text, id_ in sent:
        assert ana.refusal("chat", text=text, id=id_) is None
    for after in (0, 1):
        lines = beto.client(table, chat_after=after).received[0]["chat"]
        assert [(line["text"], line["id"]) for line in lines] == sent[after:]


@in_a_loop
async def test_the_pause_between_hands_ends_when_everyone_has_tapped(tmp_path):
    async with serving(db := tmp_path / "tables") as server:
        visit = await Visit.to(server, db)
        visit.room.presence.pace = 1000
        assert await visit.refusal(0, "ready") == "stale"
        await visit.says(0, "move", move="mazo")
        await visit.says(0, "ready")
        await visit.rests()
        seats = visit.heard(1)[-1]["table"]["seats"]
        assert (visit.table.deals, [seat["is_ready"] for seat in seats]) == (1, [True, False])
        await visit.says(1, "ready")
        await visit.rests()
        assert (visit.table.deals, visit.seating.ready) == (2, set())


@pytest.mark.parametrize("borrowers", [["Fede"], ["Fede", "Gabi"]])
def test_a_latecomer_who_takes_a_lent_seat_back_still_waits_for_the_deal(borrowers):
    options = {"target": 30, "best_of": 1, "turn_seconds": None, "spy": 0, "start": "host"}
    table = Table({"rules": load("argentino").to_dict(), "seats": ["human"] * 2, **options})

    def lend_and_take_back(between=lambda: None):
        for name in borrowers:
            sitting.claim(table, name, name, BETO, None, present={"Ana"})
            table.apply({"kind": "grant", "seat": BETO, "asker": name, "by": ANA})
        between()
        sitting.take_back(table, "Eva")
        return len(table.view(BETO).hand), "Eva" in table.dealt_to[-1]

    def next_deal():
        while prompt := table.session.referee.prompt:
            table.play(lambda session: session.act(prompt.seat, prompt.moves[0]))
        table.play(lambda session: session.deal())

    for name in ("Ana", "Beto"):
        sitting.sit(table, name, name, None)
    table.play(lambda session: session.deal(), {"kind": "begin", "seed": "1"})
    sitting.forget(table, "Beto")
    sitting.sit(table, "Eva", "Eva", BETO)
    assert lend_and_take_back() == (0, False)
    assert lend_and_take_back(next_deal) == (3, True)
    assert lend_and_take_back() == (3, True)
