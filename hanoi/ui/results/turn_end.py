"""The end of a turn: the last disc lands, the stars arrive, and the turn takes its rank."""

from functools import partial

from hanoi.match.own_size import REACHES
from hanoi.match.players import Age, Who
from hanoi.match.ranking import Standing
from hanoi.match.result import MOST_STARS, Ending, Mode, Result
from hanoi.match.ways.relay import best_of
from hanoi.text.choices import plain_table_name, today
from hanoi.text.rounds import result_line
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import draw_speech
from hanoi.ui.play.play_page import places_in
from hanoi.ui.results.results_table import draw_saving, draw_top_five
from hanoi.ui.results.sharing import Sharing
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, WIDE, Size
from hanoi.ui.stage.life import Mood, What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board, Marks
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.celebration import StarShow
from hanoi.ui.widgets.companion import draw_companion
from hanoi.ui.widgets.days import draw_lantern
from hanoi.ui.widgets.faces import draw_face, draw_name

_LANDING_SECONDS = 0.5
_CARD_WIDTH = 370
_MOST_FACES = 6


class TurnEndScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        self._referee, self._match = asked.referee, asked.referee.match
        self._ranking, self._sharing = ctx.stores.ranking, Sharing(ctx)
        (self._seat,) = self._match.seats
        self._turn, self._just_played = self._seat.turn, asked.board is not None
        self._board = asked.board or Board(self._turn.towers, rules=self._turn.puzzle.rules)
        self._scores: object = None
        self._standing: Standing | None = None
        self._look_at_ranking()
        standing, stars = self._standing, self._result.stars
        proud = stars == MOST_STARS or (standing and (standing.in_top or standing.personal_best))
        self._stars = StarShow(ctx, stars, _LANDING_SECONDS, What.SOLVED if proud else None)

    @property
    def _result(self) -> Result:
        return self._match.results[self._seat.player.id]

    @property
    def _has_top_five(self) -> bool:
        """A pupil's computer does not know the class's results."""
        return self._result.ranked and not self._ranking.is_notice

    def actions(self) -> list[Action]:
        alone = self._referee.policy.solo
        return [
            *(self._onward() if alone else self._match_actions()),
            match_actions.review(self.ctx, self._referee, self._seat),
            match_actions.show_how(
                self.ctx, self._seat, enabled=not (self._match.bidding and self._match.waiting)
            ),
            self._sharing.action(self._result.who if alone else None, self._result.day or 0),
            Action("back" if alone else "leave", ("escape",), self.back),
        ]

    def update(self, seconds: float) -> bool:
        if self._referee.saving:
            return self._board.update(seconds) | (self.age - seconds < _LANDING_SECONDS <= self.age)
        changed = self._look_at_ranking() | self._board.update(seconds)
        return changed | self._stars.update(seconds)

    def draw(self, canvas: Canvas, area: Box) -> None:
        puzzle = self._turn.puzzle
        _, seat, table, _ = places_in(area, len(puzzle.pegs))
        header, body, footer = page(area, 136, widest=seat.w + table.w + 2 * WIDE + 60)
        if self._stars.begun and self._has_top_five:  # the board makes room for the card
            table = table.cut_left(body.x + _CARD_WIDTH + GAP - table.x)[1]
            seat, table = table.cut_left(0.7 * seat.w)
            table = table.cut_bottom(min(table.h, table.bottom - body.y))[0]
        if not self._result.team:
            mood: Mood = "happy" if self._result.finished else "awake"
            draw_companion(self.ctx, canvas, seat, self._result.who, self._board, mood)
        self._board.draw(canvas, table, Marks(home=puzzle.home))
        if not self._referee.saving:
            self._draw_result(canvas, header, body)
        elif self.age >= _LANDING_SECONDS:
            draw_saving(self.ctx, canvas, header)
        names: tuple[str, ...] = "next", "standings", "continue", "next_pupil", "next_size"
        is_enough = self.pick("next", "next_size", "done") and self._result.stars == MOST_STARS
        names += "done", "" if is_enough else "try_again", "show_how", "share", "review", "players"
        leave = [] if self.pick("next_pupil", "done") else self.actions()[-1:]
        buttons = [action for action in (*self.pick(*names), *leave) if action.enabled]
        draw_actions(self.ctx, canvas, footer, buttons, main=buttons[0].name)

    def back(self) -> None:
        match_actions.ask_to_leave(self.ctx, self._referee, sure=True)

    def _draw_result(self, canvas: Canvas, header: Box, body: Box) -> None:
        tr, result = self.tr, self._result
        title, rest = header.cut_top(46, HAIR)
        stars, line = rest.cut_top(62, HAIR)
        praise = "perfect" if result.stars == MOST_STARS else "solved"
        kind = praise if result.finished else result.ending
        if result.team:
            self._draw_team(
                canvas, title, tr("relay.built" if result.finished else "relay.stopped")
            )
        else:
            draw_name(
                self.ctx,
                canvas,
                title,
                result.who,
                Size.HUGE,
                tr(f"end.{kind}", name=self.ctx.name(result.who)),
            )
        if result.finished:
            self._stars.draw(canvas, stars)
        if self._stars.begun:
            canvas.text(
                " · ".join(self._remarks()),
                line if result.finished else stars,
                Size.LEAD,
                align="centre",
            )
            self._draw_card(canvas, body.cut_left(_CARD_WIDTH)[0], body)
        if result.day == today() and result.finished:
            self._draw_streak(canvas, header.cut_right(120)[0])

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        """The day's lantern lights once the stars are in."""
        days, lit = len(self.ctx.people.record(self._result.who).streak(today())), self._stars.done
        words, lantern = box.cut_bottom(box.h * 0.4)
        if lit:
            canvas.art("toy/glow", lantern.centred(130, 130), main=GOLD)
            words = words.cut_top(26)[0]
            canvas.text(
                self.tr("person.streak", n=days), words, Size.BIG, bold=True, align="centre"
            )
        draw_lantern(canvas, lantern, GOLD if lit else None)

    def _draw_team(self, canvas: Canvas, box: Box, words: str) -> None:
        team, width = (
            [*self._match.results.values()][:_MOST_FACES],
            canvas.width_of(words, Size.HUGE, bold=True),
        )
        row = box.centred(min(box.w, 44 * len(team) + GAP + width), box.h)
        faces, title = row.cut_left(44 * len(team), GAP)
        for player, place in zip(team, faces.columns(len(team)), strict=True):
            draw_face(self.ctx, canvas, place, player.who)
        canvas.text(words, title, Size.HUGE, canvas.theme.accent, bold=True)

    def _remarks(self) -> list[str]:
        tr, result, standing = self.tr, self._result, self._standing
        if not result.finished:
            return [tr("moves" if result.team else "end.stopped", n=result.moves)]
        remarks = [
            result_line(tr, result),
            *[tr.stopwatch(result.seconds)] * (result.mode != Mode.OWN),
        ]
        if standing and standing.total > 1 and standing.rank == 1:
            remarks.append(tr("end.record"))
        elif standing and standing.personal_best:
            remarks.append(tr("end.personal_best"))
        elif standing and standing.in_top:
            remarks.append(tr("end.top"))
        return remarks

    def _draw_card(self, canvas: Canvas, box: Box, body: Box) -> None:
        tr, standing = self.tr, self._standing
        if self._has_top_five:
            table = tr("puzzle.daily") if self._result.day else plain_table_name(self._result.table)
            heading = tr("end.top_five", table=table)
            rows, own = (standing.rows, standing.own) if standing else (None, None)
            status = tr(f"end.{self._ranking.delivery_of(self._result)}")
            draw_top_five(self.ctx, canvas, box, heading, rows, marked=own, status=status)
            return
        draw_speech(canvas, body.cut_top(42)[0], self._encouragement())

    def _encouragement(self) -> str:
        result = self._result
        if result.call:
            rest = "next" if self._match.waiting else "all_failed"
            return self.tr("bid.won" if result.finished else f"bid.{rest}")
        if not result.finished:
            return self.tr("end.next.unfinished")
        if self._ranking.is_notice:
            return self.tr(f"end.posted.{self._ranking.delivery_of(result)}")
        if result.team and result.clean:
            return self._against_team_best()
        if result.mode == Mode.OWN:
            may_rise = result.stars == MOST_STARS and result.moves < REACHES[-1]
            return self.tr("end.next.own" if may_rise else "end.next.learner")
        if result.day == today() and self._seat.player.age == Age.LITTLE:
            return self.tr("end.next.lantern")
        if result.ending != Ending.UNAIDED:
            return self.tr(f"end.next.{result.ending}")
        return self.tr("end.next.again" if result.day == today() else "end.next.late")

    def _against_team_best(self) -> str:
        result, turns = self._result, self.ctx.people.history.ranking.turns
        earlier = (turn for turn in turns if turn.team != result.team)
        best = best_of({turn.who for turn in self._match.results.values()}, result.puzzle, earlier)
        if not best:
            return self.tr("relay.first")
        how = (
            "beaten"
            if result.moves < best.moves
            else "level"
            if result.moves == best.moves
            else "best"
        )
        return self.tr(f"relay.{how}", n=best.moves)

    def _look_at_ranking(self) -> bool:
        """The ranking already in memory, with this result added, shows at once."""
        scores = self._ranking.scores
        if scores is None or scores is self._scores or not self._has_top_five:
            return False
        self._scores = scores
        day = self._result.day
        ranking = scores.history.ranking_of(day) if day else scores.ranking
        if self._just_played:
            ranking = ranking.including(
                self._result._replace(who=self.ctx.people.id_of(self._result.who))
            )
        self._standing = ranking.standing(self._result.table, self._turn.id)
        return True

    def _match_actions(self) -> list[Action]:
        ctx, referee = self.ctx, self._referee
        return [
            match_actions.onward(ctx, referee),
            *match_actions.skip(ctx, referee)[:1],
            match_actions.edit_players(ctx, referee),
            match_actions.so_far(ctx, referee),
            match_actions.finish(ctx, referee),
        ]

    def _onward(self) -> list[Action]:
        """From a turn played alone. The first is the main one."""
        ctx, result, keys = self.ctx, self._result, match_actions.ONWARD_KEYS
        discs, again = result.puzzle.discs, partial(self._play, result.who, result.puzzle.discs)
        if ctx.room:  # in a lab, the next key may be the next pupil's
            return [Action("next_pupil", keys, self.back), Action("try_again", ("t",), again)]
        if result.day == today() and result.finished:
            first = Action("done", keys, self.back)
            if who := ctx.people.yet_to_try(today()):
                label = self.tr("turn.next", name=ctx.name(who))
                first = Action("next", keys, partial(self._play, who, discs), label=label)
        elif result.stars == MOST_STARS and self._referee.can_grow:
            label = self.tr("end.next_size", n=discs + 1)
            first = Action(
                "next_size", keys, partial(self._play, result.who, discs + 1), label=label
            )
        else:
            return [Action("try_again", (*keys, "t"), again)]
        return [first, Action("try_again", ("t",), again)]

    def _play(self, who: Who, discs: int) -> None:
        self.ctx.people.choose(who)
        self.ctx.replace(to.InMatch(self.ctx.stores.solo.play(self._match.terms.choice, discs)))
