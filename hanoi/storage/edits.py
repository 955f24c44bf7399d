"""A teacher's changes to the ranking."""

from hanoi.formats.ranking_json import Document
from hanoi.match.players import name_key, shown_name


def rename(old: str, new: str, document: Document) -> int:
    keys = {name_key(old), name_key(shown_name(old))}
    named = [entry for entry in document.results if name_key(str(entry.get("name"))) in keys]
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
