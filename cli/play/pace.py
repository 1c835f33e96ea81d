"""How long a bot's move stays on the screen before the next, in seconds."""

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}
