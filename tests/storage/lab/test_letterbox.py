"""A class shared in a folder: what lies there, who may do what, and what cannot be lost."""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from lab import (
    PUPILS,
    TWO,
    after_each_kill,
    book_of,
    computer,
    edit,
    make_class,
    named_in,
    needs_fork,
    post,
    set_task,
    share,
    states,
    visit,
)
from msgspec.structs import replace
from support import book_of as played_book
from support import entry, open_stores, settle, stored, write_ranking

from hanoi.formats import lab
from hanoi.match.looks import Look
from hanoi.people.changes import Forget, RemoveTurn, Rename, Restore
from hanoi.people.class_changes import NewList
from hanoi.people.who import Name
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import files, paths
from hanoi.storage.lab import folder
from hanoi.storage.lab.teacher import Lab
from hanoi.storage.owned import owned_at
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.storage.ranking.outbox import Outbox
from hanoi.text.message import Problem

ANA, LUIS, ZOE = PUPILS


@pytest.fixture
def own(tmp_path):
    return make_class(tmp_path / "desk" / "class.json", TWO)


@pytest.fixture
def notice(own, tmp_path):
    return share(own, tmp_path / "lab")


def turns_in(notice):
    return sorted(notice.parent.glob("*/turns/*"))


def posted(notice, name, pc="pc1", **options):
    with computer(pc):
        return post(notice, name, **options)


def restart(notice, pc="pc1", *, join=False):
    """Returns the keys of what it says."""
    with computer(pc):
        stores = open_stores(notice)
        if join:
            stores.ranking.join_again()
        settle(stores).close()
    return {told.key for told in stores.notices}


def done(own):
    visit(own)
    return [name for name, marks in states(own).items() if marks[0] == "done"]


def test_share_prints_only_the_notice_which_holds_no_result_or_school_id(run, own, tmp_path):
    edit(own, NewList([Name(ANA, 1, "004217")], "salt"))
    (tmp_path / "lab").mkdir()
    code, out, err = run("group", "share", "lab", "--scores", own)
    assert (code, out, err) == (0, f"{tmp_path / 'lab' / 'Hanoi 2º A.json'}\n", "")
    posted(notice := Path(out.strip()), ANA)
    fields = json.loads(notice.read_bytes())
    assert (fields["version"], [pupil["name"] for pupil in fields["pupils"]]) == (2, [ANA])
    for secret in ("004217", "ABACBC", "moves", owned_at(own).secret):
        assert not named_in(notice.parent, secret) + named_in(tmp_path / "pc1", secret)
    marks = json.loads(run("group", "marks", "--json", "--scores", notice)[1])
    assert marks[0]["marks"][0]["state"] == "done" and stored(own)[0]["computer"] == "pc1"
    assert run("group", "share", "lab", "--scores", notice)[1] == out and len(turns_in(notice)) == 1


@pytest.mark.parametrize(
    "words",
    [
        "scores",
        "scores --show",
        "scores export x.csv",
        "scores new-season --yes",
        "group",
        "group marks",
        "group add Eva",
        "group task",
        "group share .",
        "desk",
    ],
)
def test_on_another_computer_a_command_is_refused(run, notice, words):
    before = notice.read_bytes(), sorted(notice.parent.rglob("*"))
    with computer("pc1"):
        code, out, err = run(*words.split(), "--scores", notice)
    assert (code, out) == (2, "") and "teacher's computer" in err
    assert (notice.read_bytes(), sorted(notice.parent.rglob("*"))) == before


def test_what_is_no_class_or_no_folder_is_not_shared(run, own, ranking):
    write_ranking(ranking, [entry("a")])
    assert "not a class" in run("group", "share", ".")[2]
    assert "no folder" in run("group", "share", "none", "--scores", own)[2]


def test_a_pupils_computer_changes_no_name_or_face(notice):
    with computer("pc1"):
        people = (stores := settle(open_stores(notice))).people
        luis = people.book.find(Name(LUIS))
        people.describe(luis.id, look=Look("cat", "red"))
        people.submit(Rename(luis.id, "Silly"))
        settle(stores).close()
    assert (people.label(luis.id), people.look_of(luis.id)) == (LUIS, luis.look)
    assert stores.notices[-1].fields["why"].key == "lab.not_yours"


