import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.match.players import Entrant
from hanoi.people.group import Group, Person


def group_of(*people):
    group = Group()
    for person in people:
        group.put(person)
    return group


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
        (Entrant("Luis", person="a"), "a"),
        (Entrant("LUIS", person="unknown"), "l"),
        (Entrant("eva", pupil_id="3"), "e2"),
        (Entrant("ana pérez"), "a"),
        (Entrant("Pérez, Ana"), "a"),
        (Entrant("Pérez,Ana", pupil_id="1"), "a"),
        (Entrant("Luis", pupil_id="9"), "l"),
        (Entrant("Ana Pérez", pupil_id="9"), None),
        (Entrant("Eva"), None),
        (Entrant("Luis", twin=2), None),
        (Entrant("María José"), None),
        (Entrant("Jose Maria"), None),
        (Entrant("Luis", guest=True), None),
    ],
)
def test_whose_turn_it_is(player, owner):
    found = group_of(*CLASS).find(player)
    assert (found and found.id) == owner


def test_the_merged_lead_to_their_person_and_the_forgotten_to_nobody():
    group = group_of(*CLASS)
    group.remove("e2", into="e1")
    group.remove("e1", into="a")
    group.remove("l")
    late = [Entrant("Eva", person="e2"), Entrant("Luis", person="l")]
    assert list(group.admit(late).values()) == ["a", None]
    assert list(group.people) == ["a", "j"]


def test_a_circle_of_merges_ends():
    group = Group()
    group.remove("a", into="b")
    group.remove("b", into="a")
    assert group.get("a") is None


def test_a_new_person_with_a_forgotten_name_has_another_id():
    group = Group()
    (first,) = group.admit([Entrant("Luis")]).values()
    group.remove(first)
    assert group.admit([Entrant("Luis")])[Entrant("Luis")] not in (first, None)


def test_an_unlisted_persons_id_is_stored_so_it_never_changes():
    assert Group().new_id(Entrant("ANA")) == "56aac93ac9c2e7ea"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Jose", ["j"]), ("Lius", ["l"]), ("Ana Perez", ["a"]), ("ana", ["a"]), ("Omar", [])],
)
def test_near_matches(typed, offered):
    assert [person.id for person in group_of(*CLASS).near(typed)] == offered


PLAYERS = st.builds(
    lambda name, **marks: Entrant(name, **marks),
    st.sampled_from(["Ana Gil", "ana gil", "Gil, Ana", "Eva"]),
    twin=st.integers(1, 2),
    pupil_id=st.sampled_from([None, "1", "2"]),
)


@given(st.lists(PLAYERS, max_size=8))
def test_admitting_the_same_players_again_adds_nobody(players):
    group = Group()
    first = group.admit(players)
    people = dict(group.people)
    assert (group.admit(players), group.people) == (first, people)
    assert list(people) == list(dict.fromkeys(first[player] for player in players))


@pytest.mark.parametrize("step", [1, -1])
def test_a_bare_name_among_two_pupils_is_neither_whatever_the_order(step):
    players = [Entrant("Eva"), Entrant("Eva", pupil_id="1"), Entrant("Eva", pupil_id="2")]
    assert len(set(Group().admit(players[::step]).values())) == 3
