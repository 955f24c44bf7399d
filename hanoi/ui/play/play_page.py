"""What stands round a play area in a turn, in practice and in the tutorial."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.match.players import Who
from hanoi.ui.play.play_area import Cue, Places, PlayArea, split_play_area
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, HAIR, MARGIN, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context
from hanoi.ui.widgets.buttons import Style, draw_action, draw_button, draw_picture
from hanoi.ui.widgets.companion import draw_companion, draw_thought
from hanoi.ui.widgets.counters import draw_lamp
from hanoi.ui.widgets.faces import colour_of, draw_face
from hanoi.ui.widgets.goal import draw_goal

_HEADER = 96
_SIDE = 236
_FACE, _ROUND = 58, 50
_CORNER_BUTTON = 88
_SEAT, _LITTLE_SEAT = 116, 164
_TALLEST_CLOUD = 190


class Heading(NamedTuple):
    title: str
    subtitle: str
    menu: Action  # a small button under them
    menu_label: str
    who: Who | None = None  # whose face goes with it
    lamp: bool = False
    caption: str = ""  # under the count, in place of the minimum


def play_room(area: Box) -> Box:
    return area.inset(MARGIN, GAP).cut_top(_HEADER)[1]


def places_in(area: Box, pegs: int, *, little: bool = False) -> Places:
    """A little one's animal is larger, and nothing is written for her."""
    places = split_play_area(play_room(area), pegs, _LITTLE_SEAT if little else _SEAT)
    return places._replace(speech=places.speech._replace(h=0)) if little else places


def draw_wordless_page(
    ctx: Context,
    canvas: Canvas,
    area: Box,
    play: PlayArea,
    who: Who,
    cue: Cue,
    corners: Sequence[Action],
) -> Box:
    """`corners` are its four buttons, in reading order. Returns the middle of the header."""
    puzzle, inner = play.turn.puzzle, area.inset(MARGIN, GAP)
    places = places_in(area, len(puzzle.pegs), little=True)
    head = draw_companion(ctx, canvas, places.seat, who, play.board)
    height = min(_TALLEST_CLOUD, head.y - inner.y - _ROUND - 28)
    cloud = Box(max(inner.x, head.centre[0] - 100), inner.y + _ROUND + HAIR, 1.6 * height, height)
    draw_thought(canvas, cloud, head, puzzle, play.board.rings)
    play.draw(canvas, places, cue)
    rows = inner.cut_top(_ROUND)[0], inner.cut_bottom(_ROUND)[0]
    ends = [cut(_ROUND)[0] for row in rows for cut in (row.cut_left, row.cut_right)]
    for action, place in zip(corners, ends, strict=True):
        draw_picture(ctx, canvas, place, action, main=action.name == "hint")
    return rows[0].centred(340, _ROUND - SNUG)


def draw_play_page(
    ctx: Context,
    canvas: Canvas,
    area: Box,
    play: PlayArea,
    heading: Heading,
    cue: Cue,
    corners: Sequence[Action],
    *,
    hidden: bool = False,
) -> Box:
    """`corners` are the buttons left and right of the keys. Returns the room under the count."""
    header, room = area.inset(MARGIN, GAP).cut_top(_HEADER)
    puzzle = play.turn.puzzle
    # A scrambled goal is looked at all the time, so its card reaches down beside the speech.
    goal = header.cut_right(176)[0] if puzzle.home else header.cut_right(_SIDE)[0]._replace(h=142)
    _draw_heading(ctx, canvas, header.cut_left(_SIDE)[0], heading, play)
    below = _draw_count(ctx, canvas, header.inset(_SIDE + SNUG, 0), play, heading.caption)
    if not hidden:  # or a pause would be free time to think
        draw_goal(canvas, goal, puzzle, ctx.tr, play.board.rings)
        places = places_in(area, len(puzzle.pegs))
        draw_companion(ctx, canvas, places.seat, heading.who or ctx.people.chosen, play.board)
        speech = places.speech if puzzle.home else places.speech.cut_right(_SIDE, GAP)[1]
        play.draw(canvas, places._replace(speech=speech), cue)
    draw_corners(ctx, canvas, room, corners)
    return below


def draw_corners(
    ctx: Context, canvas: Canvas, room: Box, corners: Sequence[Action], main: str = ""
) -> None:
    footer = room.cut_bottom(BUTTON_HEIGHT + HAIR)[0]
    width = _CORNER_BUTTON + 40 * bool(main)  # which shows its key
    places = footer.cut_left(width)[0], footer.cut_right(width)[0]
    for action, place in zip(corners, places, strict=False):
        style: Style = "main" if action.name == main else "plain"
        draw_action(ctx, canvas, place, action, style=style, size=Size.BODY)


def _draw_heading(ctx: Context, canvas: Canvas, box: Box, heading: Heading, play: PlayArea) -> None:
    theme, ink = canvas.theme, canvas.theme.accent
    if heading.who:
        face, box = box.cut_left(_FACE, SNUG)
        face, lamp = face.cut_top(_FACE + SNUG)
        draw_face(ctx, canvas, face, heading.who)
        if heading.lamp:
            draw_lamp(canvas, lamp._replace(h=30), play.turn)
        ink = theme.readable(colour_of(ctx, heading.who))
    title, rest = box.cut_top(36)
    subtitle, rest = rest.cut_top(20, SNUG)
    canvas.text(heading.title, title, Size.TITLE, ink, bold=True, elide=True)
    canvas.text(heading.subtitle, subtitle, Size.BODY, theme.muted, elide=True)
    width = max(84, canvas.width_of(heading.menu_label, Size.BODY, bold=True) + 2 * GAP)
    draw_button(
        canvas, rest._replace(w=width, h=26), heading.menu, heading.menu_label, size=Size.BODY
    )


def _draw_count(ctx: Context, canvas: Canvas, box: Box, play: PlayArea, words: str) -> Box:
    number, rest = box.cut_top(40)
    caption, rest = rest.cut_top(17)
    moves = play.turn.moves
    canvas.note(words or ctx.tr("duel.perfect", minimum=play.minimum or "…"), caption)
    words = words or ctx.tr("play.count", n=moves, minimum=play.minimum or "…")
    with canvas.hushed():
        canvas.text(ctx.tr.number(moves), number, Size.HUGE, bold=True, align="centre")
        canvas.text(words, caption, Size.BODY, canvas.theme.muted, align="centre")
    return rest
