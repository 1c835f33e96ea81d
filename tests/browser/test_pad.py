"""The scorepad in the middle of a table, and on the phones around it."""

import json

import pytest
from support.browser import LAPTOP, PHONE, SIDEWAYS, check_access, expect
from support.club_games import GAME, SIDES
from support.clubs import Club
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
    who,
    write,
)
from support.pages import button
from support.setup import unfolded

POLLS = """() => performance.getEntriesByType("resource")
  .filter((entry) => entry.name.includes("/api/pads/")).length"""
WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {value: {request: async () =>
  (locks++, Object.assign(new EventTarget(), {release: async () => locks--}))}});"""


def test_a_point_is_one_tap_and_an_accepted_falta_three(people, server):
    page = people("/", script=WAKE_LOCK, **NO_WORKER)
    button(page, "Keep score with real cards").tap()
    expect_score(page, 0, 0)
    page.wait_for_function("() => locks === 1")
    page.locator(".pad-face").nth(US).tap()
    expect_score(page, 1, 0)
    write(page, THEM, "Truco", "Retruco", "Quiero")
    expect_score(page, 1, 3)
    expect(page.locator(".pad-column").nth(THEM).locator(".pad-mano")).to_be_visible()

    button(page, "Falta envido").tap()
    button(page, "Quiero").tap()
    check_access(page)
    button(page, "Us +27").tap()  # what the leaders lack
    expect_score(page, 28, 3)
    halves = page.locator(".pad-column").nth(US).locator(".pad-half")
    assert [halves.nth(n).locator("ellipse").count() for n in (0, 1)] == [15, 13]
    undo(page)
    expect_score(page, 1, 3)

    button(page, "What is written").tap()
    button(page, "Strike it out: 1 point").tap()
    page.get_by_role("button", name="Bring it back: falta envido").tap()
    expect_score(page, 27, 3)
    check_access(page)
    button(page, "Close").tap()
    page.get_by_role("link", name="First page").tap()
    page.wait_for_function("() => locks === 0")
    page.get_by_role("link", name="Us 27 – Them 3").tap()
    expect_score(page, 27, 3)


def test_the_game_and_the_names_are_changed_and_a_series_is_played_to_its_end(people, server):
    page = people("/", **NO_WORKER)
    button(page, "Keep score with real cards").tap()
    button(page, "Names").tap()
    page.get_by_role("textbox", name="Us").fill("<b>Ana")
    page.keyboard.press("Enter")
    button(page, "Change the game").tap()
    unfolded(page, "flor").check()
    page.get_by_label("Another number of points").fill("3")
    page.get_by_label("Matches").select_option("Best of 3")
    check_access(page)
    button(page, "Open the scorepad").tap()
    expect(page.locator(".pad-standing")).to_have_text("First to 3 · Best of 3 · Match 1")
    first = page.url

    write(page, US, "Flor")
    expect(page.get_by_role("heading", name="The match goes to <b>Ana.")).to_be_visible()
    expect_score(page, 3, 0)
    button(page, "Next match").tap()
    expect_score(page, 0, 0)
    expect(page.get_by_role("img", name="Matches won: 1")).to_be_visible()
    write(page, US, "Flor")
    expect(page.get_by_role("heading", name="The series goes to <b>Ana.")).to_be_visible()
    check_access(page)
    button(page, "Play again").tap()
    expect_score(page, 0, 0)
    expect(page.locator(".pad-name")).to_have_text(["<b>Ana", "Them"])
    expect(button(page, "Flor")).to_be_visible()
    assert page.url != first
    assert stored(server, first)["results"] == [[3, 0], [3, 0]]

    page.goto("/")  # The game that was chosen is now the usual one.
    button(page, "Keep score with real cards").tap()
    expect(page.locator(".pad-standing")).to_have_text("First to 3 · Best of 3 · Match 1")


def test_a_follower_sees_each_line_and_can_change_nothing(people, server):
    scorer = people(open_pad(server, "paulista"), **NO_WORKER)
    button(scorer, "Menu").tap()
    assert "#" not in scorer.url
    button(scorer, "Other phones").tap()
    following, scoring = scorer.locator(".invitation-link").all_inner_texts()
    button(scorer, "Close").tap()
    follower, second = people(following, **NO_WORKER), people(scoring, **NO_WORKER)
    write(scorer, THEM, "Truco", "Aceito")
    expect_score(follower, 0, 3)
    expect_score(second, 0, 3)
    point(second, US)
    expect_score(follower, 1, 3)
    expect(follower.locator(".pad-columns button, .pad-dock button")).to_have_count(0)
    check_access(follower)
    # It asks once to begin with, once for each change, and once for each wait of 15 s.
    assert follower.evaluate(POLLS) <= 3 + follower.evaluate("performance.now()") // 15_000
    button(follower, "What is written").tap()
    expect(follower.locator(".pad-lines strong")).to_have_text(["1 point", "Truco, aceito"])
    expect(follower.get_by_role("button", name="Strike")).to_have_count(0)

    cut_short = people(scoring[:-3], **NO_WORKER)
    expect(cut_short.get_by_role("alert")).to_contain_text("only follows the score")
    people.allow("status of 404")
    cut_short.goto(following[:-3])
    expect(cut_short.get_by_role("heading")).to_have_text("This scorepad is not here")

    button(second, "Menu").tap()  # It did not open the pad, and is still offered its rules.
    button(second, "Change the game").tap()
    expect(second.locator("#game")).to_have_value("paulista")
    second.get_by_role("radio", name="2", exact=True).check()
    button(second, "Open the scorepad").tap()
    expect_score(second, 0, 0)
    assert [stored(server, second.url)[key] for key in ("title", "players")] == [
        "Truco Paulista",
        2,
    ]

    expect_score(scorer, 0, 0)  # The others move on too, and keep their parts.
    point(scorer, THEM)
    cut_short.goto(following)
    for page in (second, follower, cut_short):
        expect_score(page, 0, 1)
    expect(follower.locator(".pad-columns button")).to_have_count(0)
    scorer.go_back()
    expect_score(scorer, 1, 3)
    button(scorer, "Go there").tap()
    expect_score(scorer, 0, 1)


def test_a_clubs_pad_says_whether_the_club_has_its_result(people, server):
    club = Club(server, game=GAME)
    page = people(club.ask("POST /games", kind="pad", sides=SIDES)["path"], **NO_WORKER)
    write(page, US, "Falta envido", "Quiero")
    expect(page.locator(".pad-ending")).to_contain_text("The result is saved in the club.")
    [match] = club.matches
    asked = {key: match[key] for key in ("stamp", "sides", "day")}
    club.ask(f"PUT /matches/{match['number']}", score=[3, 2], **asked)
    undo(page)
    expect_score(page, 0, 0)
    write(page, THEM, "Falta envido", "Quiero")
    expect_score(page, 0, 3)
    expect(page.locator(".pad-alert")).to_contain_text("Ana – Beto: 3–2")
    expect(page.locator(".pad-ending")).not_to_contain_text("saved")


def test_two_phones_score_one_match_and_nothing_is_counted_twice_or_lost(people, server):
    people.allow("ERR_INTERNET_DISCONNECTED")
    path = open_pad(server)
    ana, beto = people(path, **NO_WORKER), people(path, **NO_WORKER)
    say(beto, "Envido", "Quiero")
    write(ana, US, "Envido", "Quiero")
    expect_score(beto, 2, 0)
    who(beto, US).click()  # He began it before he saw hers.
    button(beto, "Decide").click()
    check_access(beto)
    button(beto, "Strike it out").click()
    button(beto, "Close").click()
    expect_score(beto, 2, 0)

    beto.context.set_offline(True)
    write(ana, US)
    expect_score(ana, 3, 0)
    write(beto, THEM, "Truco", "Quiero")
    point(beto, THEM)
    beto.context.set_offline(False)
    expect(ana.locator(".pad-alert")).to_contain_text("To check: 2")
    expect_score(beto, 3, 0)
    button(ana, "Decide").click()
    button(ana, "Count them all").click()
    for page in (ana, beto):
        expect_score(page, 3, 3)
        expect(page.locator(".pad-alert")).to_have_count(0)
    statuses = [line["status"] for line in stored(server, path)["lines"]]
    assert statuses == ["counted", "struck", "counted", "counted", "counted"]


def test_it_asks_what_it_cannot_see_and_takes_a_call_with_a_number(people, server):
    rules = {"rules": "venezolano-tradicional", "with": ["reservada-cinco"], "players": 4}
    page = people(open_pad(server, **rules), **NO_WORKER)
    say(page, "Envido", "Piedras…")
    page.get_by_label("How many points?").fill("5")
    page.keyboard.press("Enter")
    say(page, "Quiero")
    button(page, "Them +7").click()
    write(page, THEM)
    expect_score(page, 0, 8)

    write(page, US, "Flor")
    expect(page.locator(".pad-panel")).to_contain_text("What kind was the best flor?")
    check_access(page)
    say(page, "Flor reservada")
    expect_score(page, 5, 8)
    expect(button(page, "Truco")).to_be_visible()
    page.get_by_role("button", name="How many had a flor? 1").click()
    button(page, "2").click()
    expect_score(page, 8, 8)


def test_a_disputed_hand_opens_at_its_score_and_leaves_the_workshop_alone(people, server):
    page = people(open_pad(server, "uruguayo", players=4), **NO_WORKER)
    own = {"truco:draft": json.dumps({"text": "extends: paulista"}), "truco:hand": '{"wanted":{}}'}
    write(page, US, "Truco", "Quiero")
    write(page, THEM, "Envido", "Quiero")
    write(page, THEM)
    expect_score(page, 2, 3)
    page.evaluate("own => Object.assign(localStorage, own)", own)
    page.locator(".pad-last .pad-line").click()
    page.get_by_role("link", name="Settle an argument about this hand").click()
    expect(page.locator(".settle-situation summary")).to_contain_text("4 players · 2 – 0 · to 40")
    expect(page.get_by_label("Who is mano")).to_have_value("Player 2")
    button(page, "Make the moves").click()
    page.locator(".is-turn .settle-moves button").first.click()
    expect(button(page, "Step back")).to_be_enabled()
    check_access(page)
    assert page.evaluate("keys => keys.map(key => localStorage[key])", [*own]) == [*own.values()]
    page.get_by_role("link", name="Scorepad").click()
    expect_score(page, 2, 3)


@pytest.mark.parametrize(("size", "lang"), [(PHONE, "es"), (SIDEWAYS, "pt"), (LAPTOP, "en")])
def test_three_long_names_and_every_button_fit_the_screen(people, server, size, lang):
    names = ["W" * 40, "Maximiliano Bartolomé de la Santísima", "Jo"]
    path = open_pad(server, names=names, best_of=3, **{"with": ["gallo", "flor"]})
    page = people(path, size, lang, **NO_WORKER)
    point(page, 2)
    expect_score(page, 0, 0, 1)
    expect(page.locator(".pad-notice")).to_contain_text("Jo")  # who plays alone
    expect(who(page, 0).locator("small")).to_contain_text(names[1])  # who is paid too
    for each in page.locator(".pad button").all():
        expect(each).to_be_in_viewport(ratio=0.99)
        assert min(each.bounding_box()[side] for side in ("width", "height")) >= 44
    check_access(page)
