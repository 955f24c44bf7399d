"""The first move that comes naturally, and whether a puzzle punishes it."""

from hanoi.rules.towers import Move, Towers, pegs_by_disc
from hanoi.solver.guide import Guide


def natural_move(guide: Guide, towers: Towers) -> Move | None:
    """The largest disc that can go home does. Failing that, the largest that is two steps from
    home under these rules takes the first."""
    puzzle = guide.puzzle
    homes, pairs = dict(pegs_by_disc(puzzle.goal)), puzzle.rules.pairs

    def leads_home(move: Move) -> bool:
        home = homes[move.disc]
        far = move.source != home and (move.source, home) not in pairs
        return far and (move.target, home) in pairs

    moves = sorted(puzzle.legal_moves(towers), reverse=True)
    straight = (move for move in moves if move.target == homes[move.disc])
    return next(straight, None) or next(filter(leads_home, moves), None)


def trap_cost(guide: Guide, towers: Towers) -> int:
    """The moves that the natural one wastes: 0 if it is right, or if there is none."""
    if not (move := natural_move(guide, towers)):
        return 0
    return 1 + guide.distance(towers.after(move.source, move.target)) - guide.distance(towers)
