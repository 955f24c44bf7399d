"""`--puzzle` for the commands that take one puzzle: solve, check and demo."""

from argparse import Namespace

from hanoi.cli.arguments import Parser, chosen_pegs
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CLASSIC, RULES, Rules
from hanoi.text.message import Problem


def add_puzzle(parser: Parser) -> None:
    parser.add("--puzzle", metavar="P")


def rules_or_code(args: Namespace) -> tuple[Rules, Puzzle | None]:
    """The rules asked for, and the whole puzzle if a code or the date fixes it."""
    if args.puzzle is None:
        return CLASSIC, None
    from hanoi.text.puzzles import checked_choice  # a plain command starts sooner without it

    kind, puzzle = checked_choice(args.puzzle)
    if puzzle is None:
        if kind not in RULES:
            raise Problem("usage.not_one_puzzle", kind=kind)
        return RULES[kind], None
    if args.discs not in (None, puzzle.discs):
        raise Problem("usage.discs_disagree", n=puzzle.discs, given=args.discs)
    for option, peg in (("--from", args.source), ("--to", args.target)):
        if peg is not None:
            raise Problem("usage.pegs_fixed", option=option)
    return puzzle.rules, puzzle


def chosen_puzzle(args: Namespace, default_discs: int | None = None) -> Puzzle | None:
    """None if a whole tower is asked for, but nothing says how tall."""
    rules, puzzle = rules_or_code(args)
    if puzzle is None and (discs := args.discs or default_discs):
        return Puzzle.tower(discs, rules, *chosen_pegs(args.source, args.target, rules.pegs))
    return puzzle


def require_classic_tower(puzzle: Puzzle, option: str) -> None:
    """For an option that shows the classic recursion, which moves only a whole tower."""
    if not puzzle.is_recursion:
        whole = puzzle.source and puzzle.home
        name = puzzle.rules.name if whole else puzzle.code
        raise Problem("usage.classic_only", option=option, puzzle=name)
