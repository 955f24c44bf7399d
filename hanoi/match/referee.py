"""The one owner of a match in progress. A scene sends it intentions, and draws its state."""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum, auto
from itertools import count
from typing import Protocol

from hanoi.match.choice import Choice
from hanoi.match.match import Match, Seat
from hanoi.match.own_size import reach
from hanoi.match.players import Age, Entrant, Player, Who
from hanoi.match.result import Result
from hanoi.match.ways import policy_of, way_of
from hanoi.match.ways.turns import Policy


class Phase(StrEnum):
    ANNOUNCING = auto()  # a round of a party
    CALLING = auto()
    COUNTDOWN = auto()  # once all are ready
    PLAYING = auto()
    TURN_OVER = auto()
    STANDINGS = auto()
    PODIUM = auto()


class Request(StrEnum):
    """What a player may ask for at a price."""

    HINT = auto()
    GIVE_UP = auto()


class Keeper(Protocol):
    """The world outside the match. It does what it is told in order, and never keeps a caller."""

    @property
    def storing(self) -> Collection[str]:
        """The ids of the results that a kill could still lose."""

    def store(self, result: Result) -> Result:
        """Returns it as it is stored: as a first try or a later one."""

    def turns_of(self, who: Who) -> Sequence[Result] | None:
        """All that they have played, oldest first. None until that is known."""

    def age_of(self, who: Who) -> Age | None:
        """None unless they have said."""

    def crown(self, match: Match) -> None:
        """It has finished. Being told twice changes nothing."""

    def save(self, match: Match) -> None: ...
    def discard(self) -> None: ...
    def new_id(self) -> str: ...
    def now(self) -> float: ...


