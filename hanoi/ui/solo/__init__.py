"""Playing alone: the journey and the daily puzzle."""
