"""Turns a destination into a scene. Scenes are imported late, to start sooner."""

from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.stage import dialogs
from hanoi.ui.stage.context import Context
from hanoi.ui.stage.scene import Scene


def route(stores: Stores, ctx: Context, destination: object) -> Scene:
    saved, ranking = stores.saved, stores.ranking
    match destination:
        case dialogs.Question():
            from hanoi.ui.widgets.question import QuestionScene

            return QuestionScene(ctx, destination)
        case dialogs.Prompt():
            from hanoi.ui.widgets.prompt import PromptScene

            return PromptScene(ctx, destination)
        case dialogs.KeyList(actions):
            from hanoi.ui.widgets.key_list import KeyListScene

            return KeyListScene(ctx, actions)
        case to.Setup():
            from hanoi.ui.game.setup import SetupScene

            return SetupScene(ctx, saved, ranking)
        case to.Options():
            from hanoi.ui.game.options import OptionsScene

            return OptionsScene(ctx)
        case to.Tutorial(then):
            from hanoi.ui.game.tutorial import TutorialScene

            return TutorialScene(ctx, then)
        case to.Practice(puzzle):
            from hanoi.ui.game.practice import PracticeScene

            return PracticeScene(ctx, puzzle)
        case to.CurrentTurn(match) if match.closed:
            return route(stores, ctx, to.TurnEnd(match, None))
        case to.CurrentTurn(match):
            from hanoi.ui.game.turn import TurnScene

            return TurnScene(ctx, match, saved, ranking)
        case to.Pause():
            from hanoi.ui.game.pause import PauseScene

            return PauseScene(ctx)
        case to.TurnEnd(match, result):
            from hanoi.ui.game.turn_end import TurnEndScene

            return TurnEndScene(ctx, match, result, ranking)
        case to.Standings(match):
            from hanoi.ui.game.standings import StandingsScene

            return StandingsScene(ctx, match)
        case to.Podium(match):
            from hanoi.ui.game.podium import PodiumScene

            return PodiumScene(ctx, match, saved)
        case to.Ranking(puzzle):
            from hanoi.ui.game.ranking import RankingScene

            return RankingScene(ctx, puzzle, ranking)
        case to.Review(name, puzzle, replay):
            from hanoi.ui.game.review import ReviewScene

            return ReviewScene(ctx, name, puzzle, replay)
        case to.Demo(puzzle):
            from hanoi.ui.classroom.demo import DemoScene

            return DemoScene(ctx, puzzle)
        case to.Lesson():
            from hanoi.ui.classroom.lesson import LessonScene

            return LessonScene(ctx)
        case to.PupilList(path, recording, verdict):
            from hanoi.ui.classroom.pupil_list import PupilListScene

            return PupilListScene(ctx, path, recording, verdict)
        case to.Blank():
            from hanoi.ui.classroom.clicker import BlankScene

            return BlankScene(ctx)
    raise LookupError(destination)
