"""Clubs: their members, rules, matches and tournaments."""
