"""Drives that come and go, and folders that several accounts use."""

import os
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from filelock import FileLock
from support import FIXTURES, book_of, entry, open_stores, private_folder, stored, write_ranking

from hanoi.people.changes import TakeIn
from hanoi.storage import paths
from hanoi.storage.ranking.outbox import Outbox
from hanoi.storage.ranking.sync import RankingSync

needs_links = pytest.mark.skipif(os.name != "posix", reason="needs links")
needs_accounts = pytest.mark.skipif(os.name != "posix" or os.geteuid(), reason="needs root")


def save(path, result_id):
    ranking_sync = RankingSync(path)
    ranking_sync.outbox.put(book_of(entry(result_id)))
    return [notice.key for notice in ranking_sync.sync().notices]


def ids(path):
    return [item["id"] for item in stored(path)]


@pytest.fixture
def mapped(tmp_path):
    """A ranking on drive S, which resolves to the server only while it is connected."""
    (tmp_path / "server").mkdir()
    return tmp_path / "S" / "highscores.json"


def connect(mapped):
    mapped.parent.symlink_to(mapped.parent.with_name("server"))


@needs_links
@pytest.mark.parametrize("through_a_link", [False, True])
def test_results_from_when_the_drive_was_away_are_delivered(run, mapped, through_a_link):
    name = Path("link.json").absolute() if through_a_link else mapped
    if through_a_link:
        name.symlink_to(mapped)
    shutil.copytree(FIXTURES / "6971554" / "waiting", private_folder(name) / "waiting")
    assert save(name, "new") == ["ranking.no_folder", "ranking.waiting"]
    connect(mapped)
    assert run("scores", "--scores", "other.json")[0] == 0 and not os.path.exists("other.json")
    assert run("scores", "--scores", name)[0] == 0 and len(ids(mapped)) == 3
    assert not list(paths.data_folder().rglob("waiting/*"))


@needs_links
def test_they_are_delivered_under_the_servers_name_too(mapped, tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "_DRIVES", [str(tmp_path / "R"), str(mapped.parent)])
    save(mapped, "ours")
    save(tmp_path / "R" / mapped.name, "another drive's")
    connect(mapped)
    RankingSync(mapped.resolve()).sync()
    assert ids(mapped) == ["ours"]


@needs_links
@pytest.mark.parametrize("connected_first", [False, True])
def test_a_match_goes_on_whether_or_not_the_drive_is_there(mapped, connected_first):
    if connected_first:
        connect(mapped)
    (folder := private_folder(mapped.resolve())).mkdir(parents=True)
    shutil.copy(FIXTURES / "v1" / "match.json", folder)
    open_stores(paths.ranking_path(str(mapped))).close()
    mapped.parent.unlink() if connected_first else connect(mapped)
    assert open_stores(paths.ranking_path(str(mapped))).saved.left


def test_a_missing_folder_is_told_of(run, mapped, monkeypatch):
    code, out, err = run("scores", "--scores", mapped)
    assert (code, out) == (0, "") and "folder is missing" in err
    assert "folder is missing" in run("scores", "new-season", "--scores", mapped)[2]
    stores = open_stores(mapped)
    stores.ranking.refresh_soon()
    stores.wait()
    assert [notice.key for notice in stores.notices] == ["ranking.no_folder"]
    monkeypatch.delenv("HANOI_SCORES")  # the user's own folder is not there at first either
    assert "is missing" not in run("scores")[2]


@pytest.fixture
def shared(ranking):
    save(ranking, "warm-up")  # imports what another account might not be able to read
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        (folder := Path(name).resolve() / "shared").mkdir()
        os.chown(folder, 0, 4000)
        yield folder / "highscores.json"


@contextmanager
def account(user, shared, umask=0o022):
    groups, old_umask = os.getgroups(), os.umask(umask)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANOI_HOME", str(shared.parent.with_name(str(user))))
        os.setgroups([4000])
        os.setresgid(user, user, 0)
        os.setresuid(user, user, 0)
        try:
            yield
        finally:
            os.setresuid(0, 0, 0)
            os.setresgid(0, 0, 0)
            os.setgroups(groups)
            os.umask(old_umask)


@needs_accounts
@pytest.mark.parametrize("umask", [0o022, 0o077], ids=oct)
@pytest.mark.parametrize("mode", [0o777, 0o770, 0o2775, 0o1777, 0o1770], ids=oct)
def test_every_account_can_save(shared, mode, umask):
    shared.parent.chmod(mode)
    for number, user in enumerate([4001, 4002, 4003, 4001]):
        with account(user, shared, umask):
            assert save(shared, str(number)) == []
    assert ids(shared) == list("0123") and not list(shared.parent.glob(".*"))


@needs_accounts
def test_a_sticky_folder_has_the_same_lock_as_any_other(shared):
    shared.parent.chmod(0o1777)
    with FileLock(f"{shared}.lock", mode=0o666), account(4001, shared):
        ranking_sync = RankingSync(shared, lock_seconds=0.05)
        ranking_sync.outbox.put(book_of(entry("a")))
        assert ranking_sync.sync().notices[0].key == "ranking.locked"


@needs_accounts
@pytest.mark.parametrize("sticky", [False, True])
def test_a_ranking_that_the_first_release_made(shared, sticky):
    shared.parent.chmod(0o1777 if sticky else 0o777)
    with account(4001, shared):
        write_ranking(shared, [])
    with account(4002, shared):
        assert save(shared, "b") == ["file.other_account", "ranking.waiting"] * sticky
    with account(4001, shared):
        save(shared, "a")
    with account(4002, shared):
        assert save(shared, "c") == []
    assert sorted(ids(shared)) == list("abc")


@needs_accounts
@pytest.mark.parametrize("fatal_step", range(1, 7))
def test_a_save_cut_short_in_a_sticky_folder_leaves_the_old_or_the_new(shared, fatal_step):
    def or_die(_):
        if next(steps) == fatal_step:
            raise KeyboardInterrupt

    shared.parent.chmod(0o1777)
    steps = iter(range(1, 99))
    with account(4001, shared):
        save(shared, "a"), save(shared, "b")
    with account(4002, shared), pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(os, "fsync", or_die)
        RankingSync(shared).submit(TakeIn([book_of(entry("new"))]))
    with account(4003, shared):
        assert save(shared, "c") == []
    assert ids(shared) == (["a", "b", "c"] if fatal_step < 5 else ["a", "b", "new", "c"])


def test_results_of_one_second_are_delivered_in_the_order_they_came(tmp_path):
    outbox, seen = Outbox([tmp_path]), set()
    for number in range(8):
        outbox.put(book_of(entry(str(number))))
        (path,) = set((tmp_path / "waiting").iterdir()) - seen
        os.utime(path, (1e9 + number, 1e9 + number))
        seen.add(path)
    assert list(outbox.waiting()) == list("01234567")
