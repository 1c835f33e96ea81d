"""Solutions for the bots of a server: making them, keeping them within bounds, and loading them."""
