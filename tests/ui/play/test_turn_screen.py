import pygame
import pytest
from driver import key
from filelock import FileLock
from pygame.event import Event
from support import entry, peg_keys, stored, write_ranking

from hanoi.storage.ranking import live
from hanoi.ui.stage.draw.theme import palette


def test_2046_keys_in_one_frame_are_1023_moves(start, ranking):
    game = start().play("Ana", discs=10)
    game.solve()
    assert [(row["moves"], len(row["replay"])) for row in stored(ranking)] == [(1023, 2046)]
    assert "Perfect, Ana!" in game.words


def test_a_whole_match(start, ranking):
    game = start().play("Ana", "Luis", rounds=2)
    game.press("a s s a")
    game.press(f"{peg_keys(3)} a s d 1 space")
    assert game.screen == "TurnEnd" and "Next: Luis" in game.words
    game.press(f"x {peg_keys(3)} x")
    assert "Luis takes round 1" in game.words
    game.press("+")
    assert (game.name, game.scene.turn.puzzle.discs) == ("Luis", 4)
    game.press(f"{peg_keys(4)} x g enter x x")
    assert "Luis wins the match!" in game.last_words
    game.settle()
    assert sorted((row["name"], row["moves"]) for row in stored(ranking)) == [
        ("Ana", 0),
        ("Ana", 9),
        ("Luis", 7),
        ("Luis", 15),
    ]
    assert start().stores.saved.left == []


@pytest.mark.parametrize(
    "presses",
    [
        [{"key": pygame.K_q, "scancode": 4}, {"key": pygame.K_d, "scancode": 7}],
        [{"key": ord("ф"), "scancode": 4}, {"key": ord("в"), "scancode": 7}],
        [{"key": pygame.K_u, "scancode": 4}, {"key": pygame.K_a, "scancode": 7}],
        [{"key": ord("&"), "scancode": 30}, {"key": ord('"'), "scancode": 32}],
        [{"key": pygame.K_KP1, "scancode": 89}, {"key": pygame.K_KP3, "scancode": 91}],
        [{"mod": pygame.KMOD_CAPS}, {"repeat": True}, {"key": pygame.K_d, "scancode": 7}],
    ],
    ids=["azerty", "russian", "neo", "azerty digits", "keypad", "caps lock and repeat"],
)
def test_the_layout_changes_nothing(start, presses):
    game = start().play("Ana")
    game.send(*(key("a", **press) for press in presses))
    assert game.scene.turn.replay == "AC"
    game.send(key("p", key=ord("з")))
    assert game.screen == "Menu"


def test_refusals_and_the_middle_peg_are_explained(start):
    game = start().play("Ana", discs=2)
    game.press("s")
    assert "no disc on peg S" in game.words
    game.press("a d a d")
    assert "Disc 2 is larger than disc 1" in game.words and game.scene.turn.held == "A"
    game.press("s d s")
    assert game.screen == "Turn" and "but on peg S" in game.words


def test_dragging(start):
    game = start().play("Ana")
    for target in ((660, 250), (660, 250)):
        game.mouse(pygame.MOUSEBUTTONDOWN, (130, 350))
        game.mouse(pygame.MOUSEMOTION, target)
        game.mouse(pygame.MOUSEBUTTONUP, target)
    assert (game.scene.turn.replay, game.scene.turn.held) == ("AC", None)
    assert "larger than disc 1" in game.words
    game.click((130, 350))  # a disc that a click lifted can be dragged on
    game.mouse(pygame.MOUSEBUTTONDOWN, (130, 250))
    game.mouse(pygame.MOUSEMOTION, (400, 250))
    game.mouse(pygame.MOUSEBUTTONUP, (400, 250))
    assert game.scene.turn.replay == "ACAB"


@pytest.mark.parametrize("cause", ["p", "f1", "escape", "focus"])
def test_whatever_stops_the_clock_hides_the_board(start, cause):
    def discs_drawn():
        game.app.painter.redraw()
        patches = game.app.painter.lay_out().patches
        return any(place == base for place, _ in patches)

    game = start().play("Ana")
    game.wait(9)
    game.press("a")
    game.wait(2)
    base = next(box for box, _ in game.app.painter.canvas.patches if box[2] == 656)
    turn = game.scene.turn
    game.send(Event(pygame.WINDOWFOCUSLOST) if cause == "focus" else key(cause))
    game.wait(50)
    game.press("d")
    assert not discs_drawn()
    game.press("escape")
    assert discs_drawn() and (turn.seconds, turn.moves) == (2, 0)


