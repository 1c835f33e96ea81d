"""From a club's page to a table, and back with the result."""

from support.browser import check_access, expect
from support.club_games import GAME, play_out
from support.clubs import Club
from support.pad_pages import NO_WORKER, THEM, write
from support.pages import button, expect_seated, hand, opened_by, table_id
from support.sites import Site


def start(page, names, way):
    button(page, "Play a match").click()
    for place, name in enumerate(names):
        page.locator("dialog select").nth(place).select_option(label=name)
    check_access(page)
    button(page, way).click()


def test_two_members_play_online_and_the_club_counts_it(people, server):
    club = Club(Site(server), game=GAME)
    ana = opened_by(people, club.ana, f"/c/{club.id}")
    start(ana, ["Caro", "Ana"], "Play online")
    expect_seated(ana, "Caro", "Ana")
    expect(button(ana, "I am Caro")).to_have_count(0)
    button(ana, "I am Ana").click()
    expect(ana.locator(".lobby-status")).to_contain_text("Still to come: Caro")
    check_access(ana)

    table = table_id(ana)
    token = server.sit(table, "caro")
    ana.reload()  # the table is full, but Caro's page is not open
    expect(ana.locator(".lobby-status")).to_contain_text("Still to come: Caro")
    with server.client(table, token) as caro, club.ana.client(table) as own:
        hand(ana)
        play_out([caro, own], loser=1)
    watcher = people(f"/t/{table}")
    for page in (ana, watcher):
        expect(page.locator(".felt-ending")).to_contain_text("The result is saved in El club.")
    expect(watcher.get_by_role("link", name="To the club")).to_have_count(0)
    ana.locator(".felt-ending").get_by_role("link", name="To the club").click()
    expect(ana.locator("tbody th")).to_have_text(["Caro", "Ana"])


def test_a_match_on_the_scorepad_leads_back_to_the_club_which_counts_it(people, server):
    club = Club(Site(server), game=GAME)
    ana = opened_by(people, club.ana, f"/c/{club.id}", **NO_WORKER)
    start(ana, ["Ana", "Caro"], "Use the scorepad")
    expect(ana.locator(".pad-name")).to_have_text(["Ana", "Caro"])
    expect(button(ana, "Names")).to_have_count(0)
    write(ana, THEM, "Truco", "Retruco", "Quiero")
    expect(ana.locator(".pad[data-waiting='0'] .pad-ending")).to_contain_text("goes to Caro")
    ana.locator(".pad-ending").get_by_role("link", name="Back to the club").click()
    expect(ana.locator("tbody th")).to_have_text(["Caro", "Ana"])
