"""The first screen: who plays, with how many discs, and the way to everything else."""

from functools import partial
from pathlib import Path

from hanoi.match.players import CLASSIC_DISCS, MAX_GAME_DISCS, Player
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of
from hanoi.storage.ranking.live import LiveRanking
from hanoi.storage.saved_match import SavedMatch
from hanoi.storage.settings import ROUND_LIMITS
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.game import starting
from hanoi.ui.game.player_list import PlayerList
from hanoi.ui.stage.action import Action
from hanoi.ui.stage.canvas import Canvas
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.geometry import Box
from hanoi.ui.stage.scene import Scene
from hanoi.ui.stage.theme import BUTTON_HEIGHT, GAP, HAIR, PAD, SMALL, SNUG
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_action, draw_actions, draw_stepper
from hanoi.ui.widgets.cards import page

_SECONDS_A_MOVE = 1.5


class SetupScene(Scene):
    typing = True

    def __init__(self, ctx: Context, saved: SavedMatch, ranking: LiveRanking) -> None:
        super().__init__(ctx)
        self._list = PlayerList(ctx)
        self._saved = saved
        ranking.refresh_soon()

    def actions(self) -> list[Action]:
        ctx, discs, rounds = self.ctx, self.ctx.settings.discs, self.ctx.settings.rounds
        rounds_label = self.tr("setup.rounds", n=rounds) if rounds else self.tr("setup.endless")
        puzzle, saved = Puzzle.tower(discs), self._saved
        start = Action("start", ("enter",), self._start)
        add, *editing = self._list.actions()
        return [
            *([add, start] if self._list.field.text else [start]),
            *editing,
            Action("fewer_discs", ("left",), partial(self._set_discs, discs - 1), discs > 1),
            Action(
                "more_discs",
                ("right",),
                partial(self._set_discs, discs + 1),
                discs < MAX_GAME_DISCS,
            ),
            Action("classic", ("f2",), partial(self._set_discs, CLASSIC_DISCS)),
            Action("other_language", ("f3",), ctx.switch_language),
            Action("rounds", ("f4",), self._next_round_limit, label=rounds_label),
            Action("demo", ("f5",), partial(ctx.go, to.Demo(puzzle))),
            Action("lesson", ("f6",), partial(ctx.go, to.Lesson())),
            Action("practice", ("f7",), partial(ctx.go, to.Practice(puzzle))),
            Action("ranking", ("f8",), partial(ctx.go, to.Ranking(puzzle))),
            Action("options", ("f9",), partial(ctx.go, to.Options())),
            Action("tutorial", ("f10",), partial(ctx.go, to.Tutorial())),
            Action(
                "continue", ("f12",), partial(starting.resume, ctx, saved), bool(saved.unfinished)
            ),
            Action("quit", ("escape",), self.back),
        ]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def on_wheel(self, rows: int) -> None:
        self._list.cursor.move(rows)

    def on_file(self, path: str) -> None:
        self._list.load(Path(path))

    def draw(self, canvas: Canvas, area: Box) -> None:
        header, body, footer = page(area)
        title, tools = header.cut_left(300, GAP)
        canvas.text(self.tr("title"), title, 30, canvas.theme.accent, bold=True)
        tool_row = tools.centred(tools.w, BUTTON_HEIGHT)
        shown = self.pick("other_language", "options", "keys", "quit")
        draw_actions(self.ctx, canvas, tool_row, shown, align="right")
        players, puzzle = body.cut_left(body.w * 0.53, GAP)
        self._list.draw(canvas, players)
        self._draw_puzzle(canvas, puzzle)
        places = self.pick("demo", "lesson", "practice", "ranking", "tutorial")
        for action, box in zip(places, footer.columns(len(places), SNUG), strict=True):
            draw_action(self.ctx, canvas, box, action)

    def _draw_puzzle(self, canvas: Canvas, box: Box) -> None:
        ctx, discs = self.ctx, self.ctx.settings.discs
        fewer, more, classic, rounds, start, resume = self.pick(
            "fewer_discs", "more_discs", "classic", "rounds", "start", "continue"
        )
        canvas.panel(box, canvas.theme.panel)
        go, rest = box.inset(PAD).cut_bottom(46, GAP)
        choices, rest = rest.cut_bottom(32, SMALL)
        cost, rest = rest.cut_bottom(26, HAIR)
        stepper, preview = rest.cut_bottom(38, GAP)
        puzzle = Puzzle.tower(discs)
        Board(puzzle.start).draw(canvas, preview)
        label = self.tr("discs", n=discs)
        draw_stepper(canvas, stepper.centred(240, stepper.h), fewer, more, label, 22)
        moves = minimum_of(puzzle)
        seconds = 5 * -int(-moves * _SECONDS_A_MOVE // 5)
        words = self.tr("setup.cost", n=moves, time=self.tr.span(seconds))
        canvas.text(words, cost, 15, canvas.theme.muted, align="centre")
        for action, place in zip((classic, rounds), choices.columns(2, SNUG), strict=True):
            draw_action(ctx, canvas, place, action, size=14)
        if resume.enabled:
            place, go = go.columns(2, SNUG)
            draw_action(ctx, canvas, place, resume, size=18)
        if self._list.field.text:
            start = start._replace(keys=())  # Enter adds the name first
        draw_action(ctx, canvas, go, start, primary=True, size=18 if resume.enabled else 22)

    def _set_discs(self, discs: int) -> None:
        self.ctx.change_settings(discs=discs)

    def _next_round_limit(self) -> None:
        following = (ROUND_LIMITS.index(self.ctx.settings.rounds) + 1) % len(ROUND_LIMITS)
        self.ctx.change_settings(rounds=ROUND_LIMITS[following])

    def _start(self) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        settings = self.ctx.settings
        if not settings.players:
            self._list.fault = message("setup.need_name")
            return
        players = [
            Player(number, name, discs or settings.discs)
            for number, (name, discs) in enumerate(settings.players)
        ]
        starting.start_match(self.ctx, self._saved, players, settings.rounds, teach=True)