def test_a_hint_asks_first_comes_in_two_steps_and_unranks_the_turn(start, ranking):
    game = start().play("Ana", discs=4)
    game.press("h escape")
    assert not game.scene.turn.helped
    game.press("h enter")
    assert "Disc 4 must go to D, so first get discs 1 to 3 onto S" in game.words
    game.press("h")
    assert "Move disc 1 from A to S" in game.words
    game.solve()
    game.wait(2)
    assert "Well done, Ana!" in game.words and "You got there!" in game.words
    assert "rank" not in game.words and "yet" not in game.words
    assert [(row["ending"], "discs" in row) for row in stored(ranking)] == [("helped", False)]


def test_the_end_of_a_turn_shows_the_rank_and_the_players_row(start, ranking):
    others = [entry(str(n), f"P{n}", seconds=n + 1) for n in range(7)]
    write_ranking(ranking, [*others, entry("own", seconds=50), entry("cheat", moves=1)])
    game = start().play("Ana", discs=2)
    assert "Record: P0, 3 moves in 0:01.0" in game.words
    game.press("a a")
    game.wait(30)
    with FileLock(f"{ranking}.lock"):  # the screen does not wait for the file
        game.press(peg_keys(2))
        game.stores.ranking.catch_up()
        game.wait(1)
        assert "8 | 3 moves · 0:30.0 | Ana" in game.words
        assert "personal best" in game.words and "Saving" in game.words
    game.settle()
    assert "Saved" in game.words and "P4" in game.words and "P5" not in game.words


def test_a_turn_shows_one_time_everywhere(start):
    game = start().play("Ana", discs=1)
    game.press("a")
    game.send(key("d"), after=1.149)
    game.wait(1)
    assert game.words.count("0:01.2") == 2


def test_a_locked_ranking_is_told_on_screen_and_retried(start, ranking, monkeypatch):
    monkeypatch.setattr(live, "_LOCK_SECONDS", 0.01)
    game = start().play("Ana", discs=1)
    with FileLock(f"{ranking}.lock"):
        game.solve()
    assert "locked" in game.words and "1 result is safe" in game.words
    game.settle(16)
    assert len(stored(ranking)) == 1


def test_practice_is_free_and_never_ranked(start, ranking):
    game = start()
    game.press("f7 a d a s u u y")
    assert "1 | move · perfect is 15" in game.words and "15 moves to go" in game.words
    game.press("f")
    game.settle(30)
    assert game.scene.turn.solved and game.scene.turn.moves == 16
    assert stored(ranking) == []


def test_a_replay_from_the_ranking_records_nothing(start, ranking):
    write_ranking(ranking, [entry("a", moves=5, replay="ABBAABACBC")])
    before, game = ranking.read_bytes(), start()
    game.press("f8 r")
    assert "straight back" in game.words
    game.press("tab space")
    game.settle(10)
    assert game.scene.viewer.board.towers.is_solved()
    game.press("left escape")
    game.settle()
    assert game.screen == "Ranking" and ranking.read_bytes() == before


def test_the_ranking_screen_pages_filters_and_edits(start, ranking):
    write_ranking(ranking, [entry("a"), entry("b"), entry("c", "Luis"), entry("d", "Eva", 3)])
    game = start()
    game.press("f8 left")
    assert game.words.count("Ana") == 1 and ranking.name not in game.words
    game.press("b")
    assert game.words.count("Ana") == 2
    game.click("Manage")
    assert ranking.name in game.words and "Rename Ana" in game.words
    game.press("escape")
    game.press("right f2")
    game.type(" Gil")
    game.press("enter y")
    game.settle()
    assert "Eva Gil" in game.words
    for keys, left in (("delete escape", 4), ("delete y", 3), ("n y", 0)):
        game.press(keys)
        game.settle()
        assert len(game.stores.ranking.book.in_season) == left
    assert len(list(ranking.parent.glob("*.backup-*"))) == 3


