"""Walks every screen, and fails on text that is clipped, overlaps, or is hard to read."""

import inspect
import io
import itertools
import re
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from support import entry, peg_keys, write_ranking

from hanoi.homework.move_list import MoveList
from hanoi.homework.verdict import Assignment, Judge
from hanoi.solver.tracks import Recording
from hanoi.storage.settings import Entrant
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui import routes
from hanoi.ui.classroom.lesson import SLIDES
from hanoi.ui.stage.compositor import Compositor

SIZES = [(800, 500), (1024, 768), (1366, 768), (1920, 1080), (3840, 2160)]
WIDEST = "W" * 40
LONG = "María del Carmen Fernández de Valderrama"


def tour(game):
    """Yields once on each screen, in its fullest state."""

    def visit(keys=""):
        game.press(keys)
        game.settle(5)
        yield
        game.press("f1")
        yield
        game.press("escape")

    def walk(*steps):
        for keys in steps:
            game.press(keys)
            game.settle(5)
            yield

    yield from walk("enter")
    names = itertools.cycle([WIDEST, LONG])
    players = tuple(Entrant(next(names), 12 if n == 1 else None) for n in range(40))
    game.app.context.change_settings(players=players, discs=3, rounds=1)
    game.type(WIDEST * 2)
    yield from visit()
    game.press("backspace " * 80)
    Path("list.csv").write_text(f"{LONG},{WIDEST}\n", encoding="utf-8")
    game.drop("list.csv")
    yield from walk("", "escape f9", "escape shift+delete", "escape enter", "a d a", "d", "enter")
    yield from visit("a d a d")
    yield from walk("p", "p h", "escape g", "escape escape", "enter", "enter", "enter")
    yield from visit(f"a u {peg_keys(3)}")
    yield from visit("r")
    yield from walk(
        "n", "tab", "escape x", "h enter", "h", peg_keys(12), "r end", "escape x g enter"
    )
    yield from visit("x g enter " * 37 + "x")
    yield from visit("x")
    yield from visit("escape f8")
    yield from walk("b f2", "enter", "escape delete", "escape n", "escape left left left")
    yield from visit("escape f7 a d h")
    yield from walk("escape", "escape f", "")
    yield from visit("escape f5")
    for keys in ("right " * 9, "+ " * 4 + "end left " + "left " * 7, "+ " * 13 + "right " * 20):
        game.press(keys)
        yield from walk(*["tab"] * 6)
    game.press("+ " * 12 + "k end left")
    yield from walk(*["tab"] * 6)
    game.press("+ " * 32 + "end left")
    yield from walk(*["tab"] * 6, "up " * 12 + "space", "home q", "a", "b")
    yield from visit()
    game.press("j")
    yield from walk("enter", "escape escape", "escape q .", ".")
    yield from visit("l")
    yield from walk(*["n", "right"] * 7, *["n"] * len(SLIDES))
    for text in (b"A C\nA C", b"A B\nB C", b"A C\nMove " + b"x" * 99):
        with closing(MoveList(io.BytesIO(text))) as moves:
            judge = Judge(moves, Assignment())
            verdict = judge.verdict()
            recording = Recording(judge.start, judge.legal_pairs(verdict.moves))
        game.app.context.go(to.PupilList(WIDEST * 3, recording, verdict))
        yield from walk("", "end")
    while game.app.stack.scenes[1:]:
        game.app.stack.pop()
    game.app.context.tell(message("ranking.repaired", n=3, copy="/long/path" * 20))
    yield from walk("")


def luminance(colour):
    linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def layout_faults(written, screen):
    for item in written:
        if item.cut_short:
            yield f"cut short: {item.text}"
        if not item.box.inflate(2, 2).contains(item.ink) or not screen.contains(item.ink):
            yield f"outside its box: {item.text}"
    for one, other in itertools.combinations(written, 2):
        if one.ink.inflate(-2, -2).colliderect(other.ink.inflate(-2, -2)):
            yield f"overlap: {one.text} / {other.text}"


def reading_faults(game):
    """Paints the frame without its text, to see what each text stands on."""
    written, canvas = game.written, game.app.painter.canvas
    inks = [item.ink for item in written]
    bare = pygame.Surface(canvas.size)
    text_lines = [
        patch
        for patch in canvas.patches
        if not isinstance(patch[1], tuple)
        and any(
            ink.contains(patch[0]) and ink.w >= patch[0][2] and ink.h % patch[0][3] == 0
            for ink in inks
        )
    ]
    Compositor().paint(bare, [patch for patch in canvas.patches if patch not in text_lines])
    for item in written:
        if contrast(item.colour, bare.get_at(item.ink.center)) < 4.5:
            yield f"low contrast: {item.text}"
        if game.app.stack.scenes[1:] and game.app.stack.scenes[1].projector and item.size < 24:
            yield f"small for a projector: {item.text}"


@pytest.fixture
def crowded(start, ranking):
    def open_game(**options):
        slow = {"seconds": 35_999.9, "replay": None}
        results = [entry(f"{n}", WIDEST, 3, **slow | {"seconds": 0.01}) for n in range(1100)]
        write_ranking(ranking, [*results, entry("big", LONG, 12, moves=99_999, **slow), "junk"])
        return start(**options)

    return open_game


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))
def test_no_text_is_clipped_or_overlaps(crowded, size, language):
    game, faults, visited = crowded(size=size, language=language), set(), set()
    game.app.context.change_settings(theme="light" if language == "es" else "dark")
    for _ in tour(game):
        visited.add(type(game.scene).__name__)
        assert game.app.painter.canvas.size == size
        found = layout_faults(game.written, pygame.Rect((0, 0), size))
        faults.update(f"{game.screen}: {fault}" for fault in found)
    assert not faults, "\n".join(sorted(faults))
    assert visited == set(re.findall(r"return (\w+Scene)\(", inspect.getsource(routes)))


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_all_text_has_contrast_and_the_demo_reads_from_the_back_row(crowded, theme):
    game = crowded(size=(1024, 768), language="es")
    game.app.context.change_settings(theme=theme)
    faults = {f"{game.screen}: {fault}" for _ in tour(game) for fault in reading_faults(game)}
    assert not faults, "\n".join(sorted(faults))


def test_every_screen_survives_a_tiny_window(crowded):
    game = crowded(size=(50, 40))
    assert len({game.screen for _ in tour(game)}) > 10


def test_repainting_only_the_changes_gives_the_same_picture(crowded):
    game = crowded()
    for _ in tour(game):
        whole = game.app.window.surface.copy()
        Compositor().paint(whole, game.app.painter.canvas.patches)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(
            game.app.window.surface, "RGB"
        )


def test_the_checks_can_fail(start):
    from hanoi.ui.stage.geometry import Box

    canvas = start().app.painter.canvas
    canvas.written = []
    canvas.text("far too many words for this", Box(0, 0, 40, 30), 20)
    canvas.text("tall", Box(0, 5, 90, 4), 20)
    kinds = {
        fault.split(":")[0] for fault in layout_faults(canvas.written, pygame.Rect(0, 0, 99, 99))
    }
    assert kinds == {"cut short", "outside its box", "overlap"}
