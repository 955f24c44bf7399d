"""The ways to make a function, or else the whole program, solve a size: the most faithful first."""

import ast
from collections.abc import Iterator, Sequence

from hanoi.homework.run.program import Function, Program, nodes, one_less, role_in
from hanoi.homework.run.sandbox import Plan
from hanoi.solver.recipe import SOURCE, SPARE, TARGET

_MOST_NUMBERS = 6
_PLACE_OF = {SOURCE: 0, SPARE: 1, TARGET: 2}
_SIZE, _TOWER = "_discs", "_list(_range(_discs, 0, -1))"  # as the harness has them


def ways(program: Program, function: Function | None, discs: int) -> Iterator[list[Plan]]:
    """Its own first call; the same with its towers or a number changed; and calls made up."""
    plan = Plan(discs, program.functions.index(function) if function else None)
    # A number in the function that is given the size does not stand for the size.
    own = nodes(ast.Constant, function.node) if function else []
    numbers = [n for n, number in enumerate(program.sizes) if number not in own][:_MOST_NUMBERS]
    if not function or function.outer_calls:
        calls = function.outer_calls if function else []
        from_zero = function and any(one_less(function.argument(c, function.size)) for c in calls)
        yield [plan, plan._replace(fewer=1)] if from_zero else [plan]
        yield [plan._replace(number=number, towers=True) for number in (None, *numbers)]
    if function and not function.nested:
        guesses = dict.fromkeys(_guesses(program, function))
        yield [plan._replace(guess=guess, towers=True) for guess in guesses]


def _guesses(program: Program, function: Function) -> Iterator[str]:
    callee = function.name
    if owner := function.owner:
        makers = (f for f in program.functions if f.owner == owner and f.name == "__init__")
        callee = f"{owner.name}({', '.join(_SIZE for f in makers for _ in f.required)}).{callee}"

    def call(pegs: dict[str, str]) -> str:
        others = {p: "[]" if function.methods_of(p) else "0" for p in function.required}
        sizes = {function.size or "": _SIZE, function.tower or "": _TOWER}
        values = (f"{param}={value}" for param, value in (others | pegs | sizes).items() if param)
        return f"{callee}({', '.join(values)})"

    needed = [peg for peg in function.pegs if peg in function.required]
    for outer in function.outer_calls[:1]:
        given = {peg: function.argument(outer, peg) for peg in needed}
        if all(isinstance(value, ast.Constant) for value in given.values()):
            yield call({peg: ast.unparse(value) for peg, value in given.items() if value})
    for labels in map(repr, "ABCD"), "1234", "0123", (_TOWER, "[]", "[]", "[]"):
        values = list(labels)
        yield call({peg: values[place] for peg, place in zip(needed, _places(needed), strict=True)})


def _places(pegs: Sequence[str]) -> Sequence[int]:
    """From the left. Where their names say nothing, the first is the source."""
    places = [_PLACE_OF[role] for peg in pegs if (role := role_in(peg)) is not None]
    if len(set(places)) == len(pegs):
        return places
    return (0, 2) if len(pegs) == 2 else range(len(pegs))
