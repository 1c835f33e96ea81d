"""People at a real browser, each with storage of their own."""

import json
import os
import shutil

import pytest

from support import ROOT
from support.serving import PATIENCE

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
SIDEWAYS, LOW = {"width": 640, "height": 360}, {"width": 844, "height": 340}
AXE = ROOT / ".ci/web/node_modules/axe-core/axe.min.js"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")

# Chromium draws parts of its own toolbar as web pages in every new window, even with no screen, and
# that costs more than a short test. It obeys only the last --disable-features, so the other lines
# repeat those of Playwright's that keep it off the network and keep tests steady.
_NEEDLESS = """
InitialWebUI WebUIReloadButton WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI
AimEnabled HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter OptimizationHints
NetworkTimeServiceQuerying PreconnectToSearch DestroyProfileOnBrowserClose PaintHolding
AutofillServerCommunication
"""

# Señas, bubbles and notices stay, and a quiet socket is not given up, however slow the machine.
# The pauses before trying again are drawn at random, so they are no whole numbers, and still end.
_LINGERING = """{
  const wait = setTimeout;
  const isHeld = (ms) => Number.isInteger(ms) && (ms === 1400 || (ms >= 2200 && ms < 20000));
  window.setTimeout = (work, ms, ...rest) => (isHeld(ms) ? 0 : wait(work, ms, ...rest));
}"""


def lacking(reason):
    (pytest.fail if os.environ.get("TRUCO_REQUIRE_ALL") == "1" else pytest.skip)(reason)


try:
    from playwright.sync_api import TimeoutError as PlaywrightTimeout
    from playwright.sync_api import expect, sync_playwright
except ImportError:
    PlaywrightTimeout = expect = sync_playwright = None
else:
    expect.set_options(timeout=PATIENCE * 1000)


def launch(chromium):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        lacking("there is no Chromium on PATH or in $CHROMIUM")
    flags = ["--disable-background-networking", "--no-proxy-server", "--disable-gpu"]
    # Whatever it is told, Chromium looks up its maker's hosts.
    flags.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE *localhost")
    flags.append(f"--disable-features={','.join(_NEEDLESS.split())}")
    return chromium.launch(executable_path=path, args=flags)


class People:
    """Call it for a new person's page. `errors` has what their consoles complained of."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.errors, self.expected = [], [], []

    def __call__(
        self, path=None, size=PHONE, lang="en", script="", server=None, lingers=True, **options
    ):
        """`script` runs before each page's own, and `options` are those of a Playwright context."""
        defaults = {"reduced_motion": "reduce", "has_touch": size == PHONE}
        context = self.browser.new_context(
            base_url=(server or self.server).url, viewport=size, locale=lang, **defaults | options
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", self._note)
        context.on("weberror", lambda thrown: self.errors.append(str(thrown.error.stack)))
        context.add_init_script((_LINGERING if lingers else "") + script)
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    def at_table(self, table, token=None, **options):
        """Someone who opens a table's link, and has the seat of `token` if there is one."""
        key, value = json.dumps(f"truco:token:{table}"), json.dumps(json.dumps(token))
        script = token and f"if (location.host) localStorage.setItem({key}, {value});"
        return self(f"/t/{table}", script=(script or "") + options.pop("script", ""), **options)

    def allow(self, *fragments):
        """Console errors with any of these in them are part of the test."""
        self.expected += fragments

    def close(self):
        errors = [e for e in self.errors if not any(part in e for part in self.expected)]
        for context in self.contexts:
            context.close()
        assert not errors, errors

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


def check_access(page):
    """Fails on what axe-core finds serious, and on a page that scrolls sideways."""
    if not AXE.exists():
        lacking("axe-core is not installed; .ci/web/lint installs it")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    found = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then(r => r.violations)"
    )
    assert not [
        (problem["id"], node["html"], node["failureSummary"])
        for problem in found
        if problem["impact"] in ("serious", "critical")
        for node in problem["nodes"]
    ]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
