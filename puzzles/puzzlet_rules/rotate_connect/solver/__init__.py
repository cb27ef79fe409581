"""Finding and proving solutions: whole networks by deduction and search, and routes to lamps."""
