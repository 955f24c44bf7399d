"""Who is dealt which puzzle in each way to play, and whose results a turn gives."""

from hanoi.match.bid import Bidding, puzzle_to_call
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.match import Match, Round, Seat, Way
from hanoi.match.players import Player, called
from hanoi.match.result import Mode


def open_bidding(match: Match, moves: int, dice: Dice) -> None:
    """A puzzle that was chosen is called once, and the rest are dealt under its rules."""
    choice = match.terms.choice
    match.bidding = Bidding(choice.puzzle or puzzle_to_call(choice.rules, moves, dice))
    match.terms = match.terms._replace(choice=Choice(rules=match.bidding.puzzle.rules))


def seats_for(match: Match, players: list[Player], turn_id: str) -> list[Seat]:
    """The turn's id, which is random, also decides a deal."""
    if match.terms.way == Way.RELAY:  # one learner makes the hints free for the team
        players = [players[0]._replace(learner=any(player.learner for player in match.present))]
    elif players[1:]:
        players = match.in_their_places(players)
    seats, used = [], [result.puzzle for done in match.rounds for result in done.values()]
    for index, player in enumerate(players):
        own_id, (choice, discs) = turn_id + "b" * index, match.dealt_to(player)
        dice = Dice.from_text(own_id)
        used.append(match.bidding.puzzle if match.bidding else choice.deal(discs, dice, used))
        seats.append(match.terms.seat(player, own_id, used[-1]))
    return seats


def results_of(match: Match, seat: Seat, mode: Mode | None, now: float) -> Round:
    """`mode` is that of the way to play, if it has one. A relay is in each builder's history."""
    turn = seat.turn
    result = turn.result(seat.player)._replace(
        finished_at=now,
        mode=mode or (Mode.AGAIN if match.terms.late else match.choice.mode),
        round=len(match.rounds),
        day=None if mode else match.choice.day,
        call=match.bidding.calls.get(seat.player.id) if match.bidding else None,
        spare=(seat.spare or 0) if match.terms.has_spare else None,
    )
    if mode != Mode.RELAY:
        return {seat.player.id: result}
    return {
        p.id: called(result, p)._replace(id=f"{turn.id}-{p.id}", guest=p.guest, team=turn.id)
        for p in (seat.player, *match.order)
    }
