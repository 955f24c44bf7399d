"""The ways from screen to screen. Scenes are imported late, to start sooner."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.match.match import Match
from hanoi.match.players import Player
from hanoi.solver.seek import Call, outer_call
from hanoi.storage.records import new_id
from hanoi.ui.scene import Action, Scene

if TYPE_CHECKING:
    from hanoi.ui.app import App


def play(app: "App", players: list[Player], rounds: int | None, *, teach: bool = False) -> None:
    """Start a match, unless the players would rather go on with the saved one."""

    def begin() -> None:
        match = Match(players, rounds, new_id())
        app.records.start(match)
        app.push(match_scene(app, match))

    def start_anew() -> None:
        if teach and not app.settings.tutorial_seen:
            tutorial(app, then=begin)
        else:
            begin()

    if not offer_to_continue(app, start_anew):
        start_anew()


def offer_to_continue(app: "App", start_anew: Callable[[], None]) -> bool:
    """Returns whether there was a match to offer."""
    match = app.records.unfinished
    if match is None:
        return False
    from hanoi.ui.scenes.question import QuestionScene

    where = app.tr(
        "resume.where",
        round=len(match.rounds),
        name=match.player.name,
        n=match.turn.moves,
        players=len(match.players),
    )
    answers = [
        Action("continue", ("enter",), lambda: resume(app)),
        Action("start_anew", ("n",), start_anew),
    ]
    app.push(QuestionScene(app, app.tr("resume.title"), where, answers))
    return True


def resume(app: "App") -> None:
    if match := app.records.unfinished:
        app.push(match_scene(app, match))


def match_scene(app: "App", match: Match) -> Scene:
    if match.closed:
        from hanoi.ui.scenes.turn_end import TurnEndScene

        return TurnEndScene(app, match)
    from hanoi.ui.scenes.turn import TurnScene

    return TurnScene(app, match)


def practise(app: "App", discs: int) -> None:
    from hanoi.ui.scenes.practice import PracticeScene

    app.push(PracticeScene(app, discs))


def review(app: "App", name: str, discs: int, replay: str) -> None:
    from hanoi.ui.scenes.review import ReviewScene

    app.push(ReviewScene(app, name, discs, replay))


def tutorial(app: "App", then: Callable[[], None] | None = None) -> None:
    from hanoi.ui.scenes.tutorial import TutorialScene

    app.push(TutorialScene(app, then))


def ranking(app: "App", discs: int) -> None:
    from hanoi.ui.scenes.ranking import RankingScene

    app.push(RankingScene(app, discs))


def options(app: "App") -> None:
    from hanoi.ui.scenes.options import OptionsScene

    app.push(OptionsScene(app))


def demo(app: "App", outer: Call | None = None) -> None:
    from hanoi.ui.scenes.demo import DemoScene

    app.push(DemoScene(app, outer or outer_call(app.settings.discs, "A", "C")))


def lesson(app: "App") -> None:
    from hanoi.ui.scenes.lesson import LessonScene

    app.push(LessonScene(app))
