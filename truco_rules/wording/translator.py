"""One reader's language. Messages are written in English, and `locale/` has their catalogues."""

from __future__ import annotations

import gettext
import locale
import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from truco_rules.text.diagnostics import Diagnostic, RulesetError
from truco_rules.text.localized import Text, base_language
from truco_rules.text.messages import Message, Plural, Verbatim, message_of

LANGUAGES = {"es": "Español", "pt": "Português", "en": "English"}
LOCALE_DIRECTORY = Path(__file__).with_name("locale")
DOMAIN = "truco"
CLICK_DOMAIN = "click"
_SAID = (Message, Text, Exception)  # the kinds of field that are translated too


class Translator:
    """Call it with a template and its fields. By custom it is named `_`, as gettext's is."""

    def __init__(self, language: str = "en") -> None:
        """A language without a catalogue gets English sentences, and a ruleset's own texts."""
        self.language = language
        self._catalogue = _catalogue(_shipped(language) or "en")

    def __repr__(self) -> str:
        return f"Translator({self.language!r})"

    def __reduce__(self) -> tuple[type[Translator], tuple[str]]:
        return Translator, (self.language,)

    def __call__(self, template: str, /, **fields: object) -> str:
        return template and self._filled(self._catalogue.gettext(template), fields)

    def gettext(self, text: str, /) -> str:
        """For a text with no fields, whose braces are its own."""
        return text and self._catalogue.gettext(text)

    def ngettext(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """The form that suits `count`, which is also a field."""
        return self._filled(self._catalogue.ngettext(one, many, count), {**fields, "count": count})

    def pgettext(self, context: str, template: str, /, **fields: object) -> str:
        """For English words that are translated in more than one way."""
        return self._filled(self._catalogue.pgettext(context, template), fields)

    def say(self, thing: object) -> str:
        """A Message, a Text, a Diagnostic or an error. Anything else is its str."""
        if isinstance(thing, Verbatim):
            return self.gettext(thing.template)
        if isinstance(thing, Plural):
            return self.ngettext(*thing.forms, thing.fields["count"], **thing.fields)
        if isinstance(thing, Message):
            return self(thing.template, **thing.fields)
        if isinstance(thing, Text):
            return thing[self.language]
        if isinstance(thing, Diagnostic):
            return str(self.diagnostic(thing))
        if isinstance(thing, RulesetError):
            return "\n".join(map(self.say, thing.diagnostics))
        if isinstance(thing, Exception):
            return self.say(message_of(thing))
        return str(thing)

    def diagnostic(self, found: Diagnostic) -> Diagnostic:
        """A diagnostic with its message and hint translated, and its other fields unchanged."""
        return found.reworded(self.say)

    def _filled(self, template: str, fields: dict[str, object]) -> str:
        """Fill a template in. This changes `fields`, so each caller passes a dict of its own."""
        for name, value in fields.items():
            if isinstance(value, _SAID):
                fields[name] = self.say(value)
        return template.format_map(fields)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALE_DIRECTORY, [language], fallback=True)


def _shipped(locale_name: str) -> str | None:
    code = base_language(locale_name)
    return code if code in LANGUAGES else None


def language_of(environment: Mapping[str, str] = os.environ) -> str:
    """As GNU gettext has it: LANGUAGE lists preferences, but the C locale overrides them."""
    settings = (environment.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    own = next(filter(None, settings), None)
    if own in ("C", "POSIX"):
        return "en"
    wanted = [*environment.get("LANGUAGE", "").split(":"), own or locale.getlocale()[0] or ""]
    return first_language(wanted)


def first_language(names: Iterable[str]) -> str:
    """The first of some locales' or languages' names that has a catalogue, or else English."""
    return next(filter(None, (_shipped(name) for name in names if name)), "en")


ENGLISH = Translator()


def capitalized(text: str) -> str:
    """With a capital at its first letter, which in Spanish may follow an opening mark."""
    start = len(text) - len(text.lstrip("¡¿"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]
