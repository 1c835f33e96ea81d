"""Scenario files: hands played out move by move, with what must come of them."""
