"""`python -m truco_rules` is the `truco` command."""

from importlib import import_module

if __name__ == "__main__":
    import_module("truco_rules.cli.main").main()
