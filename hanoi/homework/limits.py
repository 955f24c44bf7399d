"""How much of an output is read. A 20-disc list has a million moves in 25 MB."""

MOST_MOVES = 1 << 23
MOST_CHARACTERS = 1_000_000_000
MOST_WITHOUT_A_MOVE = 4_000_000  # characters in a row
MOST_DIFFERENT_MOVES = 50_000  # 64 discs on four pegs make 768
