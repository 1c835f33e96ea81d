"""Safari's and Firefox's engines beside Chromium, over plain http as on a home network."""

import contextlib
from urllib.parse import urljoin

import pytest
from support.engines import Chromium, HomeNetwork, firefox, webkit
from support.felt import A_MOVE, MISFITS
from support.pad_pages import open_pad

import truco_rules as tr

ENGINES = ("webkit", "firefox", "chromium")
NAMES = ("Maximiliano", "Inmaculada", "Buenaventura")
TARGET = 2
CARDS = "() => [...document.querySelectorAll('.felt-hand [data-card]')].map(c => c.dataset.card)"
# The position at which the reader is asked for a move, once the table takes taps.
ASKED_AT = """() => document.querySelector('.is-home.has-turn')
  && document.querySelector('.felt-dock:not(.is-settling)')?.dataset.at"""
FITS = "() => document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture
def arrive(people, server):
    """Call it with an engine and a path, for a new guest."""
    with contextlib.ExitStack() as stack:
        network = stack.enter_context(HomeNetwork(server))

        def guest_in(engine, path):
            if engine == "chromium":
                guest = Chromium(people, network)
            else:
                guest = stack.enter_context({"webkit": webkit, "firefox": firefox}[engine](network))
            guest.visit(network.url + path)
            assert guest.run("() => isSecureContext") is False
            return guest

        yield guest_in


def check_cookie(guest):
    """The cookie goes only to the API, so only there could a script read it."""
    page = guest.run("() => location.href")
    guest.visit(urljoin(page, "/api/me"))
    assert [cookie["httpOnly"] for cookie in guest.cookies()] == [True]
    assert guest.run("() => document.cookie") == ""
    guest.visit(page)
    guest.wait_for(".ring .is-own")


def check_reload(guest):
    """With all that a script can keep gone, only the cookie is left to hold the seat."""
    guest.wait_for(".felt-dock:not([data-at='']) .felt-hand [data-card]")
    cards = guest.run(CARDS)
    assert len(cards) >= 3
    guest.run("() => (localStorage.clear(), sessionStorage.clear(), history.replaceState({}, ''))")
    guest.visit()
    guest.until(lambda: guest.run(CARDS) == cards, "the same cards")


def chat_and_go_back(guest):
    guest.click("[data-tool=chat]")
    guest.enter("dialog input", f"hola, {guest.name}")
    guest.wait_for(".chat-line.is-own")
    guest.photograph("chat")
    guest.run("() => history.back()")
    guest.until(lambda: not guest.texts("dialog"), "the chat to close")
    guest.until(lambda: not guest.run(MISFITS), "a table on which all fits")
    guest.photograph("hand")


def make_a_move(guests, watcher):
    """As a person would, whoever is asked taps again if a tap has done nothing."""
    at = watcher.state["at"]

    def has_moved_on():
        for guest in guests:
            if guest.run(ASKED_AT) == str(at):
                guest.tap(A_MOVE)
        watcher.settle()
        return watcher.state["at"] != at

    guests[0].until(has_moved_on, f"anyone's move after {watcher.view['history'][-3:]}")


def test_three_engines_play_a_match_at_one_table(arrive, people, server):
    people.allow("/favicon.ico")  # which Chromium asks for when it shows JSON
    table = server.open_table(seats=["human"] * 3, target=TARGET, **{"with": ["gallo"]})
    guests = [arrive(engine, f"/t/{table}") for engine in ENGINES]
    for guest, name in zip(guests, NAMES, strict=True):
        guest.enter("[data-key=name]", name)
        guest.wait_for(".ring .is-own")
        guest.photograph("lobby")
        check_cookie(guest)
    guests[0].click("[data-key=start]")
    for guest in guests:
        check_reload(guest)
        chat_and_go_back(guest)

    with server.client(table) as watcher:
        assert [line["name"] for line in watcher.state["chat"]] == list(NAMES)
        while watcher.table["phase"] != "over":
            make_a_move(guests, watcher)
    score = watcher.view["score"]
    assert score[watcher.view["winner"]] >= TARGET
    for seat, guest in enumerate(guests):
        guest.wait_for(".felt-keepsakes:not([hidden])")
        guest.photograph("end")
        shown = [guest.texts(f'[data-team="{team}"] .felt-points') for team in range(3)]
        assert shown == [[str(points)] for points in score]
        has_won = any("You won!" in text for text in guest.texts(".felt-prompt"))
        assert has_won == (seat == watcher.view["winner"])
        guest.check_errors()


@pytest.mark.parametrize("engine", ENGINES)
def test_the_workshop_makes_and_saves_a_variant(arrive, server, engine):
    def settled():
        guest.wait_for(".bench[data-state=checked]")
        assert guest.run(FITS)

    guest = arrive(engine, "/workshop")
    guest.click("[data-game=uruguayo]")
    settled()
    guest.click("[data-section=match] > h2 button")
    guest.enter('[id="control/match/target"] input', "17")
    settled()
    guest.photograph("rules")
    for tab, drawn in [("see", ".bench-panel h2"), ("settle", "[data-key^=place-]")]:
        guest.click(f"[data-tab={tab}]")
        guest.wait_for(drawn)
        settled()
        guest.photograph(tab)
    guest.click("[data-tab=keep]")
    guest.click(".keep [data-key=save]")
    guest.enter("dialog input", "El de la abuela")
    guest.click("dialog a[href^='/r/']")
    assert guest.wait_for(".saved #page-title") == ["El de la abuela"]
    guest.photograph("saved")
    guest.check_errors()

    saved = guest.run("() => location.pathname").removeprefix("/r/")
    rules = tr.loads(server.request(f"/api/workshop/saved/{saved}")[1]["rules_text"])
    assert (rules.target, rules.deck) == (17, tr.load("uruguayo").deck)


@pytest.mark.parametrize("engine", ENGINES[:2])
def test_the_scorepad_counts_with_no_worker_and_no_wake_lock(arrive, server, engine):
    guest = arrive(engine, open_pad(server, "uruguayo", target=60))
    guest.click(".pad-column[data-key='0'] .pad-face")
    for step in ("[data-key=real_envido]", "[data-key=quiero]", "[data-key='1'] .pad-who.primary"):
        guest.click(step)
    guest.wait_for(".pad[data-waiting='0']")
    guest.visit()
    assert guest.wait_for(".pad-score") == ["1", "3"]
    assert guest.run(FITS)
    guest.photograph("pad")
    guest.check_errors()
