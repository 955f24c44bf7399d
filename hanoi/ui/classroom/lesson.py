"""A ready lesson that Page Down and Page Up alone walk through."""

from functools import partial

from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.recursion import outer_call
from hanoi.solver.steps import step_at
from hanoi.ui.classroom import slide_panels
from hanoi.ui.classroom.bench import STACK_WIDTH, Bench
from hanoi.ui.classroom.clicker import projector_actions, save_action
from hanoi.ui.classroom.listing import PANEL_WIDTH, draw_listing
from hanoi.ui.classroom.narrator import account_of
from hanoi.ui.classroom.slide_page import slide_page
from hanoi.ui.classroom.slide_player import SlidePlayer
from hanoi.ui.classroom.slides import CHAPTERS, DISCS, SLIDES, Frame, Slide
from hanoi.ui.classroom.views import code, growth, tree
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, TIGHT, Colour, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button


class LessonScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.index, self._in_words = 0, False
        self.player = SlidePlayer(ctx, SLIDES[0].frames)
        self.bench: Bench | None = None

    @property
    def slide(self) -> Slide:
        return SLIDES[self.index]

    def actions(self) -> list[Action]:
        starts = [
            n for n, slide in enumerate(SLIDES) if not n or slide.chapter != SLIDES[n - 1].chapter
        ]
        following = next((n for n in starts if n > self.index), self.index)
        previous = max((n for n in starts if n < self.index), default=0)
        return [
            Action(
                "step",
                ("right", "pagedown", "space"),
                partial(self._open, self.index + 1),
                self.index + 1 < len(SLIDES),
            ),
            Action(
                "step_back", ("left", "pageup"), partial(self._open, self.index - 1), self.index > 0
            ),
            Action("replay", ("f5",), partial(self._open, self.index)),
            Action("next_part", ("n",), partial(self._open, following)),
            Action("previous_part", ("p",), partial(self._open, previous)),
            *(self.bench.actions(arrows=False) if self.bench else []),
            Action("in_python" if self._in_words else "in_words", ("w",), self._switch_words),
            save_action(self.ctx),
            *projector_actions(self.ctx),
        ]

    def back(self) -> None:
        self.ctx.confirm("leave_lesson", "leave_lesson", self.ctx.back)

    def update(self, seconds: float) -> bool:
        return (self.bench or self.player).update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        chapter = self.slide.chapter
        title = (
            f"{CHAPTERS.index(chapter) + 1}/{len(CHAPTERS)} · {self.tr(f'lesson.title.{chapter}')}"
        )
        stack, page = area.cut_right(STACK_WIDTH + PAD if self.bench else 0)
        body, footer = slide_page(canvas, page, title, *self._caption(canvas.theme))
        if self.bench:
            self.bench.draw(canvas, body, stack.cut_left(STACK_WIDTH)[0]._replace(h=footer.y))
        elif self.slide.panel == "trace":
            self._draw_trace(canvas, body, self.player.frame)
        else:
            self._draw_beside_board(canvas, body, self.player.frame)
        self._draw_footer(canvas, footer._replace(w=area.w - 2 * PAD))

    def _caption(self, theme: Theme) -> tuple[str, Colour | None]:
        slide, bench, frame = self.slide, self.bench, self.player.frame
        if bench and bench.draft != slide.draft:  # the class has made a choice of its own
            ready = "blank.own_so_far" if slide.half_written else "blank.own"
            return bench.caption(theme) or (
                self.tr("blank.running" if bench.trial else ready),
                None,
            )
        if bench and not slide.runs and (caption := bench.caption(theme)):
            return caption
        if slide.words is None and frame.step:
            return self.tr.say(account_of(frame.step)), None
        discs = frame.call.discs if frame.call else frame.towers.discs
        moves = minimum_moves(discs)
        facts = {
            "n": discs,
            "rest": discs - 1,
            "moves": moves,
            "before": moves // 2,
            "time": self.tr.span(moves),
        }
        return self.tr(f"lesson.{slide.words}", **facts), theme.accent if slide.asks else None

    def _draw_beside_board(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        kind, tr = self.slide.panel, self.tr
        if kind:
            panel, box = box.cut_right(452 if kind == "growth" else 380, GAP)
            canvas.panel(panel, canvas.theme.panel)
            inner = panel.inset(GAP, SNUG)
            if kind == "steps" and frame.call:
                slide_panels.draw_steps(canvas, inner, frame.call, frame.lit, tr)
            elif kind == "recurrence":
                slide_panels.draw_recurrence(canvas, inner, frame.lit, tr)
            elif kind == "table":
                slide_panels.draw_table(canvas, inner, self.slide.rows, DISCS)
            elif kind == "growth":
                growth.draw(canvas, inner, step_at(outer_call(MAX_DISCS, "A", "C"), 0), tr)
            else:
                slide_panels.draw_remember(canvas, inner, tr)
        self.player.draw(canvas, box)

    def _draw_trace(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        assert frame.step
        top, bottom = box.cut_top(max(172, box.h * 0.5), SMALL)
        listing, stack = top.cut_left(max(PANEL_WIDTH, top.w * 0.66), GAP)
        calls, board = bottom.cut_right(bottom.w * 0.5, GAP)
        for panel in (listing, calls):
            canvas.panel(panel, canvas.theme.panel)
        lit = code.lit_part(frame.step)
        draw_listing(canvas, listing.inset(GAP, TIGHT), self.tr, lit, in_words=self._in_words)
        code.draw_step_stack(canvas, stack, frame.step, self.tr)
        tree.draw_nodes(canvas, calls.inset(GAP, 0), frame.step, self.tr)
        self.player.draw(canvas, board)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        table = self.actions_by_name()
        for name, sign in (("back", "✕"), ("keys", "?"), ("step", "→"), ("step_back", "←")):
            place, box = box.cut_right(46, TIGHT)
            draw_button(
                canvas, place, table[name], sign, style="main" if name == "step" else "plain"
            )
        box = box.cut_right(GAP)[1]
        if self.bench and self.bench.chosen is not None:
            self.bench.draw_choices(canvas, box)
        elif self.index == len(SLIDES) - 1:
            save = table["save_code"]
            draw_button(canvas, box._replace(w=400), save, self.tr("action.save_code"), "S")
        else:
            bar = box.centred(box.w, 6)
            canvas.panel(bar, canvas.theme.raised, 3)
            canvas.panel(
                bar._replace(w=bar.w * (self.index + 1) / len(SLIDES)), canvas.theme.accent, 3
            )

    def _open(self, index: int) -> None:
        """Going back shows a slide as it was left, without playing it again."""
        at_once, self.index, self.bench = index < self.index, index, None
        if draft := self.slide.draft:
            self.bench = Bench(self.ctx, draft, chosen=None, trusting=self.slide.half_written)
            self.bench.in_words = self._in_words
            if self.slide.runs:
                self.bench.run(at_once=at_once)
        else:
            self.player.play(self.slide.frames[-1:] if at_once else self.slide.frames)

    def _switch_words(self) -> None:
        self._in_words = not self._in_words
        if self.bench:
            self.bench.in_words = self._in_words
