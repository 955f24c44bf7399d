"""The end of a match: the first three on towers of rings, and something to everyone's credit."""

from functools import partial

from hanoi.match.podium import champions, counted_rounds, final_ranks, honours
from hanoi.match.result import MOST_STARS
from hanoi.match.ways import way_of
from hanoi.text.rounds import honour_line, rank_reason, who_won
from hanoi.ui import destinations as to
from hanoi.ui.results.crowning import Crowning
from hanoi.ui.results.results_table import ResultRow, draw_results, draw_saving
from hanoi.ui.results.steps import BUILD_SECONDS, COLUMNS, RINGS, Step, draw_built, draw_steps
from hanoi.ui.setup.starting import begin
from hanoi.ui.stage.draw.theme import GAP, WIDE
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_title, page
from hanoi.ui.widgets.celebration import Show
from hanoi.ui.widgets.table import Cursor


class PodiumScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        self._referee, self._match = referee, referee.match
        self._ranks, self._honours = final_ranks(self._match), honours(self._match)
        self._team = way_of(self._match).team
        self._cursor = Cursor(lambda: len(self._ranks))
        self.on_wheel = self._cursor.move
        self._champions = champions(self._ranks)
        self._crowning = Crowning(ctx, referee)
        cheer = [(BUILD_SECONDS, What.WON, 1)] * bool(self._champions)
        rising = [(0.3 + 0.16 * level, What.LANDED, RINGS[1] - level) for level in range(RINGS[1])]
        self._show = Show(ctx, Crowning.SECONDS, *rising, *cheer)

    def actions(self) -> list[Action]:
        return [
            Action("rematch", ("x",), self._rematch),
            Action("back" if self.ctx.room else "to_title", ("escape",), self.back),
            Action("league", ("l",), partial(self.ctx.go, to.League()), self._crowning.shows),
            *self._cursor.actions(),
        ]

    def update(self, seconds: float) -> bool:
        return not self._referee.saving and self._show.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        if self._referee.saving:
            draw_saving(self.ctx, canvas, area)
            return
        draw_lanterns(canvas, area)
        header, body, footer = page(area, 80)
        if self._risen >= 0:
            draw_title(canvas, header.inset(5 * WIDE, 0), self._title(), self._note())
        if self._team:
            self._draw_team(canvas, body)
        else:
            self._draw_places(canvas, body)
        draw_actions(self.ctx, canvas, footer, self.actions()[:2], main="rematch")

    @property
    def _risen(self) -> float:
        """Seconds since the towers stood. Nothing names the winner before that."""
        return self._show.age - BUILD_SECONDS

    def _draw_team(self, canvas: Canvas, box: Box) -> None:
        rounds = [[*done.values()] for done in counted_rounds(self._match)]
        builds = [done[0].stars for done in rounds]
        words = self.tr("podium.stars", n=sum(builds), total=MOST_STARS * len(builds))
        team = {result.who: result for done in rounds for result in done}
        if built := [*team.values()]:
            draw_built(
                self.ctx, canvas, box, built, sum(builds) // len(builds), words, self._show.age
            )

    def _draw_places(self, canvas: Canvas, box: Box) -> None:
        towers, table = box.cut_left(box.w * 0.46, GAP)
        league, table = table.cut_bottom(64, GAP) if self._crowning.shows else (None, table)
        players = [(rank.place, rank.tally.player) for rank in self._ranks if rank.has_place]
        steps = [Step(place, player.who, player in self._champions) for place, player in players]
        draw_steps(self.ctx, canvas, towers.inset(WIDE, 0), steps, self._show.age)
        count, cursor = len(self._ranks), self._cursor
        draw_results(
            self.ctx,
            canvas,
            table.centred(table.w, min(table.h, 88 * count)),
            count,
            self._row,
            heights=(56, 88),
            marked=cursor.index if len(self._champions) == 1 or cursor.index else None,
            select=cursor.select,
            age=self._risen,
        )
        if league and self._risen >= 0:
            canvas.choice("league", league, self.actions_by_name()["league"].run)
            self._crowning.draw(canvas, league, (towers.centre[0], towers.y + 40), self._show.age)

    def _title(self) -> str:
        if self._champions and self._team:
            return self.tr("podium.team")
        names = [self.ctx.name(player.who) for player in self._champions]
        return who_won(self.tr, "podium", names, len(self._ranks))

    def _note(self) -> str:
        """Three towers cannot hold a wider tie, so it is put in words."""
        match = self._match  # a round of Call it that nobody tried was played too
        rounds = len(match.rounds) - (not match.round_complete) if match.bidding else 0
        rounds = max(rounds, len(counted_rounds(match)))
        note = self.tr("podium.after", n=rounds)
        places = [rank.place for rank in self._ranks if rank.has_place]
        if (
            self._team
            or len(places) <= len(COLUMNS)
            or (place := places[len(COLUMNS)]) not in RINGS
        ):
            return note
        return f"{note} · {self.tr('podium.crowded', total=places.count(place), place=place)}"

    def _row(self, index: int) -> ResultRow:
        rank = self._ranks[index]
        player = rank.tally.player
        honour = honour_line(self.tr, *self._honours[player.id])
        return ResultRow(
            rank.place if rank.has_place and self._champions else None,
            player.who,
            rank_reason(self.tr, rank),
            honour=honour,
        )

    def _rematch(self) -> None:
        match = self._match
        self.ctx.back()
        begin(self.ctx, match.players, match.terms)
