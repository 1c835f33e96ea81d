"""What a phone does to a page: Back, a notch, a mangled link, and a part that does not load."""

from support.browser import check_access, expect
from support.pages import button, hand, started, tool
from support.workshop import open_tab, open_workshop

OPEN_TWO = """async () => {
  const { openMessage } = await import("/web/lib/dialog.js");
  for (const title of ["Lower", "Upper"]) openMessage(title, "", () => null);
}"""


def back(page):
    page.evaluate("history.back()")


def test_back_closes_one_dialog_at_a_time_and_then_leaves(people, server):
    table, (ana, _beto) = started(server)
    page = people.at_table(table, ana)
    page.goto("/")
    page.evaluate("async to => (await import('/web/lib/navigation.js')).go(to)", f"/t/{table}")
    hand(page)
    page.evaluate("window.felt = document.querySelector('.felt')")
    dialogs = page.locator("dialog h2")
    tool(page, "chat")
    back(page)
    expect(dialogs).to_have_count(0)
    page.evaluate(OPEN_TWO)
    back(page)
    expect(dialogs).to_have_text(["Lower"])
    back(page)
    expect(dialogs).to_have_count(0)
    assert page.evaluate("felt.isConnected")

    # Dialogs that were closed in other ways cost no more presses, either way or after a reload.
    page.evaluate(OPEN_TWO)
    for _ in range(2):
        page.locator("dialog[open] .dialog-close").last.click()
    page.reload()
    hand(page)
    back(page)
    expect(page.locator(".home")).to_be_visible()
    page.evaluate("history.forward()")
    hand(page)


def test_back_from_a_dialog_keeps_the_workshops_tab_and_its_scrolling(people):
    page = open_workshop(people, "extends: argentino\n")
    page.evaluate(OPEN_TWO)
    page.evaluate("async () => (await import('/web/lib/dialog.js')).closeDialogs()")
    open_tab(page, "keep")
    page.locator(".keep [data-key=play]").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    scrolled = page.evaluate("scrollTo(0, 40), scrollY")
    back(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (page.url.partition("#")[2], page.evaluate("scrollY"), scrolled) == ("keep", 40, 40)

    page.locator(".keep [data-key=save]").click()
    page.locator("dialog input").fill("Ours")
    page.keyboard.press("Enter")
    page.locator("dialog a[href^='/r/']").click()
    expect(page.locator(".saved")).to_be_visible()
    back(page)
    expect(page.locator("[data-tab=keep]")).to_have_attribute("aria-selected", "true")


def test_back_shows_the_screen_of_the_address_after_one_has_replaced_another(people):
    page = people("/me")
    page.locator("#name").fill("Ana")
    page.keyboard.press("Enter")
    page.locator("[data-key=out]").click()
    page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(page.locator(".home")).to_be_visible()
    back(page)
    expect(page.locator(".page.me")).to_be_visible()
    page.evaluate("history.forward()")
    expect(page.locator(".home")).to_be_visible()


def test_a_browser_can_read_the_manifest_of_an_invitation(people, server):
    page = people(f"/t/{server.open_table()}")
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["startUrl"]) == ([], f"{server.url}/")


def test_a_mangled_link_leads_to_its_table_or_says_what_is_wrong(people, server):
    people.allow("status of 404", "status of 400")
    table = server.open_table()
    page = people(f"/t/{table}/).", lang="es")
    expect(page.locator(".lobby")).to_be_visible()
    for path, heading in [
        ("/t/", "Esta mesa no"),
        ("/t/cut/short", "Esta mesa no"),
        ("/t/cut%2Fshort", "Esta mesa no"),
        (f"/r/{'n' * 22}/", "Estas reglas no"),
        ("/r/", "Estas reglas no"),
        ("/mesa", "Esta página no"),
        (f"http://other.localhost:{server.port}/t/{table}", "No se puede mostrar"),
    ]:
        page.goto(path)
        expect(page.locator("h1")).to_contain_text(heading)
    expect(page.locator("body")).to_have_css("background-color", "rgb(13, 61, 40)")
    check_access(page)


def test_a_page_that_cannot_start_says_so(people):
    people.allow("Failed to load resource")
    page = people(lang="es")
    notice = page.get_by_text("La página todavía no se ha cargado")
    page.route("**/api/words?*", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    page.goto("/")
    expect(notice).to_be_visible()
    check_access(page)
    page.unroute("**/api/words?*")
    expect(page.locator(".home")).to_be_visible()

    page.route("**/lib/toast.js", lambda route: route.abort())
    page.reload()
    expect(notice).to_be_visible()
    page.unroute("**/lib/toast.js")
    page.get_by_role("link", name="Reintentar").click()
    expect(page.locator(".home")).to_be_visible()

    page.route("**/workshop/bar.js", lambda route: route.abort())
    people.allow("dynamically imported module")
    page.get_by_role("link", name="Lo jugamos distinto").click()
    expect(button(page, "Reintentar")).to_be_visible()

    scriptless = people("/", lang="pt", java_script_enabled=False)
    expect(scriptless.locator(".unloaded:visible")).to_have_count(1)
    assert scriptless.locator("main").inner_text().startswith("Esta página precisa de JavaScript")


def test_nothing_to_tap_lies_under_a_notch_or_the_home_bar(people, server):
    table, (ana, _beto) = started(server)
    page = people.at_table(table, ana)
    session = page.context.new_cdp_session(page)
    unsafe = """({left, right, bottom}) => [...document.querySelectorAll("button, a, select")]
      .filter((e) => e.offsetWidth && e.matches(".felt *, .page-actions *, .page-top *, dialog *"))
      .filter((e) => { const box = e.getBoundingClientRect();
        return box.left < left - 4 || box.right > innerWidth - right
          || (box.bottom > innerHeight - bottom && box.top < innerHeight); })
      .map((e) => e.outerHTML.slice(0, 80))"""
    # Those of an iPhone 14, upright and sideways.
    for width, height, side, bottom in [(390, 797, 0, 34), (844, 390, 47, 21)]:
        insets = {"left": side, "right": side, "bottom": bottom}
        page.set_viewport_size({"width": width, "height": height})
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        page.goto("/#new")
        expect(button(page, "Open the table")).to_be_visible()
        assert page.evaluate(unsafe, insets) == []
        page.goto(f"/t/{table}")
        hand(page)
        tool(page, "chat")
        assert page.evaluate(unsafe, insets) == []
