import random
from pathlib import Path

import pytest
from support import real_steps

from hanoi import move_at, towers_at
from hanoi.cli import demo as demo_command
from hanoi.rules.puzzle import Puzzle
from hanoi.solver import steps
from hanoi.solver.seek import outer_call
from hanoi.ui import destinations as to
from hanoi.ui.classroom.lesson import SLIDES
from hanoi.ui.classroom.views import binary, code, tree


@pytest.fixture
def demo(start):
    def open_demo(discs):
        game = start(size=(1024, 768))
        game.app.context.go(to.Demo(Puzzle.tower(discs)))
        game.send()
        return game

    return open_demo


def frames_on_screen(game):
    return [
        item.text
        for item in game.written
        if item.text.startswith("hanoi(") and "n" not in item.text[5:]
    ]


def test_the_lesson_runs_forward_and_back_by_clicker_with_the_real_stack(start):
    game = start(size=(1024, 768))
    game.press("f6")
    lesson, seen, stacks = game.scene, [], []
    while not seen or seen[-1] != game.words:
        seen.append(game.words)
        assert min(item.size for item in game.written) >= 24
        if lesson.slide.words == "code" and lesson.playback.position:
            stacks.append(frames_on_screen(game))
        game.press("pagedown")
    assert lesson.index == len(SLIDES) - 1
    assert stacks == [[code.frame_text(call) for call in stack] for _, stack, _ in real_steps(3)]
    for words in reversed(seen):
        assert sorted(game.words.split(" | ")) == sorted(words.split(" | "))
        game.press("pageup")
    assert lesson.index == 0


def test_the_lit_line_is_the_line_that_python_runs():
    for number, (_, _, line) in enumerate(real_steps(3), 1):
        step = steps.step_at(outer_call(3, "A", "C"), number)
        assert line is None or code.lit_line(step) == line
    assert code.source_lines()[0] == "def hanoi(n, source, target, spare):"


@pytest.mark.parametrize("discs", [1, 3, 7])
def test_the_tree_holds_the_current_call_between_finished_and_coming_ones(discs):
    for number in range(1, steps.step_count(discs)):
        step = steps.step_at(outer_call(discs, "A", "C"), number)
        nodes = list(tree.nodes(step))
        running = [node for node in nodes if node.state == "running"]
        assert tuple(node.call for node in running) == step.stack[-len(running) :]
        for node in running:
            level = [other for other in nodes if other.level == node.level]
            assert all(other.state == "finished" for other in level[: node.place])
            assert all(other.state == "coming" for other in level[node.place + 1 :])


def test_the_last_one_in_binary_is_the_disc_that_moves():
    assert all(binary.moving_disc(k) == move_at(8, k).disc for k in range(1, 256))


def test_it_opens_paused_and_says_what_happens(demo):
    game = demo(3)
    game.wait(60)
    game.press("right")
    assert "To move 3 discs from A to C, first move 2 out of the way to B." in game.words
    game.press("right o")
    assert game.scene.show.playback.moves_done == 3
    game.press("k right right left")
    assert game.scene.show.viewer.board.towers == towers_at(3, 4)


def test_twenty_discs_take_under_ten_seconds_at_top_speed(demo):
    game = demo(20)
    game.press("up " * 20 + "space")
    for _ in range(99):
        game.wait(0.1)
    assert game.scene.show.viewer.board.towers.is_solved() and not game.scene.show.playback.playing


def test_jumping_by_number_and_by_timeline(demo):
    game = demo(64)
    game.press("j")
    game.type("9" * 20)
    game.press("enter")
    assert "from 0 to 18,446,744,073,709,551,615" in game.words
    game.press("backspace " * 20)
    game.type("1,000,000,000,000,000,001")
    game.press("enter")
    assert game.scene.show.viewer.board.towers == towers_at(64, 10**18 + 1)
    game.click((512, 697))
    assert game.scene.show.playback.moves_done == 2**63


def test_asking_the_class(demo):
    game = demo(3)
    game.press("q a c")
    assert "Right: disc 1 from A to C" in game.words
    game.press("b")
    assert game.screen == "Demo" and "no disc on peg B" in game.words
    game.click((370, 400))
    game.click((80, 400))
    assert "Not quite. It was disc 2 from A to B" in game.words
    game.press("pagedown")
    assert "It was disc 1 from C to B" in game.words
    game.press("q b")
    assert game.screen == "Blank"


@pytest.mark.parametrize("screen", ["f5", "f6"])
def test_no_clicker_button_ever_leaves(start, screen):
    game, chance = start(), random.Random(3)
    game.press(screen)
    shown = game.scene
    for _ in range(1500):
        game.press(chance.choice(["pageup", "pagedown", "f5", "shift+f5", "escape", ".", "b"]))
        assert game.app.stack.scenes[1] is shown and len(game.app.stack.scenes) <= 3


def test_escape_pauses_then_asks(demo):
    game = demo(3)
    game.press("f5 escape")
    assert game.screen == "Demo" and not game.scene.show.playback.playing
    game.press("escape pagedown")
    assert game.screen == "Demo" and game.scene.show.playback.position == 0
    game.press("escape enter")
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
