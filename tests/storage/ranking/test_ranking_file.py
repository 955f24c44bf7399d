import errno
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st
from support import book_of, entry, people_in, ranking_text, stored, unsigned, write_ranking

from hanoi.formats import ranking_json
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import paths
from hanoi.storage.ranking.sync import RankingSync

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, links and file modes")

WRITER = """
import sys
from pathlib import Path
from hanoi.formats.book_json import book_of
from hanoi.match.result import Result
from hanoi.people.who import Person
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.ranking.sync import RankingSync
ranking_sync = RankingSync(Path(sys.argv[1]), lock_seconds=120)
for number in range(int(sys.argv[3])):
    key = f"{sys.argv[2]}-{number}"
    ranking_sync.outbox.put(book_of(Result(key, key, Puzzle.tower(1), 1), Person(key, key)))
    assert not ranking_sync.sync().notices
"""


def save(path, result_id="new", name="Ana", **options):
    ranking_sync = RankingSync(path, **options)
    ranking_sync.outbox.put(book_of(entry(result_id, name)))
    return ranking_sync.sync()


def ids(path):
    return [item["id"] for item in stored(path)]


def keys(scores):
    return [notice.key for notice in scores.notices]


@pytest.mark.parametrize("content", [None, "", " \n", '{"version": 1, "results": []}'])
def test_a_missing_or_empty_file_is_normal(ranking, content):
    if content is not None:
        ranking.write_text(content)
    assert keys(save(ranking)) == keys(save(ranking)) == []
    (ana,) = people_in(ranking)
    assert stored(ranking) == [entry("new", person=ana["id"])]


def test_which_file_is_the_ranking(tmp_path, monkeypatch):
    monkeypatch.setenv("HANOI_SCORES", "variable.json")
    assert paths.ranking_path("flag.json").name == "flag.json"
    assert paths.ranking_path().name == "variable.json"
    monkeypatch.delenv("HANOI_SCORES")
    assert paths.ranking_path().parent.name == "home"
    assert keys(save(paths.ranking_path())) == []
    Path("highscores.json").touch()
    assert paths.ranking_path() == (tmp_path / "highscores.json").resolve()


@pytest.mark.parametrize(
    ("count", "each"), [(3, 20), pytest.param(8, 50, marks=pytest.mark.exhaustive)]
)
def test_several_writers_lose_nothing(ranking, tmp_path, count, each):
    writers = [
        subprocess.Popen(
            [sys.executable, "-c", WRITER, str(ranking), str(number), str(each)],
            env=os.environ | {"HANOI_HOME": str(tmp_path / f"home{number // 2}")},
        )
        for number in range(count)
    ]
    assert [writer.wait(300) for writer in writers] == [0] * count
    assert len(ids(ranking)) == len(set(ids(ranking))) == count * each == len(people_in(ranking))


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("kills", [40, pytest.param(200, marks=pytest.mark.exhaustive)])
def test_kills_never_damage_the_file_or_lose_a_saved_result(ranking, kills):
    chance, reported = random.Random(4), {"first"}
    save(ranking, "first")
    for attempt in range(kills):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                for number in range(10_000):
                    if not save(ranking, key := f"{attempt}-{number}", key).waiting:
                        os.write(writing, f"{attempt}-{number} ".encode())
            finally:
                os._exit(1)
        os.close(writing)
        first = os.read(reading, 100) if attempt % 4 == 0 else b""
        time.sleep(chance.uniform(0, 0.02))
        os.kill(child, 9)
        os.waitpid(child, 0)
        with open(reading, "rb") as pipe:
            reported.update((first + pipe.read()).decode().split())
        assert reported <= set(ids(ranking))
    assert reported - {"first"} <= {person["name"] for person in people_in(ranking)}
    assert len(reported) > kills / 4 and len(ids(ranking)) == len(set(ids(ranking)))


