"""The ways to play, through the screens."""

import pytest
from support import entry, stored, write_ranking

from hanoi.match.choice import Choice
from hanoi.match.match import Way
from hanoi.solver.guide import minimum_of


@pytest.fixture
def game(start):
    game = start()
    game.set_listed("Ana", "Luis")
    game.app.context.change_settings(tutorial_seen=True, rounds=2)
    return game


def click(game, *labels):
    for label in labels:
        game.wait(1)
        game.click(label)


def test_call_it_by_keys(game, ranking):
    game.play("Ana", "Luis", way=Way.BID, choice=Choice.from_text("code classic:ABB-BAA"))
    game.press("1 2 enter right 1 enter x")
    game.make_best_move()
    assert "Not this time, Luis" in game.words
    game.press("x")
    assert "called 12" in game.words and "perfect" not in game.words
    game.solve()
    game.press("x")
    assert "Ana takes round 1" in game.words
    assert [(row["ending"], row["call"]) for row in stored(ranking)] == [
        ("over_call", 1),
        ("unaided", 12),
    ]


def test_a_first_call_that_was_a_slip_is_taken_back_with_its_sand(game):
    game.play("Ana", "Luis", way=Way.BID).press("1 enter")
    click(game, "Undo")
    game.wait(60)
    game.press("1 0 enter")
    assert (game.match.bidding.calls, game.match.bidding.seconds_left) == ({0: 10}, 30)


def test_no_call_is_taken_back_after_a_restart(game, start):
    game.play("Ana", "Luis", way=Way.BID).press("8 enter 1 enter")
    game.close()
    game = start()
    game.press("enter u")
    assert (game.screen, game.match.bidding.calls) == ("Calling", {0: 1})


def test_call_it_by_mouse_is_taught_once_and_shows_the_way_if_all_fail(game):
    click(game, "Play together", "Call it", "Play")
    assert game.screen == "HowTo"
    click(game, "Play", "Luis", "9")
    game.wait(30)
    assert (game.screen, game.name) == ("Turn", "Luis")
    game.press("g enter x")
    assert "This is the way, in 4 moves" in game.words
    game.press("q escape n enter")
    assert game.screen == "Calling"


def test_together_shows_the_next_builder_and_the_teams_best(game, run):
    game.app.context.change_settings(discs=3, relay_seen=True)
    click(game, "Play together", "Together", "Play")
    assert "next: Luis" in game.words
    game.press("a s s a a d")
    assert "next: Ana" in game.words
    game.solve()
    game.press("x x")
    game.settle()
    assert "This team's best: 9 moves" in game.words
    game.solve()
    game.settle(2)
    assert "A new best for this team! It was 9." in game.words
    assert run("group")[1].split()[-6:] == ["Ana", "2", "0", "Luis", "2", "0"]


def test_even_it_up_uses_each_ones_history_or_what_is_set_by_hand(start, ranking):
    write_ranking(ranking, [entry("a", moves=6, replay=None), entry("l", "Luis")])
    game = start()
    game.app.context.change_settings(tutorial_seen=True)
    game.settle()
    click(game, "Play together", "Tick everyone", "Even it up")
    game.edit_card("Luis")
    game.press("pageup pageup pageup enter enter")
    assert game.match.seats[0].spare == 12
    game.press("g enter x")
    assert game.match.seats[0].spare == 2


def test_a_learner_alone_has_hints_without_end(game):
    game.choose("Ana")
    game.people.set_learner(game.who("Ana"), True)
    game.press("d enter")
    for _ in range(5):
        game.press("h")
        game.make_best_move()
    assert game.scene.turn.hints == 5 and not game.scene.turn.helped


def test_a_change_of_puzzle_keeps_the_length_and_does_not_drift(game):
    game.press("n")
    for name, moves in (("Line", 26), ("Four pegs", 17), ("Shuffle", 17), ("Classic", 15)):
        click(game, name)
        assert f"At least {moves} moves" in game.words


def test_the_first_standings_suggest_something_new_and_a_latecomer_takes_nothing_away(game):
    game.press("n enter g enter x g enter x e")
    game.type("Eva")
    game.press("enter enter")
    assert "Another puzzle" in game.words and "missed turns" in game.words
    click(game, "Something new: Shuffle")
    assert game.match.choice.name == "shuffle" and minimum_of(game.turn.puzzle) == 17


def test_on_the_players_screen_a_space_traps_nothing_and_escape_adds_nobody(game):
    game.press("n enter g enter e")
    game.type(" ")
    game.press("enter e")
    game.type("q")
    game.press("escape")
    assert (game.screen, len(game.match.players)) == ("TurnEnd", 2)


def test_one_peg_glows_in_the_tutorial_and_goes_by_its_key(game):
    game.press("f10")
    for key, peg in (("a", "A"), ("d", "C")):
        marks = game.scene.play._hinted(game.app.painter.canvas, game.scene.cue())[1]
        assert (marks.home, marks.lit_pegs) == (None, (peg,))
        assert f"Press {key.upper()}" in game.words and "C" not in game.words.split(" | ")
        game.press(key)


@pytest.mark.parametrize("words", ["--mode bid --side-by-side", "--mode solo", "--practice --fair"])
def test_flags_that_do_not_go_together(run, words):
    assert run("play", *words.split())[0] == 2


def test_a_double_click_on_the_target_leaves_the_disc_there(game):
    game.play("Ana")
    for spot in ((130, 350), (660, 350), (660, 350)):
        game.click(spot)
    assert (game.turn.replay, game.turn.held) == ("AC", None)


def test_undo_keeps_its_place_when_the_first_call_is_made(game):
    def place():
        return next(item.ink for item in game.written if item.text == "Undo")

    game.play("Ana", "Luis", way=Way.BID)
    before = place()
    game.press("9 enter")
    assert place() == before


def test_a_tower_too_short_for_the_team_is_pointed_out(game):
    game.set_listed(*"WXYZ")
    game.app.context.change_settings(discs=3)
    game.press("n")
    assert "no go" not in game.words
    click(game, "Together")
    assert "1 player may get no go" in game.words
    game.press("pageup")
    assert "no go" not in game.words


def test_a_saved_match_is_told_by_its_way_and_its_players(game):
    game.play("Eva", "Omar", way=Way.RELAY).press("a d escape enter n enter")
    assert "Together · Round 1. Eva has made 1 move. With Eva, Omar." in game.words


def test_the_editors_key_opens_the_name_just_typed(game):
    game.press("n")
    game.type("Eva")
    game.press("enter ctrl+e l")
    assert [game.stores.people.is_learner(game.who(n)) for n in ("Luis", "Eva")] == [False, True]
