"""The journey's map: one place at a time, or the pagoda, with the household's faces on it."""

import math
from functools import partial

from hanoi.match.journey import Level, Place, Progress
from hanoi.match.ladder import rung_puzzle
from hanoi.match.players import Who
from hanoi.match.result import MOST_STARS
from hanoi.rules.puzzle import Puzzle
from hanoi.ui import destinations as to
from hanoi.ui.solo.alone import draw_who, play_action, who_action
from hanoi.ui.solo.pagoda import draw_pagoda
from hanoi.ui.solo.prize import draw_prize, draw_prize_count, prize_words, rings_action
from hanoi.ui.solo.stop import SKY, choice_for, title_of
from hanoi.ui.solo.trail import draw_level, draw_pins, draw_stone, trail_spot
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.draw.geometry import around, clamp
from hanoi.ui.stage.draw.theme import CREAM, GAP, GOLD, HAIR, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_action, draw_button, draw_picture, reads
from hanoi.ui.widgets.cards import draw_count, draw_stars, page
from hanoi.ui.widgets.faces import draw_face
from hanoi.ui.widgets.rings import rings_for

# A level; a place, for the rings at the end of it; or None for the ladder.
Spot = Level | Place | None
_PAGES = (*Place, None)
_CARD_WIDTH, _CARD_HEIGHT = 420, 158
_TALL_CARD = 284, 330  # beside the pagoda
_MOST_FACES = 7
_SECONDS_A_STOREY, _LONGEST_CLIMB = 0.9, 2


def _place_of(spot: Spot) -> Place | None:
    return spot.place if isinstance(spot, Level) else spot


class JourneyScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._ranking = ctx.stores.ranking
        self._spots = [spot for tab in _PAGES for spot in self._spots_in(tab)]
        self._spot: Spot = None
        self._followed: object = None
        self._height = 1.0  # the storey in the player's place, which catches up with theirs
        self.prepare()
        ctx.stores.ranking.refresh_soon()

    @property
    def _progress(self) -> Progress:
        return self.ctx.people.progress(self.ctx.people.chosen)

    @property
    def _reads(self) -> bool:
        return reads(self.ctx, self.ctx.people.chosen)

    def actions(self) -> list[Action]:
        ctx, spot, progress = self.ctx, self._spot, self._progress
        if isinstance(spot, Place):
            ending = partial(ctx.go, to.end_of(spot))
            first = [
                rings_action(ctx, spot),
                Action("ending", ("w",), ending, progress.has_crossed(spot)),
            ]
        else:
            is_open = progress.is_open(spot) if spot else progress.on_ladder
            first = [play_action(ctx, choice_for(ctx, spot), enabled=is_open)]
        return [
            *first,
            Action("level_left", ("left",), partial(self._step, -1), repeats=True),
            Action("level_right", ("right",), partial(self._step, 1), repeats=True),
            Action("place_after", ("up", "pagedown"), partial(self._turn_page, 1)),
            Action("place_before", ("down", "pageup"), partial(self._turn_page, -1)),
            who_action(ctx),
        ]

    def update(self, seconds: float) -> bool:
        self._ranking.watch()
        rung = self._progress.rung
        if not (left := rung - self._height):
            return False
        step = seconds / _SECONDS_A_STOREY
        self._height = rung - math.copysign(max(0, abs(left) - step), left)
        if self._height == rung and left > 0:
            self.ctx.happened(What.SOLVED)
        return True

    def prepare(self) -> None:
        """The map follows the player, whenever they move on or another is chosen."""
        chosen, here, rung = self.ctx.people.chosen, self._progress.here, self._progress.rung
        lag = 0 if self.ctx.settings.reduced_motion or self._spot else _LONGEST_CLIMB
        if self._followed != (followed := (chosen, here)):
            self._followed, lag = followed, 0
            self._choose(here)
        self._height = max(rung - lag, min(self._height, rung + lag))

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 38, widest=900)
        place, others = _place_of(self._spot), self._others()
        if place:
            card = body._replace(w=_CARD_WIDTH, h=_CARD_HEIGHT)
        else:
            column, rest = body.cut_left(_TALL_CARD[0], GAP)
            card, room = column.centred(*_TALL_CARD), rest._replace(y=area.y, h=area.h)
            draw_pagoda(self.ctx, canvas, room, self._progress, others, self._height)
        self._draw_header(canvas, header)
        self._draw_card(canvas, card)
        if place:
            self._draw_trail(canvas, area, place, others)
        if chosen := self.ctx.people.chosen:
            others[chosen] = self._progress
        tabs = footer.cut_bottom(36)[0].columns(len(_PAGES), SMALL)
        for tab, box in zip(_PAGES, tabs, strict=True):
            self._draw_tab(canvas, box, tab, others)

    def _spots_in(self, place: Place | None) -> list[Spot]:
        return [*self._progress.levels_in(place), place] if place else [None]

    def _is_offered(self, *, is_open: bool) -> bool:
        """One switch would have to wait at all that is locked, and a little one get lost there."""
        return is_open or (self._reads and not self.ctx.settings.one_switch)

    def _others(self) -> dict[Who, Progress]:
        people, chosen = self.ctx.people, self.ctx.people.chosen
        others = (p for p in people.shown(_MOST_FACES) if p.id != chosen)
        return {person.id: people.progress(person.id) for person in others}

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        back, rest = box.cut_left(box.h, GAP)
        draw_picture(self.ctx, canvas, back.inset(-HAIR), *self.pick("back"))
        words = self.tr("action.journey") * self._reads
        title, rest = rest._replace(w=_CARD_WIDTH - box.h - GAP).cut_left(
            canvas.width_of(words, Size.TITLE, bold=True), SNUG
        )
        who, count = rest.cut_right(172, TIGHT)
        with canvas.hushed():
            canvas.text(words, title, Size.TITLE, bold=True)
        draw_count(canvas, count.centred(count.w, 22), "star", str(self._progress.all_stars))
        draw_who(self.ctx, canvas, who)

    def _draw_trail(
        self, canvas: Canvas, area: Box, place: Place, others: dict[Who, Progress]
    ) -> None:
        progress, chosen = self._progress, self.ctx.people.chosen
        levels = progress.levels_in(place)
        for step, level in enumerate(levels):
            for share in (0.42, 0.58):
                ink = GOLD if progress.stars(level) else CREAM
                canvas.dot(trail_spot(area, place, step + share), 2.2, ink)
        for step, spot in enumerate(self._spots_in(place)):
            x, y = centre = trail_spot(area, place, step)
            if isinstance(spot, Level):
                draw_level(canvas, centre, spot, progress, chosen=spot == self._spot)
            else:
                draw_stone(canvas, centre, is_open=True, chosen=spot == self._spot)
                draw_prize(
                    canvas, around((x, y - 14), 44, 46), place, won=progress.has_rings(place)
                )
                canvas.panel(pill := around((x, y + 29), 68, 21), canvas.theme.panel, pill.h / 2)
                draw_prize_count(canvas, pill.inset(HAIR), progress, place)
            is_open = (
                progress.is_open(spot) if isinstance(spot, Level) else progress.has_crossed(place)
            )
            if self._is_offered(is_open=is_open):
                canvas.on_click(around(centre, 66, 80), partial(self._click, spot))
        for step, level in enumerate(levels):
            x, y = trail_spot(area, place, step)
            own = chosen if progress.here == level else None
            near = [who for who, theirs in others.items() if theirs.here == level]
            draw_pins(self.ctx, canvas, (x, y - 11), own, near)

    def _draw_tab(
        self, canvas: Canvas, box: Box, place: Place | None, everyone: dict[Who, Progress]
    ) -> None:
        theme, progress, shown = canvas.theme, self._progress, place == _place_of(self._spot)
        levels = progress.levels_in(place) if place else []
        is_open = any(map(progress.is_open, levels)) if place else progress.on_ladder
        if self._is_offered(is_open=is_open):
            canvas.on_click(box, partial(self._open, place))
        edge = theme.accent if shown else theme.text if box.contains(canvas.pointer) else theme.line
        canvas.panel(box, theme.panel, box.h / 2, border=edge)
        sign, name = box.inset(GAP, TIGHT).cut_right(40, HAIR)
        ink = theme.accent if shown else None
        words = self.tr(f"place.{place or 'ladder'}.name")
        if self._reads:
            canvas.text(words, name, Size.BODY, ink, bold=True)
        else:
            canvas.art(f"icons/{place}" if place else "ladder", name.centred(name.h, name.h))
            canvas.note(words, name)
        sign = sign.centred(sign.w, 18)
        if not is_open:
            canvas.note(self.tr("spoken.locked"), sign)
            canvas.art("lock", sign.cut_right(sign.h)[0], main=theme.muted)
        elif place:
            draw_count(canvas, sign, "star", str(progress.stars_in(place)))
        else:
            draw_count(canvas, sign, "ladder", str(progress.rung))
        there = [who for who, theirs in everyone.items() if _place_of(theirs.here) == place]
        for index, who in enumerate(() if shown else there):
            face = Box(box.x + GAP + 16 * index, box.y - 20, 24, 24)
            draw_face(self.ctx, canvas, face, who)

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        ctx, theme, spot, progress = self.ctx, canvas.theme, self._spot, self._progress
        canvas.panel(box, theme.panel, border=theme.line)
        inner = box.inset(SNUG)
        picture, rest = inner.cut_left(208, GAP) if spot else inner.cut_top(176, TIGHT)
        canvas.panel(picture, theme.background, 10)
        go, *more = self.actions()
        if isinstance(spot, Place):
            draw_prize(canvas, picture.inset(SNUG), spot, won=progress.has_rings(spot))
            words, note = prize_words(ctx, spot)
            if (ending := more[0]).enabled:
                corner = picture.inset(TIGHT).cut_top(28)[0].cut_right(34)[0]
                draw_button(canvas, corner, ending, "▶")
        else:
            self._draw_puzzle(canvas, picture, spot.puzzle if spot else rung_puzzle(progress.rung))
            words, note = title_of(self.tr, spot, progress), self._note(spot, is_open=go.enabled)
        if not self._reads:
            canvas.note(words, rest)
            self._draw_way_on(canvas, rest, go)
            return
        title, rest = rest.cut_top(42)
        button, detail = rest.cut_bottom(40, TIGHT)
        canvas.text(
            words, title, Size.LEAD if spot else Size.TITLE, theme.accent, bold=True, wrap=True
        )
        if isinstance(spot, Level) and go.enabled:
            idea, detail = detail.cut_top(18, HAIR)
            canvas.text(self.tr(f"place.{spot.place}.idea"), idea, Size.NOTE, theme.muted)
            draw_stars(canvas, detail.cut_left(MOST_STARS * 32)[0], progress.stars(spot))
        else:
            canvas.text(note, detail, Size.BODY, wrap=True)
        art = "" if isinstance(spot, Place) else "icons/start"  # a newcomer may not read
        draw_action(
            ctx, canvas, button, go._replace(keys=()), style="main", size=Size.LEAD, art=art
        )

    def _draw_puzzle(self, canvas: Canvas, box: Box, puzzle: Puzzle) -> None:
        """How it starts, with its goal on a card in the corner."""
        rings = rings_for(self.ctx)
        top, start = box.inset(TIGHT).cut_top(0.4 * box.h)
        Board(puzzle.start, None, puzzle.rules, rings).draw(canvas, start.inset(SMALL, 0))
        goal, before = top.cut_right(0.52 * box.w, HAIR)
        canvas.panel(goal, CREAM, 8, border=canvas.theme.line if canvas.theme.pale else None)
        Board(puzzle.goal, rings=rings).draw(canvas, goal.inset(TIGHT, HAIR))
        canvas.art("flag", before.cut_right(26)[0].centred(26, 26))

    def _draw_way_on(self, canvas: Canvas, box: Box, go: Action) -> None:
        """The card's words and button, as pictures."""
        if isinstance(spot := self._spot, Level):
            stars, box = box.cut_top(34, TIGHT)
            draw_stars(canvas, stars, self._progress.stars(spot))
        if go.enabled:
            draw_picture(self.ctx, canvas, box.centred(96, 96), go, main=True)
        elif go.name == "plain_rings":
            canvas.art("tick", box.centred(72, 72))
        else:
            canvas.art("lock", box.centred(56, 56), main=canvas.theme.muted)

    def _note(self, level: Level | None, *, is_open: bool) -> str:
        key = "journey.shut" if level else "ladder.note" if is_open else "ladder.shut"
        return self.tr(key, n=self._progress.highest_rung)

    def _choose(self, spot: Spot) -> None:
        self._spot, self.focus, place = spot, None, _place_of(spot)
        if self.scenery != (scenery := Scenery(place or SKY, outdoors=True)):
            self.scenery = scenery
            self.ctx.happened(What.ARRIVED)

    def _step(self, steps: int) -> None:
        index = self._spots.index(self._spot) + steps
        self._choose(self._spots[clamp(index, 0, len(self._spots) - 1)])

    def _turn_page(self, pages: int) -> None:
        index = _PAGES.index(_place_of(self._spot)) + pages
        self._open(_PAGES[clamp(index, 0, len(_PAGES) - 1)])

    def _open(self, place: Place | None) -> None:
        here = self._progress.here
        self._choose(here if _place_of(here) == place else self._spots_in(place)[0])

    def _click(self, spot: Spot) -> None:
        go = self.actions()[0]
        if spot == self._spot and go.enabled:
            go.run()
        self._choose(spot)
