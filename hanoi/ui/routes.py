"""Turns a destination into a scene. Scenes are imported late, to start sooner."""

from functools import partial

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
        case dialogs.Menu():
            from hanoi.ui.widgets.menu import MenuScene

            return MenuScene(ctx, destination)
        case to.Title():
            from hanoi.ui.game.title import TitleScene

            return TitleScene(ctx, saved, ranking)
        case to.PlayerEditor(lineup, place):
            from hanoi.ui.game.player_editor import PlayerEditorScene

            return PlayerEditorScene(ctx, lineup, place)
        case to.PickPuzzle():
            from hanoi.ui.game.pick_puzzle import PickPuzzleScene

            return PickPuzzleScene(ctx, destination)
        case to.Journey():
            from hanoi.ui.game.journey import JourneyScene

            return JourneyScene(ctx, stores.solo, ranking)
        case to.Daily():
            from hanoi.ui.game.daily import DailyScene

            return DailyScene(ctx, stores.solo, ranking)
        case to.Who(then):
            from hanoi.ui.game.who import WhoScene

            return WhoScene(ctx, ranking, then)
        case to.Setup(class_list):
            from hanoi.ui.game.setup import SetupScene

            return SetupScene(ctx, saved, class_list)
        case to.Options():
            from hanoi.ui.game.options import OptionsScene

            return OptionsScene(ctx)
        case to.Tutorial(then):
            from hanoi.ui.game.tutorial import TutorialScene

            return TutorialScene(ctx, then)
        case to.Practice():
            from hanoi.ui.game.practice import PracticeScene

            return PracticeScene(ctx, destination)
        case to.CurrentTurn(match) if match.finished:
            return route(stores, ctx, to.Podium(match))
        case to.CurrentTurn(match) if match.round_complete:
            return route(stores, ctx, to.Standings(match))
        case to.CurrentTurn(match) if len(match.seats) > 1:
            from hanoi.ui.game.duel import DuelScene

            return DuelScene(ctx, match, saved, ranking)
        case to.CurrentTurn(match) if match.closed:
            return route(stores, ctx, to.TurnEnd(match))
        case to.CurrentTurn(match):
            from hanoi.ui.game.turn import TurnScene

            return TurnScene(ctx, match, stores.holding(match), ranking)
        case to.TurnEnd(match):
            from hanoi.ui.game.turn_end import TurnEndScene

            return TurnEndScene(ctx, destination, stores.holding(match), ranking)
        case to.Players(match):
            from hanoi.ui.game.players import PlayersScene

            return PlayersScene(ctx, match, ranking)
        case to.Terms():
            from hanoi.ui.game.terms import TermsScene

            return TermsScene(ctx)
        case to.Standings(match, so_far):
            from hanoi.ui.game.standings import StandingsScene

            return StandingsScene(ctx, match, so_far=so_far)
        case to.Podium(match):
            from hanoi.ui.game.podium import PodiumScene

            return PodiumScene(ctx, match, saved)
        case to.Ranking(table):
            from hanoi.storage.renaming import rename_privately
            from hanoi.ui.game.ranking import RankingScene

            return RankingScene(ctx, table, ranking, partial(rename_privately, stores))
        case to.Scoreboard():
            from hanoi.ui.game.scoreboard import ScoreboardScene

            return ScoreboardScene(ctx, destination, ranking)
        case to.Review(name, puzzle, replay):
            from hanoi.ui.game.review import ReviewScene

            return ReviewScene(ctx, name, puzzle, replay)
        case to.Demo(puzzle) if not puzzle.is_recursion:
            from hanoi.ui.classroom.puzzle_demo import PuzzleDemoScene

            return PuzzleDemoScene(ctx, puzzle)
        case to.Demo(puzzle):
            from hanoi.ui.classroom.demo import DemoScene

            return DemoScene(ctx, puzzle)
        case to.Lesson():
            from hanoi.ui.classroom.lesson import LessonScene

            return LessonScene(ctx)
        case to.PupilList(path, recording, verdict):
            from hanoi.ui.classroom.pupil_list import PupilListScene

            return PupilListScene(ctx, path, recording, verdict)
        case to.WriteFunction():
            from hanoi.ui.classroom.write_function import WriteFunctionScene

            return WriteFunctionScene(ctx)
        case to.Blank():
            from hanoi.ui.classroom.clicker import BlankScene

            return BlankScene(ctx)
    raise LookupError(destination)
