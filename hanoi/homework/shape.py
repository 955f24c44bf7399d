"""Finds the shapes that lines share, in any language: what stays fixed, and what varies."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.homework.move_line import Said, read_line
from hanoi.homework.move_words import plain

Row = tuple[str, ...]

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts without spaces between words
_TOKEN = re.compile(
    rf"[a-z]+|(?<![^\s(\[,:=#])-\d{{1,9}}|\d{{1,9}}|[→←{_UNSPACED}]|[^\W\d_a-z{_UNSPACED}]+"
)
_STACK = re.compile(r"\[[\d, ]*\]")
_MOST_SENTENCES = 150


class Roles(NamedTuple):
    """Which token of a row is what. Without a `source`, the disc's last place is the source."""

    source: int | None
    target: int
    number: int | None
    firm: bool = False
    form: str | None = None  # how the words say so, if they do


class Shape(NamedTuple):
    fixed: tuple[str | None, ...]  # None where the rows differ or hold a number
    rows: list[Row]
    texts: list[str]
    places: list[int]  # among the lines

    @property
    def words(self) -> set[str]:
        return {token for token in self.fixed if token and token.isalpha()}

    @property
    def varying_words(self) -> int:
        """Two pegs and a spare; any more, and the rows may not line up."""
        pairs = zip(self.fixed, self.rows[0], strict=True)
        return sum(fixed is None and not is_number(token) for fixed, token in pairs)

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows]

    def names(self, roles: Roles) -> list[str]:
        """The commonest first."""
        pegs = [index for index in roles[:2] if index is not None]
        uses = Counter(row[index] for row in self.rows for index in pegs)
        return [name for name, _ in uses.most_common()]


def row_of(text: str) -> Row:
    stacks = _STACK.findall(text)
    if len(stacks) > 2:  # the towers after the move, which change the line's length
        text = _STACK.sub(" ", text)
    return tuple(_TOKEN.findall(plain(text)))


def is_number(token: str) -> bool:
    return token.lstrip("-").isdecimal()


def shapes_in(lines: Sequence[str], smallest_family: int) -> list[Shape]:
    """Those of two lines or more, the commonest first."""
    rows = [row_of(line) for line in lines]
    varying = _varying_words(rows, smallest_family)
    groups: defaultdict[Row, list[int]] = defaultdict(list)
    for place, row in enumerate(rows):
        if 1 < len(row) < 40:
            masked = ("@" if token in varying else token for token in _masked(row))
            groups[tuple(masked)].append(place)
    shapes = []
    for places in sorted(groups.values(), key=len, reverse=True):
        if len(places) > 1:
            own = [rows[place] for place in places]
            fixed = tuple(
                column[0] if len(set(column)) == 1 and not is_number(column[0]) else None
                for column in zip(*own, strict=True)
            )
            shapes.append(Shape(fixed, own, [lines[place] for place in places], places))
    return shapes


def _masked(row: Row) -> Row:
    return tuple(
        "#" if is_number(token) else "@" if len(token) == 1 and token.isascii() else token
        for token in row
    )


