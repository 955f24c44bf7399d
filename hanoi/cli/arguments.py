"""The arguments that commands share, with help and one-line errors in the user's language."""

import argparse
import glob
import os
import re
from argparse import Namespace
from collections.abc import Callable, Collection, Sequence
from typing import Any, NoReturn

from hanoi.match.choice import Choice, Kind
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import CLASSIC, RULES, Rules
from hanoi.text.choices import checked_choice
from hanoi.text.message import Problem
from hanoi.text.system import system_language
from hanoi.text.translator import Translator, languages

_ARGPARSE_ERRORS = {
    "unrecognized arguments: (.*)": "usage.unknown_argument",
    "the following arguments are required: (.*)": "usage.missing",
    "argument (.*?): expected": "usage.needs_value",
    "argument (.*?): ignored explicit": "usage.takes_no_value",
}


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, tr: Translator) -> None:
        class Formatter(argparse.RawDescriptionHelpFormatter):
            def __init__(self, prog: str) -> None:
                super().__init__(prog, width=96, max_help_position=32)

            def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
                super().add_usage(usage, actions, groups, tr("help.usage"))

        super().__init__(
            command,
            None,
            description,
            formatter_class=Formatter,
            add_help=False,
            allow_abbrev=False,
        )
        self._tr = tr
        self._group = self.add_argument_group(tr("help.arguments"))
        self._group.add_argument("-h", "--help", action="help", help=tr("help.option.help"))
        self.add("--lang", metavar="|".join(languages()), type=one_of("--lang", languages()))

    def add(self, name: str, about: str | None = None, **details: Any) -> None:
        """The help text is `help.option.<about>`, by default from the argument's name."""
        text = self._tr(f"help.option.{about or name.lstrip('-')}", rules=", ".join(RULES))
        self._group.add_argument(name, help=text, **details)

    def inner(self, name: str, names: Collection[str]) -> "Parser":
        """For one of its subcommands, all of which work on a ranking."""
        if name not in names:
            raise Problem("usage.unknown_command", word=name, choices=", ".join(names))
        about = self._tr(f"help.{self.prog.split()[-1]}.{name}")
        parser = Parser(f"{self.prog} {name}", about, self._tr)
        parser.add("--scores", metavar="FILE")
        return parser

    def error(self, message: str) -> NoReturn:
        for pattern, key in _ARGPARSE_ERRORS.items():
            if found := re.match(pattern, message, re.DOTALL):
                raise Problem(key, word=found[1], command=self.prog)
        raise Problem("usage.other", word=message, command=self.prog)


def language_in(words: Sequence[str]) -> str:
    """Needed before parsing, so that a parsing error is in the right language."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(words).lower())
    known = [code for asked_code in asked for code in languages() if code.lower() == asked_code]
    return known[-1] if known else system_language()


def one_of(name: str, choices: Sequence[str]) -> Callable[[str], str]:
    def convert(text: str) -> str:
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise Problem("usage.choice", name=name, value=text, choices=", ".join(choices))

    return convert


def number_in(name: str, lowest: int, highest: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if re.fullmatch(r"\s*\+?[0-9]{1,40}\s*", text) and lowest <= int(text) <= highest:
            return int(text)
        raise Problem("usage.range", name=name, value=text, low=str(lowest), high=str(highest))

    return convert


def add_pegs(parser: Parser) -> None:
    parser.add("--from", dest="source", metavar="A")
    parser.add("--to", dest="target", metavar="C")


def chosen_pegs(source: str | None, target: str | None, pegs: Sequence[str]) -> tuple[str, str]:
    source = one_of("--from", pegs)(pegs[0] if source is None else source)
    far_end = pegs[0] if source == pegs[-1] else pegs[-1]
    target = one_of("--to", pegs)(far_end if target is None else target)
    require_two_pegs(source, target, pegs)
    return source, target


def require_two_pegs(source: str | None, target: str | None, pegs: Sequence[str]) -> None:
    if source and target and source.lower() == target.lower():
        raise Problem("usage.same_pegs" if len(pegs) == 3 else "usage.same_of_four", peg=source)


def add_puzzle(parser: Parser) -> None:
    parser.add("--puzzle", metavar="P")


def rules_or_code(args: Namespace) -> tuple[Rules, Puzzle | None]:
    """The rules asked for, and the whole puzzle if a code or the date fixes it."""
    if args.puzzle is None:
        return CLASSIC, None

    kind, puzzle, rules, _ = checked_choice(args.puzzle)
    if puzzle is None:
        if kind != Kind.TOWER:
            raise Problem("usage.not_one_puzzle", kind=kind)
        return rules, None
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


def playable_discs(args: Namespace, choice: Choice, default: int) -> int:
    discs: int | None = args.discs
    if discs is None:
        return choice.fitted(default)
    if discs not in choice.sizes:
        key = "play.code_discs" if choice.puzzle else "play.puzzle_discs"
        raise Problem(key, n=discs, puzzle=choice.name, low=choice.sizes[0], high=choice.sizes[-1])
    return discs


def require_classic_tower(puzzle: Puzzle, option: str) -> None:
    """For an option that shows the classic recursion, which moves only a whole tower."""
    if not puzzle.is_recursion:
        whole = puzzle.source and puzzle.home
        name = puzzle.rules.name if whole else puzzle.code
        raise Problem("usage.classic_only", option=option, puzzle=name)


def matching(word: str) -> list[str]:
    """The files that a word names, or else the word. Brackets are part of a name, as on Windows."""
    found = [] if os.path.exists(word) else sorted(glob.glob(word.replace("[", "[[]")))
    return found or [word]