def test_a_removed_turn_and_a_forgotten_pupil_stay_gone(own, notice, tmp_path):
    false = posted(notice, ANA)
    for name in (LUIS, "Walker"):
        posted(notice, name)
    assert done(own) == [ANA, LUIS, "Walker"]
    for name in (LUIS, "Walker"):
        posted(notice, name, "pc2")
    edit(own, RemoveTurn(false), *(Forget(pupil.id) for pupil in book_of(own).pupils[1::2]))
    shutil.copy(turns_in(notice)[0], turns_in(notice)[0].with_name("again"))
    assert done(own) == [] and [*states(own)] == [ANA, ZOE]
    restart(notice, "pc1"), restart(notice, "pc2")
    assert not named_in(tmp_path, "Luis")
    left = {path.name[: lab.NAME_LENGTH] for path in tmp_path.rglob("*.turn")}
    assert left == {lab.name_of_turn(false)}


def test_a_leavers_turn_does_not_bring_them_back_once_they_are_forgotten(own, notice):
    posted(notice, LUIS)
    edit(own, NewList([Name(ANA)], "salt"))
    visit(own)
    posted(notice, LUIS)  # under his name too, which the notice now lacks
    edit(own, Forget(book_of(own).pupils[1].id))
    assert done(own) == [] and not named_in(own.parent, "Luis")


@pytest.mark.parametrize("same_class", [True, False])
def test_turns_wait_while_the_key_is_another_until_somebody_joins_again(own, notice, same_class):
    restart(notice)
    other = own if same_class else make_class(own.with_name("next.json"), TWO)
    if same_class:
        replace(owned_at(own), secret="ab" * 32).save()
        visit(own)
    else:
        share(other, notice.parent).replace(notice)
    posted(notice, ANA)
    assert "lab.key_changed" in restart(notice) and not turns_in(notice)
    assert not restart(notice, join=True) - {"lab.key_changed", "class.waiting"}
    assert done(other) == [ANA] * same_class and len(turns_in(notice)) == same_class


def test_a_notice_that_a_pupil_edits_is_not_believed_and_is_put_right(own, notice):
    restart(notice)
    sound = notice.read_bytes()
    notice.write_bytes(sound.replace(b"Luis", b"Silly").replace(b'"revision": ', b'"revision": 9'))
    with computer("pc1"):
        (stores := settle(open_stores(notice))).close()
    assert stores.people.book.find(Name(LUIS))
    assert "lab.unsound" in restart(notice, "pc2")
    visit(own)
    assert notice.read_bytes() == sound


def test_a_later_notice_from_her_other_computer_is_left(own, notice):
    earlier = own.read_bytes()
    set_task(own, Puzzle.tower(5))
    visit(own)
    later = notice.read_bytes()
    own.write_bytes(earlier)
    assert [told.key for told in visit(own).notices] == ["lab.later"]
    assert notice.read_bytes() == later and b"AAAAA" in later


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_a_link_or_a_pipe_in_the_folder_reaches_nothing(own, notice):
    before = own.read_bytes()
    os.mkfifo(next(notice.parent.glob("*/turns")) / "pipe")
    notice.unlink()
    notice.symlink_to(own)
    visit(own)
    assert own.read_bytes() == before and lab.to_notice(notice.read_bytes()).is_signed


def test_a_large_file_is_passed_over_with_a_message(run, own, notice):
    posted(notice, ANA)
    for path in (notice, turns_in(notice)[0].with_name("film.mp4")):
        with open(path, "ab") as file:
            file.truncate(1 << 32)
    code, _, err = run("group", "--scores", own)
    assert code == 0 and err.count("is over 1 MB") == 2 and len(stored(own)) == 1


