"""The review explains a turn by its decisions, for any puzzle."""

import random
import threading

import pygame
import pytest

from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import parse_code
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.ui import destinations as to
from hanoi.ui.results import review as screen
from hanoi.ui.results import review_pictures


def solution(code):
    return to_replay(plan.moves(guide_for(parse_code(code)).plan()))


def wandering(code, moves):
    puzzle, dice, played = parse_code(code), random.Random(1), []
    towers = puzzle.start
    for _ in range(moves):
        onward = [m for m in puzzle.legal_moves(towers) if not played or m.disc != played[-1].disc]
        played.append(dice.choice(onward or puzzle.legal_moves(towers)))
        towers = towers.after(*played[-1][1:])
    return to_replay(played)


VIA_B = solution("classic:AAAA-BBBB") + solution("classic:BBBB-CCCC")


@pytest.fixture
def reviewing(start):
    def open_review(code, replay, **options):
        game = start(**options)
        game.app.context.go(to.Review("Ana", parse_code(code), replay))
        game.send()
        game.settle()
        return game

    return open_review


@pytest.fixture
def ghosts(monkeypatch):
    drawn, draw = [], screen.draw_ghost

    def noted(canvas, shape, towers, move, arrow):
        drawn.append(move)
        draw(canvas, shape, towers, move, arrow)

    monkeypatch.setattr(screen, "draw_ghost", noted)
    return drawn


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "The whole tower was built on B instead of C. That one mistake cost 15 extra"),
        ("es", "Toda la torre se construyó en B en vez de en C. Ese único error costó 15"),
    ],
)
def test_it_opens_with_the_explanation_and_one_row(reviewing, language, said):
    words = reviewing("classic:AAAA-CCCC", VIA_B, language=language).words
    assert said in words and "1–15" in words and words.count("+") - words.count("| + |") == 1


def test_n_and_p_stop_before_each_mistake_and_show_the_better_move(reviewing, ghosts):
    game = reviewing("classic:AA-CC", "ACCBACBAABBC")
    assert (
        "Disc 1 went to A and straight back. That cost 2 of the 3 extra" in game.words
        and not ghosts
    )
    game.press("n")
    assert "That cost 1 extra move. Better: disc 1 from A to B." in game.words
    assert (game.scene.playback.position, ghosts[-1]) == (0, (1, "A", "B"))
    game.press("n n")
    assert (game.scene.playback.position, ghosts[-1]) == (3, (1, "B", "C"))
    ghosts.clear()
    game.press("right")
    assert "Moved disc 1 from B to A. That cost 1 extra move." in game.words and not ghosts
    game.press("p")
    assert game.scene.playback.position == 3
    game.press("p")
    assert "Moving disc 1 to C did not help." in game.words
    game.click("Disc 1 there and back")
    assert game.scene.playback.position == 3
    game.press("home")
    assert "the 2 mistakes" in game.words


@pytest.mark.parametrize(
    ("code", "replay", "said"),
    [
        ("line:AA-CC", "", "No disc was moved. This puzzle can be solved in 8 moves."),
        ("circle:AA-CC", "ABBC", "Not one wasted move. The goal was 5 moves away."),
        ("classic:AA-CC", "ABACBC", "each was a step nearer the goal"),
        ("classic:A-C", "ACCBBC", "Disc 1 went to B and straight back."),
        (f"four-pegs:{'A' * 11}-{'D' * 11}", "ABAC", "too many discs to check"),
    ],
)
def test_turns_with_little_to_explain(reviewing, code, replay, said):
    game = reviewing(code, replay)
    assert said in game.words
    game.press("n p tab end")
    assert f"Move {len(replay) // 2} of {len(replay) // 2}" in game.words


def test_the_plot_names_its_axes_and_reaches_above_the_start(reviewing):
    words = reviewing("classic:CCCA-CCCC", solution("classic:CCCA-CAAA")).words
    assert "Moves still needed: 1 |" in words and "| 7 | 0 | 0 | Moves played → |" in words


@pytest.mark.parametrize(
    ("code", "moves"), [("classic:AAAAA-CCCCC", 500), ("four-pegs:ABCDABC-DDCCBBA", 3)]
)
def test_slow_work_waits_for_the_background(start, monkeypatch, code, moves):
    guide_for.cache_clear()
    game = start()
    with monkeypatch.context() as patch:
        patch.setattr(game.app.context.background, "start", lambda: None)
        game.app.context.go(to.Review("Ana", parse_code(code), wandering(code, moves)))
        game.press("n p space end")
        assert "Looking through the moves" in game.words
    game.settle()
    assert f"Move 0 of {moves}" in game.words and "Looking" not in game.words


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "code",
    ["classic:ABCABC-CCABBA", "four-pegs:ABCD-DDCB", "line:BBBB-CACA", "circle:ABCA-CCCC"],
)
def test_no_explanation_is_cut_short(reviewing, code, language):
    game = reviewing(code, wandering(code, 150), language=language)
    for _ in range(25):
        for item in game.written:
            assert not item.cut_short and pygame.Rect(0, 0, 800, 500).contains(item.ink), item.text
        game.press("n")


def test_the_plot_is_painted_on_another_thread_once_for_each_size(reviewing, monkeypatch):
    painted, paint = [], review_pictures._paint

    def noted(*details):
        assert threading.current_thread() is not threading.main_thread()
        painted.append(paint(*details))
        return painted[-1]

    monkeypatch.setattr(review_pictures, "_paint", noted)
    game = reviewing("classic:AAAA-CCCC", VIA_B)
    for count, size in enumerate([(800, 500), (1024, 768)], 1):
        game.resize(size)
        game.settle()
        game.press("right")
        assert len(painted) == count
        shown = (picture for _, picture in game.app.painter.canvas.patches)
        assert painted[-1].get_size() in [p.get_size() for p in shown if not isinstance(p, tuple)]
