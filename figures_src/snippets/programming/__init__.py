"""The starters and the solutions of the programming page, in a student's Python: with no types."""
