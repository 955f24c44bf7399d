"""The program in a file that a pupil sends: a script, a notebook, or a page that they typed in."""

import ast
import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from hanoi.formats.decoding import decode_file
from hanoi.homework.pile import File
from hanoi.homework.run.program import parse
from hanoi.resources import asset_path
from hanoi.text.message import Problem
from hanoi.text.translator import about, languages

LONGEST_PROGRAM = 50_000
PYTHON = "python"
_LANGUAGES = {
    suffix: language
    for language, suffixes in {
        PYTHON: "py pyw ipynb",
        "java": "java",
        "c": "c",
        "c++": "cpp cc cxx",
        "javascript": "js mjs",
    }.items()
    for suffix in suffixes.split()
}
_TYPED_ONLINE = re.compile(r"(?s).*(?:_assignsubmission_onlinetext.*|_\d+_text)\.html")
_MAGIC = re.compile(r"(?m)^([ \t]*)(?=[%!] ?[%a-z]|pip |[\w.]+\?$)")
_NOT_PYTHON = re.compile(r"\s*%%(?!time|capture|writefile)")
_DEFINES = re.compile(r"(?m)^\s*def \w+ ?\(")
_UNPARSED = (SyntaxError, ValueError, RecursionError, MemoryError)


class Source(NamedTuple):
    """What is run has the same lines as what is shown."""

    shown: str
    run: str
    broken: SyntaxError | None = None  # in the first cell that is left out


def language_of(name: str) -> str | None:
    """Notepad may have added .txt."""
    return _LANGUAGES.get(name.lower().removesuffix(".txt").rpartition(".")[2])


def typed_online(name: str, page: str) -> str:
    """The text that a pupil typed into a platform's page. Any other file stays as it is."""
    if not _TYPED_ONLINE.fullmatch(name):
        return page
    page = re.sub(r"(?is)<(head|h1)\b.{0,2000}?</\1>", "", page)
    broken = re.sub(r"(?i)(?:<br ?/?>|</(?:p|div|li|pre)>)\n?", "\n", page)
    return html.unescape(re.sub(r"<[^<>]*>", "", broken)).replace("\xa0", " ")


def is_typed_online(name: str) -> bool:
    return bool(_TYPED_ONLINE.fullmatch(name))


def python_in(name: str, text: str) -> Source | None:
    """By its name, or else by its looks. Raises Problem."""
    if name.lower().endswith(".ipynb") or (text.lstrip().startswith("{") and '"cell_type"' in text):
        source = _notebook(text)
    elif language_of(name) == PYTHON or (
        _DEFINES.search(text[:LONGEST_PROGRAM]) and (is_typed_online(name) or _tree(text))
    ):
        source = Source(text, text)
    else:
        return None
    if len(source.shown) > LONGEST_PROGRAM:
        raise Problem("run.too_large", n=LONGEST_PROGRAM)
    return source


def _notebook(text: str) -> Source:
    """Its code, with a blank line between cells. Jupyter's own commands become comments."""
    try:
        found = (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code")
        cells = ["".join(cell["source"]).rstrip().replace("\r\n", "\n") for cell in found]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Problem("run.not_a_notebook") from None
    runs, broken, shown = list[str](), None, "\n\n".join(cells) + "\n"
    for cell in cells if len(shown) <= LONGEST_PROGRAM else ():
        code = _MAGIC.sub(lambda m: f"{m[1]}pass  # " if m[1] else "# ", cell)
        blank, above = "\n" * cell.count("\n"), sum(run.count("\n") + 2 for run in runs)
        try:
            parse("\n" * above + (code := blank if _NOT_PYTHON.match(cell) else code))
        except _UNPARSED as error:
            code, broken = blank, broken or (error if isinstance(error, SyntaxError) else None)
        runs.append(code)
    return Source(shown, "\n\n".join(runs) + "\n", broken)


def is_the_lessons(text: str, *kinds: str) -> bool:
    """Its answer (`lesson`) or its blanks (`starter`), whatever comments or spaces were added."""
    alike = [given for kind in kinds for given in _given(kind) if given.split("\n")[0] in text]
    tree = _tree(text) if alike else None
    return any(tree and ast.dump(tree) == ast.dump(parse(given)) for given in alike)


def is_a_starter(text: str) -> bool:
    """Filled in or not."""
    return any(given.rstrip().rpartition("\n")[2] in text for given in _given("starter"))


@cache
def _given(kind: str) -> list[str]:
    texts = []
    for code in languages():
        path = asset_path("text", code, about(code)[f"language.{kind}_file"])
        with open(path, encoding="utf-8") as file:
            texts.append(file.read())
    return texts


def _tree(text: str) -> ast.Module | None:
    with suppress(*_UNPARSED):
        return parse(text) if len(text) <= LONGEST_PROGRAM else None
    return None


def is_support(file: File, others: Sequence[File]) -> bool:
    """Whether it is the lesson's, or is there for one of the others to import."""

    def text_of(one: File) -> str:
        with suppress(Problem):
            return decode_file(one.read()).text if language_of(one.parts[-1]) == PYTHON else ""
        return ""

    imported = {name for other in others if other != file for name in imports_in(text_of(other))}
    is_imported = file.parts[-1].removesuffix(".py") in imported
    return bool(others[1:]) and (is_imported or is_the_lessons(text_of(file), "lesson", "starter"))


def imports_in(text: str) -> set[str]:
    return {module for node in _imports(text) for module in _modules(node)}


def _imports(text: str) -> list[ast.Import | ast.ImportFrom]:
    found = ast.walk(tree) if "import" in text and (tree := _tree(text)) else ()
    return [node for node in found if isinstance(node, ast.Import | ast.ImportFrom)]


def _modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    """Without their packages."""
    paths = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
    return [path.rpartition(".")[2] for path in paths]


def linked(name: str, texts: Mapping[str, str]) -> dict[str, str]:
    """A program after the modules that it imports, to be run as one text. Each keeps its columns.

    Modules that give one name two meanings cannot be, and are left to fail as imports.
    """
    order: dict[str, str] = {}

    def add(module: str, importers: tuple[str, ...]) -> None:
        for other in sorted(imports_in(texts[module]) & texts.keys() - {module, *importers}):
            add(other, (module, *importers))
        text = _without_imports(texts[module], texts.keys() - {module})
        order.setdefault(module, text.replace("__name__", '"module"') if importers else text)

    add(name, ())
    names = [each for text in order.values() for each in {*_top_names(text)} - {"main"}]
    return order if len(names) == len({*names}) else {name: texts[name]}


def _top_names(text: str) -> Iterator[str]:
    for node in tree.body if (tree := _tree(text)) else ():
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name


def _without_imports(text: str, modules: set[str]) -> str:
    lines, prefixes = text.split("\n"), []
    for node in _imports(text):
        own = [alias for alias in node.names if alias.name.rpartition(".")[2] in modules]
        if _modules(node)[0] in modules:
            kept = [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname]
        elif own:
            prefixes += [alias.asname or alias.name for alias in own]
            kept = [f"import {ast.unparse(alias)}" for alias in node.names if alias not in own]
        else:
            continue
        first, last = node.lineno - 1, node.end_lineno or node.lineno
        statement = lines[first][: node.col_offset] + "; ".join(kept or ["pass"])
        lines[first:last] = [statement, *[""] * (last - first - 1)]
    text = "\n".join(lines)
    for prefix in prefixes:
        named = rf"(?<![\w.]){re.escape(prefix)}\.(\w+)"
        text = re.sub(named, lambda found: found[1].ljust(len(found[0])), text)
    return text
