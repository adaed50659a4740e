"""Claims as sentences: the only prose in `explain`."""
