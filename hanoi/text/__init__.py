"""Spanish and English: turns the reason codes of the other layers into sentences."""
