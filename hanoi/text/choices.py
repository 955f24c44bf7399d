"""Reads the names and puzzles that people give, and names a puzzle as people say it."""

from datetime import date

from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import Shuffle
from hanoi.match.players import MAX_NAME_LENGTH, clean_name, name_fault
from hanoi.match.result import Table
from hanoi.rules.puzzle import BadCodeError, Puzzle, parse_code, tidied
from hanoi.rules.variants import RULES
from hanoi.text.message import Message, Problem, message


def checked_name(text: str) -> str:
    name = clean_name(text)
    if fault := name_fault(name):
        raise Problem(f"name.{fault}", limit=MAX_NAME_LENGTH)
    return name


def today() -> int:
    """The local date's ordinal."""
    return date.today().toordinal()


def date_of(moment: float) -> int:
    return date.fromtimestamp(moment).toordinal()


def checked_choice(text: str) -> Choice:
    """A name of rules, a code, shuffle or daily, in any letter case. Raises Problem."""
    word, words = tidied(text), (*RULES, Kind.SHUFFLE, Kind.DAILY)
    if word in words:
        return Choice.daily(today()) if word == Kind.DAILY else Choice.from_text(word)
    if ":" not in word:
        raise Problem("code.unknown", value=text[:40], choices=", ".join(words))
    try:
        return Choice(Kind.CODE, parse_code(word))
    except BadCodeError as error:
        raise Problem(f"code.{error.reason}", **error.fields) from None


def playable_choice(text: str) -> Choice:
    """As `checked_choice`, but no larger than the game takes."""
    choice = checked_choice(text)
    if (puzzle := choice.puzzle) and puzzle.discs > puzzle.rules.game_discs:
        raise Problem("code.too_many", n=puzzle.discs, limit=puzzle.rules.game_discs)
    return choice


def table_name(table: Table) -> Message:
    """As "Four pegs, 5 discs", or the code of a puzzle that has no other name."""
    if isinstance(table, Puzzle) and not table.is_plain_tower:
        return message("puzzle.by_code", code=table.code)
    kind = Kind.SHUFFLE if isinstance(table, Shuffle) else table.rules.name
    return message("puzzle.sized", kind=message(f"puzzle.{kind}"), n=table.discs)


def plain_table_name(table: Table) -> Message:
    """For a family's screens, where a code would say nothing."""
    if isinstance(table, Shuffle) or table.is_plain_tower:
        return table_name(table)
    return message("puzzle.sized", kind=message("puzzle.code"), n=table.discs)
