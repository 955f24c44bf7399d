"""The end of a turn, the standings, the podium, the review and the ranking."""
