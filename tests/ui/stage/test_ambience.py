"""The places move, quietly and cheaply, and the animals' faces answer."""

from typing import get_args

import pygame
import pytest

from hanoi.match.looks import FACES, INITIALS, Look
from hanoi.ui.stage.draw import ambience, sprites
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.canvas import Canvas
from hanoi.ui.stage.draw.compositor import Compositor
from hanoi.ui.stage.draw.geometry import Box
from hanoi.ui.stage.draw.theme import THEMES
from hanoi.ui.widgets.faces import Mood, draw_doll, draw_look

PLACES = ["lake", "forest", "river", "snow", "temple", "sky"]


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    if not pygame.display.get_surface():
        pygame.display.set_mode((8, 8))


@pytest.fixture
def painted(monkeypatch):
    """The name of each SVG, as it is painted."""
    names, render = [], sprites.render

    def noting(name, *size, **fields):
        names.append(name)
        return render(name, *size, **fields)

    monkeypatch.setattr(sprites, "render", noting)
    return names


def new_canvas(theme="dark", size=(800, 500)):
    return Canvas(size, THEMES[theme])


def pixels(canvas, size):
    Compositor().paint(picture := pygame.Surface(size), canvas.patches)
    return hash(picture.get_buffer().raw)


def live(canvas, scenery, seconds):
    canvas.begin()
    ambience.draw(canvas, canvas.whole, scenery, seconds)
    return canvas


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("outdoors", [False, True])
@pytest.mark.parametrize("place", PLACES)
def test_each_place_moves_in_two_ways_at_least(monkeypatch, place, outdoors, theme):
    canvas, moving = new_canvas(theme), set()
    for motion in ambience._MOTIONS[place]:
        monkeypatch.setitem(ambience._MOTIONS, place, (motion,))
        ambience._frame.cache_clear()
        if (
            len({pixels(live(canvas, Scenery(place, outdoors), t), canvas.size) for t in (0, 1)})
            > 1
        ):
            moving.add(motion.art)
        if len(moving) == 2:
            break
    ambience._frame.cache_clear()
    assert len(moving) == 2


@pytest.mark.parametrize("place", PLACES)
def test_the_same_time_gives_the_same_picture(place):
    used, scenery = new_canvas(), Scenery(place)
    fresh = pixels(live(new_canvas(), scenery, 3), used.size)
    for seconds in (0, 2.95, 70, 3):
        live(used, scenery, seconds)
    assert pixels(used, used.size) == fresh


@pytest.mark.parametrize("size", [(800, 500), (1024, 768)])
@pytest.mark.parametrize("place", PLACES)
def test_there_are_few_things_and_none_is_on_the_table(place, size):
    canvas = new_canvas(size=size)
    edge = size[1] - 120 * canvas.scale
    for seconds in range(0, 60, 3):
        things = live(canvas, Scenery(place), seconds).patches[1:]
        assert 0 < len(things) <= 25
        assert all(y + h <= edge for (_, y, _, h), _ in things)


@pytest.mark.parametrize("place", PLACES)
def test_after_a_while_nothing_more_is_painted(place, painted):
    canvas, scenery = new_canvas(), Scenery(place, outdoors=True)
    for tick in range(400):
        live(canvas, scenery, tick / 20)
    assert painted
    painted.clear()
    for seconds in range(100, 200):
        live(canvas, scenery, seconds)
    assert not painted


def face(draw, look, mood="awake", gaze=(0, 0)):
    canvas = new_canvas()
    canvas.begin()
    draw(canvas, Box(20, 20, 60, 96), look, "Ann", mood, gaze=gaze)
    return pixels(canvas, (100, 130))


@pytest.mark.parametrize("animal", FACES)
def test_every_face_differs_by_mood_and_by_gaze(animal):
    look = Look(animal, "orange")
    moods = [face(draw_look, look, mood) for mood in get_args(Mood)]
    gazes = [face(draw_look, look, gaze=gaze) for gaze in [(-1, 0), (1, 0), (0, -1), (0, 1)]]
    assert len({*moods, *gazes}) == len(moods) + len(gazes)


def test_a_doll_with_initials_has_its_moods_too():
    moods = get_args(Mood)
    assert len({face(draw_doll, Look(INITIALS, "blue"), m, (1, -1)) for m in moods}) == len(moods)


def test_a_wandering_gaze_paints_few_pictures(painted):
    canvas, steps = new_canvas(), [n / 10 for n in range(-15, 16)]
    for gaze in [(x, y) for x in steps for y in steps]:
        draw_look(canvas, Box(0, 0, 30, 30), Look("fox", "orange"), gaze=gaze)
    assert len(painted) == 15
