"""The old game's `highscores.txt`: `1023,1100,;Ana,José,;`."""

from hanoi.formats.result_entry import Fields, give_ids, to_entry
from hanoi.match.players import CLASSIC_DISCS, clean_name, shown_name
from hanoi.match.result import Result
from hanoi.rules.puzzle import Puzzle
from hanoi.text.message import Problem


def parse(text: str, path: object) -> list[Fields]:
    text = text.strip()
    if not text:
        return []
    score_part, semicolon, name_part = text.partition(";")
    if not semicolon or not name_part.endswith(";") or "\n" in text:
        raise Problem("import.unknown_format", path=path)
    scores, names = _items(score_part), [*map(clean_name, _items(name_part[:-1]))]
    for score in scores:
        if not (score.isascii() and score.isdigit() and len(score) < 20):
            raise Problem("import.bad_score", path=path, score=shown_name(score))
    if len(scores) != len(names):
        raise Problem("import.unpaired", path=path, scores=len(scores), names=len(names))
    entries = [
        to_entry(Result("", "", Puzzle.tower(CLASSIC_DISCS), int(score))) | {"name": name}
        for score, name in zip(scores, names, strict=True)
    ]
    give_ids(entries)
    return entries


def _items(part: str) -> list[str]:
    part = part.strip()
    return [item.strip() for item in part.removesuffix(",").split(",")] if part else []
