"""A ready lesson that Page Down and Page Up alone walk through."""

from functools import partial

from hanoi.rules.towers import minimum_moves
from hanoi.text.advice import step_message
from hanoi.ui.classroom.call_stack import draw_step_stack
from hanoi.ui.classroom.call_tree import draw_nodes
from hanoi.ui.classroom.clicker import code_action, projector_actions, save_action
from hanoi.ui.classroom.editor import STACK_WIDTH, FunctionEditor
from hanoi.ui.classroom.listing import PANEL_WIDTH, draw_step_listing, panel_height
from hanoi.ui.classroom.slide_view import SlidePlayer, draw_panel, slide_page
from hanoi.ui.classroom.slides import SLIDES, Chapter, Frame, Panel, Slide
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, TIGHT, Colour, Theme
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_button

_TREE_HEIGHT, _STACK_HEIGHT = 150, 156
_CHAPTER_STARTS = [[slide.chapter for slide in SLIDES].index(chapter) for chapter in Chapter]


class LessonScene(Scene):
    projector = True
    keeps_awake = True

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.index, self._in_words = 0, False
        self.player = SlidePlayer(ctx, SLIDES[0].frames)
        self.editor: FunctionEditor | None = None

    @property
    def slide(self) -> Slide:
        return SLIDES[self.index]

    def actions(self) -> list[Action]:
        index = self.index
        following = next((n for n in _CHAPTER_STARTS if n > index), index)
        previous = max((n for n in _CHAPTER_STARTS if n < index), default=0)
        onward, backward = partial(self._open, index + 1), partial(self._open, index - 1)
        return [
            Action("step", ("right", "pagedown", "space"), onward, index + 1 < len(SLIDES)),
            Action("step_back", ("left", "pageup"), backward, index > 0),
            Action("replay", ("f5",), partial(self._open, index)),
            Action("next_part", ("n",), partial(self._open, following)),
            Action("previous_part", ("p",), partial(self._open, previous)),
            *(self.editor.actions(arrows=False) if self.editor else []),
            Action("in_python" if self._in_words else "in_words", ("w",), self._switch_words),
            code_action(self.ctx),
            save_action(self.ctx),
            *projector_actions(self.ctx),
        ]

    def back(self) -> None:
        self.ctx.confirm("leave_lesson", "leave_lesson", self.ctx.back)

    def update(self, seconds: float) -> bool:
        return (self.editor or self.player).update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        chapter = self.slide.chapter
        number = list(Chapter).index(chapter) + 1
        title = f"{number}/{len(Chapter)} · {self.tr(f'lesson.title.{chapter}')}"
        stack, page = area.cut_right(STACK_WIDTH + PAD if self.editor else 0)
        body, footer = slide_page(canvas, page, title, *self._caption(canvas.theme))
        if self.editor:
            stack = stack.cut_left(STACK_WIDTH)[0]._replace(h=footer.y)
            self.editor.draw(canvas, body, stack, in_words=self._in_words)
        elif self.slide.panel == Panel.TRACE:
            self._draw_trace(canvas, body, self.player.frame)
        else:
            board = draw_panel(canvas, body, self.slide, self.player.frame, self.tr)
            self.player.draw(canvas, board)
        self._draw_footer(canvas, footer._replace(w=area.w - 2 * PAD))

    def _caption(self, theme: Theme) -> tuple[str, Colour | None]:
        slide, editor, frame = self.slide, self.editor, self.player.frame
        if editor and editor.draft != slide.draft:  # the class has made a choice of its own
            ready = "blank.own_so_far" if slide.half_written else "blank.own"
            prompt = self.tr("blank.running" if editor.trial else ready)
            return editor.caption(theme) or (prompt, None)
        if editor and not slide.runs and (caption := editor.caption(theme)):
            return caption
        if slide.words is None and frame.step:
            return self.tr.say(step_message(frame.step)), None
        discs = frame.call.discs if frame.call else frame.towers.discs
        moves = minimum_moves(discs)
        facts = {"n": discs, "rest": discs - 1, "moves": moves, "before": moves // 2}
        words = self.tr(f"lesson.{slide.words}", time=self.tr.span(moves), **facts)
        return words, theme.accent if slide.asks else None

    def _draw_trace(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        assert frame.step
        top, bottom = box.cut_top(panel_height(self.tr, box.h * 0.5), SMALL)
        listing, stack = top.cut_left(max(PANEL_WIDTH, top.w * 0.66), GAP)
        calls, board = bottom.cut_right(bottom.w * 0.5, GAP)
        if calls.h < _TREE_HEIGHT:  # under a long listing, so it shares the stack's column
            calls, stack = stack._replace(h=box.h).cut_bottom(box.h - _STACK_HEIGHT, SMALL)
            board = bottom._replace(w=listing.w)
        for panel in (listing, calls):
            canvas.panel(panel, canvas.theme.panel)
        code = listing.inset(GAP, TIGHT)
        draw_step_listing(canvas, code, frame.step, self.tr, in_words=self._in_words)
        draw_step_stack(canvas, stack, frame.step, self.tr)
        draw_nodes(canvas, calls.inset(TIGHT, 0), frame.step, self.tr)
        self.player.draw(canvas, board)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        table = self.actions_by_name()
        for name, sign in (("back", "✕"), ("keys", "?"), ("step", "→"), ("step_back", "←")):
            place, box = box.cut_right(46, TIGHT)
            draw_button(
                canvas, place, table[name], sign, style="main" if name == "step" else "plain"
            )
        box = box.cut_right(GAP)[1]
        if self.editor and self.editor.chosen is not None:
            self.editor.draw_choices(canvas, box)
            return
        if (code := table["code_language"]).enabled:
            place, box = box.cut_left(140, GAP)
            draw_button(canvas, place, code, f"{self.tr.code.label} ▾")
        if self.index == len(SLIDES) - 1:
            save = table.get("save_code") or table["save_starter"]
            draw_button(
                canvas,
                box._replace(w=400),
                save,
                self.tr(f"action.{save.name}"),
                self.ctx.key_of(save),
            )
        else:
            bar = box.centred(box.w, 6)
            canvas.panel(bar, canvas.theme.raised, 3)
            done = bar._replace(w=bar.w * (self.index + 1) / len(SLIDES))
            canvas.panel(done, canvas.theme.accent, 3)

    def _open(self, index: int) -> None:
        """Going back shows a slide as it was left, without playing it again."""
        at_once, self.index, self.editor = index < self.index, index, None
        slide = self.slide
        if slide.draft:
            self.editor = FunctionEditor(
                self.ctx, slide.draft, chosen=None, half_written=slide.half_written
            )
            if slide.words == "ask_swapped":
                self.editor.pointed_at = slide.draft.first_wrong_part
            if slide.runs:
                self.editor.run(at_once=at_once)
        else:
            self.player.play(slide.frames[-1:] if at_once else slide.frames)

    def _switch_words(self) -> None:
        self._in_words = not self._in_words