def test_a_look_opens_no_turn_that_it_has(own, notice, monkeypatch):
    posted(notice, ANA)
    visit(own)
    shutil.copy(turn := turns_in(notice)[0], turn.with_stem(f"{turn.stem}-PC2"))
    opened, read = [], folder.read
    monkeypatch.setattr(folder, "read", lambda path: opened.append(path) or read(path))
    visit(own)
    assert opened == [notice]


def test_no_ranking_is_saved_in_place_of_a_missing_notice_and_none_there_counts(own, notice):
    notice.unlink()
    posted(notice, ANA)
    assert not notice.exists()
    write_ranking(notice, [entry("forged", ZOE)])
    assert done(own) == [] and not restart(notice) and done(own) == [ANA]


def test_a_turn_that_cannot_be_read_just_now_is_neither_passed_over_nor_deleted(
    own, notice, monkeypatch
):
    posted(notice, ANA)
    desk, read = Lab(LockedFile(own)), files.read_bytes

    def offline(path, limit):
        if path.suffix == ".turn":
            raise Problem("file.unreadable", path=path, cause="")
        return read(path, limit)

    with monkeypatch.context() as patch:
        patch.setattr(files, "read_bytes", offline)
        desk.look()
        replace(old := owned_at(own), notice=None).save()
        with pytest.raises(Problem):
            desk.leave(old)
    old.save()
    desk.look()
    assert len(stored(own)) == 1


def test_a_stray_copy_of_the_notice_does_not_move_the_lab(run, own, notice, tmp_path):
    shutil.copy(notice, tmp_path / "stray.json")
    shutil.rmtree(notice.parent)
    assert run("group", "--scores", "stray.json")[0] == 0 and owned_at(own).notice == str(notice)


def test_a_damaged_record_is_named_and_gets_no_new_key(run, own, notice):
    (record := owned_at(own).folder / "class.json").write_text("{")
    assert "key is lost" in run("group", "share", "lab", "--scores", own)[2]
    assert record.read_text() == "{"


def test_a_folder_that_holds_a_copy_is_refused_and_one_that_holds_the_class_is_told_of(run, own):
    assert "can read its marks" in run("group", "share", own.parent, "--scores", own)[2]
    Path("mine.hanoi").touch()
    assert run("group", "share", ".", "--scores", own)[:2] == (2, "")


def test_restoring_a_class_that_lost_its_id_brings_the_id_back(own, notice):
    backup = LockedFile(own).read().book
    own.write_text("")
    edit(own, Restore(lambda: backup))
    posted(notice, ANA)
    assert done(own) == [ANA]


def test_a_renamed_folder_is_followed_and_last_years_path_is_another_class(run, own, notice):
    posted(notice, ANA)
    moved = notice.parent.rename(notice.parent.with_name("renamed")) / notice.name
    assert "folder is away" in run("group", "--scores", own)[2] and not notice.parent.exists()
    assert run("group", "--scores", moved)[0] == 0 and len(stored(own)) == 1
    moved.unlink()
    new = make_class(own.with_name("next.json"), TWO)
    assert share(new, moved.parent) != moved and done(new) == []


def test_turns_follow_a_class_to_another_folder(run, own, notice, tmp_path):
    posted(notice, ANA)
    (tmp_path / "new").mkdir()
    moved = Path(run("group", "share", "new", "--scores", own)[1].strip())
    assert not any(notice.parent.iterdir()) and done(own) == [ANA]
    posted(notice, LUIS)
    assert restart(notice) == {"class.waiting", "lab.not_shared"} and not any(
        notice.parent.iterdir()
    )
    assert not restart(moved) and done(own) == [ANA, LUIS]


