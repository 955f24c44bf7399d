import os
import threading

import pytest
from formats.sample_turns import to_result
from support import entry, ranking_text, stored, write_ranking

from hanoi.match.ranking import Arrivals, Ranking
from hanoi.match.result import Result
from hanoi.people.who import Person
from hanoi.storage import files
from hanoi.storage.ranking import locked_file, sync
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.worker import Worker
from hanoi.text.message import Problem


class Onlooker:
    def __init__(self, path):
        self.notices, self.now = [], 0.0
        self.writer = Worker()
        self.live = LiveRanking(path, self.notices.append, self.writer)

    def look(self, times=1):
        """Returns whether anything new was seen."""
        changed = False
        for _ in range(times):
            self.live.watch()
            self.live.wait()
            self.now += 0.25
            changed |= self.live.collect(self.now)
        return changed

    def finish(self, result):
        self.live.keep(result, Person(result.who, result.who))
        self.writer.finish()

    @property
    def names(self):
        return [self.live.book.label(turn.who) for turn in self.live.scores.ranking.turns]


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "drive").mkdir()
    write_ranking(path := tmp_path / "drive" / "highscores.json", [entry("a")])
    return path


@pytest.fixture
def onlooker(shared):
    onlooker = Onlooker(shared)
    onlooker.look()
    yield onlooker
    onlooker.live.close()


@pytest.fixture
def reads(shared, monkeypatch):
    seen, read = [], files.read_bytes

    def counted(path, limit):
        seen.extend([path] * (path == shared))
        return read(path, limit)

    monkeypatch.setattr(files, "read_bytes", counted)
    return seen


def test_an_unchanged_file_is_not_read_again(onlooker, reads):
    onlooker.live.refresh_soon()
    assert not onlooker.look(20) and not reads


def test_its_own_delivery_is_not_read_back(onlooker, reads):
    onlooker.finish(to_result(entry("b", "Luis")))
    onlooker.look(5)
    assert onlooker.names == ["Ana", "Luis"] and len(reads) == 1


def test_a_replacement_of_the_same_size_and_time_is_seen(onlooker, shared):
    old = shared.stat()
    files.write_atomically(shared, ranking_text([entry("a", "Eva")]).encode())
    os.utime(shared, ns=(old.st_atime_ns, old.st_mtime_ns))
    assert onlooker.look() and onlooker.names == ["Eva"]


def test_the_same_results_written_again_are_not_news(onlooker, shared, reads):
    files.write_atomically(shared, shared.read_bytes())
    assert not onlooker.look() and reads


def test_only_the_changed_entries_are_replayed(onlooker, shared, monkeypatch):
    replayed = []
    monkeypatch.setattr(Result, "fault", property(lambda result: replayed.append(result.id)))
    write_ranking(shared, [entry("a"), entry("b")])
    onlooker.look()
    assert replayed == ["b"]


def test_a_change_that_lands_during_a_read_is_seen(onlooker, shared, monkeypatch):
    read = files.read_bytes

    def overtaken(path, limit):
        data = read(path, limit)
        monkeypatch.setattr(files, "read_bytes", read)
        write_ranking(shared, [entry("a"), entry("b", "Luis"), entry("c", "Eva")])
        return data

    write_ranking(shared, [entry("a"), entry("b", "Luis")])
    monkeypatch.setattr(files, "read_bytes", overtaken)
    onlooker.look(2)
    assert onlooker.names == ["Ana", "Luis", "Eva"]


def test_a_change_that_a_coarse_clock_hides_is_found_by_one_more_read(
    onlooker, shared, reads, monkeypatch
):
    monkeypatch.setattr(
        locked_file, "_stamp_of", lambda _: locked_file.Stamp(99, 2 * 10**9, 0, (0, 0))
    )
    monkeypatch.setattr(locked_file, "monotonic", lambda: onlooker.now)
    onlooker.look()
    write_ranking(shared, [entry("a", "Eva")])
    onlooker.look(40)
    assert onlooker.names == ["Eva"] and len(reads) == 2


def test_a_deleted_file_is_empty_until_it_returns(onlooker, shared):
    shared.unlink()
    assert onlooker.look() and onlooker.names == [] and not shared.exists()
    write_ranking(shared, [entry("b", "Luis")])
    assert onlooker.look() and onlooker.names == ["Luis"]


def test_a_drive_that_drops_out_keeps_its_results_and_is_told_of_once(onlooker, shared):
    away = shared.parent.rename(shared.parent.with_name("away"))
    onlooker.look(5)
    assert onlooker.names == ["Ana"]
    write_ranking(away / shared.name, [entry("b", "Luis")])
    away.rename(shared.parent)
    onlooker.look()
    assert onlooker.names == ["Luis"]
    assert [notice.key for notice in onlooker.notices] == ["ranking.no_folder"]


def test_a_failed_read_is_tried_again_and_told_of_once(onlooker, shared, monkeypatch):
    def failing(path, limit):
        raise Problem("file.unreadable", path=path, cause="") from OSError()

    write_ranking(shared, [entry("b", "Luis")])
    with monkeypatch.context() as patch:
        patch.setattr(files, "read_bytes", failing)
        onlooker.look(5)
    assert onlooker.names == ["Ana"] and len(onlooker.notices) == 1
    assert onlooker.look() and onlooker.names == ["Luis"]


def test_watching_never_repairs(onlooker, shared):
    shared.write_text(half := ranking_text([entry("a"), entry("b")])[:-30])
    onlooker.look(5)
    assert shared.read_text() == half and os.listdir(shared.parent) == [shared.name]


def test_a_stuck_drive_holds_no_step_and_piles_up_no_looks(onlooker, monkeypatch):
    freed, threads, stamp_of = threading.Event(), [], locked_file._stamp_of

    def stuck(path):
        threads.append(threading.current_thread())
        freed.wait(1)
        return stamp_of(path)

    monkeypatch.setattr(locked_file, "_stamp_of", stuck)
    for second in range(1, 6):
        onlooker.live.watch()
        onlooker.live.catch_up()
        onlooker.live.collect(second)
    freed.set()
    onlooker.live.wait()
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_slow_looks_do_not_put_off_a_waiting_result(onlooker, shared, monkeypatch):
    away = shared.parent.rename(shared.parent.with_name("away"))
    live, freed = onlooker.live, threading.Event()
    onlooker.finish(to_result(entry("b", "Luis")))
    onlooker.look()
    away.rename(shared.parent)
    monkeypatch.setattr(sync.RankingSync, "changed", lambda _: freed.wait(1) and False)
    live.watch()
    live.catch_up()
    live.collect(60)
    freed.set()
    live.wait()
    assert len(stored(shared)) == 2


def test_an_arrival_is_the_latest_whatever_its_clock_and_is_new_only_once():
    old, late = to_result(entry("a")), to_result(entry("b", finished_at="2020-01-01T00:00:00Z"))
    arrivals = Arrivals(lambda _: True)
    assert arrivals.take(Ranking([old])) == []
    assert arrivals.take(Ranking([old, late])) == [late] and arrivals.latest == late
    arrivals.take(Ranking())
    assert arrivals.take(Ranking([old, late])) == []
