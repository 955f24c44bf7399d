import pytest
from lab import TWO, book_of, make_class, played, set_task, states
from support import MemoryKeeper

from hanoi.people.marks import common_mistake
from hanoi.people.tasks import FunctionReferee, TaskKind
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.recipe import Draft, try_recipe
from hanoi.solver.recursion import outer_call


@pytest.fixture
def group(ranking, clock):
    return make_class(ranking, TWO)


@pytest.mark.parametrize(
    ("turn", "state"),
    [
        ({}, "done"),
        ({"later": -5}, "none"),
        ({"discs": 3}, "none"),
        ({"mode": "bid"}, "none"),
        ({"mode": "relay"}, "none"),
        ({"guest": True}, "none"),
        ({"ending": "helped"}, "done"),
        ({"ending": "gave_up", "replay": "AB"}, "tried"),
        ({"replay": "ACACAC"}, "none"),
    ],
    ids=str,
)
def test_which_turns_count(group, turn, state):
    played(group, "Pérez, Ana", **turn)
    assert states(group) == {"Ana Pérez": [state], "Luis Gil": ["none"], "Zoë Ríos": ["none"]}


def test_a_turn_from_a_slow_clock_counts_if_it_names_the_task(group):
    played(group, "Luis Gil", later=-600, task=book_of(group).tasks[0].id)
    assert states(group)["Luis Gil"] == ["done"]


def test_a_turn_that_ended_in_the_second_before_the_task_does_not_count(group):
    played(group, "Luis Gil", 3, later=0)
    set_task(group, Puzzle.tower(3))
    assert states(group)["Luis Gil"] == ["none", "none"]


def test_a_mark_is_the_best_finish_and_two_failures_stand_out(group):
    for turn in ({"replay": "ACCBACBC"}, {"ending": "helped"}, {"ending": "gave_up", "replay": ""}):
        played(group, "Ana Pérez", **turn)
    for name in ("Luis Gil", "Luis Gil", "Zoë Ríos"):
        played(group, name, ending="gave_up", replay="AC")
    ana, luis, zoe = (row[0] for row in book_of(group).rows)
    assert (ana.moves, len(ana.tries), ana.keeps_failing) == (4, 3, False)
    assert (luis.keeps_failing, zoe.keeps_failing, luis.stars) == (True, False, None)


def test_someone_who_is_not_on_the_list_has_a_row_but_is_not_counted(group):
    played(group, "Stray")
    book = book_of(group)
    assert states(group)["Stray"] == ["done"]
    assert (book.done(book.tasks[0]), book.best(book.tasks[0], TWO)) == (0, [])


def test_the_pattern_is_done_with_all_five_towers_and_only_its_own_turns(group):
    set_task(group, TaskKind.EXPLORE)
    for discs in range(1, 5):
        played(group, "Ana Pérez", discs, mode="explore")
    played(group, "Ana Pérez", 5)
    assert states(group)["Ana Pérez"][1] == "tried"
    played(group, "Ana Pérez", 5, mode="explore")
    assert book_of(group).rows[0][1].moves == 1 + 3 + 7 + 15 + 31


def test_the_commonest_mistake_counts_pupils_not_turns(group):
    for _ in range(3):
        played(group, "Ana Pérez", replay="ABBAABACBC")
    for name in ("Luis Gil", "Zoë Ríos"):
        played(group, name, replay="ACABCBBABCAC")
    book = book_of(group)
    mistake, *others = common_mistake(book.tasks[0], [*book.column(book.tasks[0]).values()])
    assert (mistake.kind, len(others), mistake.move) == ("whole_tower", 1, (1, "A", "C"))


@pytest.mark.parametrize(
    ("blank", "value", "finished", "mistake"),
    [
        (0, 1, True, None),
        (0, 0, True, None),
        (0, -1, False, "base"),
        (2, 1, False, "first"),
        (6, 0, False, "second"),
    ],
)
def test_a_run_of_the_function_is_a_sound_turn(blank, value, finished, mistake):
    draft = Draft.of().with_blank(blank, value)
    referee = FunctionReferee("Ana", keeper := MemoryKeeper())
    for _ in range(2):  # watching it again is no new try
        referee.ran(draft, try_recipe(draft.recipe, outer_call(3, "A", "C")), 1.0)
    (run,) = keeper.results
    assert (run.finished, run.mistake, run.fault, run.ranked) == (finished, mistake, None, False)


def test_an_unknown_time_is_the_slowest_on_the_board_as_in_the_ranking(group):
    played(group, "Ana Pérez", seconds=None)
    played(group, "Luis Gil", seconds=60)
    book = book_of(group)
    assert [turn.seconds for turn in book.best(book.tasks[0], TWO)] == [60, None]
