"""One run of a rewritten program in pydantic-monty, which has no files, network or processes."""

import builtins
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from hanoi.homework.run.windows import prepare_for_worker
from hanoi.homework.verdict import Cause
from hanoi.resources import asset_path
from hanoi.text.message import Problem

if TYPE_CHECKING:
    from pydantic_monty import Monty, MontySession

# Of one run at up to _EASY_DISCS. Each further disc doubles all but the memory.
SECONDS, STEPS, CHARACTERS, MEMORY = 0.5, 50_000, 50_000, 128 << 20
_EASY_DISCS, MOST_DISCS = 6, 14
WORKERS = 2
_GRACE = 0.2  # seconds past its limit, after which the worker is killed
_DEEPEST, _SPARE_DEPTH, _FRAMES_A_CALL = 1000, 64, 4

_OWN_ERRORS = {
    *("AssertionError", "Exception", "IndexError", "KeyError", "UnboundLocalError"),
    *("ValueError", "ZeroDivisionError"),
}
_OWN_TYPE_ERROR = re.compile(
    r"required positional|positional arguments? but|only concatenate|exactly one argument|"
    r"'(?:str|NoneType|int)' and '(?:str|NoneType|int|list)'|'(?:int|str|NoneType)' object is not"
)


class SandboxProblem(Problem):
    """The game's fault, and no pupil's."""


class Plan(NamedTuple):
    """How to run a program. With no `function`, all that it prints counts."""

    discs: int
    function: int | None = None  # whose first call is watched
    fewer: int | None = 0  # that call is given so many fewer than `discs`, or else its own size
    guess: str = ""  # a call to make after the program, and to watch in place of its own
    number: int | None = None  # which of the program's numbers is changed to `discs`
    towers: bool = False  # whether lists such as [3, 2, 1] are given `discs` too


class Fault(NamedTuple):
    cause: Cause
    text: str = ""
    line: int | None = None


class Event(NamedTuple):
    """Of a traced run, with how much had been printed and how often a list had changed by then."""

    kind: Literal["line", "call", "return"]
    what: Any  # the line; the function's number and its values; the text of the result
    written: int
    moved: int


class Outcome(NamedTuple):
    outputs: tuple[str, ...] = ("",)  # where the moves may be: printed, returned, or gathered
    shifted: str = ""  # the moves of discs from list to list
    fault: Fault | None = None
    outer_fault: Fault | None = None  # the first at the top level, which may be of an import
    called_at: int | None = None  # the line, if the function was called
    own_size: int | None = None
    questions: int = 0
    has_stacks: bool = False
    killed: bool = False  # the sandbox itself ended the run, and nothing is known of it
    cut_short: bool = False  # a statement at the top level, by an error or by the harness
    pegs: tuple[str, ...] = ()  # as the call gave them; lists go by their letters in `shifted`
    pegs_are_lists: bool = False
    again: frozenset[int] = frozenset()  # the functions that were seen to call themselves
    same_pegs: int | None = None  # the line of its own call, if that gives two pegs one name
    events: Sequence[Event] = ()
    moved: Sequence[Sequence[Any]] = ()  # each change of a list: its id, and what was put in it


def scale(discs: int) -> int:
    return 1 << max(0, discs - _EASY_DISCS)


@contextmanager
def sandbox() -> Iterator["Sandbox"]:
    """Raises SandboxProblem where there is none."""
    bundle = getattr(sys, "_MEIPASS", None)
    binary = bundle and os.path.join(bundle, "monty.exe" if os.name == "nt" else "monty")
    # Or each run would search the disk for this tracing library, which the game does not use.
    sys.modules.setdefault("opentelemetry", None)  # type: ignore[arg-type]
    with _our_fault():
        from pydantic_monty import Monty, MontyError

        prepare_for_worker(binary)
        try:
            pool = Monty(
                binary_path=binary, max_processes=WORKERS, feed_duration_limit_grace=_GRACE
            ).__enter__()
        except MontyError as error:
            raise RuntimeError(error) from None
    try:
        yield Sandbox(pool)
    finally:
        pool.__exit__(None, None, None)


@contextmanager
def _our_fault() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise SandboxProblem("run.no_sandbox") from None
    except (ImportError, OSError, RuntimeError) as error:
        raise SandboxProblem("run.broken_sandbox", cause=str(error)) from None


