"""The workshop's words for editing."""

WORDS: dict[str, str] = {}
