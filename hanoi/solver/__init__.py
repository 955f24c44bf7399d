"""Solving the puzzle, and measuring other people's solutions. Pure."""
