"""The screens of the players: one file a screen, and the parts that only they use."""
