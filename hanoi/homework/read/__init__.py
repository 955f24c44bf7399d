"""Finds the moves in an output. It knows nothing of whether they are right."""
