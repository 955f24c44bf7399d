"""The first screen: who plays, with how many discs, and the way to everything else."""

from functools import partial
from pathlib import Path

from hanoi.match.players import CLASSIC_DISCS, MAX_GAME_DISCS, Player
from hanoi.rules.towers import Towers, minimum_moves
from hanoi.storage.settings import ROUND_LIMITS
from hanoi.text.message import message
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.canvas import Canvas
from hanoi.ui.geometry import Box
from hanoi.ui.scene import Action, Scene
from hanoi.ui.theme import BUTTON_HEIGHT, GAP
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_action, draw_actions, draw_stepper
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.player_list import PlayerList

_SECONDS_A_MOVE = 1.5


class SetupScene(Scene):
    typing = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list = PlayerList(app)
        app.records.refresh_soon()

    def actions(self) -> list[Action]:
        app, discs, rounds = self.app, self.app.settings.discs, self.app.settings.rounds
        rounds_label = self.tr("setup.rounds", n=rounds) if rounds else self.tr("setup.endless")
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
            Action("other_language", ("f3",), app.switch_language),
            Action("rounds", ("f4",), self._next_round_limit, label=rounds_label),
            Action("demo", ("f5",), partial(flow.demo, app)),
            Action("lesson", ("f6",), partial(flow.lesson, app)),
            Action("practice", ("f7",), partial(flow.practise, app, discs)),
            Action("ranking", ("f8",), partial(flow.ranking, app, discs)),
            Action("options", ("f9",), partial(flow.options, app)),
            Action("tutorial", ("f10",), partial(flow.tutorial, app)),
            Action("continue", ("f12",), partial(flow.resume, app), bool(app.records.unfinished)),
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
        draw_actions(self.app, canvas, tool_row, shown, align="right")
        players, puzzle = body.cut_left(body.w * 0.53, GAP)
        self._list.draw(canvas, players)
        self._draw_puzzle(canvas, puzzle)
        places = self.pick("demo", "lesson", "practice", "ranking", "tutorial")
        for action, box in zip(places, footer.columns(len(places), 8), strict=True):
            draw_action(self.app, canvas, box, action)

    def _draw_puzzle(self, canvas: Canvas, box: Box) -> None:
        app, discs = self.app, self.app.settings.discs
        fewer, more, classic, rounds, start, resume = self.pick(
            "fewer_discs", "more_discs", "classic", "rounds", "start", "continue"
        )
        canvas.panel(box, canvas.theme.panel)
        go, rest = box.inset(12).cut_bottom(46, GAP)
        choices, rest = rest.cut_bottom(32, 6)
        cost, rest = rest.cut_bottom(26, 2)
        stepper, preview = rest.cut_bottom(38, GAP)
        Board(Towers.start(discs)).draw(canvas, preview)
        label = self.tr("discs", n=discs)
        draw_stepper(canvas, stepper.centred(240, stepper.h), fewer, more, label, 22)
        moves = minimum_moves(discs)
        seconds = 5 * -int(-moves * _SECONDS_A_MOVE // 5)
        words = self.tr("setup.cost", n=moves, time=self.tr.span(seconds))
        canvas.text(words, cost, 15, canvas.theme.muted, align="centre")
        for action, place in zip((classic, rounds), choices.columns(2, 8), strict=True):
            draw_action(app, canvas, place, action, size=14)
        if resume.enabled:
            place, go = go.columns(2, 8)
            draw_action(app, canvas, place, resume, size=18)
        if self._list.field.text:
            start = start._replace(keys=())  # Enter adds the name first
        draw_action(app, canvas, go, start, primary=True, size=18 if resume.enabled else 22)

    def _set_discs(self, discs: int) -> None:
        self.app.change_settings(discs=discs)

    def _next_round_limit(self) -> None:
        following = (ROUND_LIMITS.index(self.app.settings.rounds) + 1) % len(ROUND_LIMITS)
        self.app.change_settings(rounds=ROUND_LIMITS[following])

    def _start(self) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        settings = self.app.settings
        if not settings.players:
            self._list.fault = message("setup.need_name")
            return
        players = [
            Player(number, name, discs or settings.discs)
            for number, (name, discs) in enumerate(settings.players)
        ]
        flow.play(self.app, players, settings.rounds, teach=True)
