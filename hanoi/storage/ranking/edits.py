"""A teacher's changes to the ranking."""

from collections.abc import Iterable
from contextlib import suppress

from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import BadFieldError, Entry, to_result
from hanoi.match.choice import JOURNEY
from hanoi.match.endings import FINISHES
from hanoi.match.players import name_key, shown_name
from hanoi.match.result import result_fault


def results_of(name: str, results: Iterable[Entry]) -> list[Entry]:
    keys = {name_key(name), name_key(shown_name(name))}
    return [entry for entry in results if name_key(str(entry.get("name"))) in keys]


def hold_stars(results: Iterable[Entry]) -> bool:
    """Stars are kept nowhere but in the journey's turns, so a new season takes them too."""
    for entry in (entry for entry in results if "mode" in entry):
        with suppress(BadFieldError):
            turn = to_result(entry)
            if turn.mode == JOURNEY and turn.ending in FINISHES and not result_fault(turn):
                return True
    return False


def rename(old: str, new: str, document: Document) -> int:
    named = results_of(old, document.results)
    for entry in named:
        entry["name"] = new
    return len(named)


def remove(result_id: str, document: Document) -> int:
    before = len(document.entries)
    document.entries = [
        entry
        for entry in document.entries
        if not isinstance(entry, dict) or entry["id"] != result_id
    ]
    return before - len(document.entries)


def new_season(document: Document) -> int:
    removed, document.entries = len(document.entries), []
    return removed
