import random
from pathlib import Path

import pytest

from hanoi import move_at, towers_at
from hanoi.cli import demo as demo_command
from hanoi.rules.puzzle import Puzzle
from hanoi.solver import steps
from hanoi.solver.recursion import outer_call
from hanoi.ui import destinations as to
from hanoi.ui.classroom import call_tree, views


@pytest.fixture
def demo(start):
    def open_demo(discs):
        game = start(size=(1024, 768))
        game.app.context.go(to.Demo(Puzzle.tower(discs)))
        game.send()
        return game

    return open_demo


@pytest.mark.parametrize("discs", [1, 3, 7])
def test_the_tree_holds_the_current_call_between_finished_and_coming_ones(discs):
    for number in range(1, steps.step_count(discs)):
        step = steps.step_at(outer_call(discs, "A", "C"), number)
        nodes = call_tree.lesson_tree(step).nodes
        running = [node for node in nodes if node.state == "running"]
        calls = [(str(call.discs), f"{call.source}→{call.target}") for call in step.stack]
        assert [node[:2] for node in running] == calls[-len(running) :]
        for node in running:
            level = [other for other in nodes if other.level == node.level]
            assert all(other.state == "finished" for other in level[: level.index(node)])
            assert all(other.state == "coming" for other in level[level.index(node) + 1 :])


def test_the_last_one_in_binary_is_the_disc_that_moves():
    assert all(views.moving_disc(k) == move_at(8, k).disc for k in range(1, 256))


def test_it_opens_paused_and_says_what_happens(demo):
    game = demo(3)
    game.wait(60)
    game.press("right")
    assert "To move 3 discs from A to C, first move 2 out of the way to B." in game.words
    game.press("right o")
    assert game.scene.playback.moves_done == 3
    game.press("k right right left")
    assert game.scene.viewer.board.towers == towers_at(3, 4)


def test_twenty_discs_take_under_ten_seconds_at_top_speed(demo):
    game = demo(20)
    game.press("up " * 20 + "space")
    for _ in range(99):
        game.wait(0.1)
    assert game.scene.viewer.board.towers.is_solved() and not game.scene.playback.playing


def test_jumping_by_number_and_by_timeline(demo):
    game = demo(64)
    game.press("j")
    game.type("9" * 20)
    game.press("enter")
    assert "from 0 to 18,446,744,073,709,551,615" in game.words
    game.press("backspace " * 20)
    game.type("1,000,000,000,000,000,001")
    game.press("enter")
    assert game.scene.viewer.board.towers == towers_at(64, 10**18 + 1)
    game.click((512, 697))
    assert game.scene.playback.moves_done == 2**63


def test_the_quiz_asks_for_calls_and_moves_and_hides_what_gives_them_away(demo):
    game = demo(3)
    game.press("tab q")
    assert "Which call comes next? hanoi(3, A, C, B) calls itself for 2 discs" in game.words
    assert not {"Call stack", "running"} & set(game.words.split(" | "))
    asked = game.words.split(" | ").count("spare")
    game.press("q tab tab tab tab tab")
    assert game.words.split(" | ").count("spare") == asked + 1  # the label under its peg
    game.press("tab q")
    game.press("a b")
    assert "Right: 2 discs from A to B" in game.words and "running" in game.words
    game.press("pagedown")
    assert "Which move comes next?" in game.words
    game.click((170, 560))
    game.click((850, 560))
    assert "Right: disc 1 from A to C" in game.words
    game.press("pageup")
    assert "Which move comes next?" in game.words and game.scene.playback.moves_done == 0
    game.press("q b")
    assert game.screen == "Blank"


@pytest.mark.parametrize(
    ("keys", "explained"),
    [
        ("a c", "2 discs from A to B. That clears the way for disc 3 to reach C."),
        ("right right a b", "disc 1 from A to C. That clears the way for disc 2 to reach B."),
        ("right " * 4 + "a c", "Not A to C. Disc 2 is larger than disc 1, so it cannot go on top."),
        ("right " * 4 + "c b", "Not C to B, but disc 2 from A to B. Nothing is in its way to B"),
        (
            "right " * 6 + "c a",
            "disc 1 from C to B. Disc 2 is now on B, and the smaller ones go on top",
        ),
    ],
)
def test_a_wrong_answer_is_explained(demo, keys, explained):
    game = demo(3)
    game.press(f"q {keys}")
    assert "✗ Not " in game.words and explained in game.words
    game.press("b")
    assert "comes next?" in game.words


@pytest.mark.parametrize(
    ("keys", "tune"), [("a b", "solved"), ("a c", "refuse"), ("c b", "refuse")]
)
def test_only_a_guess_with_both_pegs_right_sounds_right(demo, monkeypatch, keys, tune):
    game, played = demo(3), []
    monkeypatch.setattr(game.app.context.life.speaker, "play", lambda *names: played.extend(names))
    game.press(f"q {keys}")
    assert {*played} & {"solved", "refuse"} == {tune}


