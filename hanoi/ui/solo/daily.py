"""Today's puzzle, with its own top 5."""

from datetime import date
from functools import partial

from hanoi.match.choice import Choice
from hanoi.match.deals import daily_puzzle
from hanoi.match.ranking import TOP
from hanoi.rules.variants import CLASSIC
from hanoi.solver.guide import minimum_of
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatches
from hanoi.text.choices import playable_choice, today
from hanoi.text.message import Problem
from hanoi.text.translator import day_and_month
from hanoi.ui.results.results_table import draw_top_five
from hanoi.ui.solo.who import draw_who, play_action, who_action
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, WIDE
from hanoi.ui.stage.input.actions import Prompt
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, draw_title, page
from hanoi.ui.widgets.goal import draw_start_and_goal


class DailyScene(Scene):
    def __init__(self, ctx: Context, solo: SavedMatches, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._solo, self._ranking = solo, ranking
        ranking.refresh_soon()

    def actions(self) -> list[Action]:
        choice = Choice.daily(today())
        by_code = Prompt(self.tr("picker.code"), _coded_choice, self._play)
        return [
            play_action(self.ctx, self._solo, choice),
            Action("friends_code", ("c",), partial(self.ctx.go, by_code)),
            who_action(self.ctx),
        ]

    def update(self, seconds: float) -> bool:
        self._ranking.watch()
        return False

    def _play(self, choice: Choice) -> None:
        play_action(self.ctx, self._solo, choice).run()

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, day = self.tr, canvas.theme, date.today()
        puzzle, scores = daily_puzzle(day.toordinal()), self._ranking.scores
        header, body, footer = page(area, 76)
        draw_title(canvas, header, tr("puzzle.daily"), tr("daily.note", day=day_and_month(tr, day)))
        card, side = body.centred(body.w, min(body.h, 320)).cut_left(body.w * 0.52, GAP)
        draw_card(canvas, card)
        kind, rest = card.inset(WIDE, PAD).cut_top(30)
        words = tr(
            "daily.kind",
            kind=tr("puzzle.shuffle" if puzzle.rules == CLASSIC else f"puzzle.{puzzle.rules.name}"),
            n=minimum_of(puzzle),
        )
        canvas.text(words, kind, 20, bold=True, align="centre")
        code, rest = rest.cut_bottom(22, SMALL)
        rule, picture = rest.cut_bottom(44, GAP)
        draw_start_and_goal(canvas, picture, puzzle)
        canvas.text(tr(f"rule.{puzzle.rules.name}"), rule, 15, align="centre", wrap=True)
        canvas.text(puzzle.code, code, 15, theme.accent, bold=True, align="centre")
        who, table = side.cut_top(44, GAP)
        draw_who(self.ctx, canvas, who)
        rows = scores.ranking.table(puzzle, best_only=True)[:TOP] if scores else None
        draw_top_five(self.ctx, canvas, table, tr("daily.top"), rows)
        play = self.actions()[0]
        draw_actions(
            self.ctx, canvas, footer, [play, *self.pick("friends_code", "back")], main=play.name
        )


def _coded_choice(text: str) -> Choice:
    choice = playable_choice(text)
    if choice.puzzle is None:
        raise Problem("code.shape")
    return choice
