"""Side by side: two take their turns at once, at a board each."""

from hanoi.match.match import Match, Seat, Way
from hanoi.match.players import Player
from hanoi.match.ways.turns import Policy, ReachOf


class SideBySide(Policy):
    """The odd player out has the same countdown, and so no more time to think."""

    way = Way.SIDE_BY_SIDE
    boards = 2
    countdown = 3
    repeat_seconds = 3  # a question on the screen would stop both players

    def next_players(self, match: Match) -> list[Player]:
        waiting, sides = self.waiting(match), match.sides
        if match.skipped and waiting[1:]:  # whoever is left keeps their side, if anyone allows
            own = sides.get(waiting[0].id, -1)
            waiting[1:] = sorted(waiting[1:], key=lambda player: sides.get(player.id) == own)
        return waiting[: self.boards]

    def seats(
        self, match: Match, players: list[Player], turn_id: str, reach_of: ReachOf
    ) -> list[Seat]:
        """Left, then right: as many as can be on the side where they first sat."""

        def moved(pair: list[Player]) -> int:
            return sum(match.sides.get(player.id, side) != side for side, player in enumerate(pair))

        if players[1:]:
            players = min(players, players[::-1], key=moved)
            match.sides = {player.id: side for side, player in enumerate(players)} | match.sides
        return super().seats(match, players, turn_id, reach_of)
