"""Takes the error report of a crashed program, or of its compiler, out of its output."""

import re

from hanoi.homework.verdict import Cause

# Every report holds one of these, which are far quicker to look for than the pattern.
_HINTS = (
    *("rror", "xception", "Traceback", 'File "', "fault", "dumped", "overflow", "Violaci"),
    *("panic", "terminate called", "smashing", "Abort", "-107374", "322122", "^"),
)
_OPENING = re.compile(
    r"Traceback \(most recent call last\)|Exception in thread |Unhandled [Ee]xception"
    r"|Segmentation fault|Violación de segmento|Bus error|\(core dumped\)|terminate called"
    r"|\*\*\* stack smashing|[Ff]atal error|has overflowed its stack"
    r"|^\s*File \".*\", line \d+"
    r"|^(?:Uncaught |Caused by: )?[\w.$]{1,80}(?:Error|Exception)\b(?::|$)"
    r"|^(?:Uncaught )?Error: .*\b(?:main class|find module)|^panic: |^thread '.*' panicked"
    r"|^Aborted$|^Abort trap|^Stack overflow|^==\d+==ERROR|^.{0,200}\(\w+Error\)$"
    r"|^.{0,200}\.\w{1,4}[:(]\d+[:,\d]*\)?:? (?:fatal )?error\b"
    r"|^.{0,60}(?:exit code|return value|returned|code=) ?(?:-10737\d{5}|32212\d{5})"
)
_PLACE = re.compile(r"\S.{0,200}\.[cm]?[jt]s:\d+")  # Node names the file, then echoes the line
_CARETS = re.compile(r"[\s|~]*\^[\^~\s]*")
_OVERFLOW = re.compile(
    r"RecursionError|recursion depth|stack[ -]?overflow|call stack size|too much recursion"
    r"|stack level too deep|overflowed its stack|-1073741571|3221225725",
    re.IGNORECASE,
)


class ErrorReport:
    """A report may come before the moves, because a program's errors are not buffered."""

    def __init__(self) -> None:
        self.cause: Cause | None = None
        self._inside = self._echo_next = False

    def may_be_in(self, text: str) -> bool:
        return self._inside or any(hint in text for hint in _HINTS)

    def blank_out(self, lines: list[str]) -> None:
        for index, line in enumerate(lines):
            if self._echo_next:
                self._echo_next = False
                lines[index] = ""
            elif _PLACE.fullmatch(line):
                self._inside = self._echo_next = True
                lines[index] = ""
            elif self._inside and line[:1] in " \t" and not _OVERFLOW.search(line):
                if index and _CARETS.fullmatch(line):  # they point into a line of the source
                    lines[index - 1] = ""
                lines[index] = ""
            elif opening := _OPENING.search(line):
                self._inside = True
                self._echo_next = ".java:" in opening[0]
                overflow = self.cause == Cause.NO_BASE_CASE or _OVERFLOW.search(line)
                self.cause = Cause.NO_BASE_CASE if overflow else Cause.CRASHED
                # The report may follow a move that had no newline; a shell's note does not.
                follows = opening[0].startswith(("Traceback", "Exception in"))
                lines[index] = line[: opening.start()] if follows else ""
            else:
                self._inside = False
