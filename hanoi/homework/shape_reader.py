"""Reads moves from the lines that have a given shape."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise, product
from typing import NamedTuple

from hanoi.homework import move_words as words
from hanoi.homework.move_line import Line, Reader, Said, read_line
from hanoi.homework.peg_names import display, known_orders
from hanoi.homework.shape import (
    Roles,
    Row,
    Shape,
    is_number,
    pair_roles,
    row_of,
    shapes_in,
    target_roles,
)
from hanoi.text.message import message

_MOST_SHAPES, _MOST_COMBINATIONS = 4, 24
LONGEST_MENU = 6  # an option for each pair of pegs


class _Style(NamedTuple):
    """One program's way to write moves. A base case often has a sentence of its own."""

    parts: tuple[tuple[Shape, Roles], ...]
    names: list[str]
    pegs: int
    anywhere: bool  # in the line; if not, only a question may come before the move

    def start(self) -> Callable[[str], Line]:
        return self.read

    def read(self, text: str) -> Line:
        row = row_of(text)
        for whole in (True, False):
            for shape, roles in self.parts:
                if (len(row) == len(shape.fixed)) == whole and (
                    moves := self._moves(text, row, shape, roles)
                ):
                    return self._line(moves, shape)
        return self._other(text, row)

    def _moves(self, text: str, row: Row, shape: Shape, roles: Roles) -> list[Said]:
        moves, size, start = [], len(shape.fixed), 0
        if len(row) > size and not (self.anywhere and any(shape.fixed)):
            asks = words.PROMPT.search(words.tokens(text)) or (self.anywhere and ":" in text)
            start = len(row) - size if asks and re.search(r"[^\W\d]", row[0]) else len(row)
        while start + size <= len(row):
            move = self._move(row[start : start + size], shape, roles)
            # Inside a longer line, only known pegs show that this is where the move is.
            if move and (len(row) == size or {*move[:2]} <= {*self.names, ""}):
                moves.append(move)
                start += size
            else:
                start += 1
        return moves

    def _move(self, row: Row, shape: Shape, roles: Roles) -> Said | None:
        for index, (token, fixed) in enumerate(zip(row, shape.fixed, strict=True)):
            if fixed not in (None, token):
                return None
            if index not in roles[:2] and is_number(token) != is_number(shape.rows[0][index]):
                return None
        source, target = "" if roles.source is None else row[roles.source], row[roles.target]
        if source not in self.names and target not in self.names:
            return None
        return Said(
            source, target, None if roles.number is None else int(row[roles.number]), roles.firm
        )

    def _line(self, moves: list[Said], shape: Shape) -> Line:
        strangers = {name for move in moves for name in move[:2] if name} - set(self.names)
        if strangers and not shape.words:  # with no words round it, it is no sure move
            return Line("opening")
        return Line(
            "sentence" if shape.words else "arrow" if any(shape.fixed) else "bare", (*moves,)
        )

    def _other(self, text: str, row: Row) -> Line:
        line, main = read_line(text, self.pegs), self.parts[0][0]
        if not main.words and line.form in ("half_arrow", "half_pair", "opening", "broken"):
            return Line("opening" if line.form == "broken" else line.form)
        for shape, _ in self.parts:
            cut_short = len(shape.fixed) / 2 <= len(row) < len(shape.fixed)
            if cut_short and shape.words & set(row) and _opens(shape, row):
                return Line("opening")
        if line.form in ("broken", "opening") or (
            line.moves and (line.form != "digits" or not main.words)
        ):
            return Line("stray")
        alike = len(main.words & set(row)) > len(main.words) / 2
        return Line("stray" if alike and sum(map(row.count, self.names)) > 1 else "other")


def _opens(shape: Shape, row: Row) -> bool:
    return all(
        token == fixed if fixed else is_number(token) == is_number(usual)
        for token, fixed, usual in zip(row, shape.fixed, shape.rows[0], strict=False)
    )


