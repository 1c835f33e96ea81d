"""Steps that people take on the pages that lead to a table."""

from support.browser import expect

# The page's sockets are kept in `sockets`, and what it sends in `sent`. Nothing gets through a
# socket that is marked `isDead`, which is how one behaves after a phone has been locked.
WIRETAP = """
window.sockets = []; window.sent = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    sockets.push(this);
    this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation());
  }
  send(text) { sent.push(JSON.parse(text)); if (!this.isDead) super.send(text); }
};
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(page, number):
    return page.locator(f"#seat-{number}")


def sit(page, name):
    page.locator("[data-key=name]").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".ring .is-own")).to_be_visible()


def expect_seated(page, *names):
    expect(page.locator(".ring strong")).to_have_text(list(names))


def hand(page):
    """The reader's cards, once they are dealt."""
    cards = page.locator(".felt-hand [data-card]")
    expect(cards.nth(2)).to_be_visible()
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def table_id(page):
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2]


def tool(page, name):
    page.locator(f"[data-tool={name}]").click()


def started(server, rules="argentino-tradicional", names=("Ana", "Beto"), **options):
    """A table in play, and its people's tokens."""
    table = server.open_table(rules, seats=["human"] * len(names), start="when_full", **options)
    return table, [server.sit(table, name) for name in names]


def dealt(server, table, token, **options):
    """A seat's view once a person is asked, since bots may end a hand before that."""

    def is_at_rest():
        turn = client.view and client.view["turn"]
        return client.table["phase"] == "over" or (
            turn is not None and client.table["seats"][turn]["name"]
        )

    with server.client(table, token, **options) as client:
        client.until(is_at_rest)
        return client.view


def cookie_of(page):
    """The header with which a test can speak as the page's person."""
    return {"Cookie": "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())}


def opened_by(people, device, path, **options):
    """A page that is signed in as the person of a Device."""
    page = people(**options)
    name, value = device.cookie.split("=")
    cookie = {"name": name, "value": value, "domain": "127.0.0.1", "path": "/api/"}
    page.context.add_cookies([cookie])
    page.goto(path)
    return page


def shown_view(server, page):
    """The view of the page's seat, once the page shows the cards that the server holds for it."""
    table = table_id(page)
    token = page.evaluate("async id => (await import('/web/pages/seats.js')).tokenOf(id)", table)
    view = dealt(server, table, token, additional_headers=cookie_of(page))
    page.wait_for_function(
        """cards => `${cards}` ===
        `${[...document.querySelectorAll(".felt-hand [data-card]")].map(c => c.dataset.card)}`""",
        arg=view["hand"],
    )
    return view