@pytest.mark.parametrize(
    ("damage", "whole"),
    [
        (lambda text: text[:-40], ["a", "b"]),
        (lambda text: text.replace('"id": "b"', '"id" \0\0'), ["a", "c"]),
        (lambda text: text.replace("},", "}"), ["a", "b", "c"]),
        (lambda text: text[5:], ["a", "b", "c"]),
        (lambda text: text.replace("\n", "")[:-40], ["a", "b"]),
        (lambda text: json.dumps(json.loads(text), indent=2)[:-40], ["a", "b"]),
        (lambda text: text[:-40] + "\0" * 500, ["a", "b"]),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_whole_results_recovered(ranking, damage, whole):
    original = damage(ranking_text([entry(letter, "José") for letter in "abc"])).encode()
    ranking.write_bytes(original)
    (notice,) = save(ranking).notices
    assert notice.fields["copy"].read_bytes() == original
    assert ids(ranking) == [*whole, "new"]
    assert notice.fields["n"] == len(whole)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"version": 2, "results": []}', "file.newer"),
        ('{"version": 2, "resul', "file.newer"),
        ('{"version": "next", "results": []}', "ranking.unknown_version"),
        ('{"shopping": ["milk"]}', "ranking.foreign"),
        ("[" * 100_000, "ranking.too_deep"),
        ('{"results": ' + "[" * 40 + "]" * 40 + "}", "ranking.too_deep"),
    ],
    ids=lambda value: value[:25],
)
def test_a_file_that_is_not_understood_is_never_rewritten(ranking, content, cause):
    ranking.write_text(content)
    scores = save(ranking)
    assert keys(scores) == [cause, "ranking.waiting"]
    assert ranking.read_text() == content
    assert scores.ranking.record(Puzzle.tower(2)).id == "new"


def test_limits_hold_for_reading_and_for_writing(ranking, monkeypatch):
    write_ranking(ranking, [entry("a")])
    monkeypatch.setattr(ranking_json, "MAX_RESULTS", 1)
    assert keys(save(ranking))[0] == "ranking.too_many"
    monkeypatch.setattr(ranking_json, "MAX_BYTES", 50)
    assert keys(save(ranking))[0] == "file.too_big"
    assert ids(ranking) == ["a"]


def test_unknown_fields_and_unranked_entries_survive_a_save(ranking):
    entries = [entry("a", class_="2B", extra={"x": [1]}), entry("b", moves=1), "a note"]
    ranking.write_text(json.dumps({"school": "Norte", "version": 1, "results": entries}))
    save(ranking)
    saved = json.loads(ranking.read_text())
    signature = {"person": saved.pop("group")["people"][0]["id"]}
    results = [entries[0] | signature, entries[1] | signature, "a note", entry("new") | signature]
    assert saved == {"version": 1, "school": "Norte", "results": results}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_by_notepad_opens(ranking, encoding):
    ranking.write_bytes(ranking_text([entry("a", "Iñaki")]).replace("\n", "\r\n").encode(encoding))
    assert keys(save(ranking)) == []
    assert stored(ranking)[0]["name"] == "Iñaki"


def test_a_lock_that_is_never_released(ranking):
    with FileLock(f"{ranking}.lock"):
        assert keys(save(ranking, lock_seconds=0.05)) == ["ranking.locked", "ranking.waiting"]
    assert keys(RankingSync(ranking).sync()) == []
    assert ids(ranking) == ["new"]


def test_a_full_disk(ranking, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    write_ranking(ranking, [entry("a")])
    ranking_sync = RankingSync(ranking)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        ranking_sync.outbox.put(book_of(entry("new")))
        assert keys(ranking_sync.sync()) == ["file.unwritable", "ranking.in_memory"]
    assert ids(ranking) == ["a"] and not list(ranking.parent.glob(".*.tmp"))
    assert keys(ranking_sync.sync()) == [] and ids(ranking) == ["a", "new"]


def test_a_missing_drive_is_not_created(tmp_path):
    path = tmp_path / "drive" / "highscores.json"
    assert keys(save(path)) == ["ranking.no_folder", "ranking.waiting"]
    path.parent.mkdir()
    assert keys(RankingSync(path).sync()) == [] and ids(path) == ["new"]


def test_a_read_only_file_is_not_replaced(ranking):
    write_ranking(ranking, [entry("a")])
    ranking.chmod(0o444)
    assert keys(save(ranking)) == ["file.unwritable", "ranking.waiting"]
    assert ids(ranking) == ["a"]


@posix_only
def test_a_read_only_folder(monkeypatch):
    save(Path("warm-up.json").resolve())  # imports what another user might not be able to read
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name).resolve(), os.geteuid()
        folder.chmod(0o777)
        monkeypatch.setenv("HANOI_HOME", str(folder / "home"))
        os.seteuid(user or 65534)  # root can write anywhere
        try:
            (folder / "shared").mkdir(0o555)
            path = folder / "shared" / "highscores.json"
            assert keys(save(path)) == ["file.unwritable", "ranking.waiting"]
            path.parent.chmod(0o755)
            assert keys(RankingSync(path).sync()) == [] and ids(path) == ["new"]
        finally:
            os.seteuid(user)


