import pytest
from support import entry, people_in, write_ranking

from hanoi.match.looks import look_unlike
from hanoi.match.players import Guest


def click_on(game, name):
    game.wait(1)
    canvas = game.app.painter.lay_out()
    game.click(next(target.box.centre for target in canvas.targets if target.name.startswith(name)))


@pytest.mark.parametrize(
    ("age", "way"), [("adult", ["Tutorial", "Journey"]), ("little", ["Journey", "Level"])]
)
def test_one_screen_takes_a_name_an_animal_and_an_age_and_leads_to_the_journey(
    start, ranking, age, way
):
    game = start()
    game.settle()
    click_on(game, "add_person")
    game.type("Mia")
    click_on(game, face := game.scene._looks[2].face)
    click_on(game, f"age {age}")
    screens = []
    for _ in range(2):
        game.press("enter")
        screens.append(game.screen)
    game.settle()
    assert screens == way
    assert [(p["name"], p["face"], p["age"]) for p in people_in(ranking)] == [("Mia", face, age)]


def test_children_who_cannot_type_are_called_after_animals_that_nobody_has(start):
    game = start()
    game.press("n" + " ctrl+n enter" * 3)
    looks = [game.people.look_of(player.who) for player in game.people.listed]
    assert game.listed == [look.face.title() for look in looks] and len({*game.listed}) == 3


def test_a_name_that_is_taken_changes_nobody(start, ranking):
    write_ranking(ranking, [entry("a")])
    game = start()
    game.settle()
    before = game.people.as_stored(game.who("Ana"))
    game.press("n ctrl+n")
    game.type("ana")
    game.press("enter")
    game.settle()
    assert game.listed == ["Ana"] and game.people.as_stored(game.who("Ana")) == before


def test_a_little_guest_keeps_her_lamp_after_a_restart(start):
    game = start()
    game.app.context.change_settings(tutorial_seen=True)
    game.press("n ctrl+n ctrl+g enter a s")
    game.close()
    game = start()
    game.press("enter")
    assert isinstance(game.player.who, Guest) and game.referee.has_lamp(game.match.seats[0])


@pytest.mark.parametrize("names", ["Ana Luis Eva Tom", "Pip Sam Jo Mia", "a b c d"])
def test_the_first_colours_are_easy_to_tell_apart(names):
    looks = []
    for name in names.split():
        looks.append(look_unlike(looks, name))
    assert [look.colour for look in looks] == ["orange", "green", "blue", "yellow"]
