"""Making boards: growing a tree of wires, and mending it until it is as asked."""
