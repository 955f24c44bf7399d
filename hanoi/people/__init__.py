"""Who the players are, and what each has done. Pure: dates are passed in."""
