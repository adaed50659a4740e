"""What a move allowed, missed or achieved: which claim leads, and what proves it."""
