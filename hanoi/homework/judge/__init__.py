"""Plays the moves that were read, and names what is wrong with them."""
