"""Turns a destination into a scene. Each is imported when it is first needed, to start sooner."""

from collections.abc import Callable
from importlib import import_module

from hanoi.match.choice import Kind
from hanoi.match.match import Way
from hanoi.match.referee import Phase, Referee
from hanoi.ui import destinations as to
from hanoi.ui.stage.input import actions
from hanoi.ui.stage.scene import Context, Scene

SCENES: dict[type, str] = {
    actions.Question: "widgets.dialogs.QuestionScene",
    actions.Prompt: "widgets.dialogs.PromptScene",
    actions.Menu: "widgets.dialogs.MenuScene",
    actions.KeyList: "widgets.key_list.KeyListScene",
    to.Title: "setup.title.TitleScene",
    to.Setup: "setup.setup.SetupScene",
    to.ListPreview: "setup.list_preview.ListPreviewScene",
    to.PickFile: "setup.file_picker.PickFileScene",
    to.PlayerEditor: "setup.player_editor.PlayerEditorScene",
    to.PickPuzzle: "setup.puzzle_picker.PickPuzzleScene",
    to.PersonEditor: "setup.person_editor.PersonEditorScene",
    to.OtherPerson: "setup.who.OtherPersonScene",
    to.Who: "setup.who.WhoScene",
    to.Newcomer: "setup.newcomer.NewcomerScene",
    to.MoreWays: "setup.more_ways.MoreWaysScene",
    to.Options: "setup.options.OptionsScene",
    to.HowTo: "setup.ways.HowToScene",
    to.Players: "setup.players.PlayersScene",
    to.MatchOptions: "setup.options.TermsScene",
    to.PlayKeys: "setup.play_keys.PlayKeysScene",
    to.Tutorial: "play.tutorial.TutorialScene",
    to.Practice: "play.practice.PracticeScene",
    to.Restore: "results.restore.RestoreScene",
    to.SoFar: "results.standings.StandingsScene",
    to.Ranking: "results.ranking.RankingScene",
    to.League: "results.league.LeagueScene",
    to.Scoreboard: "results.scoreboard.ScoreboardScene",
    to.Review: "results.review.ReviewScene",
    to.Journey: "solo.journey.JourneyScene",
    to.Crossing: "solo.crossing.CrossingScene",
    to.Monks: "solo.monks.MonksScene",
    to.Daily: "solo.daily.DailyScene",
    to.PersonPage: "solo.person.PersonScene",
    to.Demo: "classroom.demo.DemoScene",
    to.Lesson: "classroom.lesson.LessonScene",
    to.WriteFunction: "classroom.write_function.WriteFunctionScene",
    to.PupilList: "classroom.pupil_list.PupilListScene",
    to.Blank: "classroom.clicker.BlankScene",
    to.Desk: "desk.desk.DeskScene",
    to.MarkHomework: "desk.marking.MarkingScene",
    to.HomeworkReview: "desk.homework_review.HomeworkReviewScene",
    to.Door: "desk.door.DoorScene",
    to.PupilTurns: "desk.pupil_turns.PupilTurnsScene",
    to.RollCall: "desk.roll_call.RollCallScene",
    to.Explore: "desk.explore.ExploreScene",
    to.TaskBoard: "desk.task_board.TaskBoardScene",
}
PHASES = {
    Phase.ANNOUNCING: "play.programme.ProgrammeScene",
    Phase.CALLING: "play.calling.CallingScene",
    Phase.PLAYING: "play.turn.TurnScene",
    Phase.TURN_OVER: "results.turn_end.TurnEndScene",
    Phase.STANDINGS: "results.standings.StandingsScene",
    Phase.PODIUM: "results.podium.PodiumScene",
}
_AT_THE_BOARD = Phase.COUNTDOWN, Phase.PLAYING, Phase.TURN_OVER
# The phases in which a way to play has a scene of its own.
WAYS = {Way.SIDE_BY_SIDE: dict.fromkeys(_AT_THE_BOARD, "play.side_by_side.SideBySideScene")}
LEVELS = dict.fromkeys(Phase, "solo.level_end.LevelEndScene") | {
    Phase.PLAYING: "solo.level.LevelScene"
}


def route(ctx: Context, place: object) -> Scene:
    """A scene is given its destination, unless that has no fields."""
    match place:
        case to.InMatch(referee):
            # All at once, so that the key which ends a turn waits for no import.
            scenes = {phase: load(name) for phase, name in _phases_of(referee).items()}
            return scenes[referee.phase](ctx, place)
        case to.Ranking(or_league=True) if ctx.people.league():
            place = to.League()
        case to.Demo(puzzle) if not puzzle.is_recursion:
            return load("classroom.puzzle_demo.PuzzleDemoScene")(ctx, place)
    scene = load(SCENES[type(place)])
    return scene(ctx, place) if place else scene(ctx)


def load(name: str) -> Callable[..., Scene]:
    module, _, class_name = name.rpartition(".")
    scene: type[Scene] = getattr(import_module(f"hanoi.ui.{module}"), class_name)
    return scene


def _phases_of(referee: Referee) -> dict[Phase, str]:
    if referee.policy.solo and referee.match.terms.choice.kind in (Kind.JOURNEY, Kind.LADDER):
        return LEVELS
    return PHASES | WAYS.get(referee.policy.way, {})
