"""Checks of meaning: what a schema cannot say about merged rules.

Each check skips what depends on a malformed value, so that one mistake is reported once.
"""
