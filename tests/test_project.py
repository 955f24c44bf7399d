import ast
import doctest
import graphlib
import json
import re

from support import ROOT

from hanoi.match.match import Way

LAYERS = [
    "resources",
    "printable",
    "rules",
    "solver",
    "match",
    "people",
    "text",
    "formats",
    "homework",
    "storage",
    "ui.stage",
    "ui.widgets",
    "ui.destinations",
    "ui.setup",
    "ui.play",
    "ui.results",
    "ui.solo",
    "ui.classroom",
    "ui.desk",
    "ui.routes",
    "ui.app",
    "cli",
]
PURE = ("rules", "solver", "match", "people")
PURE_MAY_IMPORT = {
    "abc",
    "bisect",
    "collections",
    "difflib",
    "enum",
    "functools",
    "hanoi",
    "itertools",
    "math",
    "msgspec",
    "re",
    "typing",
    "unicodedata",
}


SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in (ROOT / "hanoi").rglob("*.py")
}


def imports_of(tree):
    """Also those inside functions and under TYPE_CHECKING."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would escape these checks"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


IMPORTS = {module: set(imports_of(tree)) for module, tree in SOURCES.items()}


def layer_of(module):
    return next((layer for layer in LAYERS if f"{module}.".startswith(f"hanoi.{layer}.")), None)


def imported_by(*layers):
    return {name for module in IMPORTS if layer_of(module) in layers for name in IMPORTS[module]}


def test_each_layer_imports_only_from_those_above_it():
    assert {m for m in SOURCES if not layer_of(m)} == {"hanoi", "hanoi.__main__", "hanoi.ui"}
    for index, layer in enumerate(LAYERS):
        used = {layer_of(name) for name in imported_by(layer) if name in SOURCES}
        assert used <= set(LAYERS[: index + 1]), layer


def test_no_files_import_each_other_in_a_circle():
    graphlib.TopologicalSorter(IMPORTS).prepare()


def test_only_the_ui_imports_pygame_and_the_first_layers_are_pure():
    others = [layer for layer in LAYERS if not layer.startswith("ui.")]
    assert not [name for name in imported_by(*others) if name.startswith("pygame")]
    assert {name.split(".")[0] for name in imported_by(*PURE)} <= PURE_MAY_IMPORT


def test_the_stage_knows_nothing_of_the_puzzle():
    assert not {layer_of(name) for name in imported_by("ui.stage")} & set(PURE)


def test_scenes_extend_only_scene_and_nothing_imports_them():
    for module, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and re.fullmatch(r"\w+Scene", node.name):
                assert [base.id for base in node.bases] == ["Scene"], node.name
            elif isinstance(node, ast.alias):
                assert not re.fullmatch(r"\w+Scene", node.name), module


def test_only_the_ways_own_files_test_which_way_it_is():
    """Elsewhere a way may be named, to choose it or as the key of a table."""

    def is_way(node):
        owner = getattr(getattr(node, "value", None), "id", "")
        return isinstance(node, ast.Attribute) and owner == "Way"

    def is_word(node):
        return any(
            isinstance(part, ast.Constant) and part.value in [*Way] for part in ast.walk(node)
        )

    for module, tree in SOURCES.items():
        for node in () if module.startswith("hanoi.match.ways") else ast.walk(tree):
            if isinstance(node, ast.Compare | ast.MatchValue):
                parts = [*ast.walk(node)]
                reads_way = any(getattr(part, "attr", "") == "way" for part in parts)
                tested = any(map(is_way, parts)) or (reads_way and is_word(node))
                assert not tested, f"{module}:{node.lineno}"


def test_gaps_and_paddings_come_from_the_theme():
    for module, tree in SOURCES.items():
        if not module.startswith("hanoi.ui.") or layer_of(module) == "ui.stage":
            continue
        for node in ast.walk(tree):
            name = getattr(getattr(node, "func", None), "attr", "")
            if name in ("inset", "rows", "columns") or name.startswith("cut_"):
                gaps = [getattr(gap, "operand", gap) for gap in node.args[name != "inset" :]]
                literal = any(isinstance(gap, ast.Constant) and gap.value for gap in gaps)
                assert not literal, f"{module}:{node.lineno}"


def test_the_examples_in_the_docs_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), False, encoding="utf-8")
    assert tried > 5 and not failed


def test_the_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_a_valid_ranking_is_shipped():
    shipped = json.loads((ROOT / "highscores.json").read_text(encoding="utf-8"))
    assert shipped["version"] == 1 and isinstance(shipped["results"], list)
