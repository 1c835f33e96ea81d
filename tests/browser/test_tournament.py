"""Saturday's tournament, from the pasted list to the printed page."""

import re
import subprocess
from collections import Counter, defaultdict
from itertools import combinations

from support.browser import check_access, expect
from support.clubs import Club
from support.pages import button, opened_by
from support.sites import Site
from support.tournaments import NAMES, Tournament

PAIRS = [f"{first} / {second}" for first, second in zip(NAMES[::2], NAMES[1::2], strict=True)]
LINES_OF_TEXT = """element => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}"""


def score(pair, rival):
    """Whoever is earlier in the list wins, and the loser's points tell the matches apart."""
    return 30 if pair < rival else pair + rival


def open_match(page, *sides):
    cards = page.locator("button.tournament-card")
    for side in sides:
        cards = cards.filter(has=page.get_by_text(PAIRS[side], exact=True))
    cards.last.click()


def save(page, points):
    for side, value in points.items():
        page.get_by_label(f"Points: {PAIRS[side]}").fill(str(value))
    page.keyboard.press("Enter")


def play(page, first, second):
    open_match(page, first, second)
    button(page, "Enter a result").click()
    save(page, {first: score(first, second), second: score(second, first)})
    expect(page.locator("dialog")).to_have_count(0)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def pages_printed(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4")))


def test_twelve_pairs_play_three_groups_and_a_knockout(people, server):
    club = Club(Site(server), names="Beto")
    page = opened_by(people, club.ana, f"/c/{club.id}#tournaments")
    page.get_by_role("link", name="A new tournament").click()
    marks = [" y ", "\t", ", ", "/"]
    lines = [f"{n + 1}. {pair.replace(' / ', marks[n % 4])}" for n, pair in enumerate(PAIRS)]
    page.get_by_label("Who plays").fill("\n".join(["Parejas:", "", *lines, "13. Zoe y ana"]))
    button(page, "See how it is read").click()
    expect(page.get_by_role("alert")).to_contain_text("Fix the lines in red")
    expect(page.get_by_text("Line 15:")).to_contain_text("Ana", ignore_case=True)
    button(page, "Change the list").click()
    page.get_by_label("Who plays").fill("\n".join(["Parejas:", "", *lines]))
    page.reload()
    expect(page.get_by_label("Who plays")).to_have_value("\n".join(["Parejas:", "", *lines]))
    button(page, "See how it is read").click()
    expect(page.locator(".tournament-tag")).to_have_count(22)
    expect(page.get_by_text("23 matches in 6 rounds")).to_be_visible()
    check_access(page)
    button(page, "Make the draw").click()

    tab(page, "The draw")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "draft" in key]
    command = page.locator("code").inner_text()
    printed = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=True)
    drawn = [int(line.split()[-1]) - 1 for line in printed.stdout.splitlines()]
    expect(page.locator(".tournament-number")).to_have_text([str(n + 1) for n in drawn])
    groups = [sorted(drawn[n::3]) for n in range(3)]
    guest = people(page.url.replace("#details", "#standings"))

    # The last pair of the third group leaves, having played only against its first.
    leaver = groups[2][3]
    played = [
        (first, second)
        for group in groups
        for first, second in combinations(group, 2)
        if second != leaver or first == groups[2][0]
    ]
    tab(page, "Matches")
    for number in (2, 3):
        page.locator("summary", has_text=f"Round {number}").click()
    (first, second), *others = played
    open_match(page, first, second)
    button(page, "Enter a result").click()
    save(page, {first: 0, second: 30})
    expect(page.locator("dialog")).to_have_count(0)
    for sides in others:
        play(page, *sides)
    names = guest.get_by_role("tabpanel").locator("tbody th")
    expect(names.first).to_contain_text(PAIRS[second])

    open_match(page, first, second)
    button(page, "Correct the result").click()
    save(page, {first: 30, second: score(second, first)})
    expect(page.get_by_text(f"{PAIRS[first]} will move from place 2 to place 1.")).to_be_visible()
    button(page, "Confirm").click()
    tab(page, "The draw")
    button(page, f"Withdraw: {PAIRS[leaver]}").click()
    expect(page.locator("dialog li", has_text="will not be played")).to_have_count(2)
    button(page, "Confirm").click()
    expect(names).to_contain_text([PAIRS[pair] for group in groups for pair in group])

    tab(page, "Bracket")
    left = {pair for group in groups for pair in group[:2]}
    while len(left) > 1:
        if len(left) == 2:
            button(page, "Later").click()
        ready = page.locator(".tournament-card.is-ready").first.locator(".tournament-name")
        expect(ready).to_have_count(2)
        first, second = sorted(map(PAIRS.index, ready.all_inner_texts()))
        assert {first, second} <= left
        play(page, first, second)
        expect(page.locator(".tournament-card.is-ready", has_text=PAIRS[second])).to_have_count(0)
        played.append((first, second))
        left.remove(second)
    expect(guest.locator(".tournament-champion")).to_have_text(f"First place: {PAIRS[0]}")
    check_access(page)
    assert pages_printed(guest) == 1

    totals = defaultdict(Counter)
    for sides in played:
        for pair, rival in (sides, sides[::-1]):
            for name in PAIRS[pair].split(" / "):
                totals[name].update(played=1, won=pair < rival, lost=pair > rival)
                totals[name].update(scored=score(pair, rival), conceded=score(rival, pair))
    guest.get_by_role("link", name="El club").click()
    tab(guest, "Leaders")
    expect(guest.locator("tbody tr")).to_have_count(24)
    rows = guest.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].slice(1, 7).map(cell => cell.textContent))"
    )
    assert {name: [*map(int, cells)] for name, *cells in rows} == {
        name: [*own.values()] for name, own in totals.items()
    }