def test_a_ranking_that_arrives_in_mid_frame_waits_for_the_next(start, ranking):
    write_ranking(ranking, [entry("a")])
    game = start()
    game.press("f8")
    game.settle()
    write_ranking(ranking, [])
    game.stores.ranking.refresh_soon()
    game.stores.wait()
    assert "Ana" in game.words
    game.wait(0)
    assert "Ana" not in game.words


def test_a_rename_asks_about_every_result_that_it_changes(start, ranking):
    write_ranking(ranking, [entry("a", "Gil, Ana"), entry("b", "Ana Gil"), entry("c", "Luis", 1)])
    game = start()
    game.press("f8 right f2 ctrl+a")
    game.type("Eva")
    game.press("enter")
    assert "in 2 results" in game.words
    game.press("y")
    game.settle()
    assert [row["name"] for row in stored(ranking)] == ["Eva", "Eva", "Luis"]


def test_nothing_is_drawn_while_nothing_changes(start):
    game = start().play("Ana")
    assert not game.wait(5)
    assert game.send(Event(pygame.WINDOWEXPOSED))
    game.press("a")
    game.wait(0.5)
    assert [game.wait(0.2) for _ in range(4)] == [False, False, True, False]


@pytest.mark.parametrize("reduced", [False, True])
def test_the_next_frame_shows_a_key_and_reduced_motion_needs_no_more(start, reduced):
    def picture():
        return pygame.image.tobytes(game.app.window.surface.subsurface(0, 120, 800, 280), "RGB")

    game = start()
    game.app.context.change_settings(reduced_motion=reduced)
    game.play("Ana").press("a a")
    game.wait(1.1)
    before = picture()
    game.press("a")
    first = picture()
    game.wait(0.5)
    assert first != before and (picture() == first) == reduced


def test_leftovers_of_the_last_move_do_not_leave_its_screen(start):
    game = start().play("Ana", "Luis", discs=1)
    game.press("a d")
    game.send(key("x", scancode=pygame.KSCAN_S))  # a layout with X on a peg key
    game.click("Next: Luis")
    assert game.screen == "TurnEnd"
    game.wait(0.6)
    game.click("Next: Luis")
    assert game.screen == "Turn"


def test_the_last_disc_lands_on_the_full_board_before_the_stars_arrive(start):
    game = start().play("Ana", discs=1)
    board = game.scene.play.board
    game.press("a d")
    assert game.screen == "TurnEnd" and board.moving and "Top 5" not in game.words
    game.settle(0.6)
    assert not board.in_the_air and "Top 5" in game.words


def test_a_double_click_on_next_does_not_reach_the_next_turn(start):
    game = start().play("Ana", "Luis", discs=1)
    game.press("a d")
    game.wait(1)
    spot = next(item for item in game.written if item.text == "Next: Luis").ink.midleft
    game.click(spot)
    game.wait(0.2)
    game.click(spot)
    assert game.scene.play.refusal is None and not game.scene.turn.started
    game.wait(0.5)
    game.click(spot)
    assert game.scene.play.refusal or game.scene.turn.started


def test_a_refusal_goes_when_it_stops_being_true_or_after_a_while(start):
    game = start().play("Ana")
    game.press("a d a d")
    game.press("a")
    assert "larger" not in game.words
    game.press("s")
    assert game.wait(6) and "no disc" not in game.words


def test_a_disc_let_go_over_the_header_goes_back(start):
    game = start().play("Ana")
    game.mouse(pygame.MOUSEBUTTONDOWN, (160, 350))
    game.mouse(pygame.MOUSEMOTION, (640, 40))
    game.mouse(pygame.MOUSEBUTTONUP, (640, 40))
    assert (game.scene.turn.moves, game.scene.turn.held) == (0, None)


def test_to_beat_says_whose_score_it_is_and_the_time_once_moves_cannot_do_it(start):
    game = start().play("Ana", "Luis", "Eva", discs=1)
    game.press("a s s d x")
    assert "To beat: Ana, 2 moves |" in game.words + " |"
    game.press("a")
    game.send(key("d"), after=3)
    game.press("x")
    assert "To beat: Luis, 1 move in 0:03.0" in game.words


def test_each_of_twelve_discs_has_its_own_colour():
    assert len({palette(disc) for disc in range(1, 13)}) == 12
