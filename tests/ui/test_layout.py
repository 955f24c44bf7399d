"""Walks every screen, and fails on text that is clipped, overlaps, or is hard to read."""

import inspect
import itertools
import re
from collections import Counter

import pygame
import pytest
from support import entry, write_ranking
from tour import LONG, WIDEST, tour

from hanoi.match.choice import Choice, Kind
from hanoi.rules.puzzle import parse_code
from hanoi.ui import routes
from hanoi.ui.stage.draw.canvas import FrameCache
from hanoi.ui.stage.draw.compositor import Compositor

SETTINGS = [
    ((800, 500), "es", "dark"),
    ((800, 500), "en", "light"),
    ((1024, 768), "en", "dark"),
    ((1024, 768), "es", "light"),
    ((1366, 768), "en", "dark"),
    ((1920, 1080), "es", "dark"),
    ((3840, 2160), "es", "light"),
]


def luminance(colour):
    linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def inked(item):
    """Digits leave the top and the bottom of their line empty, so numbered discs stack closer."""
    return item.ink.inflate(-2, 0.8 * item.size - item.ink.h if item.text.isdigit() else -2)


def layout_faults(written, screen):
    for item in written:
        if item.cut_short:
            yield f"cut short: {item.text}"
        if not item.box.inflate(2, 2).contains(item.ink) or not screen.contains(item.ink):
            yield f"outside its box: {item.text}"
    for one, other in itertools.combinations(written, 2):
        if inked(one).colliderect(inked(other)):
            yield f"overlap: {one.text} / {other.text}"


def reading_faults(game, written):
    """Paints the frame without its text, to see what each text stands on."""
    canvas = game.app.painter.canvas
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
        across = (item.ink.x + item.ink.w * n // 6 for n in range(1, 6))
        if min(contrast(item.colour, bare.get_at((x, item.ink.centery))) for x in across) < 4.5:
            yield f"low contrast: {item.text}"
        if game.app.stack.base.projector and item.size < 24 * canvas.size[0] / 1024:
            yield f"small for a projector: {item.text}"


def repainting_faults(game):
    shown = game.app.window.surface
    whole = shown.copy()
    Compositor().paint(whole, game.app.painter.canvas.patches)
    if whole.get_buffer().raw != shown.get_buffer().raw:
        yield "repainting only the changes gave another picture"
    game.app.painter.canvas._cache, kept = FrameCache(1 << 30), game.app.painter.canvas._cache
    game.app.painter.redraw()
    Compositor().paint(whole, game.app.painter.lay_out().patches)
    game.app.painter.canvas._cache = kept
    if whole.get_buffer().raw != shown.get_buffer().raw:
        yield "a cached piece differs from one drawn anew"


@pytest.fixture
def crowded(start, ranking):
    def open_game(**options):
        slow = {"seconds": 35_999.9, "replay": None}
        results = [entry(f"{n}", WIDEST, 3, **slow | {"seconds": 0.01}) for n in range(1100)]
        write_ranking(ranking, [*results, entry("big", LONG, 12, moves=99_999, **slow), "junk"])
        return start(**options)

    return open_game


@pytest.mark.exhaustive
@pytest.mark.parametrize(("size", "language", "theme"), SETTINGS, ids=str)
def test_no_text_is_clipped_overlaps_or_is_hard_to_read(crowded, size, language, theme):
    game, faults, visited = crowded(size=size, language=language), set(), Counter()
    game.app.context.change_settings(theme=theme)
    for _ in tour(game):
        visited[type(game.scene).__name__] += 1
        closely = size[0] <= 1024
        assert game.app.painter.canvas.size == size
        found = list(repainting_faults(game)) if closely else []
        written = game.written
        found += layout_faults(written, pygame.Rect((0, 0), size))
        if closely:
            found += reading_faults(game, written)
        faults.update(f"{game.screen}: {fault}" for fault in found)
    assert not faults, "\n".join(sorted(faults))
    assert set(visited) == set(re.findall(r'\.(\w+Scene)"', inspect.getsource(routes)))


@pytest.mark.exhaustive
def test_every_screen_survives_a_tiny_window(crowded):
    game = crowded(size=(50, 40))
    assert len({game.screen for _ in tour(game)}) > 10


def test_the_checks_can_fail(start):
    from hanoi.ui.stage.draw.geometry import Box

    canvas = start().app.painter.canvas
    canvas.written = []
    canvas.text("far too many words for this", Box(0, 0, 40, 30), 20)
    canvas.text("tall", Box(0, 5, 90, 4), 20)
    kinds = {
        fault.split(":")[0] for fault in layout_faults(canvas.written, pygame.Rect(0, 0, 99, 99))
    }
    assert kinds == {"cut short", "outside its box", "overlap"}


def test_the_top_five_covers_no_disc_of_a_scattered_goal(crowded):
    game, puzzle = crowded(size=(800, 500)), parse_code("classic:AAAAB-AAAAC")
    game.play("Ana", choice=Choice(Kind.CODE, puzzle)).press("s d")
    game.settle(5)
    game.wait(5)
    status = next(item for item in game.written if "Saved" in item.text)
    disc = next(item for item in game.written if item.text == "5")
    assert status.ink.right < disc.ink.left
