"""The HTML that the server sends: previews of links, mistyped addresses, and the home screen."""

import struct
from html.parser import HTMLParser

import httpx
import pytest
from support.databases import sql
from support.serving import Server
from support.sites import code_of, eventually

NOWHERE = "n" * 22
NAME = '<b>"Ana" & Cía'
TITLED = "extends: argentino\ntitle: {es: El del <i>abuelo</i>, en: Grandpa's <i>own</i>}\n"


class Page(HTMLParser):
    """What a browser gets. `tags` has the metas by name, and the links by their relation."""

    def __init__(self, server, path, language="en", **headers):
        super().__init__()
        headers |= {"Accept": "text/html,*/*;q=0.8", "Accept-Language": language}
        self.answer = httpx.get(server.url + path, headers=headers, trust_env=False, timeout=30)
        self.status, self.tags, self.texts = self.answer.status_code, {}, {}
        self.feed(self.answer.text)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        name = found.get("property") or found.get("name") or found.get("rel") or tag
        self.tags[name] = found.get("content") or found.get("href") or found.get("lang")

    def handle_data(self, data):
        if data.strip():
            self.texts.setdefault(self.lasttag, data)


def previewed(server, path, language="en"):
    """A busy server sends the page without its preview."""
    return eventually(
        lambda: (page := Page(server, path, language)).tags["og:title"] != "Truco" and page
    )


def png_size(address):
    data = httpx.get(address, trust_env=False).content
    assert data.startswith(b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", data[16:24]))


def test_an_invitation_names_the_game_and_its_host_and_holds_no_secret(site):
    table = site.open_table("paulista", seats=["human", "easy"], start="when_full")
    assert previewed(site, f"/t/{table}").tags["og:title"] == "Truco Paulista"
    site.sit(table, NAME)
    for language, title in [
        ("en", f"{NAME} invites you to play Truco Paulista"),
        ("ca, pt-BR;q=0.8", f"{NAME} convida você para jogar Truco paulista"),
    ]:
        page = previewed(site, f"/t/{table}", language)
        assert page.texts["title"] == page.tags["og:title"] == title
        assert "b" not in page.tags
    assert (page.tags["html"], page.tags["robots"]) == ("pt", "noindex")
    assert png_size(page.tags["og:image"]) == "512x512"

    # Another table has another id, token, seed and cards, so the same page can hold none of them.
    server, other = site.servers[0], site.open_table("paulista", seats=["human", "human"])
    server.sit(other, NAME)
    first, second = (previewed(server, f"/t/{each}").answer.text for each in (table, other))
    assert first == second


def test_a_link_to_rules_names_them(single):
    saved = single.request("/api/workshop/saved", {"text": TITLED})[1]["id"]
    page = previewed(single, f"/r/{saved}", "es")
    assert page.texts["title"] == page.tags["og:title"] == "El del <i>abuelo</i>"
    assert saved not in page.answer.text


def test_a_link_to_a_scorepad_names_its_game_and_nobody(single):
    pad = single.request("/api/pads", {"rules": "paulista", "names": ["Ana", "Beto"]})[1]["id"]
    page = previewed(single, f"/s/{pad}", "pt")
    assert (page.tags["og:title"], page.tags["robots"]) == ("Truco paulista", "noindex")
    assert not [secret for secret in (pad, "Ana", "Beto") if secret in page.answer.text]
    with single.answer(f"/s/{pad}).") as mistyped:
        assert mistyped.url == f"{single.url}/s/{pad}"


def test_a_page_goes_without_its_preview_if_the_database_fails_or_the_limit_is_spent(tmp_path):
    with Server(tmp_path) as first:
        table = first.open_table("paulista")
        saved = first.request("/api/workshop/saved", {"text": TITLED})[1]["id"]

    def titles():
        pages = [Page(server, f"/t/{table}"), Page(server, f"/r/{saved}")]
        assert [page.status for page in pages] == [200, 200]
        return [page.tags["og:title"] for page in pages]

    with Server(tmp_path) as server:
        for name in ("entries", "saved_rules"):
            sql(server.db, f"ALTER TABLE {name} RENAME TO lost_{name}")
        assert titles() == ["Truco", "Truco"]
        for name in ("entries", "saved_rules"):
            sql(server.db, f"ALTER TABLE lost_{name} RENAME TO {name}")
        eventually(lambda: titles() == ["Truco Paulista", "Grandpa's <i>own</i>"])

    with Server(tmp_path, "--limit=requests_a_minute=1") as server:
        Page(server, f"/t/{table}")
        assert code_of(server.request("/api/words")) == (429, "too-fast")
        assert titles() == ["Truco", "Truco"]


@pytest.mark.parametrize("meant", [f"/t/{NOWHERE}", f"/r/{NOWHERE[:-1]}-", "/workshop", "/me", "/"])
def test_what_a_chat_leaves_after_a_link_is_dropped(single, meant):
    for extra in ("/", "//", ").", ",", "!", "_", "*", "%20", "%09", "%E2%80%9D", "%F0%9F%83%8F"):
        answer = Page(single, f"{meant}{extra}?lang=es").answer
        assert (answer.status_code, answer.headers["location"]) == (307, f"{meant}?lang=es")
    assert Page(single, meant).status == 200


@pytest.mark.parametrize(
    ("path", "headers", "status", "heading"),
    [
        ("/mesa", {}, 404, "Esta página no está aquí"),
        ("/t", {}, 404, "Esta página no está aquí"),
        ("//other.example/", {}, 404, "Esta página no está aquí"),
        ("/web/gone.js", {}, 404, "Esta página no está aquí"),
        ("/", {"Host": "other.example"}, 400, "No se puede mostrar esta página"),
        ("/", {"Origin": "https://other.example"}, 403, "No se puede mostrar esta página"),
    ],
)
def test_a_person_is_refused_with_a_page_and_a_program_with_json(
    single, path, headers, status, heading
):
    page = Page(single, path, "es-AR", **headers)
    assert (page.status, page.texts["h1"], page.tags["html"]) == (status, heading, "es")
    assert page.answer.headers["content-security-policy"].startswith("default-src 'none'; ")
    assert code_of(single.request(path, headers=headers))[0] == status
    api = Page(single, "/api/mesa", **headers)
    assert code_of((api.status, api.answer.json()))[0] == status


def test_any_page_can_go_on_the_home_screen(on_sqlite):
    tags = Page(on_sqlite, f"/t/{NOWHERE}").tags
    manifest = on_sqlite.request(tags["manifest"])[1]
    assert (manifest["start_url"], manifest["scope"]) == ("/", "/")
    sizes = [png_size(on_sqlite.url + icon["src"]) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)  # which Android asks for
    assert png_size(on_sqlite.url + tags["apple-touch-icon"]) == "180x180"