class Sandbox:
    def __init__(self, pool: "Monty") -> None:
        self._pool = pool
        self._ready: dict[tuple[int, bool], bytes] = {}  # sessions that have read the harness

    def run(self, code: str, plan: Plan, *, main: bool) -> Outcome:
        """Each run starts afresh. Without `main`, the top level only defines and assigns.

        Raises SandboxProblem. A worker that dies is blamed on the program only if the next one
        dies of it too, while a program that does nothing runs.
        """
        with _our_fault():
            for _ in range(2):
                with suppress(RuntimeError):
                    return self._run(code, plan, main=main)
            self._run("", Plan(1), main=False)
        return Outcome(fault=Fault(Cause.UNSUPPORTED), killed=True)

    def _run(self, code: str, plan: Plan, *, main: bool) -> Outcome:
        """Raises RuntimeError if the worker dies."""
        from pydantic_monty import CollectString, MontyCrashedError, MontyError

        times = scale(plan.discs)
        given = plan._asdict() | {
            "main": main,
            "guess": bool(plan.guess),
            "forced": None if plan.fewer is None else plan.discs - plan.fewer,
            "steps": STEPS * times,
            "depth": min(_DEEPEST, _SPARE_DEPTH + (1 << plan.discs)),  # a loop may be a recursion
            "characters": CHARACTERS * times,
        }
        guess = (
            f"_marker.guessing = _marker.begin(True)\ntry: {plan.guess or 'pass'}\n"
            "except BaseException as _error: _marker.fail(_error)"
        )
        try:
            with self._session(times, is_translated="_speak(" in code) as session:
                report = session.feed_run(
                    "\n".join(("_discs = _marker.start(_plan)", code, guess, "_marker.report()")),
                    inputs={"_plan": given},
                    print_callback=CollectString(CHARACTERS),
                )
        except MontyError as error:
            name = type(inner := error.exception()).__name__
            if isinstance(error, MontyCrashedError):
                if not error.timed_out:
                    raise RuntimeError(error) from None
                name = "TimeoutError"
            return Outcome(fault=_fault([name, str(inner), _line_before(code, error)]), killed=True)
        try:
            return _outcome(report, code)
        except (LookupError, TypeError, ValueError):  # the program has meddled with the harness
            return Outcome(fault=Fault(Cause.UNSUPPORTED))

    @contextmanager
    def _session(self, times: int, *, is_translated: bool) -> Iterator["MontySession"]:
        """Reading the harness takes longer than most programs do, so that is done once."""
        with self._pool.checkout(
            limits={
                "max_feed_duration_secs": SECONDS * times,
                "max_memory": MEMORY,
                "max_recursion_depth": _DEEPEST * _FRAMES_A_CALL,
            },
            os_policy={"sleep": "zero", "random_start": {"seed": 0}},
        ) as session:
            if (kind := (times, is_translated)) in self._ready:
                session.load_session(self._ready[kind])
            else:
                for name in ("harness.py", "runtime.py")[: 1 + is_translated]:
                    with open(asset_path("sandbox", name), encoding="utf-8") as file:
                        session.feed_run(file.read())
                self._ready[kind] = session.dump()
            yield session


def _line_before(code: str, error: Any) -> int | None:
    """The pupil's line for syntax that the sandbox refuses."""
    frames = error.traceback() if hasattr(error, "traceback") else []
    count = frames[-1].line - 1 if frames else 0
    said = re.findall(r"_marker\.at\((\d+)\)", "\n".join(code.split("\n")[:count]))
    return int(said[-1]) if said else None


def _outcome(report: dict[str, Any], code: str) -> Outcome:
    gathered, taken, put = defaultdict(list), [], []
    for stack, *values in report["moved"]:
        if values:
            gathered[stack].append(str(values[0]))
            put.append((stack, str(values[0])))
        else:
            taken.append(stack)
    longest = max(gathered.values(), key=len, default=[])
    texts = report["returned"], "" if taken else "\n".join(longest), report["afterwards"]
    landed = [stack for stack, disc in put if stack in taken or disc.isdigit()]
    # Lists that are filled first hold the tower, so the moves are the last to be put.
    moves = list(zip(taken, landed[max(0, len(landed) - len(taken)) :], strict=False))
    stacks = [*dict.fromkeys(stack for move in moves for stack in move)]
    are_pegs = bool(stacks) and {*stacks} <= {*report["lists"]}
    letters = dict(zip(report["lists"] if are_pegs else stacks, "ABCD", strict=False))
    return Outcome(
        (str(report["printed"]), *map(str, filter(None, texts))),
        "".join(f"{letters[a]} -> {letters[b]}\n" for a, b in moves if len(stacks) <= 3),
        _fault(report["error"], code),
        _fault(report["outer_error"], code),
        report["called_at"] and int(report["called_at"]),
        report["own_size"] and int(report["own_size"]),
        int(report["questions"]),
        bool(taken),
        pegs=tuple(letters.values() if are_pegs else map(str, report["names"])),
        pegs_are_lists=are_pegs,
        again=frozenset(map(int, report["again"])),
        same_pegs=report["same_pegs"] and int(report["same_pegs"]),
        cut_short=bool(report["outer_error"]),
        events=[Event(*event) for event in report["events"]],
        moved=report["moved"],
    )


def _fault(error: list[Any] | None, code: str = "") -> Fault | None:
    if not error or error[0] == "over":
        return None
    name, text, line = str(error[0]), str(error[1])[:300], error[2] and int(error[2])
    if name in ("too_long", "TimeoutError", "MemoryError"):
        return Fault(Cause.TOO_LONG)
    if name == "RecursionError":
        return Fault(Cause.NO_BASE_CASE, f"{name}: {text}")
    cause = Cause.CRASHED if _is_pupils_own(name, text, code) else Cause.UNSUPPORTED
    return Fault(cause, f"{name}: {text}", line)


def _is_pupils_own(name: str, text: str, code: str) -> bool:
    """Whether CPython would have raised it too. In doubt, it would not."""
    quoted = re.findall(r"'(\w+)'", text)
    if name == "NameError":
        return (
            bool(quoted) and not hasattr(builtins, quoted[0]) and not re.match("__[a-z]", quoted[0])
        )
    if name == "AttributeError" and len(quoted) == 2:
        kind = {"NoneType": type(None)}.get(quoted[0]) or getattr(builtins, quoted[0], None)
        kind = object if f"class {quoted[0]}:" in code and "__" not in quoted[1] else kind
        return isinstance(kind, type) and not hasattr(kind, quoted[1])
    return name in _OWN_ERRORS or (name == "TypeError" and bool(_OWN_TYPE_ERROR.search(text)))
