"""The lobby, and the dialogs of a table in play."""

import re

import pytest
from support.browser import LAPTOP, check_access, expect
from support.pages import button, dealt, expect_seated, hand, seat, sit, started, tool
from support.serving import Server
from support.sites import GENEROUS

NAME = '<img src=x onerror="alert(1)">{name}'
LINE = "</p><script>alert(1)</script> $& {text} " + "W" * 200

ELSEWHERE = """
Object.defineProperty(document, "hidden", {get: () => window.isHidden});
window.buzzes = window.notes = 0;
navigator.vibrate = () => ++buzzes;
OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
  apply: (...call) => (notes++, Reflect.apply(...call)),
});
"""
PLAIN_HTTP = """
delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
document.addEventListener("copy", () => (window.copied = String(getSelection())));
"""


def test_guests_choose_their_seats_and_the_host_arranges_them(people, server):
    table = server.open_table(seats=["human"] * 4)
    host = people.at_table(table, server.sit(table, "Ana"), size=LAPTOP)
    guest = people.at_table(table)
    seat(guest, 2).click()
    check_access(guest)
    guest.keyboard.type("Beto\n")
    expect_seated(host, "Ana", "Empty", "Beto", "Empty")
    expect(seat(guest, 2)).to_contain_text("Team AYou")
    expect(guest.locator("dialog[open]")).to_have_count(0)  # it closes after the seat is shown
    seat(guest, 3).click()
    expect_seated(host, "Ana", "Empty", "Empty", "Beto")

    seat(host, 1).click()
    button(host, "Expert").click()
    for page in (guest, host):  # that news would close the host's next dialog
        expect(seat(page, 1)).to_contain_text("Expert")
    seat(host, 3).click()
    check_access(host)
    button(host, "Ana · Team A").click()
    expect_seated(guest, "Beto", "Bot 2", "Empty", "Ana")
    check_access(host)

    button(guest, "Stand up").click()
    expect(guest.get_by_label("Your name")).to_have_value("Beto")
    expect(guest.get_by_role("dialog")).to_have_count(0)
    check_access(guest)
    button(guest, "Sit down").dblclick()
    expect_seated(host, "Beto", "Bot 2", "Empty", "Ana")
    seat(host, 0).click()
    button(host, "Remove Beto").click()
    expect(guest.get_by_role("dialog", name="You no longer have a seat")).to_be_visible()
    expect_seated(guest, "Empty", "Bot 2", "Empty", "Ana")


@pytest.mark.parametrize("lang", ["es", "pt", "en"])
def test_a_small_phone_shows_the_host_the_link_and_both_seats(people, server, lang):
    table = server.open_table()
    host = people.at_table(table, server.sit(table, "Ana"), lang=lang)
    fold = host.locator(".page-actions").bounding_box()["y"]
    for shown in (host.locator(".invitation"), seat(host, 0), seat(host, 1)):
        box = shown.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= fold
    check_access(host)


def test_names_and_chat_stay_text_everywhere(people, server):
    table = server.open_table()
    ana = people.at_table(table, server.sit(table, "Ana"))
    other = people.at_table(table)
    sit(other, NAME)
    expect_seated(ana, "Ana", NAME)
    button(other, "Chat").click()
    other.get_by_label("Your message").fill(LINE)
    other.keyboard.press("Enter")
    expect(ana.locator(".toast")).to_have_text(f"{NAME}: {LINE}")
    expect(ana.locator(".lobby-unread")).to_have_text("1")
    button(ana, "Start the game").click()

    tool(ana, "chat")
    expect(ana.locator(".chat-line")).to_have_text([f"{NAME} {LINE}"])
    assert ana.locator(".chat-log").evaluate("log => log.scrollWidth <= log.clientWidth")
    check_access(ana)
    ana.keyboard.press("Escape")
    tool(ana, "menu")
    expect(ana.locator(".menu-people strong")).to_have_text(["Ana", NAME])
    expect(ana.locator("body img, body script")).to_have_count(0)
    ana.get_by_role("link", name="First page").click()
    expect(ana.locator(".home-tables a")).to_contain_text(f"With {NAME}")


