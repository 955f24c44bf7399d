"""The window, the loop, input, drawing, sound and the scene stack. Knows nothing of the puzzle."""
