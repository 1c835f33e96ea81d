"""Steps that people take in the workshop."""

import json

from support.browser import expect


def open_workshop(people, text, tab="rules", **options):
    """A new person's page, with `text` as their draft. The options are those of `people`."""
    stored = json.dumps(json.dumps({"text": text}))
    script = f'if (location.host) localStorage["truco:draft"] ??= {stored};'
    page = people(f"/workshop#{tab}", script=script + options.pop("script", ""), **options)
    settled(page)
    return page


def open_tab(page, name):
    """One of rules, yaml (on a phone), see, settle and keep."""
    page.locator(f"[data-tab={name}]").click()


def yaml_area(page):
    return page.locator(".yaml textarea")


def draft_text(page):
    """Once every change has been made and checked."""
    settled(page)
    return yaml_area(page).input_value()


def settled(page):
    expect(page.locator(".bench[data-state=checked]")).to_be_attached()
