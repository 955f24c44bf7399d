"""The first screen, who plays, what, and the settings."""
