"""One module for each `truco` command."""
