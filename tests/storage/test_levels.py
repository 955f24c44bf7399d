"""The journey's levels: what each chapter claims, and what was released."""

import json
from itertools import groupby

import choose_levels
import pytest
from choose_levels import CHAPTERS, Search, essence, shortest_ways

from hanoi.match.journey import Place
from hanoi.match.turn import Turn
from hanoi.rules.puzzle import parse_code
from hanoi.solver.guide import guide_for, minimum_of
from hanoi.solver.traps import natural_move, trap_cost
from hanoi.storage.bundled import journey_levels, level_of
from hanoi.text.translator import catalogue

RELEASED = """
    classic:AA-CC classic:AA-BB classic:AAA-CCC classic:CABC-CCCC classic:ABC-CCC classic:AAA-CBA
    classic:BAAA-CCCC classic:BCB-CBB line:AA-BB circle:AA-BB four-pegs:AAA-DDD line:AA-CC
    circle:BCB-ABB four-pegs:AAAA-DDDD classic:AAAA-CCCC four-pegs:ADABC-BABBC classic:ABBB-BAAA
    line:BBB-AAA circle:BAC-AAC classic:CCABC-BAAAA four-pegs:AAAAAA-DDDDDD circle:AAA-CCC
    line:AAA-CCC classic:AAAAA-CCCCC classic:AACABC-ACAAAA four-pegs:ADADADA-DADADAD
    four-pegs:BDDDAC-DDDDDD four-pegs:ABBBBB-BAABBB four-pegs:ABCDDDD-DABDDDD
    four-pegs:ADDDDDC-DDDDDDB classic:CAB-BCC classic:BCAB-AAAA classic:BABC-AAAC
    classic:BCCC-CBCA classic:ACAB-CCCC classic:BCBBB-AABBB classic:BBBBB-ACABC
    classic:CCBBB-ACCBA classic:CBBAAB-AAAAAA four-pegs:BBDDA-DDDDD line:BAC-CCC line:BAB-AAA
    line:ABB-CBC line:ABAC-BBBC line:BCAC-AAAA line:CAAC-ABBC circle:CBA-BCC circle:AAC-CCA
    circle:CCBB-ACAA circle:BACC-CCCC circle:BACC-ACBC circle:ACBBB-BABAB
"""
LEVELS = {level.id: level for level in journey_levels()}
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.place)


def test_the_places_come_in_order_with_the_levels_that_the_chooser_lists():
    listed = [(chapter.place, slot.id) for chapter in CHAPTERS for slot in chapter.slots]
    assert [(level.place, level.id) for level in journey_levels()] == listed
    assert [chapter.place for chapter in CHAPTERS] == list(Place)


@each_chapter
def test_a_chapter_teaches_twists_and_tests_one_idea_under_one_set_of_rules(chapter):
    assert [part for part, _ in groupby(s.part for s in chapter.slots)] == [
        "teach",
        "twist",
        "test",
    ]
    assert len(chapter.slots) == 10
    for slot in chapter.slots:
        puzzle = LEVELS[slot.id].puzzle
        ways = list(shortest_ways(puzzle))
        assert puzzle.rules == chapter.rules and ways, slot.id
        assert all(map(slot.idea, ways)), slot.id
        assert slot.part == "twist" or all(map(chapter.idea, ways)), slot.id


@each_chapter
def test_a_chapter_starts_with_its_shortest_and_ends_with_its_longest(chapter):
    lengths = [minimum_of(LEVELS[slot.id].puzzle) for slot in chapter.slots]
    assert (lengths[0], lengths[-1]) == (min(lengths), max(lengths))
    assert all(lengths[k] <= max(lengths[:k]) + 10 for k in range(1, len(lengths)))


@each_chapter
def test_the_natural_first_move_is_wrong_in_every_level_that_was_searched_for(chapter):
    for slot in chapter.slots:
        if isinstance(slot.puzzle, Search):
            puzzle = LEVELS[slot.id].puzzle
            natural = natural_move(guide_for(puzzle), puzzle.start)
            assert natural and natural not in [way.moves[0] for way in shortest_ways(puzzle)]


@pytest.mark.parametrize(
    ("code", "move", "cost"),
    [
        ("classic:AA-CC", (1, "A", "C"), 1),
        ("classic:AAA-CCC", (1, "A", "C"), 0),
        ("classic:ABB-CCC", (3, "A", "C"), 0),
        ("line:AA-CC", (1, "A", "B"), 0),
        ("classic:AA-CA", None, 0),
    ],
)
def test_the_natural_move_takes_the_largest_disc_that_it_can_towards_home(code, move, cost):
    guide = guide_for(puzzle := parse_code(code))
    assert (natural_move(guide, puzzle.start), trap_cost(guide, puzzle.start)) == (move, cost)


def test_no_two_levels_are_twins():
    assert len({essence(level.puzzle) for level in journey_levels()}) == len(LEVELS) == 50


@pytest.mark.parametrize(
    ("one", "other", "twins"),
    [
        ("classic:AA-CC", "classic:AA-BB", True),
        ("classic:CABC-CCCC", "classic:ABC-CCC", True),
        ("four-pegs:ADABC-BABBC", "four-pegs:ADAB-BABB", True),
        ("line:AA-BB", "line:CC-BB", True),
        ("line:AA-BB", "line:AA-CC", False),
        ("circle:AA-BB", "circle:BB-AA", False),
    ],
)
def test_twins_differ_only_by_their_pegs_names_and_discs_that_never_move(one, other, twins):
    assert (essence(parse_code(one)) == essence(parse_code(other))) == twins


def test_every_released_puzzle_is_a_level_or_its_twin_is():
    puzzles = [parse_code(code) for code in RELEASED.split()]
    assert {level.puzzle for level in journey_levels()} <= set(puzzles)
    assert [essence(level_of(p).puzzle) for p in puzzles] == [essence(p) for p in puzzles]


def test_the_guide_solves_each_in_a_real_turn():
    for level in journey_levels():
        turn, guide = Turn("id", level.puzzle), guide_for(level.puzzle)
        for _ in range(guide.minimum):
            _, source, target = guide.best_move(turn.towers)
            turn.touch(source)
            turn.touch(target)
        assert turn.solved and 2 <= level.puzzle.discs <= min(7, level.puzzle.rules.game_discs)


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_has_a_short_title_and_idea_of_its_own(language):
    texts = {key: text for key, text in catalogue(language).items() if key.startswith("level.")}
    for ending, longest in (("", 24), (".idea", 100)):
        found = {texts[f"level.{level.id}{ending}"] for level in journey_levels()}
        assert len(found) == len(journey_levels())
        assert [text for text in found if len(text) > longest] == []


@pytest.mark.exhaustive
def test_the_chooser_gives_the_levels_that_are_shipped():
    shipped = json.loads(choose_levels.LEVELS_FILE.read_text(encoding="utf-8"))
    assert list(choose_levels.levels()) == shipped
