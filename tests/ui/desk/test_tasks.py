import pytest
from lab import TWO, book_of, look, make_class, named_in, played, set_task, states
from support import peg_keys, stored

from hanoi.formats import pin
from hanoi.people.tasks import TaskKind
from hanoi.rules.puzzle import Puzzle


@pytest.fixture
def door(start, shared):
    game = start()
    game.drop(shared)
    game.settle()
    return game


def test_a_task_runs_as_a_match_of_those_who_are_here(desk, shared, ranking):
    desk.press("h")
    desk.click("Luis Gil")
    desk.type("Eva")
    desk.press("enter enter")
    for _ in range(3):
        desk.solve()
        desk.wait(1)
        desk.press("x")
    assert {name: marks[0] for name, marks in states(shared).items()} == {
        "Ana Pérez": "done",
        "Luis Gil": "none",
        "Zoë Ríos": "done",
        "Eva": "done",
    }
    desk.wait(1)
    desk.press("escape escape enter")
    desk.settle()
    assert "3 | of 4" in desk.words
    assert not (ranking.exists() or desk.settings.players or desk.settings.people)


def test_a_shuffle_is_dealt_once_for_everyone(desk, shared):
    desk.press("t p")
    assert "Daily" not in desk.words
    desk.click("Shuffle")
    desk.press("x")
    desk.settle()
    desk.press("h enter")
    puzzle = book_of(shared).tasks[-1].puzzle
    for _ in range(2):
        assert desk.scene.turn.puzzle == puzzle and not puzzle.is_plain_tower
        desk.solve()
        desk.wait(1)
        desk.press("x")


def test_a_pupil_joins_once_and_the_next_is_asked_again(start, shared, ranking):
    game = start()
    game.click("Settings")
    game.click("Join a class")
    game.type(f"{shared.with_suffix('.backup-20261226-120000.json')}")
    shared.with_suffix(".backup-20261226-120000.json").write_bytes(shared.read_bytes())
    game.press("enter")
    game.settle()
    game.scene.focus = "card 1"
    game.press("enter")
    game.solve()
    game.press("enter enter")
    assert game.screen == "Door" and states(shared)["Luis Gil"] == ["done"]
    game.close()
    set_task(shared, Puzzle.tower(5))
    game = start()
    game.click("My class")
    game.settle()
    game.click("Zoë Ríos")
    assert game.scene.turn.puzzle.discs == 5 and not ranking.exists()


@pytest.mark.parametrize("restart", [False, True])
def test_no_result_is_lost_while_the_folder_is_away(door, start, shared, restart):
    away = shared.parent.rename(shared.parent.with_name("away"))
    for name in ("Ana Pérez", "Luis Gil"):
        look(door)
        door.click(name)
        door.solve()
        door.press("enter")
    if restart:
        door.wait(1)
        door.drop(make_class(shared.parent.with_name("other") / "other.json", TWO))
        door.close()
    away.rename(shared.parent)
    if restart:
        door = start()
        door.stores.open_joined()
    look(door)
    assert [*states(shared).values()] == [["done"], ["done"], ["none"]]
    assert {turn["task"] for turn in stored(shared)} == {book_of(shared).tasks[0].id}


def test_the_board_shows_the_task_for_the_class_only_and_can_hide_names(desk, shared):
    desk.press("p")
    for name, discs in ("Ana Pérez", 2), ("Stray", 2), ("Luis Gil", 3):
        played(shared, name, discs)
    look(desk)
    assert "Classic, 2 discs" in desk.words and "Ana Pérez" in desk.words
    assert "Stray" not in desk.words and "Luis" not in desk.words
    desk.press("n")
    assert "Ana" not in desk.words and "3 moves" in desk.words
    set_task(shared, Puzzle.tower(4))
    look(desk)
    assert "Classic, 4 discs" in desk.words


def test_finding_the_pattern_gives_nothing_away(door, shared):
    set_task(shared, TaskKind.EXPLORE)
    look(door)
    door.click("Ana Pérez")
    door.press("a d enter h a d d s a d s d")
    assert "Done in 4 moves" in door.words
    assert not any(word in door.words.lower() for word in ("minimum", "hint", "perfect", "3"))
    door.press(f"r {peg_keys(2)}")
    assert "fewer than your 4" in door.words
    door.press("escape")
    door.settle(1)
    door.click("Ana Pérez")
    assert door.scene.turn.puzzle.discs == 3
    assert {(turn["mode"], "discs" in turn) for turn in stored(shared)} == {("explore", False)}


