"""The workshop's words for settling."""

WORDS: dict[str, str] = {}
