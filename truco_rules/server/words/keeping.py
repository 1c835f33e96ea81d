"""The workshop's words for keeping."""

WORDS: dict[str, str] = {}