def pair_readers(lines: Sequence[str], pegs: int) -> Iterator[Reader]:
    """Every way in which the shapes of these lines may be moves between two pegs."""
    seen = []
    for smallest_family in (3, 2):  # two words that alternate may be endings, or another sentence
        found = [(shape, pair_roles(shape, pegs)) for shape in shapes_in(lines, smallest_family)]
        found = [(shape, options) for shape, options in found if options][:_MOST_SHAPES]
        if found not in seen:
            seen.append(found)
            for shape, options in found:
                if len(shape.rows) > 2:
                    yield from _readers_led_by(shape, options, found, pegs)


def _readers_led_by(
    main: Shape, options: list[Roles], found: list[tuple[Shape, list[Roles]]], pegs: int
) -> Iterator[Reader]:
    names = main.names(options[0])[:pegs]
    others = [
        [(shape, roles) for roles in choices]
        for shape, choices in found
        if shape is not main
        and (choices[0].form in ("sentence", "arrow") or shape.words & main.words)
        and set(shape.names(choices[0])[:2]) <= set(names)
    ]
    own = [(main, roles) for roles in options]
    ways = list(islice(product(own, *others), _MOST_COMBINATIONS))
    talk = all(_may_be_talk(*choices[0], main) for choices in others)
    if others and talk and not _is_base_case(*own[0]):
        ways += [(part,) for part in own]
    for parts, anywhere in product(ways, (True, False)):
        roles = parts[0][1]
        style = _Style(parts, main.names(roles)[:pegs], pegs, anywhere)
        source, target = (main.rows[1][index or 0] for index in roles[:2])
        example = main.texts[1].strip()[:200]
        note = message(
            "check.shape_assumed", text=example, one=display(source), other=display(target)
        )
        backwards = (roles.source or 0) > roles.target
        only_way = (
            len(parts) == 1 and len(options) == 2 and not backwards and main.varying_words < 4
        )
        plain = only_way and bool(main.words or not is_number(source))
        yield Reader(
            style.start,
            None if roles.form else note,
            sure=bool(roles.form) or plain,
        )


def _may_be_talk(shape: Shape, roles: Roles, main: Shape) -> bool:
    """A menu or a commentary. Never the base case: the rest is a right solution of a disc fewer."""
    if len(shape.rows) <= LONGEST_MENU and shape.places[-1] < main.places[0]:
        return True
    return len(shape.rows) <= len(main.rows) and not _is_base_case(shape, roles)


def _is_base_case(shape: Shape, roles: Roles) -> bool:
    """It moves only the smallest disc, so each move starts where the last one ended."""
    chained = sum(one[roles.target] == two[roles.source or 0] for one, two in pairwise(shape.rows))
    one_disc = roles.number is None or len(set(shape.column(roles.number))) in (1, len(shape.rows))
    return one_disc and chained >= (len(shape.rows) - 1) / 2


def target_readers(lines: Sequence[str], pegs: int) -> Iterator[Reader]:
    """Every way in which they may name only a disc and where it goes."""
    for shape in shapes_in(lines, 3)[:_MOST_SHAPES]:
        for roles in target_roles(shape, pegs):
            names = shape.names(roles)
            style = _Style(((shape, roles),), names, pegs, anywhere=True)
            homes = names if len(names) == pegs else next(known_orders(names, pegs), ())
            for home, restarts in product(homes, (False, True)):
                start = partial(_with_sources, style.read, home, restarts=restarts)
                yield Reader(start, message("check.targets_only"), sure=False, remembers=True)


def _with_sources(
    read: Callable[[str], Line], home: str, *, restarts: bool
) -> Callable[[str], Line]:
    """A disc leaves the peg that it last went to. With `restarts`, a whole tower ends a run."""
    places: dict[int | None, str] = {}

    def read_with_sources(text: str) -> Line:
        line, moves = read(text), []
        for move in line.moves:
            if restarts and move.number in places and len(set(places.values())) == 1:
                places.clear()
            moves.append(move._replace(source=places.get(move.number, home)))
            places[move.number] = move.target
        return line._replace(moves=tuple(moves))

    return read_with_sources
