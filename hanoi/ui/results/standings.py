"""The standings of a round, at its end or so far."""

from collections import Counter
from functools import partial

from hanoi.match import placing
from hanoi.match.choice import KINDS, Choice
from hanoi.match.podium import rounds_won
from hanoi.match.result import MOST_STARS
from hanoi.match.ways import way_of
from hanoi.text.rounds import place_reason, result_line, who_won
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.results.results_table import SLIDE_SECONDS, ResultRow, draw_results, draw_saving
from hanoi.ui.results.solution import Solution
from hanoi.ui.results.steps import BUILD_SECONDS, draw_built
from hanoi.ui.stage.draw.theme import GAP, HAIR, WIDE, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import SETTLE_SECONDS, Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import draw_actions
from hanoi.ui.widgets.cards import draw_lanterns, draw_title, page
from hanoi.ui.widgets.celebration import Show
from hanoi.ui.widgets.table import Cursor

_LANTERN_ROOM = 56  # beside the table; with less, a lantern hangs over its heading


class StandingsScene(Scene):
    settle_seconds = SETTLE_SECONDS

    def __init__(self, ctx: Context, asked: to.InMatch | to.SoFar) -> None:
        super().__init__(ctx)
        self._referee, self._so_far = asked.referee, isinstance(asked, to.SoFar)
        self._match = match = asked.referee.match
        self._cursor = Cursor(lambda: len(match.results) + len(self._unplaced))
        self.on_wheel = self._cursor.move
        self._won = rounds_won(match)
        self._solution = (
            Solution(ctx, match.bidding.puzzle)
            if match.bidding and match.round_complete and not match.won
            else None
        )
        self._suggestion = self._something_new()
        results = match.results
        self._placed, self._winners = placing.placed(results), [*placing.winners(results).values()]
        self._unplaced = [player for player in self._match.present if player.id not in results]
        won = bool(self._winners and self._placed[1:] and not self._so_far)
        self._show = Show(ctx, BUILD_SECONDS, *[(SLIDE_SECONDS / 2, What.ROUND, 1)] * won)

    def actions(self) -> list[Action]:
        if self._so_far:
            return [
                Action("back", ("tab", "escape", "x", "enter"), self.back),
                *self._cursor.actions(),
            ]
        ctx, referee, match = self.ctx, self._referee, self._match
        choice, discs, onward = match.terms.choice, match.terms.discs, match_actions.ONWARD_KEYS
        then_show = partial(match_actions.then_show, ctx, referee)
        chosen = not way_of(match).own_puzzles
        name = "last_round" if referee.rounds_left == 1 else "new_round"
        grow, pick = (
            partial(self._play, choice, choice.fitted(discs) + 1),
            to.PickPuzzle(choice, discs, self._play),
        )
        actions = [
            Action(name, onward, then_show(referee.next_round)),
            Action("other_puzzle", ("c",), partial(ctx.go, pick), chosen),
            Action("one_more_disc", ("+",), grow, referee.can_grow),
            match_actions.finish(ctx, referee),
        ]
        if new := self._suggestion:
            play = partial(self._play, new, new.size_near(choice.minimum(discs)))
            label = self.tr("standings.suggest", kind=self.tr(f"puzzle.{new.name}"))
            actions.append(Action("suggestion", ("n",), play, label=label))
        if referee.over:
            actions = [Action("podium", onward, then_show(referee.finish))]
        if referee.policy.missed(match):
            actions.append(Action("missed_turns", ("t",), then_show(referee.play_missed)))
        leave = Action("leave", ("escape",), self.back)
        return [*actions, match_actions.edit_players(ctx, referee), *self._cursor.actions(), leave]

    def update(self, seconds: float) -> bool:
        moved = self._solution is not None and self._solution.update(seconds)
        return moved | (not self._referee.saving and self._show.update(seconds))

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, count = self.tr, len(self._placed) + len(self._unplaced)
        if self._referee.saving:
            draw_saving(self.ctx, canvas, area)
            return
        header, body, footer = page(area, 92)
        links, body = footer.cut_bottom(28)[0], body.cut_bottom(28)[1]
        footer = footer._replace(y=links.y - HAIR - footer.h)
        body = body.centred(min(body.w, 680 if count <= 6 and not self._solution else 780), body.h)
        if self._solution:
            board, body = body.cut_left(body.w * 0.45, GAP)
            self._solution.draw(canvas, board)
        elif area.right - body.right >= _LANTERN_ROOM:
            draw_lanterns(canvas, area)
        title, caption = header.inset(5 * WIDE, 0).cut_top(74)
        draw_title(
            canvas,
            title,
            self._title(),
            tr(f"standings.by_{self._measure}", n=self._solution and self._solution.moves),
        )
        caption = caption._replace(x=body.x, w=body.w).inset(WIDE, 0)
        if self._referee.policy.team and (built := [*self._match.results.values()]):
            words = result_line(tr, built[0]) or tr("moves", n=built[0].moves)
            draw_built(self.ctx, canvas, body, built, built[0].stars, words, self._show.age)
        else:
            self._draw_table(canvas, caption, body)
        first, perfect = self.actions()[0], any(r.stars == MOST_STARS for r in self._winners)
        offers = "suggestion", "one_more_disc" * perfect, "missed_turns"
        buttons = [action for action in (first, *self.pick(*offers)) if action.enabled]
        draw_actions(self.ctx, canvas, footer, buttons, main=first.name)
        others = self.pick("other_puzzle" * (not self._suggestion), "players", "leave")
        if shown := [action for action in others if action.enabled]:
            draw_actions(self.ctx, canvas, links, shown, style="quiet")

    def back(self) -> None:
        if self._so_far:
            self.ctx.back()
        elif self._referee.over:
            self.actions()[0].run()  # where the crown is given
        else:
            match_actions.ask_to_leave(self.ctx, self._referee, sure=True)

    def _draw_table(self, canvas: Canvas, caption: Box, body: Box) -> None:
        count = len(self._placed) + len(self._unplaced)
        canvas.text(self.tr("standings.won"), caption, Size.NOTE, canvas.theme.muted, align="right")
        draw_results(
            self.ctx,
            canvas,
            body,
            count,
            self._row,
            heights=(33, 92),
            marked=self._cursor.index if len(self._winners) == 1 or self._cursor.index else None,
            select=self._cursor.select,
            age=self._show.age,
        )

    @property
    def _measure(self) -> str:
        policy = self._referee.policy
        if not policy.own_turns:
            return "solution" if self._solution else policy.way
        return "own" if policy.own_size(self._match) else "moves"

    def _something_new(self) -> Choice | None:
        """After a first round of the classic: a kind that these players have played least."""
        match, people = self._match, self.ctx.people
        chosen = self._referee.policy.own_turns and not way_of(match).own_puzzles
        if match.rounds[1:] or match.terms.choice != Choice() or not chosen:
            return None
        played = Counter(
            turn.mode or turn.puzzle.rules.name
            for player in match.present
            for turn in people.record(player.who).turns
        )
        return min(KINDS[1:], key=lambda choice: played[choice.name])

    def _title(self) -> str:
        number = len(self._match.rounds)
        if self._so_far:
            return self.tr("standings.so_far", round=number)
        if self._winners and self._referee.policy.team:
            return self.tr("standings.team", round=number)
        names = [self.ctx.name(result.who) for result in self._winners]
        return who_won(self.tr, "standings", names, len(self._match.present), round=number)

    def _row(self, index: int) -> ResultRow:
        match = self._match
        if index < len(self._placed):
            placed = self._placed[index]
            who, result = placed.player_id, placed.result
            place = placed.place if result.finished else None
            stars = None if self._solution else result.stars
            row = ResultRow(place, result.who, place_reason(self.tr, placed), stars)
        else:
            player = self._unplaced[index - len(self._placed)]
            who, why = player.id, "skipped" if player.id in match.skipped else "waiting"
            words = self.tr(f"place.{why}")
            if match.bidding:
                call = match.bidding.calls.get(who)
                words = self.tr("bid.called", n=call) if call else self.tr("bid.no_call")
            row = ResultRow(None, player.who, words)
        return row._replace(won=self._won[who], rounds=match.terms.rounds or len(match.rounds))

    def _play(self, choice: Choice, discs: int) -> None:
        self._referee.next_round(choice, discs)
        self.ctx.replace(to.InMatch(self._referee))
