"""Many matches at once: statistics of a ruleset, and bots against each other."""
