"""What differs between systems: the start, the window, sound and alerts."""
