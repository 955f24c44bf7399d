"""Side by side: two take their turns at once, at a board each."""

from hanoi.match.match import Match, Seat, Way
from hanoi.match.players import Player
from hanoi.match.ways.turns import Policy


class _InPairs(Policy):
    """Who sits where. The odd player out has only this, and plays in the ordinary way."""

    boards = 2

    def next_players(self, match: Match) -> list[Player]:
        waiting, sides = self.waiting(match), match.sides
        if match.skipped and waiting[1:]:  # whoever is left keeps their side, if anyone allows
            own = sides.get(waiting[0].id, -1)
            waiting[1:] = sorted(waiting[1:], key=lambda player: sides.get(player.id) == own)
        return waiting[: self.boards]

    def seats(self, match: Match, players: list[Player], turn_id: str) -> list[Seat]:
        """Left, then right: as many as can be on the side where they first sat."""

        def moved(pair: list[Player]) -> int:
            return sum(match.sides.get(player.id, side) != side for side, player in enumerate(pair))

        if players[1:]:
            players = min(players, players[::-1], key=moved)
            match.sides = {player.id: side for side, player in enumerate(players)} | match.sides
        return super().seats(match, players, turn_id)


class SideBySide(_InPairs):
    way = Way.SIDE_BY_SIDE
    countdown = 3
    repeat_seconds = 3  # a question on the screen would stop both players

    def in_force(self, match: Match) -> Policy:
        return self if match.seats[1:] else _InPairs()
