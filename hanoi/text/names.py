"""Accepts a name, or says what is wrong with it."""

from hanoi.match.players import MAX_NAME_LENGTH, clean_name, name_fault
from hanoi.text.message import Problem


def checked_name(text: str) -> str:
    name = clean_name(text)
    if fault := name_fault(name):
        raise Problem(f"name.{fault}", limit=MAX_NAME_LENGTH)
    return name
