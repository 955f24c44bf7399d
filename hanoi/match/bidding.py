"""The calls of one round of Call it."""

from collections.abc import Collection

from hanoi.rules.puzzle import Puzzle

GLASS_SECONDS, LAST_SECONDS = 30, 5
HIGHEST_CALL = 99


class Bidding:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.calls: dict[int, int] = {}  # by player id, in the order in which they were made
        self.seconds_left: float = GLASS_SECONDS  # which run from the first call
        self.closed = False
        self._before: dict[int, int] | None = None  # the calls before the last

    @property
    def order(self) -> list[int]:
        """The lowest caller first, and of two the earlier."""
        return sorted(self.calls, key=self.calls.__getitem__)

    def may_call(self, player_id: int, moves: int) -> bool:
        """Anyone may lower theirs."""
        return not self.closed and 0 < moves < self.calls.get(player_id, HIGHEST_CALL + 1)

    def call(self, player_id: int, moves: int) -> None:
        if self.may_call(player_id, moves):
            self._before = dict(self.calls)
            self.calls.pop(player_id, None)
            self.calls[player_id] = moves

    @property
    def may_undo(self) -> bool:
        """Only the last call, for a slip of the finger."""
        return not self.closed and self._before is not None

    def undo(self) -> None:
        if self.may_undo:
            self.calls, self._before = self._before or {}, None
            if not self.calls:
                self.seconds_left = GLASS_SECONDS

    def end(self, players: Collection[int]) -> None:
        """Whoever has yet to call still has a last chance, so a first caller shuts nobody out."""
        self.seconds_left = min(self.seconds_left, LAST_SECONDS)
        self.closed = not self.calls or all(player in self.calls for player in players)

    def tick(self, seconds: float) -> None:
        if self.calls:
            self.seconds_left = max(0, self.seconds_left - seconds)
            self.closed |= not self.seconds_left
