"""Every way to play, puzzle and option, behind the set-up's third choice."""

from functools import partial

from hanoi.match.ways import POLICIES
from hanoi.storage.settings import ROUND_LIMITS, stepped
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup.puzzle_picker import remembered_picker
from hanoi.ui.setup.starting import function_keys
from hanoi.ui.setup.ways import draw_ways, next_way, plain_way
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions, draw_back, draw_stepper, draw_switch
from hanoi.ui.widgets.cards import draw_card, page


class MoreWaysScene(Scene):
    def __init__(self, ctx: Context, asked: to.MoreWays) -> None:
        super().__init__(ctx)
        self._start, self._picker = asked.start, remembered_picker(ctx)

    def actions(self) -> list[Action]:
        ctx, settings = self.ctx, self.ctx.settings
        limit = clock(settings.time_limit) if settings.time_limit else None
        may_size = POLICIES[plain_way(ctx)].own_turns and not settings.choice.puzzle
        fair = partial(ctx.change_settings, fair=not settings.fair)
        return [
            Action("start", ("enter", "x"), self._play),
            *self._picker.actions(("pagedown", "-"), ("pageup", "+")),
            Action("fewer_rounds", (), partial(self._change_rounds, -1)),
            Action("more_rounds", ("f4",), partial(self._change_rounds, 1)),
            Action("terms", ("ctrl+o",), partial(ctx.go, to.MatchOptions()), label=limit),
            next_way(ctx),
            Action("fair", ("ctrl+u",), fair, may_size),
            *function_keys(ctx),
        ]

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, settings, table = self.tr, self.ctx.settings, self.actions_by_name()
        header, body, footer = page(area, 38)
        title = draw_back(canvas, header, table["back"])
        canvas.text(tr("setup.more"), title, Size.TITLE, canvas.theme.accent, bold=True)
        how, what = body.cut_left(body.w * 0.42, GAP)
        draw_card(canvas, how)
        rounds, rest = how.inset(GAP).cut_bottom(BUTTON_HEIGHT, SNUG)
        fair, ways = rest.cut_bottom(BUTTON_HEIGHT, SNUG)
        draw_ways(self.ctx, canvas, ways)
        own = settings.fair and table["fair"].enabled
        draw_switch(self.ctx, canvas, fair, table["fair"], on=own, label=tr("action.fair"))
        label = tr("setup.rounds", n=settings.rounds) if settings.rounds else tr("setup.endless")
        draw_stepper(canvas, rounds, table["fewer_rounds"], table["more_rounds"], label, Size.LEAD)
        draw_card(canvas, what)
        to_call = POLICIES[plain_way(self.ctx)].own_puzzles
        self._picker.draw(canvas, what.inset(GAP), to_call=to_call, own=own)
        draw_actions(
            self.ctx, canvas, footer, self.pick("terms", "start", "practice"), main="start"
        )

    def _change_rounds(self, step: int) -> None:
        self.ctx.change_settings(rounds=stepped(ROUND_LIMITS, self.ctx.settings.rounds, step))

    def _play(self) -> None:
        self.ctx.change_settings(way=plain_way(self.ctx))
        self.ctx.back()
        self._start()
