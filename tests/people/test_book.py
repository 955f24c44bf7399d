import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import book_of, entry

from hanoi.people.book import Book
from hanoi.people.changes import (
    Add,
    Forget,
    GoneError,
    Merge,
    NewSeason,
    RemoveTurn,
    Rename,
    Restore,
    TakeIn,
    apply,
)
from hanoi.people.who import Name, Person

CLASS = (
    Person("a", "Ana Pérez", pupil_id="1"),
    Person("e1", "Eva", pupil_id="2"),
    Person("e2", "Eva", twin=2, pupil_id="3"),
    Person("j", "José María"),
    Person("l", "Luis"),
)


@pytest.mark.parametrize(
    ("player", "owner"),
    [
        (Name("LUIS"), "l"),
        (Name("eva", pupil_id="3"), "e2"),
        (Name("ana pérez"), "a"),
        (Name("Pérez, Ana"), "a"),
        (Name("Pérez,Ana", pupil_id="1"), "a"),
        (Name("Luis", pupil_id="9"), "l"),
        (Name("Ana Pérez", pupil_id="9"), None),
        (Name("Eva"), None),
        (Name("Luis", twin=2), None),
        (Name("María José"), None),
        (Name("Jose Maria"), None),
    ],
)
def test_whose_turn_it_is(player, owner):
    found = Book(*CLASS).find(player)
    assert (found and found.id) == owner


def test_the_merged_lead_to_their_person_and_the_forgotten_to_nobody():
    book = apply(Book(*CLASS), Merge("e2", "e1"), Merge("e1", "a"), Forget("l"))
    late = book_of(entry("1", "Eva", person="e2"), entry("2", "Luis", person="l"))
    book = apply(book, TakeIn([late]))
    assert [*book.people] == ["a", "j"] and [e.who for e in book.entries.values()] == ["a"]
    with pytest.raises(GoneError):
        apply(book, Rename("l", "Luisa"))


def test_a_rename_changes_one_field():
    before = book_of(entry("1", person="a"), entry("2", person="a"))
    after = apply(before, Rename("a", "Eva"))
    assert (before.label("a"), after.label("a"), after.entries) == ("Ana", "Eva", before.entries)


def test_a_circle_of_merges_ends():
    group = Book()
    group.remove("a", into="b")
    group.remove("b", into="a")
    assert group.get("a") is None


def test_a_new_person_with_a_forgotten_name_has_another_id():
    (first,) = (book := book_of(entry("1", "Luis"))).people
    assert apply(book, Forget(first)).new_id(Name("Luis")) != first


def test_an_unlisted_persons_id_is_stored_so_it_never_changes():
    assert Book().new_id(Name("ANA")) == "56aac93ac9c2e7ea"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Jose", ["j"]), ("Lius", ["l"]), ("Ana Perez", ["a"]), ("ana", ["a"]), ("Omar", [])],
)
def test_near_matches(typed, offered):
    assert [person.id for person in Book(*CLASS).near(typed)] == offered


RESULTS = st.lists(
    st.fixed_dictionaries(
        {
            "name": st.sampled_from(["Ana Gil", "ana gil", "Gil, Ana", "Eva"]),
            "twin": st.integers(1, 2),
            "pupil_id": st.sampled_from([None, "1", "2"]),
        }
    ),
    max_size=8,
).map(lambda players: [entry(str(n), **player) for n, player in enumerate(players)])


@given(RESULTS)
def test_taking_the_same_results_in_again_adds_nothing(results):
    book = apply(Book(), TakeIn([book_of(*results)]))
    assert [*book.people] == [*dict.fromkeys(one.who for one in book.entries.values())]
    assert apply(book, TakeIn([book_of(*results)])) == book


@given(RESULTS, st.data())
def test_no_change_alters_the_book_it_is_given_and_restore_undoes_any(results, data):
    first = book = book_of(*results, entry("last", "Zoë"))
    for _ in range(4):
        someone = st.sampled_from([*book.people])
        change = data.draw(
            st.builds(Rename, someone, st.sampled_from(["Eva", "Omar"]))
            | st.builds(Merge, someone, someone)
            | st.builds(RemoveTurn, st.sampled_from([*first.entries]))
            | st.just(NewSeason(1e9))
        )
        book = apply(book, change)
        assert {one.who for one in book.entries.values()} <= book.people.keys()
    assert first == book_of(*results, entry("last", "Zoë"))
    restored = apply(book, Restore(lambda: first))
    assert (restored.people, restored.entries) == (first.people, first.entries)


def test_someone_forgotten_is_not_added_again_under_their_id():
    assert not apply(Book(CLASS[0]), Forget("a"), Add(CLASS[0])).people


@pytest.mark.parametrize("step", [1, -1])
def test_a_bare_name_among_two_pupils_is_neither_whatever_the_order(step):
    results = [entry(str(key), "Eva", pupil_id=key) for key in (None, "1", "2")]
    assert len(book_of(*results[::step]).people) == 3


def test_a_rename_never_gives_two_pupils_one_label():
    after = apply(Book(*CLASS), Rename("a", "Eva"))
    assert [after.label(key) for key in ("e1", "e2", "a")] == ["Eva", "Eva (2)", "Eva (3)"]


def test_what_is_no_result_is_in_no_season():
    assert book_of(entry("a"), 7).in_season == ["a"]
