import ast
import doctest
import json
import re

from support import ROOT

LAYERS = ["rules", "solver", "match", "text", "formats", "storage", "ui", "cli"]
PURE_MAY_IMPORT = {
    "abc",
    "collections",
    "functools",
    "hanoi",
    "math",
    "re",
    "typing",
    "unicodedata",
}


def imports():
    for layer in LAYERS:
        for path in (ROOT / "hanoi" / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    yield from ((layer, alias.name.split(".")) for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield layer, node.module.split(".")


def test_each_layer_imports_only_from_those_above_it():
    for layer, module in imports():
        if module[0] == "hanoi":
            assert module[1] in ["resources", *LAYERS[: LAYERS.index(layer) + 1]], (layer, module)


def test_only_the_ui_imports_pygame_and_the_first_layers_are_pure():
    assert {layer for layer, module in imports() if module[0] == "pygame"} == {"ui"}
    assert {module[0] for layer, module in imports() if layer in LAYERS[:3]} <= PURE_MAY_IMPORT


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
