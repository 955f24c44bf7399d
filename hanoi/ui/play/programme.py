"""Before each round of a party: a picture of all its rounds, and what this one is."""

from hanoi.match.match import Act
from hanoi.match.ways import way_of
from hanoi.match.ways.party import ROUNDS, kind_of
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import RULES
from hanoi.text.rounds import round_label
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.setup.player_cards import draw_tick
from hanoi.ui.setup.ways import draw_picture
from hanoi.ui.stage.draw.theme import GAP, SMALL, SNUG, WIDE, Size
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, draw_lanterns, draw_title, page


class ProgrammeScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        self._referee, self._match = asked.referee, asked.referee.match

    def actions(self) -> list[Action]:
        go_on = match_actions.then_show(self.ctx, self._referee, self._referee.go_on)
        return [Action("start", match_actions.ONWARD_KEYS, go_on)]

    def update(self, seconds: float) -> bool:
        acts = self._acts
        self._referee.tick(0)  # which learns who is little, if the ranking was unread
        return acts != self._acts

    @property
    def _acts(self) -> list[Act]:
        return way_of(self._match).programme(self._match)

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, acts, now = self.tr, self._acts, len(self._match.rounds) - 1
        draw_lanterns(canvas, area)
        header, body, footer = page(area, 76)
        draw_title(canvas, header, self._name(acts[now]), round_label(tr, self._match))
        row, rest = body.cut_bottom(92, GAP)
        draw_card(canvas, card := rest.centred(min(rest.w, 560), min(rest.h, 300)))
        how, picture = card.inset(WIDE, GAP).cut_bottom(46, SNUG)
        _draw_act(canvas, picture, acts[now])
        words = tr(f"rule.{kind}" if (kind := kind_of(acts[now])) in RULES else f"act.{kind}")
        canvas.text(words, how, Size.LEAD, align="centre", wrap=True)
        first = now - now % ROUNDS
        shown = acts[first : first + ROUNDS]
        cells = row.centred(row.w * len(shown) / ROUNDS, row.h).columns(len(shown), SNUG)
        for number, (act, cell) in enumerate(zip(shown, cells, strict=True), first):
            self._draw_tile(canvas, cell, act, number - now)
        draw_actions(self.ctx, canvas, footer, self.actions(), main="start")

    def _draw_tile(self, canvas: Canvas, box: Box, act: Act, ahead: int) -> None:
        theme = canvas.theme
        edge = theme.raised if ahead else theme.accent
        canvas.panel(box, theme.panel if ahead else theme.highlight, border=edge)
        label, picture = box.inset(SMALL).cut_bottom(20)
        _draw_act(canvas, picture.inset(SNUG, 0), act)
        canvas.text(self._name(act), label, Size.BODY, bold=True, align="centre")
        if ahead < 0:
            draw_tick(canvas, Box(box.x + SMALL, box.y + SMALL, 20, 20), on=True)

    def _name(self, act: Act) -> str:
        return self.tr(f"way.{kind}" if (kind := kind_of(act)) == act.way else f"puzzle.{kind}")


def _draw_act(canvas: Canvas, box: Box, act: Act) -> None:
    with canvas.hushed():
        if kind_of(act) not in RULES:
            draw_picture(canvas, box, kind_of(act))
        else:
            toy = box.centred(min(box.w, 2.2 * box.h), box.h)
            Board(Puzzle.tower(3, act.rules).start, rules=act.rules).draw(canvas, toy)
