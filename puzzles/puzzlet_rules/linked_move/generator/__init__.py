"""Making starts and links whose shortest solution has a given length."""
