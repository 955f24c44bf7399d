"""The desk and a pupil's window, with a lab's folder between them."""

import json
import shutil
import threading
import time
from pathlib import Path

import pytest
from handins import RIGHT, SECOND_CALL, from_moodle
from lab import (
    PUPILS,
    TWO,
    after_each_kill,
    book_of,
    computer,
    look,
    make_class,
    named_in,
    needs_fork,
    post,
    share,
    states,
    typed,
    visit,
)
from msgspec.structs import replace
from support import FIXTURES, open_stores, private_folder, settle, stored

from hanoi.formats import lab
from hanoi.people.sitting import Progress, Sitting
from hanoi.rules.towers import towers_from
from hanoi.storage import classes, paths
from hanoi.storage.lab import folder
from hanoi.storage.owned import claim, owned_at
from hanoi.storage.ranking.locked_file import LockedFile
from hanoi.text.message import message

ANA, LUIS, ZOE = PUPILS
RELEASED = FIXTURES / "0c6fb27" / "class"


@pytest.fixture
def own(clock):
    return make_class(paths.classes_folder() / "Hanoi A.json", TWO)


@pytest.fixture
def notice(own, tmp_path):
    return share(own, tmp_path / "lab")


@pytest.fixture
def open_desk(start):
    def opened(*dropped):
        game = start()
        game.press("c")
        for path in dropped:
            game.drop(path)
        look(game)
        return game

    return opened


def choose(game, label):
    game.press("c")
    game.click(label)


def marks(run, path):
    return run("group", "marks", "-", "--scores", path)[1].splitlines()[1:]


def with_homework(game):
    game.drop(from_moodle("in.zip", {ANA: RIGHT, LUIS: SECOND_CALL}))
    game.press("enter")
    look(game)
    game.press("escape")
    return game


def test_the_class_is_shared_moved_and_no_longer_shared_and_stays_hers(open_desk, own, run):
    desk, (first, second) = with_homework(open_desk(own)), map(Path.cwd().joinpath, "ab")
    for place, pupil in ((first, ANA), (second, LUIS)):
        place.mkdir()
        desk.press("c l")
        typed(desk, place)
        assert "keep a copy" in desk.words and desk.scene.pick("save_copy")
        desk.press("escape")
        with computer("pc1"):
            post(place / "Hanoi 2º A.json", pupil)
    choose(desk, "Stop sharing")
    desk.press("enter")
    look(desk)
    assert marks(run, own) == [f"{ANA},3,3,10", f"{LUIS},3,3,6", f"{ZOE},,,"]
    assert not [*first.iterdir(), *second.iterdir()] and not desk.scene.room.lab


def test_now_shows_who_is_playing_and_stuck_and_the_projector_does_not(
    start, open_desk, notice, clock
):
    def desk_words(keys=""):
        desk = open_desk()
        desk.press(keys)
        words = desk.words, dict(desk.scene.ctx.room.lab.view.playing)
        desk.close()
        return words

    with computer("pc1"):
        pupil = start()
        pupil.drop(notice)
        look(pupil)
        pupil.click(LUIS)
        for keys in ("a s", "s a", "a s"):
            pupil.press(keys)
            clock(65 / 3600)
            pupil.settle(65)
        pupil.close()
    words, playing = desk_words()
    assert "Luis | Stuck · 2 min" in words and [p.towers["B"] for p in playing.values()] == [(1,)]
    words = desk_words("p")[0]
    assert "Stuck" not in words and "Find your name" in words and "Classic, 2 discs" in words
    clock(0.1)
    assert not desk_words()[1]


def test_a_pupil_who_gets_nearer_is_not_stuck_and_a_seat_is_written_every_two_seconds(
    start, own, notice, monkeypatch
):
    with computer("pc1"):
        pupil = start()
        pupil.drop(notice)
        look(pupil)
        pupil.click(ANA)
        pupil.settle(100)
        written, write = [], folder.write
        monkeypatch.setattr(folder, "write", lambda *args: written.append(1) or write(*args))
        for keys in ("a s", "s d", "d s", "a d"):
            pupil.press(keys)
            pupil.settle(0.4)
        pupil.settle(100)
        pupil.close()
    assert len(written) == 1 and [p.stuck_minutes for p in visit(own).playing.values()] == [0]


