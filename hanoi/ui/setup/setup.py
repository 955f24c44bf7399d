"""Who plays, and one of three choices: the classic, a party, or more ways."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from hanoi.match.choice import Choice
from hanoi.match.match import Terms, Way
from hanoi.match.players import CLASSIC_DISCS, Who, seated
from hanoi.match.ways import PLAIN, POLICIES
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.settings import Settings
from hanoi.text.message import message
from hanoi.text.translator import clock
from hanoi.ui import destinations as to
from hanoi.ui.setup import starting
from hanoi.ui.setup.opening import open_file
from hanoi.ui.setup.player_list import FIELD, PlayerList
from hanoi.ui.setup.puzzle_picker import called_with
from hanoi.ui.setup.ways import draw_picture
from hanoi.ui.stage.draw.theme import GAP, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.board import Board
from hanoi.ui.widgets.buttons import draw_action, draw_back, draw_stepper, reads
from hanoi.ui.widgets.cards import page
from hanoi.ui.widgets.lineup import Lineup

_CLASSIC = {"way": Way.TURNS, "puzzle": Choice().text, "fair": False, "time_limit": None}


class Tile(StrEnum):
    CLASSIC = auto()
    PARTY = auto()
    MORE = auto()


class SetupScene(Scene):
    typing = True

    def __init__(self, ctx: Context, asked: to.Setup) -> None:
        super().__init__(ctx)
        self._list = PlayerList(self, Lineup(ctx))
        if asked.pupils:
            self._list.load(asked.pupils)

    @property
    def _tile(self) -> Tile:
        settings = self.ctx.settings
        if all(getattr(settings, name) == value for name, value in _CLASSIC.items()):
            return Tile.CLASSIC
        return Tile.MORE if settings.way in PLAIN else Tile.PARTY

    @property
    def _classic_discs(self) -> int:
        """About as long as what is chosen now."""
        choice, discs = self.ctx.settings.choice, self.ctx.settings.discs
        return discs if choice.puzzle else Choice().size_near(choice.minimum(discs))

    def actions(self) -> list[Action]:
        ctx, lineup, discs = self.ctx, self._list.lineup, self._classic_discs
        clear = partial(ctx.confirm, "remove_all", "remove_all", partial(lineup.set, []))
        classic, sizes = partial(ctx.change_settings, **_CLASSIC), Choice().sizes
        tiles = {
            Tile.CLASSIC: ("ctrl+l", partial(classic, discs=discs)),
            Tile.PARTY: ("ctrl+p", partial(ctx.change_settings, way=Way.PARTY)),
            Tile.MORE: ("ctrl+o", partial(ctx.go, to.MoreWays(self._start))),
        }
        return [
            *self._list.actions(),
            Action("start", ("enter",), self._start),
            *(
                Action(f"tile {tile}", (key,), partial(self._choose, label, run), label=label)
                for tile, (key, run) in tiles.items()
                if (label := self.tr(f"setup.{tile}"))
            ),
            Action(
                "fewer_discs", ("pagedown",), partial(classic, discs=discs - 1), discs > sizes[0]
            ),
            Action("more_discs", ("pageup",), partial(classic, discs=discs + 1), discs < sizes[-1]),
            Action("classic", ("f2",), partial(classic, discs=CLASSIC_DISCS)),
            Action("remove_all", ("shift+delete",), clear, bool(lineup.players)),
            *starting.function_keys(ctx),
        ]

    def on_text(self, text: str) -> None:
        self._list.type(text)

    def on_file(self, path: str) -> None:
        use = to.ListUse("play_with", lambda _, pupils: self._list.load(pupils))
        open_file(self.ctx, Path(path), [use])

    def draw(self, canvas: Canvas, area: Box) -> None:
        table = self.actions_by_name()
        header, body, footer = page(area, 38)
        share = 0.4 if self._list.fits_on_a_shelf(body.w) else 0.27
        tiles, people = body.cut_bottom(body.h * share, GAP)
        self._list.draw_on_shelf(canvas, draw_back(canvas, header, table["back"]), people)
        classic, rest = tiles.cut_left(tiles.w * 0.38, GAP)
        for tile, place in zip(Tile, (classic, *rest.columns(2, GAP)), strict=True):
            self._draw_tile(canvas, place, tile, table)
        # While a name is being typed, Enter adds it first.
        go = table["start"]._replace(keys=() if self._list.field.text else ("enter",))
        draw_action(
            self.ctx, canvas, footer.centred(240, footer.h), go, style="main", size=Size.HEAD
        )

    def _draw_tile(self, canvas: Canvas, box: Box, tile: Tile, table: dict[str, Action]) -> None:
        theme, settings, chosen = canvas.theme, self.ctx.settings, tile == self._tile
        action = table[f"tile {tile}"]
        lit = canvas.choice(action.name, box, action.run)
        edge = theme.text if lit else theme.accent if chosen else theme.raised
        canvas.panel(box, theme.highlight if chosen else theme.panel, border=edge)
        label, picture = box.inset(PAD, SNUG).cut_bottom(30, TIGHT)
        if tile == Tile.CLASSIC:
            size, label = label.cut_right(156, SMALL)
            toy = picture.centred(min(picture.w, 3 * picture.h, 238), picture.h)
            Board(Puzzle.tower(self._classic_discs).start).draw(canvas, toy)
            discs = self.tr("discs", n=self._classic_discs)
            draw_stepper(canvas, size, table["fewer_discs"], table["more_discs"], discs, Size.BODY)
        elif tile == Tile.MORE and chosen:
            words, picture = picture.cut_bottom(17)
            draw_picture(canvas, picture, settings.way)
            canvas.text(self._summary(settings), words, Size.NOTE, align="centre", elide=True)
        else:
            draw_picture(canvas, picture, tile)
        canvas.text(
            action.label or "", label, Size.HEAD, theme.accent if chosen else None, bold=True
        )
        canvas.note("✓" * chosen, label)
        if tile == Tile.MORE:
            canvas.text("›", label.cut_right(14)[0], Size.HEAD, theme.muted, bold=True)

    def _summary(self, settings: Settings) -> str:
        """So that what was chosen on another day comes as no surprise."""
        parts = [self.tr(f"way.{settings.way}"), self.tr(f"puzzle.{settings.choice.name}")]
        parts += [self.tr("puzzle.own")] * settings.fair
        return " · ".join(parts + [clock(settings.time_limit or 0)] * bool(settings.time_limit))

    def _choose(self, label: str, take: Callable[[], object]) -> None:
        self.focus = FIELD  # so that the next Enter plays
        self.ctx.say(label)
        take()

    def _start(self) -> None:
        if self._list.field.text and not self._list.add_typed():
            return
        settings, listed = self.ctx.settings, self._list.lineup.players
        if all(player.absent for player in listed):
            if listed or self.ctx.people.shown(1):
                self._list.fault, self.focus = message("setup.none_ticked"), FIELD
            else:
                self.ctx.go(to.Newcomer(self._welcome))
            return
        way, choice = settings.way, settings.choice
        choice = called_with(choice) if POLICIES[way].own_puzzles else choice
        limits = (settings.rounds, settings.time_limit) if way in PLAIN else (None, None)
        terms = Terms(choice, settings.discs, *limits, way=way, fair=settings.fair)
        starting.start_match(self.ctx, seated(listed), terms, from_setup=True)

    def _welcome(self, who: Who) -> None:
        """The very first player, if she could give no name, is taken to where none is needed."""
        if reads(self.ctx, who):
            self._list.lineup.add(who)
        else:
            self.ctx.people.choose(who)
            self.ctx.replace(to.Journey())
