"""Steps that people take on a scorepad's page."""

from support.browser import expect
from support.pages import button

US, THEM = 0, 1
NO_WORKER = {"service_workers": "block"}  # as over plain http


def open_pad(server, rules="argentino", **options):
    """The path of a new pad's page, with the key that lets it score."""
    status, pad = server.request("/api/pads", {"rules": rules, **options})
    assert status == 201, pad
    return f"/s/{pad['id']}#{pad['key']}"


def stored(server, path):
    """The server's state of the pad at a path or a link."""
    return server.request(f"/api/pads/{path.partition('/s/')[2][:22]}")[1]


def point(page, team):
    page.locator(".pad-face").nth(team).click()


def who(page, team):
    return page.locator(".pad-who").nth(team)


def say(page, *calls):
    for call in calls:
        page.locator(".pad-panel").get_by_role("button", name=call, exact=True).click()


def write(page, team, *calls):
    say(page, *calls)
    who(page, team).click()


def undo(page):
    button(page, "Undo").click()


def expect_score(page, *score, waiting=0):
    """With that many taps still to be sent, or any number if None."""
    if waiting is not None:
        expect(page.locator(".pad")).to_have_attribute("data-waiting", str(waiting))
    expect(page.locator(".pad-score")).to_have_text([*map(str, score)])


def wait_for_prices(page):
    """Until the page has what it needs to count by itself."""
    page.wait_for_function(
        """() => performance.getEntriesByType("resource").some(e => e.name.includes("/prices"))"""
    )
