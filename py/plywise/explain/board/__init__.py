"""Facts of a position, and of a line played from it. No search, no judgement."""
