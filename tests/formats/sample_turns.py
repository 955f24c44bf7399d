"""One stored turn of each kind."""

from hanoi.formats import result_entry
from hanoi.match import deals
from hanoi.match.deals import Dice, daily_puzzle
from hanoi.match.result import Result
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import parse_code
from hanoi.solver import plan
from hanoi.solver.guide import new_guide

DAY = 739_975


def turn(result_id, code, **fields):
    """A perfect finish, unless the fields say otherwise."""
    puzzle = parse_code(code)
    replay = to_replay(plan.moves(new_guide(puzzle).plan()))
    moves = len(replay) // 2
    times = " ".join(["0.5"] * moves)
    result = Result(result_id, "Ana", puzzle, moves, moves / 2, 1_798_192_800, replay)
    return result._replace(**{"round": 1, "move_seconds": times, **fields})


def dealt(discs, seed):
    return deals.deal(discs, Dice(seed)).code


GIVEN_UP = {"ending": "gave_up", "moves": 1, "replay": "AB", "move_seconds": "0.5"}
TURNS = {
    result.id: result
    for result in (
        turn("classic", "classic:AAA-CCC"),
        turn("helped", "classic:AAA-CCC", ending="helped"),
        turn("gave-up", "classic:AAA-CCC", **GIVEN_UP),
        turn("shuffle-a", dealt(4, 1), mode="shuffle"),
        turn("shuffle-b", dealt(4, 2), mode="shuffle", seconds=9.0),
        turn("four", "four-pegs:AAA-DDD"),
        turn("four-big", "four-pegs:AAAA-DDDD"),
        turn("circle", "circle:AA-CC"),
        turn("line", "line:AA-CC"),
        turn("to-b", "classic:AAA-BBB"),
        turn("journey", "classic:ABB-BAA", mode="journey"),
        turn("daily", daily_puzzle(DAY).code, mode="daily"),
    )
}


def to_entry(result):
    """Here a result's `who` is its player's name."""
    return result_entry.to_entry(result) | {"name": result.who}


def to_result(entry):
    return result_entry.to_result(entry, entry["name"])


def entries():
    return [to_entry(result) for result in TURNS.values()]
