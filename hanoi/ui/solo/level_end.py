"""The end of a level or a rung: its stars, what they bring, and the way on."""

from functools import partial

from hanoi.match.journey import Place, Progress
from hanoi.match.result import MOST_STARS, Result, two_star_limit
from hanoi.people.changes import Describe
from hanoi.solver.guide import minimum_of
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import draw_speech
from hanoi.ui.play.play_page import places_in
from hanoi.ui.results.results_table import draw_saving
from hanoi.ui.solo.prize import draw_prize, draw_prize_count
from hanoi.ui.solo.stop import Stop
from hanoi.ui.stage.draw.theme import HAIR, SMALL, Size
from hanoi.ui.stage.life import Mood, What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.changing import submit
from hanoi.ui.widgets.companion import draw_companion
from hanoi.ui.widgets.faces import draw_name
from hanoi.ui.widgets.rings import RINGS

_ASIDE = 110


class LevelEndScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        self._referee, self._stop = asked.referee, Stop(ctx, asked.referee)
        self.scenery, turn = self._stop.scenery, self._stop.seat.turn
        self._board = asked.board or Board(turn.towers, None, turn.puzzle.rules, self._stop.rings)
        self._prize = self._rings_won()
        finale = (
            What.WON if self._prize else What.SOLVED if self._result.stars == MOST_STARS else None
        )
        self._stars = StarShow(ctx, self._result.stars, SETTLE_SECONDS, finale)

    @property
    def _result(self) -> Result:
        return self._referee.match.results[self._stop.seat.player.id]

    def actions(self) -> list[Action]:
        ctx, stop, level, keys = self.ctx, self._stop, self._stop.level, match_actions.ONWARD_KEYS
        again = Action("try_again", ("t",), partial(stop.play, level))
        if level is None:
            onward = [again._replace(name="next_rung", keys=keys, label=stop.title)]
        elif not self._result.finished:
            onward = [again._replace(keys=(*keys, "t")), stop.skip_action()]
        elif (after := stop.progress.after(level)) and after.place == level.place:
            onward = [Action("next_level", keys, partial(stop.play, after)), again]
        else:
            onward = [Action("continue", keys, partial(ctx.replace, to.end_of(level.place))), again]
        in_words = (
            match_actions.show_how(ctx, stop.seat),
            match_actions.review(ctx, self._referee, stop.seat),
        )
        return [
            *onward,
            *([] if self._stop.wordless else in_words),
            Action("map", ("escape",), self.back, label=self.tr("journey.map")),
        ]

    def update(self, seconds: float) -> bool:
        changed = self._board.update(seconds) or self.age - seconds < SETTLE_SECONDS
        if self._referee.saving:
            return changed
        changed |= self._stars.update(seconds)
        if self._prize and self._stars.done:
            self._board.rings = RINGS[self._prize]
        return changed

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area, 116)
        _, seat, table, _ = places_in(
            area, len(self._board.towers.pegs), little=self._stop.wordless
        )
        mood: Mood = "happy" if self._result.finished else "awake"
        draw_companion(self.ctx, canvas, seat, self._result.who, self._board, mood)
        self._board.draw(canvas, table)
        if not self._referee.saving:
            self._draw_result(canvas, header, body)
        elif self.age >= SETTLE_SECONDS:
            draw_saving(self.ctx, canvas, header)
        buttons = [action for action in self.actions() if action.enabled]
        draw_actions(
            self.ctx, canvas, footer, buttons, main=buttons[0].name, pictures=self._stop.wordless
        )

    def _draw_result(self, canvas: Canvas, header: Box, body: Box) -> None:
        result, level = self._result, self._stop.level
        title, stars = header.inset(_ASIDE + SMALL, 0).cut_top(46, HAIR)
        praise = ("gave_up", "solved", "solved", "perfect")[result.stars]
        words = self.tr(f"end.{praise}", name=self.ctx.name(result.who))
        draw_name(self.ctx, canvas, title, result.who, Size.HUGE, words)
        if result.finished:
            self._stars.draw(canvas, stars.cut_top(62)[0])
        if self._stars.begun and not self._stop.wordless:
            draw_speech(canvas, body.cut_top(42)[0], self._verdict())
        if level and (self._stars.done or self._prize):
            self._draw_prize(canvas, header.cut_right(_ASIDE)[0], level.place)

    def _draw_prize(self, canvas: Canvas, box: Box, place: Place) -> None:
        draw_card(canvas, box)
        count, tower = box.inset(SMALL).cut_bottom(22, HAIR)
        progress, landed = self._stop.progress, self._stars.done
        draw_prize(canvas, tower, place, won=landed and progress.has_rings(place))
        if landed:
            draw_prize_count(canvas, count, progress, place)

    def _rings_won(self) -> Place | None:
        """Those that this very turn has won. She wears them from now on."""
        people, result, level = self.ctx.people, self._result, self._stop.level
        earlier = [turn for turn in people.record(result.who).turns if turn.id != result.id]
        before, after = (
            Progress(self._stop.progress.levels, [*earlier, *new]) for new in ([], [result])
        )
        if not level or before.has_rings(level.place) or not after.has_rings(level.place):
            return None
        if person := people.book.get(people.id_of(result.who)):
            submit(self.ctx, Describe(person.id, {"rings": level.place}))
        return level.place

    def _verdict(self) -> str:
        tr, result, minimum = self.tr, self._result, minimum_of(self._result.puzzle)
        if self._prize and self._stars.done:
            return f"{tr(f'place.{self._prize}.rings')}. {tr('rings.worn')}"
        made = f"{tr('moves', n=result.moves)}. " * result.finished
        if not self._stop.level:
            key = "ladder.up" if result.stars == MOST_STARS else "ladder.down"
            return made + tr(key, n=self._stop.progress.rung, minimum=minimum)
        if not result.clean:
            return tr("end.next.helped" if result.finished else "end.next.unfinished")
        if result.stars == 1 and two_star_limit(minimum) > minimum:
            return made + tr("end.next.two_stars", n=two_star_limit(minimum))
        return made + tr("end.next.three_stars" if result.extra else "end.next.none", n=minimum)
