"""The workshop's words for seeing."""

WORDS: dict[str, str] = {}
