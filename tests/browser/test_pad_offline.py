"""The scorepad when the connection drops. The prices are those of the Argentine game to 30."""

import pytest
from support.browser import check_access, expect
from support.pad_pages import (
    NO_WORKER,
    THEM,
    US,
    expect_score,
    open_pad,
    point,
    say,
    stored,
    undo,
    wait_for_prices,
    who,
    write,
)
from support.pages import button
from support.serving import Server
from support.sites import eventually

# Each line, and the score after it.
TEN_HANDS = [
    (US, [], (3, 0)),
    (THEM, ["Truco", "Quiero"], (3, 2)),
    (US, ["Envido", "Quiero"], (5, 2)),
    (US, ["Truco", "No quiero"], (6, 2)),
    (THEM, ["Truco", "Retruco", "Quiero"], (6, 5)),
    (US, ["Me voy al mazo"], (7, 5)),
    (THEM, ["Envido", "Real envido", "Quiero"], (7, 10)),
    (THEM, [], (7, 11)),
    (US, ["Truco", "Retruco", "Vale cuatro", "Quiero"], (11, 11)),
    (THEM, ["Truco", "Retruco", "Vale cuatro", "Quiero"], (11, 15)),
    (THEM, [], (11, 16)),
    (US, ["Falta envido", "Quiero"], (25, 16)),
    (US, ["Truco", "Quiero"], (27, 16)),
]
STORAGES = {
    "working": "",
    "full": "Storage.prototype.setItem = () => { throw new Error('full'); };",
    "forbidden": "Object.defineProperty(window, 'localStorage', {get() { throw Error(); }});",
}
HAS_WORKER = """async () =>
  (await navigator.serviceWorker.getRegistration('/s/'))?.active?.state === 'activated'"""
LOSSES = ("ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION_", "ERR_EMPTY_RESPONSE", "ERR_FAILED")


def play(page, lines):
    for team, calls, score in lines:
        write(page, team, *calls)
        expect_score(page, *score, waiting=None)


def check_whole(page, server):
    expect_score(page, 27, 16)
    state = stored(server, page.url)
    counted = [tuple(line["score"]) for line in state["lines"] if line["status"] == "counted"]
    assert counted == [(2, 0), *(score for _team, _calls, score in TEN_HANDS)]
    assert state["hand_number"] == 12


def test_ten_hands_and_a_reload_with_the_server_gone(people, tmp_path):
    people.allow(*LOSSES)
    with Server(tmp_path) as first:
        page = people("/", server=first)
        button(page, "Keep score with real cards").tap()
        write(page, US, "Truco", "Quiero")
        expect_score(page, 2, 0)
        wait_for_prices(page)
        eventually(lambda: page.evaluate(HAS_WORKER))
    play(page, TEN_HANDS[:7])
    point(page, US)
    page.reload()
    expect_score(page, 8, 10, waiting=8)
    undo(page)
    play(page, TEN_HANDS[7:])
    page.reload()
    expect(page.locator(".pad-standing")).to_have_text("No connection · 15 to send")
    check_access(page)
    with Server(tmp_path, port=first.port) as second:
        check_whole(page, second)
        expect(page.locator(".pad-standing")).to_have_text("First to 30")


@pytest.mark.parametrize("storage", STORAGES)
def test_with_no_worker_a_reload_that_fails_loses_nothing(people, server, storage):
    people.allow(*LOSSES)
    page = people(open_pad(server), script=STORAGES[storage], **NO_WORKER)
    write(page, US, "Truco", "Quiero")
    expect_score(page, 2, 0)
    wait_for_prices(page)
    page.context.set_offline(True)
    play(page, TEN_HANDS)
    with pytest.raises(Exception, match="ERR_INTERNET_DISCONNECTED"):
        page.reload()
    page.wait_for_url("chrome-error://*/")
    page.context.set_offline(False)
    page.reload()
    check_whole(page, server)


def test_two_tabs_share_the_taps_and_the_first_page_sends_them(people, server):
    people.allow(*LOSSES)
    path = open_pad(server, best_of=3)
    one = people(path, **NO_WORKER)
    expect_score(one, 0, 0)
    two = one.context.new_page()
    two.goto(one.url)
    for page in (one, two):
        wait_for_prices(page)
    one.context.set_offline(True)
    point(one, US)
    point(two, THEM)
    expect_score(one, 1, 1, waiting=2)
    say(one, "Falta envido", "Quiero")
    button(one, "Us +29").click()
    button(two, "Next match").click()
    two.locator("dialog").get_by_role("button", name="Them").click()
    write(two, THEM, "Truco", "Quiero")
    expect_score(one, 0, 2, waiting=5)
    expect(one.get_by_role("img", name="Matches won: 1")).to_be_visible()
    two.close()
    one.goto("about:blank")
    one.context.set_offline(False)
    with one.expect_response("**/entries*"):
        one.goto("/")
    state = stored(server, path)
    assert (state["results"], state["lines"][-1]["score"]) == ([[30, 1]], [0, 2])


def test_a_tap_whose_answer_is_lost_counts_once_and_can_be_undone(people, server):
    people.allow(*LOSSES)
    page = people(open_pad(server), **NO_WORKER)
    expect_score(page, 0, 0)
    page.route("**/api/pads/*", lambda route: route.abort())
    page.route("**/entries*", lambda route: (route.fetch(), route.abort()))
    point(page, US)
    point(page, THEM)
    expect(page.locator(".pad-standing")).to_contain_text("No connection")
    undo(page)
    expect_score(page, 1, 0, waiting=3)
    page.unroute_all(behavior="wait")
    expect_score(page, 1, 0)
    assert [line["status"] for line in stored(server, page.url)["lines"]] == ["counted", "struck"]


def test_a_line_that_the_page_cannot_price_is_priced_when_it_is_sent(people, server):
    people.allow(*LOSSES)
    page = people(open_pad(server, "venezolano-tradicional"), **NO_WORKER)
    wait_for_prices(page)
    page.context.set_offline(True)
    say(page, "Envido", "Piedras…")
    page.get_by_label("How many points?").fill("9")
    page.keyboard.press("Enter")
    say(page, "Quiero")
    expect(who(page, US)).to_have_text("Us +?")
    who(page, US).click()
    expect(page.locator(".pad-last")).to_contain_text("not priced yet")
    expect_score(page, 0, 0, waiting=1)
    page.context.set_offline(False)
    expect_score(page, 11, 0)


def test_a_full_pad_says_so_and_keeps_the_tap_until_it_is_discarded(people, tmp_path):
    people.allow("status of 409", *LOSSES)
    with Server(tmp_path, "--limit=pad_entries=2") as small:
        page = people(open_pad(small), server=small, **NO_WORKER)
        point(page, US)
        expect_score(page, 1, 0)
        point(page, US)
        expect(page.locator(".pad-alert")).to_contain_text("This scorepad is full")
        expect_score(page, 2, 0, waiting=1)
        button(page, "Discard").click()
        page.locator("dialog").get_by_role("button", name="Discard").click()
        expect_score(page, 1, 0)
