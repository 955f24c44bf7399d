"""A pupil's files that import each other, as the one text that the sandbox runs."""

import ast
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from hanoi.formats.decoding import decode_file
from hanoi.homework.given import is_the_lessons
from hanoi.homework.pile import File
from hanoi.homework.run.program import nodes
from hanoi.homework.sources import PYTHON, Source, language_of, tree_of, without_future
from hanoi.text.message import Problem

_PROSE = re.compile(r'(?s)//[^\n]*|/\*.*?\*/|"[^"\n]*"')


def is_support(file: File, others: Sequence[File]) -> bool:
    """Whether it is the lesson's, or is there for one of the others to import."""

    def text_of(one: File) -> str:
        with suppress(Problem):
            return decode_file(one.read()).text if language_of(one.parts[-1]) == PYTHON else ""
        return ""

    imported = {name for other in others if other != file for name in imports_in(text_of(other))}
    is_imported = file.parts[-1].removesuffix(".py") in imported
    return bool(others[1:]) and (is_imported or is_the_lessons(text_of(file)))


def imports_in(text: str) -> set[str]:
    return {module for node in _imports(text) for module in _modules(node)}


def _imports(text: str) -> list[ast.Import | ast.ImportFrom]:
    found = nodes(ast.stmt, tree) if "import" in text and (tree := tree_of(text)) else ()
    return [node for node in found if isinstance(node, ast.Import | ast.ImportFrom)]


def _modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    """Without their packages."""
    paths = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
    return [path.rpartition(".")[2] for path in paths]


def used_by(module: str, sources: Mapping[str, Source]) -> set[str]:
    """The pupil's other files that it imports or, in Java, whose class it names."""
    source = sources[module]
    alike = {name for name, other in sources.items() if other.language == source.language}
    words = re.findall(r"\w+", _PROSE.sub("", source.run)) if source.language == "java" else ()
    return (imports_in(source.run) if source.language == PYTHON else {*words}) & alike - {module}


def linked(name: str, sources: Mapping[str, Source]) -> dict[str, str]:
    """A program after the modules that it imports. Each keeps its lines and its columns.

    Modules that give one name two meanings cannot be joined, and are left to fail as imports.
    """
    order: dict[str, str] = {}
    texts = {module: source.run for module, source in sources.items()}

    def add(module: str, importers: tuple[str, ...]) -> None:
        for other in sorted(used_by(module, sources) - {*importers}):
            add(other, (module, *importers))
        text = without_future(_without_imports(texts[module], texts.keys() - {module}))
        order.setdefault(
            module, re.sub("([\"'])__main__", r"\1imported", text) if importers else text
        )

    add(name, ())
    return order if len(order) > 1 and not _clash([*order.values()]) else {name: texts[name]}


def _clash(texts: list[str]) -> bool:
    """Whether two of them set a name that some function has, or reads from outside it."""
    names, in_functions = list[str](), set[str]()
    for tree in filter(None, map(tree_of, texts)):
        defined = [n for n in tree.body if isinstance(n, ast.FunctionDef | ast.ClassDef)]
        rest = [name for n in tree.body if n not in defined for name in nodes(ast.Name, n)]
        names += {n.name for n in defined} | {n.id for n in rest if isinstance(n.ctx, ast.Store)}
        for node in defined:
            inner = nodes(ast.Name, node)
            local = {n.id for n in inner if isinstance(n.ctx, ast.Store)}
            local |= {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}
            in_functions |= {node.name, *(n.id for n in inner)} - local
    return any(names.count(name) > 1 for name in in_functions - {"main"})


def _without_imports(text: str, modules: set[str]) -> str:
    lines, prefixes = text.encode(errors="replace").split(b"\n"), []  # a node's columns count bytes
    for node in reversed(_imports(text)):
        own = [alias for alias in node.names if alias.name.rpartition(".")[2] in modules]
        if _modules(node)[0] in modules:
            kept = [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname]
        elif own:
            prefixes += [alias.asname or alias.name for alias in own]
            kept = [f"import {ast.unparse(alias)}" for alias in node.names if alias not in own]
        else:
            continue
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        statement = before + "; ".join(kept or ["pass"]).encode() + after
        lines[first : last + 1] = [statement, *[b""] * (last - first)]
    text = b"\n".join(lines).decode()
    for prefix in prefixes:
        named = rf"(?<![\w.]){re.escape(prefix)}\.(\w+)"
        text = re.sub(named, lambda found: found[1].ljust(len(found[0])), text)
    return text
