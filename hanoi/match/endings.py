"""The ways in which a turn can end."""

UNAIDED, LEARNER, HELPED, GAVE_UP, TIMED_OUT = ENDINGS = (
    "unaided",
    "learner",
    "helped",
    "gave_up",
    "timed_out",
)
# Placed first, and alike: a learner's hints and undos are free.
CLEAN = (UNAIDED, LEARNER)
FINISHES = (*CLEAN, HELPED)
