# PyInstaller's recipe: two programs that share one folder of libraries. build.py runs it.
import json
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from pydantic_monty._binary import find_monty_binary

here, prepared = Path(SPECPATH), Path(sys.argv[1])
root = here.parent.parent
version = json.loads((prepared / "build.json").read_text(encoding="utf-8"))["version"]
WINDOWED = "Towers of Hanoi"  # "Hanoi" would be the same file as "hanoi" on Windows and macOS

# Commands are imported by name, so every module is listed, whether or not an import shows it.
ours = [
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
    for path in (root / "hanoi").rglob("*.py")
]
by_name = ["pygame.font", "pygame.mixer", "pygame.mixer_music", "pygame.scrap", "_cffi_backend"]
optional = ["openpyxl", "defusedxml.ElementTree", "pydantic_monty._binary", "prism", "tkinter.filedialog"]
optional += [f"tree_sitter_{name}" for name in ("c", "cpp", "java", "javascript")]
# Libraries take these up if they find them. The game needs none, and readline is under the GPL.
unwanted = ["PIL", "numpy", "lxml", "pandas", "setuptools", "pkg_resources", "readline"]
unwanted += [f"pygame.{name}" for name in ("docs", "examples", "tests", "pypm", "_freetype")]
# Prism adds this folder to its own path as it starts, so no import leads there.
native = Path(find_spec("prism").origin).with_name("_native")
speech = [(str(path), "prism/_native") for path in native.iterdir() if path.suffix != ".lib"]
datas = [(str(root / "assets"), "hanoi/_assets"), (str(prepared / "build.json"), "hanoi/_assets")]
if sys.platform == "linux":  # for the alert, which must work without the assets
    datas.append((str(root / "assets/fonts/DejaVuSansCondensed.ttf"), "."))

found = Analysis(
    [str(root / "hanoi" / "__main__.py"), str(here / "start_windowed.py")],
    pathex=[str(root)],
    hiddenimports=ours + by_name + optional,
    excludes=unwanted,
    binaries=[(find_monty_binary(), "."), *speech],
    datas=datas,
)
if missing := set(ours + optional) - {entry[0] for entry in found.pure} - {"hanoi.__main__"}:
    sys.exit(f"Not collected: {', '.join(sorted(missing))}")
# Every Linux desktop has these, and older copies would stop its graphics driver from loading.
desktop = ("libstdc++.so", "libgcc_s.so", "libX11.so", "libXau.so", "libXdmcp.so")
# So would an older GLib stop its Speech Dispatcher.
desktop += ("libglib-2.0.so", "libgthread-2.0.so", "libpcre2-8.so", "libpcre.so")
found.binaries = [entry for entry in found.binaries if not entry[0].startswith(desktop)]
if sys.platform == "win32":
    # There, SDL loads these only for kinds of picture and music that the game does not have.
    # Its mixer has Ogg Vorbis compiled in, and needs libogg only for Opus.
    spare = re.compile(r"(lib)?(tiff|webp|modplug|xmp|wavpack|opus|ogg|portmidi|freetype).*\.dll")
    kept = [entry for entry in found.binaries if not spare.fullmatch(Path(entry[0]).name)]
    linked = {name.lower() for entry in kept for name, _ in get_imports(entry[1])}
    found.binaries = [e for e in found.binaries if e in kept or Path(e[0]).name in linked]
found.datas = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
carried = {"native": found.binaries, "other": found.pure + found.scripts + found.datas}
sources = {kind: [e[1] for e in each if e[2] != "SYMLINK"] for kind, each in carried.items()}
(prepared / "carried.json").write_text(json.dumps(sources))
modules = PYZ(found.pure)
icon = {"win32": str(prepared / "icon.ico"), "darwin": str(prepared / "icon.icns")}.get(sys.platform)


def program(name, *, without, console):
    scripts = [script for script in found.scripts if script[0] != without]
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False
    )


folder = COLLECT(
    program("hanoi", without="start_windowed", console=True),
    program(WINDOWED, without="__main__", console=False),
    found.binaries,
    found.datas,
    name="Hanoi",
    upx=False,
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{WINDOWED}.app",
        icon=icon,
        version=version,
        bundle_identifier="hanoi-hotseat",
        # Either would otherwise be taken from the console program.
        info_plist={"CFBundleExecutable": WINDOWED, "LSBackgroundOnly": False},
    )
