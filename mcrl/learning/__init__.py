"""The algorithms, written to be read beside their pseudocode."""
