import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import HANOI

from hanoi.cli import main, streams

ILLEGAL = "A -> C\nA -> C\n"


@pytest.mark.parametrize("absent", ["stdin", "stdout", "stderr", "stdin stdout stderr"])
@pytest.mark.parametrize(
    ("words", "code"),
    [("solve 3", 0), ("scores", 0), ("check wrong.txt", 1), ("check none.txt", 2), ("solve x", 2)],
)
def test_an_absent_stream_changes_no_exit_code(absent, words, code):
    Path("wrong.txt").write_text(ILLEGAL)
    gone = "; ".join(f"sys.{name} = sys.__{name}__ = None" for name in absent.split())
    script = f"import sys; {gone}; from hanoi.cli import main; sys.exit(main())"
    done = subprocess.run([sys.executable, "-c", script, *words.split()], capture_output=True)
    assert done.returncode == code and b"Traceback" not in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize(("words", "code"), [("solve 64 >&-", 0), ("check <&-", 2), ("x 2>&-", 2)])
def test_a_stream_that_the_shell_closed(words, code):
    done = subprocess.run(["sh", "-c", f'"$@" {words}', "sh", *HANOI], capture_output=True)
    assert done.returncode == code and b"Traceback" not in done.stderr


@pytest.mark.parametrize(("words", "code"), [("solve 3", 0), ("check wrong.txt", 1)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, capsys, words, code):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    Path("wrong.txt").write_text(ILLEGAL)
    monkeypatch.setattr(streams, "_ON_WINDOWS", True)
    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", closed)
        patch.setattr(sys.stdout.buffer, "write", closed)
        assert main(words.split()) == code
    assert not capsys.readouterr().err


def test_redirected_output_keeps_cyrillic_names(monkeypatch):
    for name in ("Мария.txt", "Иван.txt"):
        Path(name).write_text("A -> C\n")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    as_on_windows = "import sys; sys.stdout.reconfigure(encoding='cp1252')"
    script = f"{as_on_windows}; from hanoi.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "check", "*.txt"], capture_output=True)
    assert "Мария.txt" in done.stdout.decode()
