"""Turns a destination into a scene. Each is imported when it is first needed, to start sooner."""

from hanoi.match.choice import Kind
from hanoi.match.referee import Phase
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.stage.input import actions
from hanoi.ui.stage.scene import Context, Scene
from hanoi.ui.widgets.dialogs import MenuScene, PromptScene, QuestionScene


def route(stores: Stores, ctx: Context, destination: object) -> Scene:
    saved, ranking = stores.saved, stores.ranking
    match destination:
        case actions.Question():
            return QuestionScene(ctx, destination)
        case actions.Prompt():
            return PromptScene(ctx, destination)
        case actions.KeyList():
            from hanoi.ui.widgets.key_list import KeyListScene

            return KeyListScene(ctx, destination)
        case actions.Menu():
            return MenuScene(ctx, destination)
        case to.Title():
            from hanoi.ui.setup.title import TitleScene

            return TitleScene(ctx, stores)
        case to.PlayerEditor(lineup, place):
            from hanoi.ui.setup.player_editor import PlayerEditorScene

            return PlayerEditorScene(ctx, lineup, place, stores)
        case to.PickPuzzle():
            from hanoi.ui.setup.puzzle_picker import PickPuzzleScene

            return PickPuzzleScene(ctx, destination)
        case to.Journey():
            from hanoi.ui.solo.journey import JourneyScene

            return JourneyScene(ctx, ranking)
        case to.Crossing(place):
            from hanoi.ui.solo.crossing import CrossingScene

            return CrossingScene(ctx, place)
        case to.Monks():
            from hanoi.ui.solo.monks import MonksScene

            return MonksScene(ctx)
        case to.Daily(day):
            from hanoi.ui.solo.daily import DailyScene

            return DailyScene(ctx, day, ranking)
        case to.Who(then):
            from hanoi.ui.setup.who import WhoScene

            return WhoScene(ctx, then)
        case to.OtherPerson():
            from hanoi.ui.setup.who import OtherPersonScene

            return OtherPersonScene(ctx, destination)
        case to.PersonPage():
            from hanoi.ui.solo.person import PersonScene

            return PersonScene(ctx, ranking)
        case to.PersonEditor(person):
            from hanoi.ui.setup.person_editor import PersonEditorScene

            return PersonEditorScene(ctx, person, stores)
        case to.Restore():
            from hanoi.ui.results.restore import RestoreScene

            return RestoreScene(ctx, ranking)
        case to.ListPreview():
            from hanoi.ui.setup.list_preview import ListPreviewScene

            return ListPreviewScene(ctx, destination)
        case to.PickFile():
            from hanoi.ui.setup.file_picker import PickFileScene

            return PickFileScene(ctx, destination)
        case to.Desk():
            from hanoi.ui.desk.desk import DeskScene

            return DeskScene(ctx, destination, stores.home)
        case to.MarkHomework():
            from hanoi.ui.desk.marking import MarkingScene

            return MarkingScene(ctx, destination, stores)
        case to.Door(path, task):
            from hanoi.ui.desk.door import DoorScene

            return DoorScene(ctx, stores.home.room(path), task)
        case to.OwnLook(pupil):
            from hanoi.ui.desk.door import OwnLookScene

            return OwnLookScene(ctx, pupil)
        case to.RollCall(task):
            from hanoi.ui.desk.roll_call import RollCallScene

            return RollCallScene(ctx, task, stores)
        case to.Explore():
            from hanoi.ui.desk.explore import ExploreScene

            return ExploreScene(ctx, destination, ranking)
        case to.TaskBoard(task):
            from hanoi.ui.desk.task_board import TaskBoardScene

            return TaskBoardScene(ctx, task, stores)
        case to.Setup(pupils):
            from hanoi.ui.setup.setup import SetupScene

            return SetupScene(ctx, saved, pupils)
        case to.Options():
            from hanoi.ui.setup.options import OptionsScene

            return OptionsScene(ctx)
        case to.PlayKeys():
            from hanoi.ui.setup.play_keys import PlayKeysScene

            return PlayKeysScene(ctx)
        case to.Tutorial(then):
            from hanoi.ui.play.tutorial import TutorialScene

            return TutorialScene(ctx, then)
        case to.HowTo(way, then):
            from hanoi.ui.setup.ways import HowToScene

            return HowToScene(ctx, way, then)
        case to.Practice():
            from hanoi.ui.play.practice import PracticeScene

            return PracticeScene(ctx, destination)
        case to.InMatch():
            return _screen_of_phase(stores, ctx, destination)
        case to.Players(referee):
            from hanoi.ui.setup.players import PlayersScene

            return PlayersScene(ctx, referee, stores)
        case to.MatchOptions():
            from hanoi.ui.setup.options import TermsScene

            return TermsScene(ctx)
        case to.SoFar(referee):
            from hanoi.ui.results.standings import StandingsScene

            return StandingsScene(ctx, referee, so_far=True)
        case to.Ranking(kind):
            from hanoi.ui.results.ranking import RankingScene

            return RankingScene(ctx, kind, stores)
        case to.Scoreboard():
            from hanoi.ui.results.scoreboard import ScoreboardScene

            return ScoreboardScene(ctx, destination, ranking)
        case to.Review():
            from hanoi.ui.results.review import ReviewScene

            return ReviewScene(ctx, destination)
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
        case to.PupilWork(title, work, on_board, plays):
            from hanoi.ui.classroom.pupil_code import PupilCodeScene
            from hanoi.ui.classroom.pupil_list import PupilListScene

            if on_board and (replayed := work.replayed()):
                scene = PupilListScene(ctx, title, replayed[1], replayed[0], work)
                if plays:
                    scene.play_for_its_author()
                return scene
            return PupilCodeScene(ctx, title, work)
        case to.WriteFunction(pupil):
            from hanoi.ui.classroom.write_function import WriteFunctionScene

            return WriteFunctionScene(ctx, pupil, ranking)
        case to.Blank():
            from hanoi.ui.classroom.clicker import BlankScene

            return BlankScene(ctx)
    raise LookupError(destination)


def _screen_of_phase(stores: Stores, ctx: Context, place: to.InMatch) -> Scene:
    from hanoi.ui.play.calling import CallingScene
    from hanoi.ui.play.side_by_side import SideBySideScene
    from hanoi.ui.play.turn import TurnScene
    from hanoi.ui.results.podium import PodiumScene
    from hanoi.ui.results.standings import StandingsScene
    from hanoi.ui.results.turn_end import TurnEndScene

    referee = place.referee
    referee.identify(stores.people.identified)
    if referee.policy.solo and referee.match.choice.kind in (Kind.JOURNEY, Kind.LADDER):
        from hanoi.ui.solo.level import LevelScene
        from hanoi.ui.solo.level_end import LevelEndScene

        if referee.phase == Phase.PLAYING:
            return LevelScene(ctx, referee)
        return LevelEndScene(ctx, place)
    match referee.phase:
        case Phase.PODIUM:
            return PodiumScene(ctx, referee, stores.saved)
        case Phase.CALLING:
            return CallingScene(ctx, referee)
        case Phase.STANDINGS:
            return StandingsScene(ctx, referee, so_far=False)
        case _ if referee.policy.boards > 1 and referee.match.seats[1:]:
            return SideBySideScene(ctx, referee)
        case Phase.TURN_OVER:
            return TurnEndScene(ctx, place, stores.ranking)
        case Phase.COUNTDOWN | Phase.PLAYING:
            return TurnScene(ctx, referee, stores.ranking)
