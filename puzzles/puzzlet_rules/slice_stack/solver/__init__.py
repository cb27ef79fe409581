"""Finding drops that win, how exact they must be, and proofs that none do."""