class Cloud:
    """Each computer has its own copy of the folder, and files travel between them badly."""

    def __init__(self, root, names, chance):
        self.folders, self._chance = {name: root / f"{name}-drive" for name in names}, chance
        self._on_the_way, self._seen = [], {name: {} for name in names}
        for one in self.folders.values():
            one.mkdir()

    def upload(self, name):
        now = self._files(name)
        changed = {path: now.get(path) for path in now | self._seen[name]}
        for path, data in changed.items():
            if data != self._seen[name].get(path):
                self._on_the_way += [(other, path, data) for other in self.folders if other != name]
        self._seen[name] = now

    def deliver(self, *, faulty):
        if faulty:
            self._chance.shuffle(self._on_the_way)
        count = self._chance.randint(0, len(self._on_the_way)) if faulty else None
        for name, path, data in self._on_the_way[:count]:
            target = self.folders[name] / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.unlink(missing_ok=True) if data is None else target.write_bytes(data)
            self._seen[name] = self._files(name)
        del self._on_the_way[:count]

    def spoil(self, name):
        path, data = self._chance.choice(sorted(self._files(name).items()) or [("none", b"")])
        path = self.folders[name] / path
        match self._chance.randrange(4):
            case 0:
                path.with_stem(f"{path.stem} (conflicted copy)").write_bytes(data)
            case 1:
                path.write_bytes(data[: len(data) // 2])
            case 2:
                path.unlink(missing_ok=True)
            case 3:
                junk = b'{"version": 1, "results": []}', b"", b"\0" * 99, data
                (self.folders[name] / "Hanoi 2º A.json").write_bytes(self._chance.choice(junk))
        self.upload(name)

    def settle(self):
        """In the end every computer has the same files, which may be anyone's."""
        self.deliver(faulty=False)
        winner = self._files(self._chance.choice([*self.folders]))
        for name in self.folders:
            self._on_the_way += [
                (name, path, winner.get(path)) for path in self._files(name) | winner
            ]
        self.deliver(faulty=False)

    def _files(self, name):
        found = (path for path in self.folders[name].rglob("*") if path.is_file())
        return {path.relative_to(self.folders[name]): path.read_bytes() for path in found}


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(3, 40))]
)
def test_a_lab_on_a_bad_sync_loses_and_doubles_nothing(own, tmp_path, seed):
    chance, pcs, played = Random(seed), ["pc1", "pc2", "pc3"], {}
    cloud = Cloud(tmp_path, ["desk", *pcs], chance)
    name = share(own, cloud.folders["desk"]).name
    before = json.loads(own.read_bytes())["group"]

    def everyone_starts():
        for pc in ("desk", *pcs):
            visit(own) if pc == "desk" else restart(cloud.folders[pc] / name, pc)
            cloud.upload(pc)
            cloud.deliver(faulty=False)

    everyone_starts()
    for _ in range(14):
        pupil, pc = chance.choice(PUPILS), chance.choice(pcs)
        played[posted(cloud.folders[pc] / name, pupil, pc)] = pupil, pc
        cloud.upload(pc)
        cloud.spoil(chance.choice(pcs))
        cloud.deliver(faulty=True)
        if chance.random() < 0.3:
            visit(own)
            cloud.upload("desk")
    cloud.settle()
    everyone_starts()
    visit(own)
    assert sorted((t["id"], (t["name"], t["computer"])) for t in stored(own)) == sorted(
        played.items()
    )
    assert sum(len(row[0].tries) for row in book_of(own).rows) == len(played)
    assert json.loads(own.read_bytes())["group"] == before


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("job", ["post", "collect", "move"])
def test_a_kill_at_any_file_operation_loses_nothing(run, own, notice, tmp_path, job):
    restart(notice)
    with computer("pc1"):
        Outbox([paths.folder_as_named(notice)]).put(played_book(entry("t", ANA)))
    (tmp_path / "new").mkdir()
    if job != "post":
        restart(notice)
    work = {
        "post": lambda: restart(notice),
        "collect": lambda: visit(own),
        "move": lambda: run("group", "share", "new", "--scores", own),
    }[job]
    for step in after_each_kill(tmp_path, work):
        visit(own)
        restart(Path(owned_at(own).notice))
        visit(own)
        assert [turn["id"] for turn in stored(own)] == ["t"] and [*states(own)] == [*PUPILS], step


def test_a_folder_that_was_emptied_is_put_right_and_she_is_told(own, notice):
    shutil.rmtree(notice.parent)
    notice.parent.mkdir()
    assert [told.key for told in visit(own).notices] == ["lab.shared_again"] and notice.exists()