def test_only_getting_nearer_than_ever_starts_the_two_minutes_again():
    progress = Progress()
    idle = [
        progress.idle([Sitting("ana", TWO, towers_from(position))], now)[0]
        for now, position in enumerate(("AA", "BA", "AA", "BA", "CB"))
    ]
    assert idle == [0, 0, 1, 2, 0]


def test_she_sees_where_a_turn_came_from_and_removes_it(open_desk, own, notice):
    with computer("LAB-7"):
        post(notice, ANA)
    desk = open_desk()
    desk.click("Ana")
    assert "LAB-7" in desk.words
    desk.press("delete y")
    look(desk)
    assert "No tries yet" in desk.words and not stored(own)


def test_a_pupils_computer_has_no_desk_for_the_class_and_no_answer(start, notice, tmp_path):
    before = notice.read_bytes()
    with computer("pc1"):
        game = start()
        game.drop(notice)
        look(game)
        game.click(ANA)
        game.solve()
        game.settle(5)
        assert "Sent to your teacher" in game.words and "Top 5" not in game.words
        game.press("escape escape c")
        game.drop(notice)
        look(game)
        assert "on the teacher's computer" in game.words and not game.scene.room
        game.press("l s")
        game.settle()
        game.close()
    assert [path.name for path in (tmp_path / "pc1").glob("*.py")] == ["towers_starter.py"]
    assert notice.read_bytes() == before


def test_no_key_waits_for_a_folder_that_hangs(start, open_desk, own, notice, monkeypatch):
    with computer("pc1"):
        post(notice, ZOE)
    hanging = threading.Event()

    def hangs(ask):
        def hung(path, *args, **options):
            if str(notice.parent) in str(path):
                assert threading.current_thread() is not threading.main_thread(), path
                hanging.wait()
            return ask(path, *args, **options)

        return hung

    def until(game, is_so):
        for _ in range(2000):
            game.wait(0.1)
            game.app.after_frame()
            if is_so():
                return
            time.sleep(0.002)
        raise AssertionError(game.words)

    desk = start()
    with monkeypatch.context() as patch:
        for name in ("stat", "lstat", "scandir", "readlink", "open"):
            patch.setattr(f"os.{name}", hangs(getattr(__import__("os"), name)))
        try:
            desk.press("c")
            until(desk, lambda: "folder is away" in desk.words)
            desk.press("t w")
            until(desk, lambda: len(book_of(own).tasks) == 2)
            with computer("pc1"):
                pupil = start()
                pupil.app.context.change_settings(joined=(str(notice),))
                pupil.press("k")
                until(pupil, lambda: ANA in pupil.words)
                pupil.click(ANA)
                pupil.press("a s a d s d")
                until(pupil, lambda: "On its way" in pupil.words)
                hanging.set()
                patch.undo()
                pupil.settle()
                pupil.close()
        finally:
            hanging.set()
    visit(own)
    assert states(own)[ANA][0] == "done"


@pytest.mark.parametrize("keys", ["p", "l", "d", "h", "w"])
def test_whatever_the_class_has_seen_comes_back_to_a_neutral_screen(desk, keys):
    with_homework(desk).app.context.tell(message("people.forgotten", name="Ana Gil"))
    desk.wait(0)
    desk.press(f"tab {keys}")
    assert desk.screen != "Desk"
    desk.app.stack.pop()
    desk.press("pagedown pageup . b tab s")
    assert desk.screen == "Desk" and not any(word in desk.words for word in ("Ana", "Homework"))
    desk.click("Back to the desk")
    assert "Ana" in desk.words