def test_a_guess_lifts_a_disc_only_for_a_move_and_the_same_peg_takes_it_back(demo):
    game = demo(3)
    game.press("q a")
    assert "From A to where?" in game.words and not game.scene.viewer.board.held
    game.press("b right a")
    assert game.scene.viewer.board.held == "A"
    game.press("a")
    assert "Which move comes next?" in game.words and not game.scene.viewer.board.held


def test_stepping_over_a_sub_tower_moves_it_as_a_block(demo):
    def disc_numbers():
        return [item.ink.center for item in game.written if item.text in "123" and item.ink.y > 130]

    game = demo(4)
    game.press("tab " * 5 + "right right")
    game.press("o")
    game.wait(0.45)
    (x, _), *others = sorted(disc_numbers())
    assert game.scene.playback.moves_done == 7 and len(others) == 2
    assert 220 < x < 480 and all(abs(other[0] - x) < 3 for other in others)


def test_a_tree_that_leaves_out_its_base_cases_says_so(demo):
    for discs, says in ((4, False), (5, True)):
        game = demo(discs)
        game.press("tab end")
        assert ("base cases" in game.words) == says


@pytest.mark.parametrize(
    ("typed", "move"), [("2^63", 2**63), ("2 ** 64 - 1", 2**64 - 1), ("10^3+1", 1001)]
)
def test_a_jump_takes_powers(demo, typed, move):
    game = demo(64)
    game.press("j")
    game.type(typed)
    game.press("enter")
    assert game.scene.playback.moves_done == move


def test_no_clicker_button_ever_leaves_the_lesson(start):
    game, chance = start(), random.Random(3)
    game.press("f6")
    shown = game.scene
    for _ in range(1500):
        game.press(chance.choice(["pageup", "pagedown", "f5", "shift+f5", "escape", ".", "b"]))
        assert game.app.stack.scenes[1] is shown and len(game.app.stack.scenes) <= 3


def test_escape_pauses_then_leaves(demo):
    game = demo(3)
    game.press("f5 escape")
    assert game.screen == "Demo" and not game.scene.playback.playing
    game.press("escape")
    assert game.screen == "Title"


def test_a_pupils_list_stops_at_its_illegal_move(start, run, monkeypatch):
    game = start()
    Path("ana.txt").write_text("1 -> 3\n1 -> 2\n1 -> 3\n3 -> 2\n")
    monkeypatch.setattr(demo_command, "run_window", lambda _, first_screen: first_screen(game.app))
    run("demo", "--moves", "ana.txt")
    game.press("space")
    game.wait(60)
    assert "Illegal at line 3: Disc 3 is larger than disc 1" in game.words
    assert game.scene.viewer.board.held == "A"


def test_a_pupils_own_line_the_expected_move_and_the_cause_are_shown(start, run, monkeypatch):
    game = start()
    pegs = ("AC", "AB", "CA", "AC", "BC", "BA", "CB")  # the second call's pegs are swapped
    Path("ana.txt").write_text("".join(f"hop from {a} to {b}\n" for a, b in pegs))
    monkeypatch.setattr(demo_command, "run_window", lambda _, first_screen: first_screen(game.app))
    run("demo", "3", "--moves", "ana.txt", "--from", "A", "--to", "C")
    game.press("right")
    assert "> hop from A to C" in game.words and "second recursive call" not in game.words
    game.press("n")
    assert "✗ hop from C to A" in game.words and "second recursive call" in game.words
    assert "Printed line 3 should move disc 1 from C to B." in game.words


def test_a_key_or_a_click_over_an_answer_begins_the_next_guess(demo):
    game = demo(3)
    game.press("q a b a")
    assert "Which move comes next? From A to where?" in game.words
    game.press("c")
    assert "Right: disc 1 from A to C" in game.words
    game.click((170, 560))
    game.click((512, 560))
    assert "Right: disc 2 from A to B" in game.words


def test_a_key_over_the_last_answer_only_closes_it(demo):
    game = demo(1)
    game.press("q a c b")
    assert game.screen == "Demo" and not game.scene.quiz.said


def test_a_peg_that_the_answer_has_filled_is_not_said_to_be_empty_now(demo):
    game = demo(3)
    game.press("q a b c a")
    assert game.scene.viewer.board.towers["C"]
    assert "Before this move, peg C was empty." in game.words and "no disc" not in game.words


def test_the_button_that_ends_the_quiz_says_so(demo):
    game = demo(3)
    game.press("q a b")
    game.click("End quiz")
    assert not game.scene.quiz.on