def _varying_words(rows: Sequence[Row], smallest_family: int) -> set[str]:
    """Words that take each other's place in lines that are otherwise alike."""
    sentences = [row for row, _ in Counter(map(_masked, rows)).most_common(_MOST_SENTENCES)]
    families: dict[str, set[str]] = {}
    for one, other in combinations(sentences, 2):
        if len(one) == len(other):
            swaps = [(a, b) for a, b in zip(one, other, strict=True) if a != b]
            if len(swaps) <= max(2, len(one) // 2) and not any("#" in swap for swap in swaps):
                for a, b in swaps:
                    family = families.get(a, {a}) | families.get(b, {b})
                    families |= dict.fromkeys(family, family)
    return {word for word, family in families.items() if len(family) >= smallest_family}


def pair_roles(shape: Shape, pegs: int) -> list[Roles]:
    """The ways to read two pegs from each row: the likeliest first."""
    varying = [index for index, token in enumerate(shape.fixed) if token is None]
    pairs = [pair for pair in combinations(varying, 2) if _hold_pegs(shape, *pair, pegs)]
    pairs.sort(key=lambda pair: (is_number(shape.rows[0][pair[0]]), -pair[0]))
    if pairs and not is_number(shape.rows[0][pairs[0][0]]):
        pairs = sorted(pair for pair in pairs if not is_number(shape.rows[0][pair[0]]))
    pairs += [(target, source) for source, target in pairs]
    lines = [read_line(text, pegs) for text in shape.texts[:32]]
    said = [line.moves[0] for line in lines if len(line.moves) == 1]
    if len(said) == len(lines) and (lines[0].form != "digits" or len(shape.fixed) == 2):
        for pair in pairs:
            if all(_says(move, row, *pair) for move, row in zip(said, shape.rows, strict=False)):
                told = Roles(*pair, *_number(shape, pair, said), lines[0].form)
                # In "1 --2--> 3" the words mistake the disc for a peg, but never the direction.
                rest = [] if told.firm else [p for p in pairs if p[0] < p[1] and {*p} != {*pair}]
                return [told, *(Roles(*other, *_number(shape, other, [])) for other in rest)]
    if len(said) == len(lines) and all(move.firm for move in said):  # a named disc is no peg
        discs = [str(move.number) for move in said]
        pairs = [p for p in pairs if all(shape.column(k)[: len(said)] != discs for k in p)]
    return [Roles(*pair, *_number(shape, pair, [])) for pair in pairs]


def target_roles(shape: Shape, pegs: int) -> Iterator[Roles]:
    """The ways to read a disc and the peg that it goes to, where nothing else varies."""
    varying = [index for index in range(len(shape.fixed)) if _recurs(shape.column(index))]
    two_pegs = any(move.firm for move in read_line(shape.texts[1], pegs).moves)
    if len(varying) == 2 and not two_pegs:
        for disc, target in permutations(varying):
            if is_number(shape.rows[0][disc]) and len(set(shape.column(target))) <= pegs:
                yield Roles(None, target, disc, firm=True)


def _says(move: Said, row: Row, source: int, target: int) -> bool:
    return (move.source, move.target) == (row[source].lstrip("-"), row[target].lstrip("-"))


def _hold_pegs(shape: Shape, first: int, second: int, pegs: int) -> bool:
    """The same few names fill both places, but for a slip or two."""
    ones, others = shape.column(first), shape.column(second)
    names = {name for name, _ in Counter(ones + others).most_common(pegs)}
    strangers = sum(name not in names for name in ones + others)
    return (
        is_number(ones[0]) == is_number(others[0])
        and strangers <= (len(ones) + 2) // 7
        and sum(map(str.__eq__, ones, others)) <= len(ones) // 2
        and len(set(ones)) > 1 < len(set(others))
        and bool(set(ones) & set(others))
    )


def _recurs(column: list[str]) -> bool:
    """Neither fixed nor a count of steps."""
    if is_number(column[0]):
        numbers = list(map(int, column))
        return len(set(numbers)) > 1 and numbers != sorted(set(numbers))
    return len(set(column)) > 1


def _number(shape: Shape, pair: tuple[int, int], said: list[Said]) -> tuple[int | None, bool]:
    """The place of the number that may be the disc, and whether the words call it one."""
    places = [k for k, token in enumerate(shape.rows[0]) if is_number(token) and k not in pair]
    if said and all(move.firm for move in said):
        named = [move.number for move in said]
        for place in places:
            if [abs(int(token)) for token in shape.column(place)[: len(named)]] == [
                abs(number or 0) for number in named
            ]:
                return place, True

    def likeness(place: int) -> tuple[bool, int]:
        """Every other move is the smallest disc's."""
        column = shape.column(place)
        return _recurs(column), -len(set(column[::2]))

    return max(places, key=likeness, default=None), False
