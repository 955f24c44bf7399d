"""A turn of a match, played alone at the board, with the rival on a track above it."""

from functools import partial

from hanoi.match.players import Who
from hanoi.match.referee import Request
from hanoi.match.rival import Pace, Rival, pace_of
from hanoi.match.ways.relay import GO, builder
from hanoi.people.sitting import Sitting, at_seats
from hanoi.text.advice import goal_message
from hanoi.text.message import message
from hanoi.text.rounds import rival_line, round_label, turn_clock
from hanoi.ui import destinations as to
from hanoi.ui.play import match_actions
from hanoi.ui.play.play_area import Cue, PlayArea
from hanoi.ui.play.play_page import Heading, draw_play_page
from hanoi.ui.stage.background import Pending
from hanoi.ui.stage.draw.geometry import around
from hanoi.ui.stage.draw.theme import SMALL, SNUG, TIGHT, Size
from hanoi.ui.stage.life import What
from hanoi.ui.stage.scene import Action, Box, Canvas, Context, Scene
from hanoi.ui.widgets.counters import draw_pips
from hanoi.ui.widgets.faces import colour_of, draw_face, draw_name

_TRACK_WIDTH = 280


class TurnScene(Scene):
    navigable = False

    def __init__(self, ctx: Context, asked: to.InMatch) -> None:
        super().__init__(ctx)
        referee = asked.referee
        self._referee, self._match, self._ranking = referee, referee.match, ctx.stores.ranking
        self._policy, (self._seat,) = referee.policy, referee.match.seats
        self.turn = self._seat.turn
        self.play = PlayArea.at_seat(ctx, referee, self._seat, self._end)
        self.track = RivalTrack(ctx)
        self._resumed_at = len(self.turn.log)
        self._shown = self._mover
        self._rival: Rival | None = None
        self._rival_for: object = None
        ctx.happened(What.ARRIVED)

    @property
    def _mover(self) -> Who:
        return self._policy.mover(self._match, self._seat).who

    @property
    def sitting(self) -> list[Sitting]:
        return at_seats(self._match.playing, self.ctx.people.id_of)

    @property
    def _name(self) -> str:
        return self.ctx.name(self._mover)

    @property
    def urgent(self) -> bool:
        return self.turn.started

    def actions(self) -> list[Action]:
        ctx, referee = self.ctx, self._referee
        actions = [
            *self.play.actions(),
            self.play.undo_action(),
            Action(
                "hint", ("h",), partial(self._request, Request.HINT), referee.may_hint(self._seat)
            ),
            Action("pause", ("p", "space"), self._pause),
            Action("give_up", ("g",), partial(self._request, Request.GIVE_UP)),
            Action("leave", ("escape",), self.back),
        ]
        if self._policy.solo:
            return actions
        return [
            *actions,
            *match_actions.skip(ctx, referee),
            match_actions.edit_players(ctx, referee, ()),  # E is too near the pegs' keys
            match_actions.so_far(ctx, referee),
        ]

    def update(self, seconds: float) -> bool:
        self._referee.tick(seconds)
        if self._seat not in self._match.seats:  # dealt again, now that the player's size is known
            self.ctx.replace(to.InMatch(self._referee))
        before, self._shown = self._shown, self._mover
        if before != self._mover:
            self.ctx.happened(What.ARRIVED)
        return self.play.update(seconds) or before != self._shown

    def prepare(self) -> None:
        scores = None if self._ranking.is_notice else self._ranking.scores  # which has no record
        ranking = scores.ranking if scores else None
        if self.play.guide and not self._referee.saving and self._rival_for != (ranking,):
            self._rival_for, self._rival = (ranking,), self._policy.rival(self._match, ranking)
            self.track.follow(self._rival if self.ctx.settings.rival_track else None)

    def draw(self, canvas: Canvas, area: Box) -> None:
        turn, table = self.turn, self.actions_by_name()
        clock = turn_clock(turn, shown=self.ctx.settings.show_clock)
        heading = Heading(self._name, self._subtitle(), table["pause"], clock)
        heading = heading._replace(who=self._mover, lamp=self._referee.has_lamp(self._seat))
        if bidding := self._match.bidding:
            heading = heading._replace(
                caption=self.tr("bid.called", n=bidding.calls[self._seat.player.id])
            )
        left = table["undo"]._replace(enabled=turn.can_undo)
        below = draw_play_page(
            self.ctx,
            canvas,
            area,
            self.play,
            heading,
            self._cue(),
            (left, table["hint"]) if table["hint"].enabled else (left,),
            hidden=self.covered,
        )
        track, below = below.cut_top(23)
        if turn.move_limit:
            draw_pips(canvas, track, turn.move_limit, turn.moves)
        elif self._policy.team:
            self._draw_go(canvas, track)
            below = below._replace(y=below.y + TIGHT)
        elif self.ctx.settings.rival_track:
            self.track.draw(canvas, track, self._mover, self.play.progress, turn.seconds)
        if self._rival:
            words = rival_line(self.tr, self._rival, self.ctx.name)
            canvas.text(words, below, Size.NOTE, canvas.theme.accent, align="centre", elide=True)

    def on_focus_lost(self) -> None:
        if self.turn.started:
            self._pause()

    def back(self) -> None:
        match_actions.ask_to_leave(self.ctx, self._referee)

    def _draw_go(self, canvas: Canvas, box: Box) -> None:
        """The moves of this go, and who builds next."""
        pips, rest = box.centred(230, box.h).cut_left(64, SNUG)
        draw_pips(canvas, pips, GO, self.turn.moves % GO)
        who = builder(self._match.order, self.turn.moves + GO).who
        words = self.tr("relay.next", name=self.ctx.name(who))
        draw_name(self.ctx, canvas, rest._replace(h=rest.h + SMALL), who, Size.LEAD, words)

    def _subtitle(self) -> str:
        if self._policy.solo:
            return self.tr(f"puzzle.{self._match.terms.choice.name}")
        return round_label(self.tr, self._match)

    def _cue(self) -> Cue:
        puzzle = self.turn.puzzle
        if len(self.turn.log) != self._resumed_at:
            handed_over = self._policy.team and not self.turn.moves % GO
            return Cue(
                self.play.advice()
                or (message("relay.yours", name=self._name) if handed_over else None)
            )
        greeting = "turn.welcome_back" if self._resumed_at else "turn.yours"
        played = (result for done in self._match.rounds for result in done.values())
        new_rules = all(result.puzzle.rules != puzzle.rules for result in played)
        advice = goal_message(puzzle, with_rule=new_rules)
        return Cue(message(greeting, name=self._name, advice=advice))

    def _pause(self) -> None:
        others = self.pick("give_up", "skip_0", "players", "so_far", "keys")
        match_actions.open_pause(self.ctx, self._referee, others)

    def _request(self, request: Request) -> None:
        match_actions.request(self.ctx, self._referee, self.play, request, self._policy.wording)

    def _end(self) -> None:
        self.ctx.replace(to.InMatch(self._referee, self.play.board))


