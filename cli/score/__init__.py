"""`truco score`: the scorepad in a terminal."""