def test_the_first_time_that_pupils_get_her_keyboard_she_chooses_one_pin(open_desk, own, tmp_path):
    desk = open_desk(own)
    desk.press("h")
    for text in ("4071", "4072", "4071"):
        typed(desk, text)
    assert desk.screen == "RollCall" and b"pbkdf2" not in own.read_bytes()
    desk.close()
    desk = open_desk(make_class(tmp_path / "other" / "class.json", TWO, names=["Iker"]))
    desk.press("s t delete c + o")
    assert desk.screen == "Desk" and "Ana" not in desk.words and len(desk.settings.classes) == 1
    desk.press("enter")
    typed(desk, "1111")
    assert "That is not the PIN." in desk.words
    typed(desk, "4071")
    look(desk)
    assert "Iker" in desk.words
    desk.press("h escape")
    assert "Iker" not in desk.words and "Enter the PIN" in desk.words
    desk.press("h")
    desk.type("Mickey")
    desk.press("enter")
    assert "The teacher's PIN" in desk.words
    desk.press("escape")
    look(desk)
    assert not named_in(tmp_path / "other", "Mickey") and desk.listed == ["Iker"]


def test_no_pin_is_an_answer_too(open_desk, own):
    desk = open_desk(own)
    desk.press("h enter escape h")
    assert desk.screen == "RollCall"


def test_a_copy_goes_home_is_marked_there_and_comes_back(open_desk, own, notice, run, tmp_path):
    def save(desk, path):
        desk.press("c s")
        assert "not for pupils" in desk.words
        typed(desk, path)
        look(desk)

    desk = with_homework(open_desk())
    save(desk, notice.with_name("copy"))
    assert "not saved in a lab's folder" in desk.words and not [*notice.parent.glob("copy*")]
    save(desk, tmp_path / "out")
    desk.press("t w")
    look(desk)
    desk.close()
    with computer("pc1"):
        post(notice, ZOE)
    with computer("laptop"):
        home = open_desk(tmp_path / "out.hanoi")
        assert marks(run, notice) == [f"{ANA},,,10", f"{LUIS},,,6", f"{ZOE},3,3,"]
        assert len(lab.to_notice(notice.read_bytes()).tasks) == 2
        home.press("tab right down down enter")
        home.type("10")
        home.press("escape")
        save(home, tmp_path / "back")
        home.close()
    desk = open_desk(tmp_path / "back.hanoi")
    assert marks(run, own) == [f"{ANA},,,,10", f"{LUIS},,,,10", f"{ZOE},3,,3,"]
    assert len(desk.stores.on_desk) == 1


@pytest.mark.parametrize("text", ["", '{"version": 1, "ranking": "{', '{"version": 2}', "[1]"])
def test_a_copy_that_is_not_whole_changes_nothing(open_desk, text):
    Path("bad.hanoi").write_text(text)
    assert "bad.hanoi" in open_desk("bad.hanoi").words and not paths.classes_folder().exists()


def test_deleting_leaves_nothing_here_or_in_the_lab(open_desk, own, notice, tmp_path):
    with computer("pc1"):
        post(notice, ANA)
    desk = with_homework(open_desk())
    desk.press("enter ctrl+p escape left delete y")
    look(desk)
    choose(desk, "Delete class")
    desk.press("y")
    look(desk)
    assert "Start with a class list" in desk.words
    desk.close()
    assert not [*paths.classes_folder().iterdir(), *notice.parent.iterdir()]
    assert not named_in(paths.data_folder(), "Ana P")


def test_a_class_keeps_its_homework_wherever_its_file_or_the_data_folder_goes(
    desk, open_desk, shared, run, tmp_path
):
    with_homework(desk).close()
    moved = shared.rename(paths.classes_folder() / "mine.json")
    open_desk(moved).close()
    shutil.move(paths.data_folder(), tmp_path / "laptop")
    with computer("laptop"):
        desk = open_desk()
        assert marks(run, desk.stores.on_desk[-1].named)[0] == f"{ANA},,,10"
        desk.close()


@pytest.fixture
def released(tmp_path):
    """In a lab's folder, with a backup. Its homework is on this computer."""
    (place := tmp_path / "lab").mkdir()
    shutil.copy(RELEASED / "Hanoi 4B.json", path := place / "Hanoi 4B.json")
    shutil.copy(path, path.with_suffix(".backup-20261201-100000.json"))
    private_folder(path).mkdir(parents=True)
    for name in ("homework.json", "settings.json"):
        shutil.copy(RELEASED / name, private_folder(path))
    return path


