import itertools
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from support import HANOI

from hanoi import solve
from hanoi.formats import solution
from hanoi.solver.recursion import outer_call

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


def plain_trace(discs, source, target):
    pegs = {"A": [], "B": [], "C": [], source: list(range(discs, 0, -1))}
    lines = []

    def show():
        lines.extend(f"{p}>>" + "".join(f"{d:^3}" for d in pegs[p]) for p in "ABC")

    def call(n, start, end, spare):
        lines.append(f"==============>> HANOI! N={n}")
        if n > 1:
            call(n - 1, start, spare, end)
        pegs[end].append(pegs[start].pop())
        lines.append("--> MOVING DISC!")
        show()
        if n > 1:
            call(n - 1, spare, end, start)

    show()
    call(discs, source, target, *set("ABC") - {source, target})
    lines.append("FINAL TOWERS!")
    show()
    return "\n".join([*lines, f"NUMBER OF MOVEMENTS DONE: {2**discs - 1}", ""])


@pytest.mark.parametrize("discs", [1, 2, 13, 14, 15, 16])
def test_the_move_list_and_json_are_the_recursion(run, discs):
    moves = list(solve(discs, "C", "A"))
    listed = run("solve", discs, "--from", "c")[1].splitlines()
    assert listed == ["Move disc {} from {} to {}".format(*move) for move in moves]
    assert run("solve", discs, "--from", "c", "--format", "json")[1].splitlines() == [
        json.dumps({"move": k, "disc": disc, "from": source, "to": target})
        for k, (disc, source, target) in enumerate(moves, 1)
    ]


@pytest.mark.parametrize("pegs", list(itertools.permutations("ABC", 2)))
@pytest.mark.parametrize("discs", [1, 3, 9, 10, 12])
def test_the_trace_is_the_plain_recursive_trace(run, discs, pegs):
    code, out, err = run("solve", discs, "--from", pegs[0], "--to", pegs[1], "--format", "trace")
    assert (code, err) == (0, "")
    assert out.split("\n") == plain_trace(discs, *pegs).split("\n")


def test_the_20_disc_trace_has_its_known_length():
    chunks = solution.trace(outer_call(20, "A", "B"))
    assert sum(len(data) for data, _ in chunks) == 122_685_514


def test_the_summary_is_the_trace_without_calls_and_moves(run):
    trace = plain_trace(11, "A", "B").split("\n")
    summary = run("solve", 11, "--to", "B", "--format", "summary")[1]
    assert summary.split("\n") == trace[:3] + trace[-6:]
    assert summary.startswith("A>>11 10  9  8 ")
    assert run("solve", 64, "--format", "summary")[1].endswith(f"DONE: {2**64 - 1}\n")


def test_one_move(run):
    assert run("solve", 64, "--at", 2**63)[1] == "Move disc 64 from A to C\n"
    assert run("solve", 2, "--at", 1, "--format", "summary")[1] == "A>> 2 \nB>> 1 \nC>>\n"
    assert json.loads(run("solve", 2, "--at", 3, "--format", "json")[1])["move"] == 3


@pytest.mark.parametrize(("style", "waits"), [("trace", 14), ("moves", 7), ("json", 7)])
def test_a_delay_follows_each_call_and_move(run, monkeypatch, style, waits):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    slowly = run("solve", 3, "--format", style, "--delay", "0,5")
    assert slowly == run("solve", 3, "--format", style)
    assert slept == [0.5] * waits


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *(
            (f"solve {discs}", "from 1 to 64")
            for discs in ("0", "-3", "2.5", "65", "x", "9" * 5000)
        ),
        ("solve", "DISCS is missing"),
        ("solve 3 --to a", "both A"),
        ("solve 3 --from D", "A, B, C"),
        ("solve 3 --at 8", "from 1 to 7"),
        ("solve 3 --at 0", "from 1 to 7"),
        ("solve 3 --delay nan", "from 0 to 3600"),
        ("solve 3 --format xml", "moves, trace"),
        ("solve 3 --to", "needs a value"),
        ("solve 0 --lang es", "de 1 a 64"),
        ("solve 3 --fast --lang=es", "desconocido"),
        ("sing", "not a command"),
        ("play --discs 13", "from 1 to 12"),
        ("play --player " + "x" * 81, "too long"),
        ("play --size big", "1024x768"),
        ("play --roster missing.csv", "no such file"),
        ("demo 65", "from 1 to 64"),
        ("demo --display 9", "does not exist"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_usage_gets_one_line_and_exit_2(run, words, cause):
    code, out, err = run(*words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "command",
    ["", "play", "demo", "solve", "check", "scores"]
    + [f"scores {word}" for word in ("import", "export", "rename", "remove", "new-season")],
)
def test_every_command_has_help(run, capfd, command, language):
    with pytest.raises(SystemExit, match="0"):
        run(*command.split(), "--lang", language, "--help")
    assert capfd.readouterr().out.startswith({"en": "usage: hanoi", "es": "uso: hanoi"}[language])


@pytest.mark.parametrize("words", [["solve", "1"], ["scores"], ["check", "missing"]])
def test_terminal_commands_do_not_import_pygame(words):
    program = f"import sys, hanoi.cli; hanoi.cli.main({words}); print('pygame' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.endswith("False\n")


def test_a_pipe_gets_the_same_bytes_as_a_file(run):
    piped = subprocess.run([*HANOI, "solve", "17"], capture_output=True, text=True, check=True)
    assert piped.stdout.split("\n") == run("solve", 17)[1].split("\n")


@posix_only
@pytest.mark.parametrize(("stop", "code"), [("close", 0), ("interrupt", 130)])
def test_an_endless_run_ends_quietly(stop, code):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def obey_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*HANOI, "solve", "64"], preexec_fn=obey_ctrl_c, **pipes) as process:
        assert process.stdout.readline() == b"Move disc 1 from A to B\n"
        process.stdout.close() if stop == "close" else process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (code, b"")


@posix_only
def test_a_long_run_shows_progress_on_a_terminal():
    ours, theirs = os.openpty()
    process = subprocess.Popen([*HANOI, "solve", "64"], stdout=subprocess.DEVNULL, stderr=theirs)
    os.close(theirs)
    try:
        assert b"of 18,446,744,073,709,551,615 moves" in os.read(ours, 1000)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
