"""`hanoi demo`."""

from argparse import Namespace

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
from hanoi.homework.examine import examine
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
    parser.add("--encoding", metavar="NAME", type=checked_encoding)
    parser.add("--lesson", action="store_true")
    add_window_options(parser)
    args = parser.parse_args(words)
    if args.moves is not None and args.lesson:
        raise Problem("usage.either", one="--moves", other="--lesson")
    if args.moves is None and args.encoding:
        raise Problem("usage.goes_with", one="--encoding", other="--moves")
    place = _solution(args) if args.moves is None else _move_list(args)
    return run_window(args, lambda app: app.context.go(place))


def _solution(args: Namespace) -> to.Lesson | to.Demo:
    puzzle = chosen_puzzle(args, _DEFAULT_DISCS)
    assert puzzle
    if args.lesson:
        require_classic_tower(puzzle, "--lesson")
    return to.Lesson() if args.lesson else to.Demo(puzzle)


def _move_list(args: Namespace) -> to.PupilList:
    asked = assignment_in(args)
    with opened(args.moves) as stream:
        verdict, recording = examine(stream, asked, args.encoding)
    return to.PupilList(args.moves, recording, verdict)