def test_a_match_is_played_on_the_scorepad_and_a_second_phone_corrects_another(people, server):
    people.allow("status of 409", "status of 404")
    club = Club(Site(server))
    tournament = Tournament(club, [pair.split(" / ") for pair in PAIRS[:4]], format="knockout")
    first, second = tournament.ready
    page, guest = opened_by(people, club.ana, tournament.page), people(tournament.page)
    open_match(page, *first["sides"])
    button(page, "Enter a result").click()
    tournament.enter(first, (30, 1))
    save(page, dict(zip(first["sides"], (2, 30), strict=True)))
    expect(page.get_by_role("alert")).to_contain_text("30–1. Yours is 2–30")
    button(page, "Correct the result").click()
    button(page, "Confirm").click()
    expect(guest.locator(".tournament-card .is-winner")).to_contain_text(first["names"][1])

    open_match(page, *second["sides"])
    button(page, "Use the scorepad").click()
    page.wait_for_url("**/s/*")
    expect(guest.locator(".tournament-card.is-ready")).to_contain_text("On the scorepad")
    pad, key = club.state["games"][0]["path"].removeprefix("/s/").split("#")
    bearer = {"Authorization": f"Bearer {key}"}
    won = {"id": "won", "seen": 0, "op": "points", "team": 0, "points": 30}
    club.ana.ask(
        f"POST /api/pads/{pad}/entries", headers=bearer, device="a-phone-id", entries=[won]
    )
    final = guest.locator(".tournament-card.is-ready .tournament-name")
    expect(final).to_have_text([first["names"][1], second["names"][0]])
    page.goto(tournament.page)
    button(page, "Share, print or change the tournament").click()
    button(page, "Delete the tournament").click()
    assert button(page, "Cancel").evaluate(LINES_OF_TEXT) == 1
    page.locator(".is-grave").click()
    expect(guest.get_by_role("alert")).to_contain_text("no such tournament")


def test_a_pair_that_left_and_a_match_that_was_undone_are_marked(people, server):
    club = Club(Site(server))
    tournament = Tournament(club, 3, format="knockout")
    tournament.play_out()
    bye, semi, _final = tournament.fixtures.values()
    tournament.correct(semi)
    tournament.confirm("POST /withdrawals", entrant=bye["sides"][0])
    page = people(f"{tournament.page}#bracket")
    for part in (page.get_by_role("tabpanel"), page.locator(".tournament-paper")):
        marked = part.locator(".tournament-name:has(s)")
        expect(marked).to_have_text([f"{bye['names'][0]} (has withdrawn)"] * 2)
    page.goto(f"/c/{club.id}#matches")
    page.locator(".club-match").click()
    expect(page.locator("dialog")).to_contain_text("took it out")
    expect(page.get_by_role("link", name="See its tournament")).to_have_count(0)


def test_the_usual_sizes_print_on_one_page(people, server):
    club, page = Club(Site(server)), people(lang="es")
    for count, format_ in [(12, "groups"), (32, "knockout"), (8, "all_against_all")]:
        tournament = Tournament(club, count, format=format_)
        tournament.play_out()
        page.goto(tournament.page)
        expect(page.locator(".tournament-champion p")).to_be_visible()
        assert pages_printed(page) == 1, format_
