"""A teacher's changes to the ranking."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from hanoi.formats.ranking_json import Document
from hanoi.formats.result_entry import BadFieldError, Entry, to_result, twin_of
from hanoi.match.players import name_key, shown_name, twin_label
from hanoi.match.result import Mode


def results_of(name: str, results: Iterable[Entry]) -> list[Entry]:
    """A pupil who shares a name with another goes by their label, as in "Ana (2)"."""
    keys = {name_key(name), name_key(shown_name(name))}
    return [e for e in results if name_key(twin_label(str(e.get("name")), twin_of(e))) in keys]


def hold_stars(results: Iterable[Entry]) -> bool:
    """Stars are kept nowhere but in the journey's turns, so a new season takes them too."""
    for entry in (entry for entry in results if "mode" in entry):
        with suppress(BadFieldError):
            turn = to_result(entry)
            if turn.mode == Mode.JOURNEY and turn.finished and not turn.fault:
                return True
    return False


def rename(old: str, new: str, document: Document) -> int:
    named = results_of(old, document.results)
    for entry in named:
        _set_name(entry, new)
    return len(named)


def rename_turns(ids: Collection[str], name: str, twin: int, document: Document) -> int:
    turns = [entry for entry in document.results if entry["id"] in ids]
    for entry in turns:
        _set_name(entry, name, twin)
    return len(turns)


def _set_name(entry: Entry, name: str, twin: int = 1) -> None:
    entry["name"] = name
    if twin > 1:
        entry["twin"] = twin
    elif twin_of(entry) > 1:
        del entry["twin"]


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
