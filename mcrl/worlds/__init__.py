"""What a world is, the ways to make one, and those that come ready-made."""
