"""A pupil's output: reading it and judging it."""
