"""At the board: a turn, side by side, practice and the tutorial."""
