"""The rows of `hanoi scores export`, headings first."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from hanoi.cli.scores_selection import Selection
from hanoi.formats.result_entry import twin_of
from hanoi.formats.spreadsheet import Cell
from hanoi.match.players import shown_name, twin_label
from hanoi.match.result import Result, table_minimum
from hanoi.storage.ranking.sync import Scores, Unranked
from hanoi.text.puzzles import table_name
from hanoi.text.translator import Translator

_Row = dict[str, Cell]

_RANKED = ("discs", "rank", "name", "moves", "minimum", "seconds", "date", "id", "note")
_PUZZLE = ("puzzle", "table")
_TURN = ("name", "pupil_id", "puzzle", "round", "ending", "moves", "minimum", "seconds", "date")
_TURN_DETAILS = ("discs", "table", "id", "note")


def ranked_rows(scores: Scores, selection: Selection, tr: Translator) -> list[list[Cell]]:
    rows: list[_Row] = [
        {**_row(result, tr), "rank": rank}
        for ranked in selection.tables(scores.ranking).values()
        for rank, result in ranked
    ]
    rows += [_unsound_row(item, tr) for item in scores.unranked if selection.would_have(item)]
    columns = _RANKED + (_PUZZLE if selection.names_puzzles else ())
    if any(row["pupil_id"] for row in rows):
        columns += ("pupil_id",)
    return _table(columns, rows, tr)


def turn_rows(scores: Scores, selection: Selection, tr: Translator) -> list[list[Cell]]:
    """Oldest first."""
    turns = [turn for turn in scores.ranking.turns if selection.has(turn.table)]
    rows = [_row(turn, tr) for turn in sorted(turns, key=lambda turn: turn.finished_at or 0)]
    rows += [_unsound_row(item, tr) for item in scores.unranked if selection.may_hold(item)]
    return _table(_TURN + _TURN_DETAILS, rows, tr)


def stated(item: Unranked, field: str) -> str:
    return shown_name(str(item.entry.get(field, "")))


def _row(result: Result, tr: Translator) -> _Row:
    table = result.table
    return {
        **_facts(result, tr),
        "minimum": table_minimum(table),
        "table": tr.say(table_name(table)),
    }


def _facts(result: Result, tr: Translator) -> _Row:
    moment = result.finished_at
    return {
        "name": twin_label(result.name, result.twin),  # `label` would shorten a long name
        "pupil_id": result.pupil_id,
        "puzzle": result.puzzle.code,
        "discs": result.puzzle.discs,
        "round": result.round,
        "ending": tr(f"ending.{result.ending}"),
        "moves": result.moves,
        "seconds": result.seconds,
        "date": None if moment is None else datetime.fromtimestamp(moment),
        "id": result.id,
    }


def _unsound_row(item: Unranked, tr: Translator) -> _Row:
    if item.result:
        return {**_facts(item.result, tr), "note": tr.say(item.why)}
    row: _Row = {field: stated(item, field) for field in ("discs", "moves", "id", "puzzle")}
    row |= {field: n for field in ("discs", "moves") if type(n := item.entry.get(field)) is int}
    return {
        **row,
        "name": twin_label(stated(item, "name"), twin_of(item.entry)),
        "pupil_id": stated(item, "pupil_id") if item.entry.get("pupil_id") else None,
        "note": tr.say(item.why),
    }


def _table(columns: Sequence[str], rows: Iterable[_Row], tr: Translator) -> list[list[Cell]]:
    heading: list[Cell] = [tr(f"column.{name}") for name in columns]
    return [heading, *([row.get(name) for name in columns] for row in rows)]
