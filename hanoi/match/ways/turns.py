"""In turns: each has a go at the one board. Every other way says how it differs from this."""

from collections.abc import Callable

from hanoi.match import placing
from hanoi.match.deals import Dice, of_length
from hanoi.match.match import Act, Match, Round, Seat, Way
from hanoi.match.players import Age, Player
from hanoi.match.ranking import Ranking
from hanoi.match.result import Mode, table_of
from hanoi.match.rival import Rival
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle

ReachOf = Callable[[Player], int]


class Policy:
    """It keeps nothing: all that changes is in the match, which is saved."""

    way = Way.TURNS
    boards = 1  # how many sit down at once
    # Seconds from all being ready until the clocks start. Without it, the first lift starts them.
    countdown = 0.0
    repeat_seconds = 0.0  # for this long, asking again confirms a costly request
    sells_hints = True  # beyond the free ones
    wording = ""  # ends the key of the question before a hint, or before giving up
    mode: Mode | None = None  # of its results, in place of their puzzle's
    own_turns = True  # everyone has one in a round, so their moves and times compare
    own_puzzles = False  # it deals them itself, and the players choose only the rules
    solo = False  # with no next player, standings or podium
    team = False  # all share one seat, so nobody is skipped or placed
    golden = False  # its rings

    def in_force(self, match: Match) -> "Policy":
        """For a way that hands a turn or a round to another."""
        return self

    def fits(self, match: Match) -> bool:
        """Whether a programme that was read from a file can be played."""
        return not match.programme

    def programme(self, match: Match) -> list[Act]:
        """The rounds, played and to come, of a way that announces each."""
        return []

    def open_round(self, match: Match, new_id: Callable[[], str]) -> None:
        """Before anyone sits down."""
        match.bidding = None

    def waiting(self, match: Match) -> list[Player]:
        done = {*match.results, *match.skipped, *(seat.player.id for seat in match.seats)}
        return [player for player in match.order if player.id not in done]

    def next_players(self, match: Match) -> list[Player]:
        return self.waiting(match)[: self.boards]

    def missed(self, match: Match) -> list[Player]:
        """Who is owed a turn: they were skipped in this round, or came after it."""
        return [p for p in match.present if self.own_turns and p.id in match.skipped]

    def own_size(self, match: Match) -> bool:
        return match.terms.fair and self.own_turns and not match.terms.choice.puzzle

    def deal(self, match: Match, dice: Dice, used: list[Puzzle]) -> Puzzle:
        return match.terms.choice.deal(match.terms.discs, dice, used)

    def deal_at(self, match: Match, reach: int, dice: Dice) -> Puzzle:
        return of_length(match.terms.choice.rules, reach, dice)

    def seats(
        self, match: Match, players: list[Player], turn_id: str, reach_of: ReachOf
    ) -> list[Seat]:
        """The turn's id, which is random, also decides a deal."""
        seats, used = [], [result.puzzle for done in match.rounds for result in done.values()]
        terms, own = match.terms, self.own_size(match)
        mode = Mode.OWN if own else self.mode or (Mode.AGAIN if terms.late else terms.choice.mode)
        for index, player in enumerate(players):
            dice = Dice.from_text(own_id := turn_id + "b" * index)
            puzzle = (
                self.deal_at(match, reach_of(player), dice) if own else self.deal(match, dice, used)
            )
            free = self.solo and player.age == Age.LITTLE  # with nobody to be fair to
            turn = Turn(
                own_id, puzzle, free_undo=free, free_hints=free, time_limit=terms.time_limit
            )
            seats.append(Seat(player, turn, mode))
            used.append(puzzle)
        return seats

    def move_limit(self, match: Match, seat: Seat) -> int | None:
        return None

    def mover(self, match: Match, seat: Seat) -> Player:
        """Who makes the next move there."""
        return seat.player

    def rival(self, match: Match, ranking: Ranking | None) -> Rival | None:
        """The round's leader or, until there is one, the record. Own size is no race."""
        if self.own_size(match):
            return None
        puzzle = match.seats[0].turn.puzzle
        if clean := {who: result for who, result in match.results.items() if result.clean}:
            return Rival(placing.placed(clean)[0].result, holds_record=False)
        record = ranking and ranking.record(table_of(puzzle, match.seats[0].mode))
        return Rival(record, holds_record=True) if record else None

    def results(self, match: Match, seat: Seat, now: float) -> Round:
        """Of a turn that is over."""
        result = seat.turn.result(seat.player.who)._replace(
            finished_at=now,
            mode=seat.mode,
            round=len(match.rounds),
            day=None if self.mode else match.terms.choice.day,
            call=match.bidding.calls.get(seat.player.id) if match.bidding else None,
        )
        return {seat.player.id: result}