def as_a_release_left(**settings):
    paths.data_folder().mkdir(exist_ok=True)
    paths.settings_path().write_text(json.dumps({"version": 1, **settings}))


def test_a_released_class_is_taken_in_whole_behind_its_pin(open_desk, released, run):
    as_a_release_left(classes=[str(released)])
    before, desk = marks(run, released), open_desk()
    assert desk.screen == "Desk" and "Enter the PIN" in desk.words
    desk.press("enter")
    typed(desk, "1234")
    assert "Take this class in?" in desk.words
    with computer("pc1"):
        pupil = settle(open_stores(released))
    desk.press("enter")
    look(desk)
    room = desk.scene.room
    assert marks(run, released) == before and room.named == owned_at(released).path != released
    assert not named_in(released.parent, "replay") + named_in(released.parent, "pbkdf2")
    assert len([*paths.classes_folder().glob("*.backup-*")]) == 1 and "Ana" in desk.words
    assert any(room.people.age_said(player.who) for player in room.people.listed)
    with computer("pc1"):
        assert settle(pupil).ranking.is_notice
        pupil.close()
        key = post(released, "Eva Ruiz")
    look(desk)
    assert stored(room.named)[-1]["id"] == key
    desk.press("escape c")
    assert "Enter the PIN" in desk.words


def test_a_computer_that_joined_a_released_class_is_never_offered_it(open_desk, released):
    as_a_release_left(joined=[str(released)])
    desk = open_desk(released)
    assert not desk.scene.room and "on the teacher's computer" in desk.words
    assert released.read_bytes() == (RELEASED / "Hanoi 4B.json").read_bytes()


def test_nor_is_one_whose_pupil_had_put_it_on_their_own_desk(open_desk, shared):
    as_a_release_left(joined=[str(shared)], classes=[str(shared)])
    assert open_desk().screen == "Desk"


@needs_fork
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.exhaustive
def test_a_kill_while_a_class_is_taken_in_loses_nothing(released, ranking, run, tmp_path):
    def take_in():
        room = (stores := open_stores(ranking)).room(released)
        settle(stores)
        if classes.may_take_in(room):
            classes.take_in(room, id)
        settle(settle(stores)).close()

    as_a_release_left(classes=[str(released)])
    run("group", "add", "Eva Ruiz", "--scores", released)
    claim(released, LockedFile(released).read().book)
    before = marks(run, released)
    for step in after_each_kill(tmp_path, take_in):
        assert marks(run, released) == before, step
        take_in()
        assert marks(run, released) == before and lab.to_notice(released.read_bytes()), step
        assert len([*paths.classes_folder().glob("Hanoi*.json")]) == 2, step  # with its backup


def test_a_released_classs_homework_follows_its_id_from_any_first_save(run, released):
    before = marks(run, released)
    run("group", "add", "Eva Ruiz", "--scores", released)
    moved = released.rename(released.with_name("moved.json"))
    assert marks(run, moved) == before


def test_a_kill_before_the_notice_is_written_loses_no_turn_saved_meanwhile(released, run):
    before = marks(run, released)
    run("group", "add", "Eva Ruiz", "--scores", released)
    owned = claim(released, LockedFile(released).read().book)
    shutil.copy(released, own := paths.classes_folder() / "mine.json")
    replace(owned.at(own), notice=str(released), taking_in=True).save()
    with computer("pc1"):
        key = post(released, "Eva Ruiz")
    assert marks(run, own) == before and stored(own)[-1]["id"] == key
    assert lab.to_notice(released.read_bytes()) and not owned_at(own).taking_in


def test_her_other_computer_opens_the_copy_of_a_class_that_was_taken_in(
    open_desk, shared, tmp_path
):
    with computer("laptop"):
        open_desk(shared).close()
    as_a_release_left(classes=[str(shared)])
    desk = open_desk()
    desk.press("enter")
    look(desk)
    desk.press("c s")
    typed(desk, tmp_path / "out")
    look(desk)
    desk.close()
    with computer("laptop"):
        home = open_desk(tmp_path / "out.hanoi")
        assert "Ana" in home.words and home.scene.room.notice == str(shared)
        home.close()