@posix_only
def test_a_link_and_the_file_mode_survive_a_save(ranking, tmp_path):
    real = tmp_path / "real.json"
    write_ranking(real, [])
    real.chmod(0o664)
    ranking.symlink_to(real)
    save(paths.ranking_path())
    assert ranking.is_symlink() and ids(real) == ["new"]
    assert real.stat().st_mode & 0o777 == 0o664


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def spoiled_rankings(draw):
    changes = draw(st.dictionaries(st.sampled_from(list(entry("a"))), JSON_VALUES, max_size=3))
    data = json.dumps({"version": 1, "results": [entry("a") | changes, entry("b")]}).encode()
    start, length = draw(st.integers(0, 600)), draw(st.integers(0, 9))
    return data[:start] + draw(st.binary(max_size=4)) * (start < len(data)) + data[start + length :]


@given(st.binary(max_size=200) | spoiled_rankings())
def test_any_bytes_give_a_ranking_or_a_clear_error(run, ranking, data):
    ranking.write_bytes(data)
    for words in (
        [],
        ["--json"],
        ["export", "out.csv"],
        ["import", ranking, "--scores", "other.json"],
    ):
        code, _, err = run("scores", *words)
        assert code == 0 or (code == 2 and err.splitlines()[-1].startswith("hanoi: "))
    assert ranking.read_bytes() == data


def test_a_delivered_result_that_is_removed_does_not_return(ranking):
    save(ranking)
    write_ranking(ranking, [])
    assert not RankingSync(ranking).sync().book.entries and ids(ranking) == []


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        (lambda text: text.replace('"id": "b"', '"id" \0'), ""),
        (lambda text: text[1:], ""),
        (lambda text: text[:-1], ""),
        (lambda text: text.replace('"Norte"', "Norte"), "school"),
        (lambda text: '"res\0'.join(text.rsplit('"results"', 1)), ""),
        (lambda text: text[: text.rindex('"y"') + 6], "term notes"),
    ],
)
def test_top_level_fields_survive_a_repair(ranking, indent, damage, lost):
    before = {"school": "Norte", "class": {"results": [1], "room": "}"}, "version": 1}
    after = {"term": 2, "notes": [{"a": 1}]}
    results = [entry("a"), entry("b"), entry("c", x=[{}], y=1)]
    ranking.write_text(damage(json.dumps({**before, "results": results, **after}, indent=indent)))
    assert keys(save(ranking)) == ["ranking.repaired"]
    saved = json.loads(ranking.read_text())
    assert unsigned(saved.pop("results"))[0] == entry("a") and saved.pop("group")
    assert saved == {k: v for k, v in (before | after).items() if k not in lost.split()}


@pytest.mark.parametrize(
    "layout",
    [
        ranking_text,
        lambda entries: json.dumps({"results": entries}),
        lambda entries: json.dumps({"results": entries}, indent=2),
        lambda entries: json.dumps({"results": entries})[:-1],
    ],
)
def test_too_many_results_are_refused_once_in_less_memory(ranking, monkeypatch, layout):
    def peak(count):
        ranking.write_text(layout([entry(str(number)) for number in range(count)]))
        ranking_sync = RankingSync(ranking)
        tracemalloc.start()
        try:
            scores = ranking_sync.sync(repair=False)
            return ranking_sync, scores, tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    monkeypatch.setattr(ranking_json, "MAX_RESULTS", 2000)
    _, scores, legal = peak(2000)
    assert len(scores.book.entries) == 2000
    reads, read = [], ranking_json.read
    monkeypatch.setattr(ranking_json, "read", lambda *args: reads.append(1) or read(*args))
    ranking_sync, scores, refused = peak(2001)
    assert keys(scores) == keys(ranking_sync.sync()) == ["ranking.too_many"]
    assert refused < legal * 0.8 and len(reads) == 1


@pytest.mark.parametrize("step", ["formats.json_text.loads", "formats.book_json.to_result"])
def test_running_out_of_memory_is_a_message(run, ranking, monkeypatch, step):
    def exhausted(*_):
        raise MemoryError

    write_ranking(ranking, [entry("a")])
    monkeypatch.setattr(f"hanoi.{step}", exhausted)
    code, _, err = run("scores")
    assert code == 2 and "not enough memory" in err