class RivalTrack:
    """The player's progress, and where the rival stood at the same second."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._rival: Rival | None = None
        self._pace: Pending[Pace] = Pending()

    def follow(self, rival: Rival | None) -> None:
        if rival and (self._rival and self._rival.turn) != rival.turn:
            self._pace = self._ctx.background.later(partial(pace_of, rival.turn))
        self._rival = rival

    def rival_share(self, seconds: float) -> float | None:
        return self._pace.value.at(seconds) if self._rival and self._pace.value else None

    def draw(self, canvas: Canvas, box: Box, who: Who, share: float, seconds: float) -> None:
        bar = box.centred(min(box.w - 2 * box.h, _TRACK_WIDTH), 6)
        y, side = bar.centre[1], box.h
        canvas.panel(bar, canvas.theme.line, 3)
        if share:
            canvas.panel(bar._replace(w=bar.w * share), colour_of(self._ctx, who), 3)
        canvas.art("star", around((bar.right + side * 0.45, y), side * 0.85, side * 0.85))
        if self._rival and (theirs := self.rival_share(seconds)) is not None:
            place = around((bar.x + bar.w * theirs, y), side * 0.84, side * 0.84)
            draw_face(self._ctx, canvas, place, self._rival.turn.who)
        draw_face(self._ctx, canvas, around((bar.x + bar.w * share, y), side, side), who)
