"""A sandbox that fails is the game's fault, and is reported once."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from handins import RIGHT, from_moodle

from hanoi.homework.run import sandbox, windows

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals and scripts")


def marked(run):
    from_moodle("in.zip", dict.fromkeys(["Ana Gil", "Eva Paz", "Luis Rey"], RIGHT))
    code, said, err = run("check", "--run", "--json", "in.zip")
    return code, [(row["cause"], row["mark"]) for row in map(json.loads, said.splitlines())], err


@pytest.mark.parametrize("binary", [None, pytest.param("#!/bin/sh\nexit 3\n", marks=posix_only)])
def test_one_that_cannot_start(run, monkeypatch, tmp_path, binary):
    monkeypatch.setenv("MONTY_BIN", str(path := tmp_path / "monty"))
    if binary:
        path.write_text(binary)
        path.chmod(0o755)
    code, rows, err = marked(run)
    assert (code, rows, err.count("no pupil's fault")) == (2, [(None, None)] * 3, 1)


@posix_only
@pytest.mark.parametrize(("deaths", "mark", "told"), [(1, 10, 0), (999, None, 1)])
def test_one_that_dies(run, monkeypatch, deaths, mark, told):
    session, left = sandbox.Sandbox._session, iter(range(deaths))

    @contextmanager
    def dying(self, times, **kind):
        with session(self, times, **kind) as opened:
            if next(left, None) is not None:
                os.kill(opened.worker_pid, signal.SIGKILL)
            yield opened

    monkeypatch.setattr(sandbox.Sandbox, "_session", dying)
    _, rows, err = marked(run)
    assert (rows, err.count("no pupil's fault")) == ([(None, mark)] * 3, told)


@pytest.mark.parametrize("has_console", [False, True])
def test_on_windows_the_worker_inherits_a_console_with_no_window(monkeypatch, has_console):
    kernel, start = MagicMock(), MagicMock()
    lender = start.return_value.__enter__.return_value
    lender.poll.return_value = None
    kernel.GetConsoleCP.return_value = 850 * has_console
    kernel.AttachConsole.side_effect = [0, 1]  # the lender takes a moment to start
    fake = SimpleNamespace(Popen=start, PIPE=subprocess.PIPE, DEVNULL=subprocess.DEVNULL)
    monkeypatch.setattr(windows, "subprocess", fake)
    windows.prepare(kernel, "monty.exe")
    kernel.SetDllDirectoryW.assert_called_once_with(sys.base_prefix)
    assert kernel.AttachConsole.call_count == 2 * (not has_console) == 2 * lender.kill.call_count
    assert all(call.kwargs["creationflags"] == 0x0800_0000 for call in start.call_args_list)
