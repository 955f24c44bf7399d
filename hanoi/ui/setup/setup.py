"""Who plays, and what."""

from functools import partial
from pathlib import Path

from hanoi.match.choice import Choice
from hanoi.match.match import Terms
from hanoi.match.players import CLASSIC_DISCS, seated
from hanoi.match.ways import POLICIES
from hanoi.match.ways.turns import Policy
from hanoi.storage.settings import ROUND_LIMITS, stepped
from hanoi.text.message import message
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup import starting
from hanoi.ui.setup.opening import open_file
from hanoi.ui.setup.player_list import FIELD, PlayerList
from hanoi.ui.setup.puzzle_picker import PuzzlePicker, called_with
from hanoi.ui.setup.starting import function_keys
from hanoi.ui.setup.ways import draw_ways, next_way
from hanoi.ui.stage.draw.theme import BUTTON_HEIGHT, GAP, PAD, SMALL, SNUG, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.buttons import (
    draw_action,
    draw_actions,
    draw_button,
    draw_stepper,
    draw_switch,
)
from hanoi.ui.widgets.cards import draw_card, page
from hanoi.ui.widgets.lineup import Lineup


class SetupScene(Scene):
    typing = True

    def __init__(self, ctx: Context, asked: to.Setup) -> None:
        super().__init__(ctx)
        self._list = PlayerList(self, Lineup(ctx))
        self._picker = PuzzlePicker(ctx, ctx.settings.choice, ctx.settings.discs, self._remember)
        if asked.pupils:
            self._list.load(asked.pupils)

    @property
    def _policy(self) -> Policy:
        return POLICIES[self.ctx.settings.way]

    def actions(self) -> list[Action]:
        lineup = self._list.lineup
        clear = partial(self.ctx.confirm, "remove_all", "remove_all", partial(lineup.set, []))
        return [
            *self._list.actions(),
            Action("start", ("enter",), self._start),
            *self._picker.actions(("pagedown",), ("pageup",)),
            Action("remove_all", ("shift+delete",), clear, bool(lineup.players)),
            Action("classic", ("f2",), partial(self._picker.set, Choice(), CLASSIC_DISCS)),
            Action("fewer_rounds", (), partial(self._change_rounds, -1)),
            Action("more_rounds", ("f4",), partial(self._change_rounds, 1)),
            Action("terms", ("ctrl+o",), partial(self.ctx.go, to.MatchOptions())),
            next_way(self.ctx),
            Action("fair", ("ctrl+u",), self._switch_fair, not self._policy.team),
            *function_keys(self.ctx),
        ]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def on_file(self, path: str) -> None:
        use = to.ListUse("play_with", lambda _, pupils: self._list.load(pupils))
        open_file(self.ctx, Path(path), [use])

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, theme, table = self.tr, canvas.theme, self.actions_by_name()
        header, body, footer = page(area, 38)
        players, puzzle = body.cut_left(body.w * 0.515, GAP)
        self._list.draw_heading(canvas, header._replace(w=players.w), tr("setup.who"))
        button, title = header._replace(x=puzzle.x, w=puzzle.w).inset(PAD, 0).cut_right(150, SMALL)
        canvas.text(tr("setup.what"), title, Size.HEAD, theme.accent, bold=True)
        draw_button(
            canvas,
            button.centred(button.w, 30),
            table["terms"],
            self._terms_label(),
            size=Size.BODY,
        )
        self._list.draw(canvas, players)
        ways, puzzle = puzzle.cut_top(min(96, puzzle.h * 0.21), SMALL)
        draw_card(canvas, ways)
        draw_ways(self.ctx, canvas, ways.inset(GAP, SNUG))
        draw_card(canvas, puzzle)
        self._picker.draw(canvas, puzzle.inset(GAP, SNUG), to_call=self._policy.own_puzzles)
        start, rest = footer.cut_right(160, GAP)
        rounds, rest = rest.centred(rest.w, BUTTON_HEIGHT).cut_right(200, GAP)
        fair, rest = rest.cut_right(170, SMALL)
        on = self.ctx.settings.fair and table["fair"].enabled
        draw_switch(self.ctx, canvas, fair, table["fair"], on=on, label=tr("action.fair"))
        limit = self.ctx.settings.rounds
        label = tr("setup.rounds", n=limit) if limit else tr("setup.endless")
        draw_stepper(canvas, rounds, table["fewer_rounds"], table["more_rounds"], label, Size.LEAD)
        # While a name is being typed, Enter adds it first.
        go = table["start"]._replace(keys=() if self._list.field.text else ("enter",))
        draw_action(self.ctx, canvas, start, go, style="main", size=Size.BIG)
        others = self.pick("back", "practice")
        draw_actions(self.ctx, canvas, rest, others, align="left", style="quiet")

    def _terms_label(self) -> str:
        """Says what is switched on, so that it comes as no surprise."""
        settings = self.ctx.settings
        return clock(settings.time_limit) if settings.time_limit else self.tr("action.terms")

    def _switch_fair(self) -> None:
        self.ctx.change_settings(fair=not self.ctx.settings.fair)

    def _remember(self, choice: Choice, discs: int) -> None:
        self.ctx.change_settings(puzzle=choice.text, discs=discs)

    def _change_rounds(self, step: int) -> None:
        self.ctx.change_settings(rounds=stepped(ROUND_LIMITS, self.ctx.settings.rounds, step))

    def _start(self) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        settings, listed = self.ctx.settings, self._list.lineup.players
        if all(player.absent for player in listed):
            has_faces = listed or self.ctx.people.shown(1)
            self._list.fault = message("setup.none_ticked" if has_faces else "setup.need_name")
            self.focus = FIELD
            return
        players = seated(listed, settings.discs)
        choice = self._picker.choice
        terms = Terms(
            called_with(choice) if self._policy.own_puzzles else choice,
            settings.rounds,
            settings.time_limit,
            way=settings.way,
            fair=settings.fair,
        )
        starting.start_match(self.ctx, players, terms, from_setup=True)
