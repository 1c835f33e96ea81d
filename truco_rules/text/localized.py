"""A ruleset's own text, in as many languages as its author wrote."""

from __future__ import annotations

import re
from dataclasses import dataclass

# What a reader is shown, in order, when a text lacks their language.
_NEXT_BEST = {"es": ("en",), "pt": ("es", "en")}
_ON_WINDOWS = {"spanish": "es", "portuguese": "pt", "english": "en"}
_SEPARATOR = re.compile("[-_.@]")


def base_language(name: str) -> str:
    """The language of a tag or a locale: "pt" for "pt-BR", "pt_BR.UTF-8" or "Portuguese_Brazil"."""
    code = _SEPARATOR.split(name.lower())[0]
    return _ON_WINDOWS.get(code, code)


@dataclass(frozen=True, slots=True)
class Text:
    versions: tuple[tuple[str, str], ...]  # a language's code and the text in it, sorted

    @classmethod
    def same(cls, text: str) -> Text:
        """A text that is the same for every reader."""
        return cls((("", text),))

    def __getitem__(self, language: str) -> str:
        for code, text in self.versions:
            if code in (language, ""):
                return text
        versions = dict(self.versions)
        base = base_language(language)
        regional = (code for code in versions if code.partition("-")[0] == base)
        for code in (base, *regional, *_NEXT_BEST.get(base, ("en", "es"))):
            if code in versions:
                return versions[code]
        return self.versions[0][1]

    def __str__(self) -> str:
        return self["en"]

    @property
    def spellings(self) -> tuple[str, ...]:
        return tuple(text for _language, text in self.versions)
