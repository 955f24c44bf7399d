"""Gathers the licences of everything that a build carries, and stops it if one is missing."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path

from libraries import notices

Texts = dict[str, Path]  # by their place in the build's folder of licences

_LICENCE = re.compile(r"(licen[cs]e|copying|lgpl)(?!.*\.pyc?$)", re.IGNORECASE)
# The two come from one project, and only one of them carries its text.
_LICENSED_WITH = {"pydantic-monty-client": "pydantic-monty-runtime"}
_FOLDERS = dict.fromkeys(("pydantic-monty-client", "pydantic-monty-runtime"), "pydantic-monty")
_CITED = re.compile(r"/usr/share/common-licenses/[A-Za-z][\w.-]*\w")
_OURS = {
    "Hanoi.txt": "LICENSE",
    "fonts/OFL.txt": "assets/fonts/OFL.txt",
    "fonts/DejaVu.txt": "assets/fonts/LICENSE.txt",
}
# A package's own code, as opposed to a library that it has copied into its wheel.
_OWN_CODE = re.compile(r".*(\.pyd|\.(cpython-.*|abi3)\.so)|(lib)?prism\.\w+|monty(\.exe)?")
# The licence of Python for Windows has Microsoft's terms for these.
_MICROSOFT = re.compile(r"(vcruntime|msvcp|ucrtbase|api-ms-win-).*\.dll", re.IGNORECASE)


def write_licences(root: Path, folder: Path, carried: Mapping[str, list[str]]) -> None:
    """`carried` has the paths that the native files, and all the others, were taken from."""
    owners = _owners()
    used = {owners.get(_key(path)) for paths in carried.values() for path in paths}
    packages = {name: _package_texts(name) for name in (used | {"pyinstaller"}) if name}
    native = dict.fromkeys(("hanoi", "Towers of Hanoi"), packages["pyinstaller"])
    for path in map(Path, carried["native"]):
        texts = _native_texts(path, packages.get(owners.get(_key(path), ""), {}))
        native[path.name] = native.get(path.name, {}) | texts  # the grammars' files share a name
    if bare := sorted(name for name, texts in native.items() if not texts):
        sys.exit(f"No licence text for {', '.join(bare)}. Name it in .ci/program/libraries.py.")
    everything = {name: root / source for name, source in _OURS.items()} | _python_text()
    for texts in (*packages.values(), *native.values()):
        everything |= texts
    for name, source in everything.items():
        _copy(source, folder / name)
        if name.startswith("system/"):  # these name the long licences instead of repeating them
            for cited in _CITED.findall(source.read_text(encoding="utf-8")):
                _copy(Path(cited), folder / "system" / Path(cited).name)
    for package in packages:
        _write_crates(package, folder)
    notice = Path(__file__).with_name("NOTICE.txt").read_text(encoding="utf-8")
    lines = [f"{name}: {', '.join(native[name])}\n" for name in sorted(native, key=str.lower)]
    held = [
        f"{name}: {each.terms}. Copyright {each.holders}.\n"
        for name in sorted(native, key=str.lower)
        for each in notices(name)
    ]
    parts = (notice, "".join(held), "".join(lines))
    (folder / "NOTICE.txt").write_text("\n".join(parts), encoding="utf-8")


def _owners() -> dict[str, str]:
    return {
        _key(str(file.locate())): name
        for package in metadata.distributions()
        if (name := package.name.lower().replace("_", "-")) != "hanoi-hotseat"
        for file in package.files or ()
    }


def _key(path: str | Path) -> str:
    return os.path.normcase(os.path.abspath(path))


def _package_texts(package: str) -> Texts:
    texts: Texts = {}
    place = _FOLDERS.get(package, package)
    for file in metadata.files(_LICENSED_WITH.get(package, package)) or ():
        if file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses":
            texts["/".join((place, *file.parts[2:]))] = Path(file.locate())
        elif _LICENCE.match(file.name):
            texts[f"{place}/{file.name}"] = Path(file.locate())
    if not texts:
        sys.exit(f"{package} comes with no licence text.")
    return texts


def _native_texts(path: Path, of_its_package: Texts) -> Texts:
    if not of_its_package and (system := _system_texts(path)):
        return system
    texts = standard_texts(path.name, " AND ".join(each.terms for each in notices(path.name)))
    if _MICROSOFT.fullmatch(path.name):
        return _python_text()
    if _OWN_CODE.fullmatch(path.name):
        in_python = path.resolve().is_relative_to(Path(sys.base_prefix).resolve())
        return (of_its_package or (_python_text() if in_python else {})) | texts
    return texts


def _system_texts(path: Path) -> Texts:
    """On Linux, PyInstaller also takes the system's libraries that Python uses."""
    if not str(path).startswith(("/lib", "/usr/lib")) or not shutil.which("dpkg-query"):
        return {}
    inner = str(path).removeprefix("/usr")
    found = subprocess.run(["dpkg-query", "-S", inner, f"/usr{inner}"], capture_output=True)
    packages = re.findall(r"^([\w.+-]+):", found.stdout.decode(), re.MULTILINE)
    return {f"system/{name}.txt": Path("/usr/share/doc", name, "copyright") for name in packages}


def _python_text() -> Texts:
    for place in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if Path(place, name).is_file():
                return {"Python.txt": Path(place, name)}
    sys.exit("This Python comes with no licence text.")


def _write_crates(package: str, folder: Path) -> None:
    """A wheel made from Rust lists the crates that are compiled in, but has none of their texts."""
    lines = []
    for file in metadata.files(package) or ():
        if not file.name.endswith(".cyclonedx.json"):
            continue
        for crate in json.loads(file.read_binary())["components"]:
            if crate.get("scope") != "excluded":
                terms = " AND ".join(each["expression"] for each in crate.get("licenses", ()))
                for name, text in standard_texts(crate["name"], terms or "?").items():
                    _copy(text, folder / name)
                links = [link["url"] for link in crate.get("externalReferences", ())]
                facts = (f"{crate['name']} {crate['version']}", terms, crate.get("author"), *links)
                lines.append("\n    ".join(filter(None, facts)) + "\n")
    if lines:
        listing = folder / _FOLDERS.get(package, package) / f"{package}-crates.txt"
        listing.write_text("".join(lines), encoding="utf-8")


def standard_texts(owner: str, terms: str) -> Texts:
    names = set(re.findall(r"[^\s()]+", terms)) - {"AND", "OR", "WITH"}
    if unknown := names - set(_standard()):
        sys.exit(f"No licence text for {owner} ({', '.join(sorted(unknown))}).")
    return {f"standard/{name}.txt": _standard()[name] for name in sorted(names)}


@cache
def _standard() -> dict[str, Path]:
    """ScanCode's collection, by SPDX name."""
    key = re.compile(rb"^spdx_license_key: (\S+)", re.MULTILINE)
    return {
        found[1].decode(): Path(file.locate())
        for file in metadata.files("licensedcode-data") or ()
        if file.suffix == ".LICENSE" and (found := key.search(file.read_binary()))
    }


def _copy(source: Path, target: Path) -> None:
    if not source.is_file():
        sys.exit(f"The licence text {source} is missing.")
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
