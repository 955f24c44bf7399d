"""`hanoi demo`."""

import os
from argparse import Namespace
from pathlib import Path

from hanoi.cli.arguments import (
    Parser,
    add_pegs,
    add_puzzle,
    chosen_puzzle,
    number_in,
    require_classic_tower,
)
from hanoi.cli.check import assignment_in, opened
from hanoi.cli.window import add_window_options, run_window
from hanoi.formats.decoding import checked_encoding
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import examine
from hanoi.homework.performance import MOST_DISCS
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS
from hanoi.text.message import Problem
from hanoi.text.translator import Translator
from hanoi.ui import destinations as to

_DEFAULT_DISCS = 3


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("discs", "tower", metavar="DISCS", nargs="?", type=number_in("DISCS", 1, MAX_DISCS))
    add_puzzle(parser)
    add_pegs(parser)
    parser.add("--moves", metavar="FILE")
    parser.add("--program", metavar="FILE")
    parser.add("--encoding", metavar="NAME", type=checked_encoding)
    parser.add("--lesson", action="store_true")
    add_window_options(parser)
    args = parser.parse_args(words)
    given = [f"--{n}" for n in ("moves", "program", "lesson") if vars(args)[n] not in (None, False)]
    if given[1:]:
        raise Problem("usage.either", one=given[0], other=given[1])
    if args.moves is None and args.encoding:
        raise Problem("usage.goes_with", one="--encoding", other="--moves")
    place = (_move_list if "--moves" in given else _own if "--program" in given else _solution)(
        args
    )
    return run_window(args, lambda app: app.context.go(place))


def _solution(args: Namespace) -> to.Lesson | to.Demo:
    puzzle = chosen_puzzle(args, _DEFAULT_DISCS)
    assert puzzle
    if args.lesson:
        require_classic_tower(puzzle, "--lesson")
    return to.Lesson() if args.lesson else to.Demo(puzzle)


def _own(args: Namespace) -> to.Demo:
    """--from and --to are the program's own names for its pegs."""
    asked = assignment_in(args)
    discs = asked.discs or _DEFAULT_DISCS
    require_classic_tower(asked.puzzle or Puzzle.tower(discs, asked.rules), "--program")
    if discs > MOST_DISCS:
        raise Problem("own.too_many_discs", n=MOST_DISCS)
    with opened(path := os.path.abspath(args.program)):  # a misspelt name is told here
        program = to.Program(Path(path), Assignment(None, asked.source, asked.target))
    return to.Demo(Puzzle.tower(discs), program)


def _move_list(args: Namespace) -> to.PupilList:
    asked = assignment_in(args)
    with opened(args.moves) as stream:
        verdict, recording = examine(stream, asked, args.encoding)
    return to.PupilList(args.moves, recording, verdict)
