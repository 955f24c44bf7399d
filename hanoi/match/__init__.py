"""Players, turns, rounds and the order of the ranking. Pure: time and ids are passed in."""
