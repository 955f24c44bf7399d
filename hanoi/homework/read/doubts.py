"""Signs that what was read as moves is something else, or is only a part of them."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from hanoi.homework.read import move_words as words
from hanoi.homework.read.move_line import Said
from hanoi.homework.read.move_list import Run
from hanoi.homework.read.peg_names import place_of
from hanoi.homework.read.shape_reader import Row, is_number, row_of, shapes_in, take_turns

# The pegs that each of some lines names, by the index of the move after it.
Gaps = dict[int, list[set[str]]]
_OPENING = 64
_WORD = re.compile(r"(?<= )[^\W\d_]{2,}(?= )")
_OPTION = re.compile(r"(?:^\s*|\s\s|[\t|] ?)[\[(]?(\d+|[a-fA-F])(?:[).\]]|\.-) ")
# "oo o", in either order. "II I" is a move.
_DRAWN_DISCS = re.compile(r"\b([^\W\diI])(?:\1\W+\1|\W+\1\1)\b")


def unread_sentences(run: Run, texts: Mapping[int, str]) -> list[Gaps]:
    """For each wording, the other lines that name two pegs, and so may be moves as well."""
    lines = run.lines[:_OPENING]
    names = {name for move in run.opening(_OPENING) for name in move[:2]}
    all_known = len(names) > 2  # a move or two may not show every name
    sentences: defaultdict[Row, Gaps] = defaultdict(lambda: defaultdict(list))
    for number, text in texts.items():
        gap = bisect_left(lines, number)
        if gap == _OPENING:
            break
        if number not in lines[gap : gap + 1]:
            row = row_of(text.rpartition("? ")[2])
            named = names.intersection(row)
            if len(named) > all_known and not all(map(is_number, row)):
                wording = ("" if word in names or is_number(word) else word for word in row)
                sentences[tuple(wording) if all_known else ()][gap].append(named)
    return [gaps for gaps in sentences.values() if not _names_the_same_pegs(gaps)]


def _names_the_same_pegs(gaps: Gaps) -> bool:
    """As calls and towers do, and moves do not. A line or two show it only by a third peg."""
    lines = [named for between in gaps.values() for named in between]
    third_peg = len(lines[0]) > 2 and not any(map(is_number, lines[0]))
    return all(named == lines[0] for named in lines) and (len(lines) > 2 or third_peg)


def is_the_other_half(gaps: Gaps, moves: Sequence[Said]) -> bool:
    """These lines take turns with the moves, as a base case does, and do not say them again.

    Without its base case, a solution is a right one of a disc fewer.
    """
    if len(moves) == 1:
        return len(gaps) == 2
    filled = {gap: named[0] for gap, named in gaps.items() if len(named) == 1}
    if len(filled) <= (len(moves) - 1) * 3 / 4 or not any(0 < gap < len(moves) for gap in filled):
        return False
    before, after = dict(enumerate(moves)), dict(enumerate(moves, 1))
    return not any(
        all(gap in near and {*near[gap][:2]} <= named for gap, named in filled.items())
        for near in (before, after)
    )


def mixes_sentences(run: Run, texts: Mapping[int, str]) -> bool:
    """Two sentences that do not take turns are calls and moves, and not a base case and moves."""
    if any(a[:2] == b[:2] and a.firm < b.firm for a, b in pairwise(run.opening(4))):
        return True  # the call for one disc, and then its move
    lines = [texts[number] for number in dict.fromkeys(run.lines[:_OPENING])]
    places = [shape.places for shape in shapes_in(lines, 3)[:2]]
    if len(places) < 2 or max(map(min, places)) > min(map(max, places)):
        return False
    return not take_turns(places[0], [k for k in range(len(lines)) if k not in places[0]])


def has_words_for_pegs(moves: Sequence[Said]) -> bool:
    """A word that never changes is a part of the sentence, unless it is a peg's known name."""
    sources, targets = {move.source for move in moves}, {move.target for move in moves}
    fixed = [min(names) for names in (sources, targets) if len(names) == 1]
    named = [name for name in fixed if _WORD.search(f" {name} ")]
    labelled = len(moves) == 2 and targets <= {*named}  # "to destination left"
    return labelled or any(place_of(name) is None for name in named)


def menu_options(moves: Sequence[Said]) -> int:
    """How many different moves there are, if they are listed once or over and over; or else 0."""
    options = list(dict.fromkeys(move[:2] for move in moves))
    listed = [move[:2] for move in moves] == options * (len(moves) // len(options))
    return len(options) if listed and not any(move.firm for move in moves) else 0


def lists_six_options(lines: Iterable[str]) -> bool:
    """One for each pair of pegs. No solution has six moves to number."""
    labels = {label.lower() for line in lines for label in _OPTION.findall(line)}
    return "".join(sorted(labels)) in ("123456", "012345", "abcdef")


def is_a_menu(run: Run, texts: Mapping[int, str]) -> bool:
    """Once the lines that are like no other, such as its title, are left out."""
    shapes = shapes_in([texts[number] for number in run.lines[:_OPENING]], 3)
    places = sorted(place for shape in shapes for place in shape.places)
    return not places or bool(menu_options([run.move(place) for place in places]))


def moves_one_disc(moves: Sequence[Said]) -> bool:
    """Each move starts where the last one ended, which is legal for ever."""
    return all(one.target == other.source for one, other in pairwise(moves))


def is_a_count(moves: Sequence[Said]) -> bool:
    """One of the two numbers goes up, or down, by one on every line."""
    if len(moves) < 3 or not all(f"{move.source}{move.target}".isdecimal() for move in moves):
        return False
    steps = (
        {int(b[k]) - int(a[k]) for a, b in pairwise(move[:2] for move in moves)} for k in (0, 1)
    )
    return any(step in ({1}, {-1}) for step in steps)


def says_only_a_move(text: str, move: Said) -> bool:
    """It names its disc, or has no word that a move can do without. "Pick from 1 to 3" has."""
    text = words.tokens(text)
    if not move.source.isdecimal():
        text = " " + words.PROMPT.sub("", text)
    rest = set(_WORD.findall(text)) - {*move[:2], move.source + move.target}
    return move.firm or all(words.OF_A_MOVE.fullmatch(f"{word} ") for word in rest)


def draws_discs(text: str) -> bool:
    return bool(_DRAWN_DISCS.search(text))
