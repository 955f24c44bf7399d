"""The `hanoi` command. Each subcommand is a module, imported only when it runs."""

import atexit
import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.cli import streams
from hanoi.cli.arguments import Parser, language_in
from hanoi.cli.version import add_version
from hanoi.text.message import Problem, os_cause
from hanoi.text.translator import Translator

COMMANDS = ("play", "demo", "solve", "check", "scores", "group", "desk", "open", "print", "menu")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["--file-dialog"]:  # how the built program shows one
        import_module("hanoi.ui.stage.platform.file_dialog").main(*words[1:])
        return 0
    if words == ["--count-speech-backends"] and hasattr(sys, "frozen"):  # for a build's try-out
        print(import_module("prism").Context().backends_count)
        return 0
    gc.set_threshold(20_000)  # collecting at every 700 new objects only slows the start
    atexit.register(gc.freeze)  # and collecting on the way out, the end
    streams.prepare()
    tr = Translator(language_in(words))
    code = 0
    try:
        code = _run(words, tr)
        sys.stdout.flush()
    except Problem as problem:
        streams.tell(f"hanoi: {tr.say(problem.message)}")
        return 2
    except KeyboardInterrupt:
        streams.drop(sys.stdout)
        return _INTERRUPTED
    except OSError as error:
        streams.drop(sys.stdout)
        if not streams.is_closed_pipe(error):
            streams.tell(f"hanoi: {tr('output.failed', cause=os_cause(error))}")
            return 2
    return code


def _run(words: list[str], tr: Translator) -> int:
    if words and not words[0].startswith("-"):
        name, *words = words
        if name not in COMMANDS:
            raise Problem("usage.unknown_command", word=name, choices=", ".join(COMMANDS))
        parser = Parser(f"hanoi {name}", tr(f"help.{name}"), tr)
    else:
        name = "play"
        listing = "\n".join(f"  {command:8}{tr(f'help.{command}')}" for command in COMMANDS)
        parser = Parser("hanoi", f"{tr('help.hanoi')}\n\n{listing}", tr)
        add_version(parser, tr)
    if name == "play":
        import_module("hanoi.ui.stage.platform.startup").import_msgspec()
    code: int = import_module(f"hanoi.cli.{name}").run(parser, words, tr)
    return code