class Referee:
    def __init__(self, match: Match, keeper: Keeper) -> None:
        """For a new match, or a saved one whose window may have been killed at any moment."""
        self.match, self.keeper = match, keeper
        self.changed = False  # since it was last saved
        self.countdown = 0.0
        self.unready: list[Seat] = []
        self._asked: dict[Seat, tuple[Request, float]] = {}  # and when, on the turn's clock
        self._just_played = self._podium_seen = self._announcing = False
        self._dealt_blind = False  # before the players' turns were known
        if not match.seats:
            self._announcing = not match.programme
            self._seat_next()
        self._record_ended_turns()

    @property
    def phase(self) -> Phase:
        match = self.match
        if match.finished:
            return Phase.PODIUM
        if self._announcing and match.programme:
            return Phase.ANNOUNCING
        if match.calling:
            return Phase.CALLING
        if match.playing:
            return Phase.COUNTDOWN if self.countdown else Phase.PLAYING
        return Phase.TURN_OVER if self._just_played or match.waiting else Phase.STANDINGS

    @property
    def policy(self) -> Policy:
        return policy_of(self.match)

    @property
    def between_turns(self) -> bool:
        """Whether players may be skipped or changed: nobody has done what a new deal would undo."""
        match, own_clock = self.match, not self.policy.countdown
        return not match.playing or not any(
            seat.turn.touched or seat.turn.over or (own_clock and seat.turn.seconds)
            for seat in match.seats
        )

    @property
    def next_players(self) -> list[Player]:
        """Who sits down after those who are at the boards."""
        return self.policy.next_players(self.match)

    @property
    def rounds_left(self) -> int | None:
        """After this one. None if there is no limit."""
        limit = self.match.terms.rounds
        return limit - len(self.match.rounds) if limit else None

    @property
    def over(self) -> bool:
        """Whether only the podium is left."""
        return self.match.finished or (self.match.round_complete and self.rounds_left == 0)

    @property
    def can_grow(self) -> bool:
        """Whether the next round could have one more disc."""
        match, terms = self.match, self.match.terms
        chosen = not (way_of(match).own_puzzles or self.policy.own_size(match))
        return chosen and terms.choice.fitted(terms.discs) < terms.choice.sizes[-1]

    @property
    def can_finish(self) -> bool:
        """A podium needs a result."""
        return any(self.match.rounds)

    @property
    def to_skip(self) -> list[Player]:
        """Whoever is about to play, unless they play on their own or as a team."""
        if self.match.calling or self.policy.team:
            return []
        seated = [seat.player for seat in self.match.seats]
        coming = seated if self.match.playing else self.next_players
        return coming if len(self.match.present) > 1 and not self.match.finished else []

    @property
    def resumable(self) -> bool:
        """From the first thing that a player does, until the podium has been seen."""
        match = self.match
        done = match.round_complete if self.policy.solo else self._podium_seen
        begun = match.bidding and (match.bidding.calls or match.bidding.closed or match.rounds[1:])
        return not done and bool(any(match.rounds) or begun or not self.between_turns)

    @property
    def saving(self) -> bool:
        """Whether a result must not be shown yet, because a kill could still lose it."""
        return bool(self.keeper.storing)

    def result_of(self, seat: Seat) -> Result | None:
        """None until it may be shown."""
        result = self.match.results.get(seat.player.id)
        return None if result and result.id in self.keeper.storing else result

    def asked(self, seat: Seat) -> Request | None:
        """What the player has yet to confirm."""
        return self._asked[seat][0] if seat in self._asked else None

    def has_lamp(self, seat: Seat) -> bool:
        """Lit or spent. Alone, a little one has free help instead."""
        mover = self.policy.mover(self.match, seat)
        return not self.policy.solo and self._age_of(mover) == Age.LITTLE

    def may_hint(self, seat: Seat) -> bool:
        return self.policy.sells_hints or seat.turn.hint_is_free

    # Before the first move

    def call(self, player: Player, moves: int) -> None:
        if self.phase == Phase.CALLING and self.match.bidding:
            self.match.bidding.call(player.id, moves)
            self.match.callers.add(player.id)
            self.changed = True

    def undo_call(self) -> None:
        if self.phase == Phase.CALLING and self.match.bidding:
            self.match.bidding.undo()
            self.changed = True

    def end_calling(self) -> None:
        if self.phase == Phase.CALLING and (bidding := self.match.bidding):
            bidding.end([player.id for player in self.match.present])
            if bidding.closed:
                self._seat_next()

    def ready(self, seat: Seat) -> None:
        self.unready = [other for other in self.unready if other is not seat]

    # At the board

    def tick(self, seconds: float) -> None:
        if self._dealt_blind and self.keeper.turns_of(self.match.players[0].who) is not None:
            self._dealt_blind = False
            if self.match.playing and self.between_turns:
                self._seat_next()
        if self.phase == Phase.CALLING and (bidding := self.match.bidding):
            bidding.tick(seconds)
            self.changed |= bool(bidding.calls)
            if bidding.closed:
                self._seat_next()
            return
        if self.unready:
            return
        if self.countdown:
            self.countdown = max(0.0, self.countdown - seconds)
            for seat in self.match.seats:
                seat.turn.started |= not self.countdown
            return
        for seat in self.match.playing:
            seat.turn.tick(seconds)
            self.changed |= seat.turn.started
        for seat, (_, when) in list(self._asked.items()):
            if seat.turn.seconds > when + self.policy.repeat_seconds:
                del self._asked[seat]
        self._record_ended_turns()

    def touch(self, seat: Seat, peg: str) -> None:
        """Raises IllegalMoveError."""
        if self._may_play(seat):
            seat.turn.touch(peg, lamp=self.has_lamp(seat))
            self._after_step()

    def undo(self, seat: Seat) -> None:
        if self._may_play(seat):
            seat.turn.undo()
            self._after_step()

    def request(self, seat: Seat, request: Request) -> None:
        """What is free is granted at once. The rest is `asked`, until it is confirmed."""
        if not self._may_play(seat) or (request == Request.HINT and not self.may_hint(seat)):
            return
        if request == Request.HINT and seat.turn.hint_is_free:
            self._grant(seat, request)
        elif self.policy.repeat_seconds and self.asked(seat) == request:
            self.confirm(seat)
        else:
            self._asked[seat] = request, seat.turn.seconds

    def confirm(self, seat: Seat) -> None:
        if self._may_play(seat) and seat in self._asked:
            self._grant(seat, self._asked.pop(seat)[0])

    # Between turns

    def resume(self) -> None:
        """The players are back from another screen, or from another day."""
        self._start_afresh()
        if self.match.finished:
            self.finish()

    def go_on(self) -> None:
        """From the end of a turn to the next one, or to the standings; or into a party's round."""
        if self.phase == Phase.ANNOUNCING:
            self._announcing = False
        elif self.phase == Phase.TURN_OVER:
            self._seat_next()

    def skip(self, player: Player) -> None:
        """For this round. It is no turn, so nothing is stored."""
        if self.between_turns and player in self.to_skip:
            self.match.skipped.add(player.id)
            self.changed = True
            if self.match.playing:
                self._seat_next()

    def play_missed(self) -> None:
        if self.match.round_complete and not self.match.finished:
            self.match.skipped = set()
            self._seat_next()

    def next_round(self, choice: Choice | None = None, discs: int | None = None) -> None:
        match, terms = self.match, self.match.terms
        if self.over or not match.round_complete:
            return
        match.terms = terms._replace(choice=choice or terms.choice, discs=discs or terms.discs)
        if match.results or match.bidding:  # a round that everyone sat out is simply played again
            # Only the round being played needs the moves, for the rival on the track.
            for who, result in match.results.items():
                match.results[who] = result._replace(replay=None, move_seconds=None)
            match.rounds.append({})
        match.skipped, match.seats, self._announcing = set(), [], True
        self._learn_ages()
        way_of(match).open_round(match, self.keeper.new_id)
        self._seat_next()

    def finish(self) -> None:
        """On to the podium, at any time."""
        self.match.finish()
        self._record_ended_turns()
        self.keeper.crown(self.match)
        self._podium_seen = True
        self.save()

    def set_players(self, entrants: Sequence[Entrant]) -> None:
        """Scores stay, and so must someone. Whoever comes after a round starts in the next."""
        match = self.match
        if match.finished or all(entrant.absent for entrant in entrants):
            return
        # Not even the id of someone who has left, whose scores would pass to the newcomer.
        used = match.skipped.union(
            *match.rounds, match.sides, match.callers, (p.id for p in match.players)
        )
        fresh = count(max(used) + 1)
        complete, before = match.round_complete, {player.id for player in match.present}
        ages = {player.who: player.age for player in match.players}
        match.players = [
            Player(next(fresh) if number is None else number, who, absent, ages.get(who, Age.ADULT))
            for who, absent, number in entrants
        ]
        self.changed = True
        arrived = {player.id for player in match.present} - before - set(match.results)
        match.skipped = match.skipped | arrived if complete else match.skipped - arrived
        if not (match.seats or match.calling) or (match.playing and self.between_turns):
            self._seat_next()

    def hand_over(self, player_id: int, who: Who) -> None:
        """A player turns out to be someone else, who gets their seat and their scores."""
        match, self.changed = self.match, True
        match.players = [p._replace(who=who) if p.id == player_id else p for p in match.players]
        for done in (done for done in match.rounds if player_id in done):
            done[player_id] = done[player_id]._replace(who=who)
        for seat in (seat for seat in match.seats if seat.player.id == player_id):
            seat.player = seat.player._replace(who=who)

    def leave_out(self, is_gone: Callable[[Who], bool]) -> None:
        """Those who were forgotten. A match that nobody else is in is over."""
        match = self.match
        gone = {player.id for player in match.players if is_gone(player.who)}
        gone |= {key for done in match.rounds for key in done if is_gone(done[key].who)}
        if not gone:
            return
        match.rounds = [{k: r for k, r in d.items() if k not in gone} for d in match.rounds]
        heirs = [player for player in match.order if player.id not in gone]
        for seat in match.playing if self.policy.team and heirs else ():
            seat.player = heirs[0]  # the tower is the team's
        match.seats = [seat for seat in match.seats if seat.player.id not in gone]
        if heirs:
            match.players = [player for player in match.players if player.id not in gone]
            if not match.seats:
                self._seat_next()
        else:
            match.rounds, match.seats, match.bidding = [{}], [], None
        self.save()

    def save(self) -> None:
        """Turns' ends are saved at once. For the rest, call this soon after `changed`."""
        self.changed = False
        if self.resumable:
            self.keeper.save(self.match)
        else:
            self.keeper.discard()

    def _may_play(self, seat: Seat) -> bool:
        return self.phase == Phase.PLAYING and seat in self.match.playing

    def _grant(self, seat: Seat, request: Request) -> None:
        match request:
            case Request.HINT:
                seat.turn.hint()
            case Request.GIVE_UP:
                seat.turn.give_up()
        self._after_step()

    def _after_step(self) -> None:
        self.changed = True
        self._record_ended_turns()

    def _record_ended_turns(self) -> None:
        """Exactly once wherever a kill falls: the match is first saved with the turn over, so the
        next start would record it again, and the result keeps the turn's id."""
        match = self.match
        for seat in match.playing:
            if seat.turn.over:
                self.save()
                results = self.policy.results(match, seat, self.keeper.now())
                for player_id, result in results.items():
                    match.results[player_id] = self.keeper.store(result)
                self._just_played = True
                self.save()

    def _age_of(self, player: Player) -> Age:
        return self.keeper.age_of(player.who) or player.age

    def _learn_ages(self) -> None:
        self.match.players = [p._replace(age=self._age_of(p)) for p in self.match.players]

    def _reach_of(self, player: Player) -> int:
        """A window that opens on a match has yet to read the history."""
        turns = self.keeper.turns_of(player.who)
        self._dealt_blind = turns is None
        return reach(player.age, turns or ())

    def _seat_next(self) -> None:
        """Whoever comes next, if anyone."""
        match = self.match
        match.seats = [seat for seat in match.seats if seat not in match.playing]
        self._learn_ages()
        if not (match.bidding or match.rounds[1:] or match.results):
            way_of(match).open_round(match, self.keeper.new_id)
        if not match.calling and (players := self.next_players):
            match.seats = self.policy.seats(match, players, self.keeper.new_id(), self._reach_of)
        for seat in match.playing:
            seat.turn.move_limit = self.policy.move_limit(match, seat)
        self.changed = True
        self._start_afresh()

    def _start_afresh(self) -> None:
        """No question is pending, no turn has just ended, and any countdown starts again."""
        self._asked, self._just_played = {}, False
        self.countdown = self.policy.countdown if self.match.playing else 0.0
        self.unready = self.match.playing if self.countdown else []
