import pytest
from formats.sample_turns import to_entry, to_result
from support import journey_turns

from hanoi.match.journey import Place, Progress
from hanoi.match.ladder import rung_puzzle
from hanoi.rules.puzzle import parse_code
from hanoi.solver.guide import minimum_of
from hanoi.storage.bundled import journey_levels, level_of

LEVELS = journey_levels()


def progress_after(*tries, mode="journey"):
    """A try is a level's number or a code, and its stars."""
    puzzles = (LEVELS[n - 1].puzzle if isinstance(n, int) else parse_code(n) for n, _ in tries)
    entries = journey_turns("Ana", zip(puzzles, (stars for _, stars in tries), strict=True), mode)
    return Progress(LEVELS, map(to_result, entries))


def open_numbers(progress):
    return [level.number for level in LEVELS if progress.is_open(level)]


def test_a_level_keeps_its_best_stars_and_opens_the_next():
    progress = progress_after((1, 3), (1, 1), (2, 1), (3, 0))
    assert [progress.stars(level) for level in LEVELS[:3]] == [3, 1, 0]
    assert (open_numbers(progress), progress.here.number, progress.all_stars) == ([1, 2, 3], 3, 4)
    assert progress_after((1, 3), mode="daily").all_stars == 0


def test_two_misses_bring_help_and_let_a_level_wait():
    assert not progress_after((1, 0)).needs_help(LEVELS[0])
    stuck = progress_after((1, 0), (1, 0))
    assert stuck.needs_help(LEVELS[0]) and (open_numbers(stuck), stuck.here.number) == ([1, 2], 1)
    assert progress_after((1, 0), (1, 0), (2, 3)).here.number == 3
    assert not progress_after((1, 0), (1, 0), (1, 3)).needs_help(LEVELS[0])


@pytest.mark.parametrize("code", ["classic:AA-BB", "classic:CABC-CCCC", "circle:AA-BB"])
def test_stars_from_a_release_are_kept_and_open_their_level_but_not_those_before(code):
    progress, level = progress_after((code, 3)), level_of(parse_code(code))
    assert progress.stars(level) == progress.all_stars == 3
    assert set(open_numbers(progress)) == {1, level.number, level.number + 1}


def test_twins_count_once():
    assert progress_after(("classic:AA-BB", 3), ("classic:AA-CC", 1)).all_stars == 3


def test_twenty_stars_of_one_place_open_its_rings():
    nineteen = [*((n, 3) for n in range(1, 7)), (7, 1), (11, 3)]
    assert not progress_after(*nineteen).has_rings(Place.LAKE)
    twenty = progress_after(*nineteen, (8, 1))
    assert [place for place in Place if twenty.has_rings(place)] == [Place.LAKE]


def test_the_last_level_opens_the_ladder():
    assert not progress_after((49, 3), (50, 0), (50, 0)).on_ladder
    assert progress_after((50, 1)).on_ladder


@pytest.mark.parametrize(
    ("stars", "rungs"),
    [([], (1, 1)), ([3, 3, 3, 1], (3, 4)), ([0, 0, 3], (2, 2)), ([3, 3, 0, 0, 0, 3], (2, 3))],
)
def test_three_stars_go_up_a_rung_and_a_miss_goes_down(stars, rungs):
    progress = progress_after(*((1, earned) for earned in stars), mode="ladder")
    assert (progress.rung, progress.highest_rung, progress.all_stars) == (*rungs, 0)


def test_a_rung_never_ranks_and_has_no_discs_for_an_older_install_to_rank():
    (entry,) = journey_turns("Ana", [(parse_code("classic:AAA-CCC"), 3)], "ladder")
    assert not to_result(entry).ranked and "discs" not in to_entry(to_result(entry))


def test_the_rungs_differ_grow_and_never_change():
    puzzles = [rung_puzzle(rung) for rung in range(1, 61)]
    assert len(set(puzzles)) == 60 and len({puzzle.rules for puzzle in puzzles}) == 4
    dozens = [sum(map(minimum_of, puzzles[n : n + 12])) for n in range(0, 60, 12)]
    assert dozens == sorted(set(dozens))
    assert [rung_puzzle(rung).code for rung in (1, 2, 3, 4, 10**6)] == [
        "classic:BCAC-ACAA",
        "four-pegs:BBDAB-DCDDA",
        "line:BCA-CAB",
        "circle:BCA-ABB",
        "circle:BCACB-CBCBB",
    ]
