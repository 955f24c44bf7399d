"""In turns: each has a go at the one board. Every other way says how it differs from this."""

from collections.abc import Callable

from hanoi.match import placing
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.match import Match, Round, Seat, Terms, Way
from hanoi.match.players import Player
from hanoi.match.ranking import Ranking
from hanoi.match.result import Mode, table_of
from hanoi.match.rival import Rival
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of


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
    team = False  # all share one seat, so nobody is skipped, placed or given spare moves

    def in_force(self, match: Match) -> "Policy":
        """For a way that hands a turn or a round to another."""
        return self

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

    def discs_for(self, match: Match, player: Player) -> int:
        return player.discs

    def first_minimum(self, choice: Choice, discs: int) -> int:
        """As far as that can be told before the deal."""
        return choice.minimum(discs)

    def deal(self, match: Match, player: Player, dice: Dice, used: list[Puzzle]) -> Puzzle:
        choice, discs = match.dealt_to(player)
        return choice.deal(discs, dice, used)

    def seats(self, match: Match, players: list[Player], turn_id: str) -> list[Seat]:
        """The turn's id, which is random, also decides a deal."""
        seats, used = [], [result.puzzle for done in match.rounds for result in done.values()]
        for index, player in enumerate(players):
            own_id = turn_id + "b" * index
            used.append(self.deal(match, player, Dice.from_text(own_id), used))
            seats.append(self.seat(match.terms, player, own_id, used[-1]))
        return seats

    def seat(self, terms: Terms, player: Player, turn_id: str, puzzle: Puzzle) -> Seat:
        lamps, limit = terms.lamps, terms.time_limit
        turn = Turn(turn_id, puzzle, learner=player.learner, lamps=lamps, time_limit=limit)
        return Seat(player, turn)

    def has_spare(self, terms: Terms) -> bool:
        return terms.fair and not self.team

    def move_limit(self, match: Match, seat: Seat) -> int | None:
        return None

    def mover(self, match: Match, seat: Seat) -> Player:
        """Who makes the next move there."""
        return seat.player

    def rival(self, match: Match, ranking: Ranking | None) -> Rival | None:
        """The round's leader or, until there is one, the record."""
        puzzle = match.seats[0].turn.puzzle
        if clean := {who: result for who, result in match.results.items() if result.clean}:
            leader = placing.placed(clean)[0].result
            alike = minimum_of(leader.puzzle) == minimum_of(puzzle) and leader.spare is None
            return Rival(leader, holds_record=False, alike=alike)
        record = ranking and ranking.record(table_of(puzzle, match.choice.mode))
        return Rival(record, holds_record=True) if record else None

    def results(self, match: Match, seat: Seat, now: float) -> Round:
        """Of a turn that is over."""
        result = seat.turn.result(seat.player.who)._replace(
            finished_at=now,
            mode=self.mode or (Mode.AGAIN if match.terms.late else match.choice.mode),
            round=len(match.rounds),
            day=None if self.mode else match.choice.day,
            call=match.bidding.calls.get(seat.player.id) if match.bidding else None,
            spare=(seat.spare or 0) if self.has_spare(match.terms) else None,
        )
        return {seat.player.id: result}
