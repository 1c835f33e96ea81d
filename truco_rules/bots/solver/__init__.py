"""Solve a ruleset by regret minimisation, and decide from the solution.

Only `library.py` can be imported without loading NumPy and Numba.
"""