def test_the_projector_asks_for_the_next_and_then_reveals_it(desk, shared):
    set_task(shared, TaskKind.EXPLORE)
    for name, turn in ("Ana Pérez", {"replay": "ACCBACBC"}), ("Luis Gil", {"discs": 1}):
        played(shared, name, mode="explore", **turn)
    look(desk)
    desk.press("p")
    assert "Moves | 1 | 4 | – | – | –" in desk.words
    desk.press("pagedown 9")
    assert "would 3 discs take" in desk.words and "Moves | 1 | 4 | ? | – | –" in desk.words
    desk.press("pagedown")
    assert "can be beaten" in desk.words and "Moves | 1 | 3 | ? | – | –" in desk.words
    desk.press("pagedown")
    assert tuple(desk.scene._pattern._board.towers["B"]) == (2, 1)
    desk.press("pagedown " * 5)
    for words in ("Moves | 1 | 3 | 7 | –", "3 + 1 + 3 = 7", "We guessed 9.", "Double it"):
        assert words in desk.words


def test_each_new_run_of_the_function_is_a_try(door, shared):
    set_task(shared, TaskKind.FUNCTION)
    look(door)
    door.click("Luis Gil")
    for keys in ("1 1 3 2 1 2 3 2 2 enter", "enter", "1 enter"):
        door.press(keys)
    door.settle()
    assert [turn.mistake for turn in book_of(shared).rows[1][1].tries] == ["second", None]
    assert states(shared)["Luis Gil"] == ["none", "done"] and not door.scene.pick("save_code")
    door.wait(60)
    door.click("Next pupil")
    assert door.screen == "Door"


def test_a_function_that_failed_has_its_mistake_named_and_no_review(desk, shared):
    set_task(shared, TaskKind.FUNCTION)
    played(shared, "Ana Pérez", 3, mode="function", ending="gave_up", replay="AC", mistake="first")
    look(desk)
    desk.click("1 try")
    desk.press("enter")
    assert desk.screen == "PupilTurns" and "The first call has its pegs mixed up" in desk.words


def test_a_match_goes_on_with_those_who_are_here_today(desk, shared):
    desk.press("h")
    desk.click("Zoë Ríos")
    desk.press("enter")
    desk.solve()
    desk.wait(1)
    desk.press("escape enter h")
    desk.click("Luis Gil")
    desk.press("enter")
    desk.wait(1)
    desk.press("x")
    desk.solve()
    assert [*states(shared).values()] == [["done"], ["none"], ["done"]] and len(stored(shared)) == 2


def test_a_pupils_card_cannot_be_edited_without_the_pin(desk, shared):
    desk.press("h")
    desk.app.context.change_settings(pin=pin.hashed("4071"))
    desk.press("ctrl+e")
    assert "The teacher's PIN" in desk.words


def test_a_computer_serves_several_classes_and_keeps_no_name_of_one_that_it_has_left(
    door, start, shared, tmp_path
):
    door.click("Ana Pérez")
    door.solve()
    door.press("enter")
    door.drop(make_class(shared.with_name("other.json"), TWO, names=["Iker Ruiz"], name="2º B"))
    door.settle(1)
    door.click("Iker Ruiz")
    door.press("a s escape enter c")
    door.click("2º A")
    assert "Ana Pérez" in door.words
    door.press("c enter")
    door.settle()
    door.press("c down down enter enter")
    door.settle()
    assert door.screen == "Title" and not named_in(tmp_path / "home", "Iker")
    door.close()
    assert named_in(tmp_path / "home", "Ana P")


def test_whoever_the_bell_stopped_has_no_try_and_no_zero(desk, shared, run):
    desk.press("h enter")
    desk.solve()
    desk.wait(1)
    desk.press("x a s")
    desk.finish_from_pause()
    desk.press("enter")
    desk.settle()
    assert [*states(shared).values()] == [["done"], ["none"], ["none"]] and len(stored(shared)) == 2
    assert "Luis Gil,," in run("group", "marks", "-", "--scores", shared)[1]


def test_a_turn_of_find_the_pattern_counts_for_no_other_task(shared):
    played(shared, "Ana Pérez", mode="explore")
    assert states(shared)["Ana Pérez"] == ["none"]
