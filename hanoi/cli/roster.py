"""`--roster` and the options that go with it."""

from argparse import Namespace
from pathlib import Path

from hanoi.cli import streams
from hanoi.cli.arguments import Parser
from hanoi.formats.decoding import checked_encoding
from hanoi.people.who import Name
from hanoi.text.message import Message, Problem, message
from hanoi.text.translator import Translator


def add_roster(parser: Parser) -> None:
    parser.add("--roster", metavar="FILE", type=Path)
    parser.add("--name-column", metavar="NAME_OR_NUMBER")
    parser.add("--encoding", metavar="NAME", type=checked_encoding)


def pupils_in(args: Namespace, tr: Translator) -> tuple[list[Name], Message | None]:
    """With a word on how the list was read, if that was a guess."""
    if args.roster is None:
        if args.name_column or args.encoding:
            option = "--name-column" if args.name_column else "--encoding"
            raise Problem("usage.goes_with", one=option, other="--roster")
        return [], None
    from hanoi.storage.roster import read_roster  # which would slow every start

    pupils, skipped, _, code_page = read_roster(args.roster, args.name_column, args.encoding)
    guess = None
    if code_page and not args.encoding:
        guess = message("roster.read_as_option", path=args.roster.name, encoding=code_page)
        streams.tell(tr.say(guess))
    if skipped:
        streams.tell(tr("roster.skipped", lines="; ".join(skipped[:10])))
    return pupils, guess
