"""A club's pages, as a secretary and a member use them on their phones."""

from pathlib import Path

from support.browser import check_access, expect
from support.clubs import Club
from support.pages import opened_by
from support.sites import Site


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill_result(page, names, score):
    for place, name in enumerate(names):
        page.locator("dialog select").nth(place).select_option(label=name)
    for side, points in enumerate(score):
        page.locator(".club-points").nth(side).fill(str(points))


def test_a_secretary_makes_a_club_and_a_member_follows_its_table(people):
    people.allow("status of 422")
    ana = people("/")
    ana.get_by_role("link", name="Start a club").click()
    ana.get_by_label("The club's name").fill("Los <b>primos")
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("18", exact=True).check()
    tap(ana, "Start the club")
    tap(ana, "Paste a list of names")
    ana.get_by_label("One name on each line").fill("1. <i>Beto\n2. Caro\n\n3. ana")
    ana.reload()
    tap(ana, "Paste a list of names")
    tap(ana, "See how it is read")
    tap(ana, "Add these (2)")
    expect(ana.locator(".club-member strong")).to_have_text(["<i>Beto", "Ana", "Caro"])

    caro = people(ana.url.partition("#")[0])
    tap(caro, "Ask to be a member")
    caro.get_by_label("Your name").fill("caro")
    tap(caro, "Send")
    tap(ana, "Reply")
    expect(caro.locator(".club-notice")).to_contain_text("You have asked to be a member, as caro")
    tap(ana, "Let them in")

    tap(ana, "Enter a result")
    fill_result(ana, ["<i>Beto", "Caro"], (17, 4))
    tap(ana, "Save")
    expect(ana.locator("dialog").get_by_role("alert")).to_contain_text("The match is to 18")
    check_access(ana)
    fill_result(ana, [], (18, 4))
    tap(ana, "Save")
    expect(caro.locator("tbody th")).to_have_text(["<i>Beto", "Caro"])
    expect(caro.locator(".is-you th")).to_have_text("Caro")
    expect(caro.get_by_role("button", name="Enter a result")).to_have_count(0)

    ana.get_by_role("tab", name="Matches").click()
    ana.locator(".club-match").click()
    tap(ana, "Correct the result")
    fill_result(ana, [], (4, 18))
    tap(ana, "Save")
    expect(caro.locator("tbody th")).to_have_text(["Caro", "<i>Beto"])
    check_access(caro)
    with caro.expect_download() as saved:
        tap(caro, "Spreadsheet (CSV)")
    assert "1,Caro,1,1,0,18,4" in Path(saved.value.path()).read_text("utf-8-sig")

    caro.emulate_media(media="print")
    expect(caro.get_by_role("columnheader", name="Points against")).to_be_visible()
    expect(caro.get_by_role("tablist")).to_be_hidden()
    caro.emulate_media(media="screen")
    caro.goto("/")
    expect(caro.get_by_role("link", name="Los <b>primos")).to_be_visible()


def test_a_lost_answer_and_a_second_phone_count_a_result_once(people, server):
    people.allow("status of 409", "ERR_FAILED")
    club = Club(Site(server))
    ana = opened_by(people, club.ana, f"/c/{club.id}#matches")
    beto = opened_by(people, club.admit("Beto", is_organiser=True), f"/c/{club.id}#matches")
    for page in (ana, beto):
        tap(page, "Enter a result")
        fill_result(page, ["Ana", "Beto", "Caro", "Dani"], (30, 12))
    ana.route("**/results*", lambda route: (route.fetch(), route.abort()), times=1)
    tap(ana, "Save")
    expect(ana.locator("dialog")).to_have_count(0)
    expect(beto.locator(".club-match")).to_have_count(1)
    tap(beto, "Save")
    expect(beto.locator("dialog").get_by_role("alert")).to_contain_text("Caro / Dani, 30–12")
    assert len(club.matches) == 1
    tap(beto, "This is another match")
    expect(ana.locator(".club-match")).to_have_count(2)
