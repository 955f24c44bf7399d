"""The `hanoi` command. Each subcommand is a module, imported only when it runs."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.cli.arguments import Parser, language_in
from hanoi.text.message import Problem, os_cause
from hanoi.text.translator import Translator

COMMANDS = ("play", "demo", "solve", "check", "scores")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    tr = Translator(language_in(words))
    code = 0
    try:
        code = _run(words, tr)
        sys.stdout.flush()
    except Problem as problem:
        print(f"hanoi: {tr.say(problem.message)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        _drop_output()
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
    except OSError as error:
        _drop_output()
        print(f"hanoi: {tr('output.failed', cause=os_cause(error))}", file=sys.stderr)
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
    code: int = import_module(f"hanoi.cli.{name}").run(parser, words, tr)
    return code


def _drop_output() -> None:
    """Python would otherwise flush what is left on the way out, and block or complain."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
