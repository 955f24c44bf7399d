"""A class in a file, as the desk and the command line make it."""

import json
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import entry, open_stores, play_alone, play_out, settle

from hanoi.people.class_changes import Enrol, NameClass, SetTask
from hanoi.people.tasks import Task
from hanoi.people.who import Name
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import paths
from hanoi.storage.lab.teacher import Lab
from hanoi.storage.people import new_id
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.ranking.sync import RankingSync

PUPILS = ("Ana Pérez", "Luis Gil", "Zoë Ríos")
TWO = Puzzle.tower(2)


def edit(path, *changes):
    RankingSync(path).submit(*changes)


def make_class(path, *tasks, names=PUPILS, name="2º A", pin=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    edit(path, NameClass(name), Enrol([*map(Name, names)], new_id()))
    if pin:  # as a release left it
        whole = json.loads(path.read_bytes())
        path.write_text(json.dumps(whole | {"group": whole["group"] | {"pin": pin}}))
    for task in tasks:
        set_task(path, task)
    return path


def set_task(path, what):
    edit(path, SetTask(Task.of(what), new_id(), int(time.time())))


def played(path, name, discs=2, *, later=1, **fields):
    """By name alone, that many seconds from now."""
    whole = json.loads(path.read_bytes())
    moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() + later))
    if "replay" in fields:
        fields["moves"] = len(fields["replay"]) // 2
    turn = entry(f"turn-{len(whole['results'])}", name, discs, finished_at=moment, **fields)
    if "ending" in fields or "mode" in fields:
        turn["puzzle"] = f"classic:{'A' * turn.pop('discs')}-{'C' * discs}"
    whole["results"].append(turn)
    path.write_text(json.dumps(whole))


def book_of(path):
    """Of the file alone: reading it must not deliver what waits."""
    sync = RankingSync(path)
    sync.outbox.waiting = dict
    return sync.sync().marks


def states(path):
    book = book_of(path)
    return {p.label: [m.state for m in row] for p, row in zip(book.pupils, book.rows, strict=True)}


def look(game):
    """Until it has seen what other machines wrote."""
    for _ in range(3):
        game.wait(1)
        game.app.after_frame()
        game.settle()


def typed(game, text):
    game.press("ctrl+a")
    game.type(str(text))
    game.press("enter")
    game.settle()
    game.settle()


def named_in(folder, name):
    """The files that hold it."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if name.lower().encode() in path.read_bytes().lower()]


@contextmanager
def computer(name):
    """Another one, with folders and a name of its own. Its threads must be idle by the end."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANOI_HOME", str(paths.data_folder().with_name(name)))
        patch.setattr("socket.gethostname", lambda: name)
        yield


def share(path, folder):
    """Returns the notice."""
    folder.mkdir(exist_ok=True)
    return Path(Lab(LockedFile(path)).share(folder)[1].notice)


def visit(path):
    """As the desk does."""
    return Lab(LockedFile(path)).look()


def post(notice, name, discs=2, detours=0):
    """A game starts on this computer, a pupil finishes, and it closes. Returns the turn's id."""
    stores = settle(open_stores(notice))
    play_out(referee := play_alone(stores, name, discs=discs), detours)
    settle(stores).close()
    return referee.match.seats[0].turn.id


def killed_at(step, work):
    """Runs it in a child that dies at that file operation. Returns whether it lived."""
    if not (child := os.fork()):
        steps = iter(range(1, 1000))

        def or_die(operation):
            return lambda *a, **k: os._exit(1) if next(steps) == step else operation(*a, **k)

        try:
            for name in ("replace", "rename", "fsync", "unlink", "mkdir", "rmdir"):
                setattr(os, name, or_die(getattr(os, name)))
            work()
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] == 0


def after_each_kill(root, work):
    """Yields once for each file operation of the `work`, with the files as a kill left them."""
    shutil.copytree(root, start := root.with_name(f"{root.name}-start"))
    for step in range(1, 1000):
        for part in [*root.iterdir()]:
            shutil.rmtree(part) if part.is_dir() else part.unlink()
        shutil.copytree(start, root, dirs_exist_ok=True)
        lived = killed_at(step, work)
        yield step
        if lived:
            assert step > 4
            return


needs_fork = pytest.mark.skipif(os.name != "posix", reason="needs fork")
