"""The ways to make a function, or else the whole program, solve a size: the most faithful first."""

import ast
from collections.abc import Iterator, Sequence
from itertools import product

from hanoi.homework.run.program import THIS, Function, Program, nodes, one_less, role_in
from hanoi.homework.run.sandbox import Plan
from hanoi.solver.recipe import SOURCE, SPARE, TARGET

_MOST_NUMBERS = 6
_PLACE_OF = {SOURCE: 0, SPARE: 1, TARGET: 2}
_SIZE, _TOWER = "_discs", "_list(_range(_discs, 0, -1))"  # as the harness has them
_NAMES, _STACKS = [*map(repr, "ABCD")], [_TOWER, "[]", "[]", "[]"]
# For a translated parameter of each type: the pegs that it may be given, or else a blank.
_LABELS: dict[str, list[Sequence[str]]] = {
    "": [_NAMES, "1234", _STACKS],
    "char": [[f"b{name}" for name in _NAMES]],
    "deque": [[f"{_TOWER}[::-1]", *_STACKS[1:]]],
    **{kind: [_NAMES] for kind in ("str", "enum")},
    **{kind: ["1234", "1234", "0123"] for kind in ("int", "uint")},
}
_NOTHING = {"int": "0", "uint": "0", "str": "''", "box": "[0]", "ptr": "[0]", "screen": "_screen"}
_NOTHING |= {"builder": "_screen", "bool": "True", "float": "0.0"}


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
        guesses = dict.fromkeys(
            _typed_guesses(function) if program.is_translated else _guesses(program, function)
        )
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
    for values in _NAMES, "1234", "0123", _STACKS:
        yield call(
            {peg: values[place] for peg, place in zip(needed, places_of(needed), strict=True)}
        )


def _typed_guesses(function: Function) -> Iterator[str]:
    """Each type of parameter that is passed round gets three pegs of its own."""
    types = dict.fromkeys(function.required, "") | function.types
    others = [param for param in function.required if param not in (function.size, THIS)]
    moved = [param for param in others if param in function.pegs or function.passes_round(param)]
    for this, way in product(types.get(THIS, "").split(" | "), range(3)):
        given = {param: _NOTHING.get(types[param], ("[]", "0", "[]")[way]) for param in others}
        for kind in {types[param] for param in moved}:
            pegs = [param for param in moved if types[param] == kind][:4]
            labels = _LABELS.get(kind, [_STACKS])
            places = zip(pegs, places_of(pegs), strict=True)
            given |= {peg: labels[way % len(labels)][place] for peg, place in places}
            for outer in function.outer_calls[: way == 0]:
                own = {peg: function.argument(outer, peg) for peg in pegs}
                if all(isinstance(value, ast.Constant) for value in own.values()):
                    given |= {peg: ast.unparse(value) for peg, value in own.items() if value}
        given |= {function.size or "": _SIZE, THIS: this}
        values = (f"{param}={value}" for param, value in given.items() if param and value)
        yield f"{function.name}({', '.join(values)})"


def places_of(pegs: Sequence[str]) -> Sequence[int]:
    """From the left. Where their names say nothing, the first is the source."""
    places = [_PLACE_OF[role] for peg in pegs if (role := role_in(peg)) is not None]
    if len(set(places)) == len(pegs):
        return places
    return (0, 2) if len(pegs) == 2 else range(len(pegs))
