"""The ways to play, through the screens."""

import pytest
from support import best_way, stored

from hanoi.match.choice import Choice
from hanoi.match.match import Way
from hanoi.match.players import Age
from hanoi.solver.guide import minimum_of
from hanoi.ui.stage import loop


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
    click(game, "Play together", "More ways", "Call it", "Play")
    assert game.screen == "HowTo"
    click(game, "Play", "Luis", "+", "Call")
    assert game.match.bidding.calls == {1: 9}
    game.wait(30)
    assert (game.screen, game.name) == ("Turn", "Luis")
    game.press("g enter x")
    assert "This is the way, in 4 moves" in game.words
    game.press("q escape n enter")
    assert game.screen == "Calling"


def test_together_shows_the_next_builder_and_the_teams_best(game, run):
    game.app.context.change_settings(discs=3, relay_seen=True)
    click(game, "Play together", "More ways", "Together", "Play")
    assert "next: Luis" in game.words
    game.press("a s s a a d")
    assert "next: Ana" in game.words
    game.solve()
    game.press("x")
    assert game.words.count("9 moves") == 1 and "Luis" not in game.words
    game.press("x")
    game.settle()
    assert "This team's best: 9 moves" in game.words
    game.solve()
    game.settle(2)
    assert "A new best for this team! It was 9." in game.words
    assert run("group")[1].split()[-6:] == ["Ana", "2", "0", "Luis", "2", "0"]


def test_a_little_one_alone_has_hints_without_end(game):
    game.choose("Ana")
    game.people.describe(game.who("Ana"), age=Age.LITTLE)
    game.press("p x")
    for _ in range(5):
        game.press("h")
        game.make_best_move()
    assert game.scene.turn.hinted and not game.scene.turn.helped


def test_a_change_of_puzzle_keeps_the_length_and_does_not_drift(game):
    game.press("n ctrl+o")
    for name, moves in (("Line", 26), ("Four pegs", 17), ("Shuffle", 17), ("Classic", 15)):
        click(game, name)
        assert f"At least {moves} moves" in game.words


def test_the_first_standings_suggest_something_new_and_a_latecomer_takes_nothing_away(game):
    game.press("n enter g enter x g enter x e")
    game.type("Eva")
    game.press("enter enter")
    assert "Another puzzle" not in game.words and "missed turns" in game.words
    click(game, "Something new: Shuffle")
    assert game.match.terms.choice.name == "shuffle" and minimum_of(game.turn.puzzle) == 17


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


def test_a_saved_match_is_told_by_its_way_and_its_players(game):
    game.play("Eva", "Omar", way=Way.RELAY).press("a d escape enter n enter")
    assert "Together · Round 1. Eva has made 1 move. With Eva, Omar." in game.words


def test_the_editors_key_opens_the_name_just_typed(game):
    game.press("n")
    game.type("Eva")
    game.press("enter ctrl+e l")
    assert [game.people.age_of(game.who(n)) for n in ("Luis", "Eva")] == ["adult", "little"]


def test_the_bubble_starts_one_below_the_lowest_call_and_x_never_gives_up(game):
    game.play("Ana", "Luis", "Eva", way=Way.BID).press("x")
    assert game.screen == "Calling"
    game.press("up enter right enter right up up enter")
    assert game.match.bidding.calls == {0: 9, 1: 8, 2: 9}


def test_side_by_side_says_what_wins_before_the_countdown(game):
    game.play("Ana", "Luis", way=Way.SIDE_BY_SIDE)
    assert "the fewest moves wins" in game.words


def test_the_lamp_bounces_her_slip_and_shows_the_move(game):
    game.people.describe(game.who("Ana"), age=Age.LITTLE)
    game.play("Ana", "Luis").press("a s")
    assert game.turn.moves == 0 and "Your lamp shows the way: move disc 1 from A to D" in game.words


def test_a_party_shows_its_rounds_and_ends_with_a_crown_in_the_league(game, start):
    game.people.describe(game.who("Luis"), age=Age.LITTLE)
    game.press("n ctrl+p enter")
    assert all(name in game.words for name in ("Own size", "Together", "Side by side", "Finale"))
    game.press("x g enter x")
    game.close()
    game = start()
    game.press("enter")
    while game.screen != "Podium":
        game.press("a j" * (game.screen == "SideBySide"))
        game.settle(3)
        for keys, seat in zip(("asdf", "jkl;"), game.match.seats, strict=False):
            if game.screen in ("Turn", "SideBySide"):
                game.press(" ".join(keys["ABCD".index(peg)] for peg in best_way(seat.turn)))
        game.settle(1)
        game.press("x")
    game.settle(1)
    assert "Luis wins the match!" in game.last_words and "This week | 1 | 0" in game.words
    game.wait(2)
    assert "This week | 1 | 0" in game.words
    game.press("escape f8")
    assert game.screen == "League" and "Luis | 1" in game.words and "1 – 0" in game.words
    game.press("t")
    assert game.screen == "Ranking"
    game.press("escape t")
    assert game.screen == "Ranking"
    game.press("escape")
    game.click("Luis")
    game.press("escape")
    game.scene.focus = "crown"
    game.press("enter")
    assert game.screen == "League"


def test_the_command_line_deals_by_an_age_that_only_the_ranking_knows(run, monkeypatch):
    def first_turn(app):
        for now in range(3):
            app.after_frame()
            app.stores.wait()
            app.step([], now)
        lengths.append(minimum_of(app.stack.top.turn.puzzle))

    lengths = []
    monkeypatch.setattr(loop, "run", first_turn)
    run("group", "add", "Mia", "--age", "little")
    run("play", "--player", "Mia", "--fair")
    assert lengths == [3]


def test_leaving_at_the_end_of_a_turn_offers_the_podium_which_names_its_winners(game):
    game.play("Ana", "Luis", "Eva", discs=2, fair=True)
    for _ in range(2):
        game.solve()
        game.settle(2)
        game.press("x")
    game.press("g enter")
    game.settle(2)
    game.press("escape")
    game.click("Finish match")
    assert "Ana and Luis win the match!" in game.last_words
