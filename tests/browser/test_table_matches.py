"""Whole matches on the real server, between people at separate browsers."""
