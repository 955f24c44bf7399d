"""Two copies of a class, each edited on its own, are joined."""

from itertools import count
from random import Random

import pytest

from hanoi.formats.book_json import book_of, to_book, to_document
from hanoi.homework.work import Homework, Work, joined_homework
from hanoi.match.looks import Look
from hanoi.match.result import Result
from hanoi.people.book import Book
from hanoi.people.changes import Describe, Forget, Merge, RemoveTurn, Rename, Restore, TakeIn, apply
from hanoi.people.class_changes import Enrol, NameClass, RemoveTask, SetTask
from hanoi.people.copies import JoinCopy, note_edits, revision
from hanoi.people.tasks import Task
from hanoi.people.who import Name, Person
from hanoi.rules.puzzle import Puzzle

TWO, CLOCK = Puzzle.tower(2), count(1_800_000_000)


def edited(book, *changes, now=None):
    for change in changes:
        after = apply(book, change)
        if change.is_edit:
            note_edits(book, after, now or next(CLOCK))
        book = to_book(to_document(after))[0]
    return book


def played(key, who):
    return TakeIn([book_of(Result(key, who, TWO, 3), Person(who, who))])


def both_ways(one, other):
    def facts(book):
        return book.name, book.tasks, book.people, {k: e.who for k, e in book.entries.items()}

    joined = edited(one, JoinCopy(other))
    assert (
        facts(joined)
        == facts(edited(other, JoinCopy(one)))
        == facts(edited(joined, JoinCopy(other)))
    )
    return joined


@pytest.fixture
def start():
    book = Book(*(Person(key, key, number=n) for n, key in enumerate("abc", 1)))
    return edited(book, NameClass("A", "0" * 16), *(played(f"t{key}", key) for key in "abc"))


def test_turns_are_joined_and_the_later_edit_of_each_field_wins(start):
    school = edited(start, Rename("a", "Ana"), NameClass("B"), played("new", "b"))
    home = edited(
        start,
        NameClass("C"),
        Describe("a", {"look": (cat := Look("cat", "red"))}),
        played("late", "c"),
    )
    book = both_ways(school, home)
    assert (book.name, book.people["a"].name, book.people["a"].look) == ("C", "Ana", cat)
    assert set(book.entries) == {"ta", "tb", "tc", "new", "late"}
    assert revision(book) > max(revision(school), revision(home))
    assert revision(edited(start, JoinCopy(home))) == revision(home)


def test_an_edit_wins_over_the_one_it_replaced_though_its_clock_is_behind(start):
    school = edited(start, Rename("a", "Ana"))
    assert both_ways(school, edited(school, Rename("a", "Anita"), now=5)).label("a") == "Anita"


def test_what_was_removed_or_forgotten_stays_gone(start):
    start = edited(start, SetTask(Task.of(TWO), "task", 86_400))
    school = edited(start, RemoveTurn("ta"), Forget("b"), RemoveTask("task"))
    book = both_ways(school, edited(start, Merge("a", "c"), Rename("b", "Bo"), played("late", "b")))
    assert ([*book.people], [*book.entries], book.tasks) == (["c"], ["tc"], [])


def test_a_restore_is_an_edit_too(start):
    merged = edited(start, Merge("a", "b"), RemoveTurn("tc"))
    book = both_ways(merged, edited(merged, Restore(lambda: start)))
    assert {key: entry.who for key, entry in book.entries.items()} == {f"t{k}": k for k in "abc"}


@pytest.mark.parametrize(
    ("here", "there"),
    [(Merge("a", "b"), Merge("b", "a")), (Enrol([Name("Eva")], "1"), Enrol([Name("Eva")], "2"))],
)
def test_what_was_done_on_both_makes_one_person_and_loses_no_turn(start, here, there):
    school = edited(start, here)
    book = edited(school, JoinCopy(edited(start, there)))
    assert len(book.people) == len(school.people) and len(book.entries) == 3


@pytest.mark.parametrize("seed", range(60))
def test_no_turn_is_lost_that_nobody_removed(start, seed):
    chance, sides, removed, forgotten = Random(seed), [start, start], set(), set()
    for number in range(12):
        book = sides[side := chance.randrange(2)]
        one, other = (chance.choice([*book.people]) for _ in range(2))
        change = chance.choice(
            [played(f"t{number}", one), Rename(one, f"N{number}"), JoinCopy(sides[1 - side])]
            + [Merge(one, other)] * (one != other)
            + [RemoveTurn(chance.choice([*book.entries] or ["none"]))]
        )
        sides[side] = edited(book, change)
        removed |= {change.id} if isinstance(change, RemoveTurn) else forgotten
    book = edited(sides[0], JoinCopy(sides[1]))
    assert book.entries.keys() == {*sides[0].entries, *sides[1].entries} - removed
    assert all(entry.who in book.people for entry in book.entries.values())


def test_homework_is_joined_by_the_pupil_and_numbered_apart():
    start = Homework("h", 4, 1, 10, {}).edit({key: Work(f"{key}.py") for key in "abc"}, 10)
    school = start.edit({"a": Work("a.py", own_mark=10), "b": None}, 20)
    home = start.edit({"a": Work("a.py", own_mark=0), "c": Work("late.py")}, 30)
    seconds = [
        Homework(key, 4, 2, when, {"a": Work("a.py")}) for key, when in (("x", 40), ("y", 50))
    ]
    first, *others = joined_homework([school, seconds[1]], [home, seconds[0]])
    assert first.work == {"a": Work("a.py", own_mark=0), "c": Work("late.py")}
    assert [(each.id, each.number) for each in others] == [("x", 2), ("y", 3)]
