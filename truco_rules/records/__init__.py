"""Series of matches, and the records that they leave."""
