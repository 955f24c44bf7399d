"""From layout units to pixels."""
