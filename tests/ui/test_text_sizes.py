"""Text takes its size from the theme's scale, or from the box or picture that it is part of."""

import ast

from support import ROOT

from hanoi.ui.stage.draw.theme import Size

TREES = {path: ast.parse(path.read_bytes()) for path in (ROOT / "hanoi" / "ui").rglob("*.py")}


def size_places():
    """Each function that takes a text size, and where among its arguments."""
    for tree in TREES.values():
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                own = [arg for arg in node.args.args if arg.arg != "self"]
                if "size: float" in (written := [*map(ast.unparse, own)]):
                    yield node.name, written.index("size: float")


def sizes_in(tree, places):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            yield from (arg for n, arg in enumerate(node.args) if (name, n) in places)
            yield from (keyword.value for keyword in node.keywords if keyword.arg == "size")
        elif isinstance(node, ast.arguments):
            defaults = [*[None] * (len(node.args) - len(node.defaults)), *node.defaults]
            pairs = zip(node.args + node.kwonlyargs, defaults + node.kw_defaults, strict=True)
            yield from (value for arg, value in pairs if value and arg.arg == "size")


def bare_numbers(node, tree, seen=()):
    match node:
        case ast.Constant(int() | float()):
            yield node
        case ast.IfExp(_, one, other):
            yield from bare_numbers(one, tree, seen)
            yield from bare_numbers(other, tree, seen)
        case ast.Call(ast.Name("min" | "max"), parts):
            for part in parts:
                yield from bare_numbers(part, tree, seen)
        case ast.Name(name) if name not in seen:
            for value in assigned(name, tree):
                yield from bare_numbers(value, tree, (*seen, name))


def assigned(name, tree):
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(target)], value) if target == name:
                yield value
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = zip(targets, values, strict=False)
                yield from (value for target, value in pairs if ast.unparse(target) == name)


def test_no_text_has_a_bare_number_for_its_size():
    places = set(size_places())
    assert ("text", 2) in places and len(Size) <= 8
    assert not {
        f"{path.name}:{number.lineno}"
        for path, tree in TREES.items()
        if path.name != "canvas.py"  # which works in pixels and bytes
        for size in sizes_in(tree, places)
        for number in bare_numbers(size, tree)
    }