def test_a_guest_in_another_tab_is_called_when_the_table_fills_and_when_it_starts(people, server):
    table = server.open_table(seats=["human"] * 4)
    with server.client(table, server.sit(table, "Ana")) as host:
        guest = people.at_table(table, script=ELSEWHERE)
        guest.get_by_label("Your name").fill("Beto")
        button(guest, "Sit down").click()
        expect(button(guest, "Stand up")).to_be_visible()
        guest.evaluate("isHidden = true")
        for number in (2, 3):
            host.send("bot", seat=number, level="easy")
        expect(guest).to_have_title("● The table is full!")
        host.send("start")
        expect(guest).to_have_title("● The game has started!")
    guest.wait_for_function("() => buzzes === 2 && notes > 0")
    guest.evaluate("isHidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(guest).to_have_title("Argentine Truco")


def test_the_link_is_copied_over_plain_http_and_shared_where_that_can_be(people, server):
    table = server.open_table()
    link = f"{server.url}/t/{table}"
    page = people.at_table(table, server.sit(table), script=PLAIN_HTTP)
    button(page, "Copy the link").click()
    expect(page.locator(".toast")).to_contain_text("The link is copied")
    assert page.evaluate("copied").strip() == link
    expect(button(page, "Share")).to_have_count(0)

    page.add_init_script("navigator.share = async ({url}) => (window.shared = url);")
    page.reload()
    button(page, "Share").click()
    assert page.evaluate("shared") == link


@pytest.fixture
def impatient(tmp_path):
    """A server where someone counts as away, and can be removed, after a second."""
    with Server(tmp_path, *GENEROUS, "--limit=away_seconds=1") as running:
        yield running


def test_a_seat_that_is_freed_in_play_goes_to_a_latecomer_without_its_cards(impatient, people):
    server = people.server = impatient
    table = server.open_table("argentino-tradicional", seats=["human"] * 2, start="when_full")
    host = people.at_table(table, server.sit(table, "Ana"), size=LAPTOP)
    expect(host.locator(".ring .is-own")).to_be_visible()
    removed, late = people.at_table(table, server.sit(table, "Beto")), people.at_table(table)
    expect(removed.locator(".felt")).to_be_visible()  # a bot may have laid one of its cards
    tool(late, "chat")
    expect(late.get_by_text("the host has not let watchers write")).to_be_visible()
    late.keyboard.press("Escape")
    expect(button(late, "Take a seat")).to_be_hidden()

    tool(host, "menu")
    host.get_by_text("Proof of a fair deal").click()
    with server.client(table) as watcher:
        expect(host.locator(".menu-seed code")).to_have_text(watcher.table["seed_hash"])
    check_access(host)
    expect(button(host, "Remove Beto")).to_have_count(0)  # only someone who is away can be removed
    removed.goto("/")
    button(host, "Remove Beto").click()
    host.wait_for_timeout(1100)
    button(host, "Remove").click()
    expect(button(late, "Take a seat")).to_be_visible()
    removed.goto(f"/t/{table}")
    button(removed, "Keep watching").click()
    expect(removed.locator(".felt")).to_be_visible()
    expect(removed.locator(".felt-hand [data-card]")).to_have_count(0)
    check_access(removed)

    button(late, "Take a seat").click()
    late.keyboard.type("Carla\n")
    expect(host.locator(".menu-people strong")).to_have_text(["Ana", "Carla"])
    # Unless the bot has ended that hand already, the newcomer waits for the next.
    waiting = late.get_by_text("You play from the next hand")
    expect(waiting.or_(late.locator(".felt-hand [data-card]")).first).to_be_visible()
    with server.client(table) as watcher:
        assert watcher.table["seats"][1]["name"] == "Carla"
    tool(late, "menu")
    button(late, "Give up my seat").click()
    button(late.get_by_role("dialog", name="Give up my seat"), "Give up my seat").click()
    expect(button(late, "Take a seat")).to_be_visible()
    expect(late.get_by_role("dialog")).to_have_count(0)


def test_three_readers_have_three_languages_and_a_change_is_remembered(people, server):
    table = server.open_table(seats=["human"] * 3, **{"with": ["gallo"]})
    tokens = [server.sit(table, name) for name in ("Ana", "Beto", "Carla")]
    ana, beto, carla = (
        people.at_table(table, token, lang=lang)
        for token, lang in zip(tokens, ("de-DE", "es-MX", "pt-BR"), strict=True)
    )
    expect(beto.locator(".lobby-status")).to_have_text("Mesa completa. Falta que Ana empiece.")
    expect(carla.locator(".lobby-status")).to_have_text("Mesa completa. Falta Ana começar.")
    button(ana, "Start the game").click()
    cards = hand(beto)
    tool(beto, "menu")
    beto.get_by_label("Idioma").select_option("en")
    expect(beto).to_have_title("Argentine Truco + Truco gallo")
    assert hand(beto) == cards
    beto.reload()
    expect(beto.locator(".felt-hand .felt-card").first).to_have_accessible_name(
        re.compile(r"\d+ of ")
    )
    expect(carla.locator("html")).to_have_attribute("lang", "pt")
    expect(carla.locator(".felt-hand .felt-card").first).to_have_accessible_name(
        re.compile(r"\d+ de ")
    )


def test_the_sheet_opens_on_the_ranking_under_this_vira(people, server):
    table, (ana, _beto) = started(server, "paulista")
    vira = dealt(server, table, ana)["turn_up"]
    ranks = "4567QJKA23"
    manilha = ranks[(ranks.index(vira[0]) + 1) % len(ranks)]
    page = people.at_table(table, ana)
    tool(page, "rules")
    cards = page.locator(".sheet-ranking").get_by_role("img")
    expect(cards).to_have_count(39)
    expect(cards.first).to_be_in_viewport()
    for place, suit in enumerate(["clubs", "hearts", "spades", "diamonds"]):
        expect(cards.nth(place)).to_have_accessible_name(f"{manilha} of {suit}")
    expect(page.locator(".sheet")).to_contain_text("First to 12")
    check_access(page)
