"""The rules of the puzzle. Pure: no window, no files, no clock."""
