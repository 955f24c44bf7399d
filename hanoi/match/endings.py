"""The ways in which a turn can end."""

# In the order in which they are placed.
UNAIDED, HELPED, GAVE_UP = ENDINGS = ("unaided", "helped", "gave_up")
FINISHES = (UNAIDED, HELPED)
