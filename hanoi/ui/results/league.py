"""The league: this week's crowns as towers, the past champions, and a head-to-head."""

from datetime import date
from functools import partial

from hanoi.people.league import WEEK, League
from hanoi.text.choices import today
from hanoi.text.translator import day_and_month, month_name
from hanoi.ui import destinations as to
from hanoi.ui.results import tabs
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import GAP, GOLD, HAIR, INK, MARGIN, PAD, SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.board_shape import BoardShape
from hanoi.ui.widgets.buttons import draw_action, draw_back, draw_button
from hanoi.ui.widgets.cards import draw_card
from hanoi.ui.widgets.faces import DOLL_HEIGHT, colour_of, draw_face, draw_player
from hanoi.ui.widgets.rings import Rings
from hanoi.ui.widgets.shelf import Stand, draw_shelf

_STAND, _WIDEST_STAND = 100, 150
_THICKEST, _MOST_RINGS = 26, 40
_MOST_DOTS = 9


class LeagueScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._rival: str | None = None  # of the leader; else the runner-up
        self._page = 0
        ctx.stores.ranking.refresh_soon()

    def actions(self) -> list[Action]:
        return [
            Action("start", ("enter", "x"), partial(self.ctx.go_from_first, to.Setup())),
            tabs.tab_actions(self.ctx)[1],
            Action("more_people", ("pagedown",), self._turn),
        ]

    def update(self, seconds: float) -> bool:
        self.ctx.stores.ranking.watch()
        return False

    def draw(self, canvas: Canvas, area: Box) -> None:
        tr, table, league = self.tr, self.actions_by_name(), self.ctx.people.league()
        side, main = (
            area.centred(min(area.w, 1000), area.h).inset(MARGIN).cut_right(tabs.WIDTH, PAD)
        )
        header, towers = main.cut_top(56)
        title, note = draw_back(canvas, header, table["back"]).cut_top(36)
        canvas.text(tr("league.week"), title, Size.TITLE, bold=True)
        canvas.text(tr("league.days", n=league.this_week + WEEK - today()), note, Size.BODY)
        crowns = league.crowns.most_common()
        self._draw_towers(canvas, towers, crowns)
        bar, rest = side.cut_top(40, GAP)
        tabs.draw_tabs(self.ctx, canvas, bar, "league")
        button, rest = rest.cut_bottom(46, GAP)
        if others := [who for who, _ in crowns[1:]]:
            duel, rest = rest.cut_bottom(96, GAP)
            rival = self._rival if self._rival in others else None
            self._draw_head_to_head(canvas, duel, league, crowns[0][0], rival or others[0])
        self._draw_champions(canvas, rest, league)
        draw_action(self.ctx, canvas, button, table["start"], style="main", size=Size.BIG)

    def _draw_towers(self, canvas: Canvas, box: Box, crowns: list[tuple[str, int]]) -> None:
        """A page of people, with the leaders in the middle. One ring is one crown."""
        room = int(box.w / _STAND)
        first = self._page % -(-len(crowns) // room) * room if crowns else 0
        shown, most = crowns[first : first + room], max((n for _, n in crowns), default=0)
        shown = shown[1::2][::-1] + shown[::2]
        shelf = box.centred(min(box.w, _WIDEST_STAND * (len(shown) or 1)), box.h)
        stands = draw_shelf(canvas, shelf, len(shown) or 1)
        for (who, count), stand in zip(shown, stands, strict=False):
            self._draw_tower(canvas, stand, who, count, most)
        if len(crowns) > room:
            corner = box.cut_top(38)[0].cut_right(38)[0]
            draw_button(canvas, corner, self.pick("more_people")[0], "›", size=Size.TITLE)

    def _draw_tower(self, canvas: Canvas, stand: Stand, who: str, count: int, most: int) -> None:
        ctx, room, leads = self.ctx, stand.above.inset(SNUG, 0), count == most > 0
        if canvas.choice(f"person {who}", stand.whole, partial(self._compare, who)):
            canvas.panel(stand.front.inset(HAIR), INK, 10, border=GOLD)
        doll = min(room.w * 0.8, 92) * DOLL_HEIGHT
        thick = min(_THICKEST, (room.h - doll - 44) / max(1, min(most, _MOST_RINGS)))
        shape, rings = BoardShape(stand.whole, 1, 1), Rings((colour_of(ctx, who),))
        foot = room.bottom - TIGHT
        for _ in range(min(count, _MOST_RINGS)):
            ring = Box(room.x, foot := foot - thick, room.w, thick)
            toy.draw_ring(canvas, shape, ring, 1, toy.Lie.FREE, rings, numbered=False)
            centre = ring.centre[0], ring.centre[1] + shape.tilt * ring.w
            canvas.art("crown", around(centre, thick * 0.8, thick * 0.8))
        place = Box(room.x, foot + TIGHT - doll, room.w, doll)
        head = draw_player(ctx, canvas, place, who, "happy" if leads else "awake")
        if leads:
            canvas.art("crown", around((head.centre[0], head.y - 10), 44, 44))
        number, name = str(count), ctx.name(who)
        wide = canvas.width_of(number, Size.BIG, bold=True)
        width = min(room.w + SNUG, canvas.width_of(name, Size.BODY, bold=True) + SMALL + wide)
        figure, label = stand.front.centred(width, stand.front.h).cut_right(wide, SMALL)
        canvas.text(name, label, Size.BODY, toy.ENGRAVED, bold=True, elide=True)
        with canvas.hushed():
            canvas.text(number, figure, Size.BIG, GOLD, bold=True)
        canvas.note(self.tr("league.crowns", n=count), figure)
        canvas.note(f"{name}: {self.tr('league.crowns', n=count)}")

    def _draw_champions(self, canvas: Canvas, box: Box, league: League) -> None:
        draw_card(canvas, box)
        title, rest = box.inset(PAD, SNUG).cut_top(26, TIGHT)
        canvas.text(self.tr("league.champions"), title, Size.LEAD, bold=True)
        cells = [cell for row in rest.rows(int(rest.h / 92), SMALL) for cell in row.columns(3)]
        for (monday, who), cell in zip(league.cups, cells, strict=False):
            label, picture = cell.centred(cell.w, 92).cut_bottom(16)
            canvas.art("cup", picture.cut_bottom(48)[0].centred(56, 48))
            draw_face(self.ctx, canvas, picture.cut_top(40)[0], who)
            day = date.fromordinal(monday)
            with canvas.hushed():
                words = f"{day.day} {month_name(self.tr, day)[:3]}"
                canvas.text(words, label, Size.NOTE, canvas.theme.muted, align="centre")
            canvas.note(f"{day_and_month(self.tr, day)}: {self.ctx.name(who)}", cell)
        if not league.cups:
            note, cup = rest.inset(0, SNUG).cut_bottom(rest.h / 2)
            canvas.art("cup", cup.centred(64, 64))
            ink = canvas.theme.muted
            canvas.text(self.tr("league.no_cup"), note, Size.BODY, ink, align="centre", wrap=True)

    def _draw_head_to_head(self, canvas: Canvas, box: Box, league: League, *pair: str) -> None:
        ctx, won = self.ctx, league.head_to_head(*pair)
        draw_card(canvas, box)
        left, rest = box.inset(SNUG).cut_left(64, HAIR)
        right, middle = rest.cut_right(64, HAIR)
        score, dots = middle.cut_top(middle.h * 0.66)
        with canvas.hushed():
            for who, side in zip(pair, (left, right), strict=True):
                name, face = side.cut_bottom(20)
                draw_face(ctx, canvas, face, who)
                canvas.text(ctx.name(who), name, Size.NOTE, bold=True, align="centre", elide=True)
            words = " – ".join(str(won.count(who)) for who in pair)
            canvas.text(words, score, Size.TITLE, bold=True, align="centre")
        canvas.note(", ".join(f"{ctx.name(who)} {won.count(who)}" for who in pair), box)
        latest = won[-_MOST_DOTS:]
        row = dots.centred(dots.w * len(latest) / _MOST_DOTS, dots.h).columns(len(latest) or 1)
        for who, cell in zip(latest, row, strict=False):
            canvas.dot(cell.centre, 4, colour_of(ctx, who))

    def _compare(self, who: str) -> None:
        self._rival = who

    def _turn(self) -> None:
        self._page += 1
