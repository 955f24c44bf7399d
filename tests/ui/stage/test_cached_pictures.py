"""What was drawn before must not change what is drawn now."""

from itertools import permutations

import pygame
import pytest

from hanoi.rules.puzzle import parse_code
from hanoi.text.translator import Translator
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.compositor import Compositor
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.theme import PROJECTOR_TEXT, THEMES
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.goal import draw_goal

BOX = Box(0, 0, 236, 142)


def last_picture(*frames):
    canvas, picture = Canvas((800, 500), THEMES["dark"]), pygame.Surface((800, 500))
    for draw in frames:
        canvas.begin()
        draw(canvas)
    Compositor().paint(picture, canvas.patches)
    return picture.get_buffer().raw


def goal_card(code):
    return lambda canvas: draw_goal(canvas, BOX, parse_code(code), Translator("en"))


def small_board(least_text):
    def draw(canvas):
        canvas.least_text = least_text
        Board(parse_code("classic:AAA-CCC").start).draw(canvas, BOX)

    return draw


@pytest.mark.parametrize(
    "alike",
    [
        [goal_card("four-pegs:ADABC-BABBC"), goal_card("classic:CCABC-BAAAA")],
        [small_board(0), small_board(PROJECTOR_TEXT)],
    ],
    ids=["pegs", "projector"],
)
def test_a_picture_does_not_depend_on_the_one_before(start, alike):
    start()
    for before, now in permutations(alike):
        assert last_picture(before, now) == last_picture(now) != last_picture(before)
