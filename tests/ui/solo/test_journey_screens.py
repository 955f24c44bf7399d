import pytest
from support import journey_turns, people_in, stored

from hanoi.match.journey import Place
from hanoi.match.ladder import rung_puzzle
from hanoi.people.changes import Describe
from hanoi.rules.towers import IllegalMoveError, Refusal
from hanoi.storage.bundled import journey_levels
from hanoi.ui.solo.hand import rule_touches
from hanoi.ui.stage.draw import sprites
from hanoi.ui.widgets import toy
from hanoi.ui.widgets.rings import PLAIN, RINGS

LEVELS = journey_levels()


@pytest.fixture
def on_map(map_after):
    """Ana is chosen. Each person has three stars on that many levels."""

    def open_map(**levels_done):
        done = ((name, LEVELS[:count]) for name, count in levels_done.items())
        turns = (journey_turns(name, [(lv.puzzle, 3) for lv in levels]) for name, levels in done)
        return map_after([turn for own in turns for turn in own])

    return open_map


def miss(game):
    game.make_best_move()
    game.press("r")


def watch(game):
    """The positions and the refusals that the hand shows."""
    positions, refusals = [], set()
    while hand := game.scene.hand:
        game.wait(0.1)
        positions += [hand.play.turn.towers] * (hand.play.turn.towers not in positions)
        refusals.add(hand.play.refusal and hand.play.refusal.key)
    return positions, refusals - {None}


def test_a_newcomer_plays_level_after_level_with_no_clock_or_top_five(start, ranking):
    game = start()
    game.press("j enter")
    game.type("Zoë")
    game.press("enter enter")
    game.settle()
    game.press("a a")
    game.wait(65)
    assert "1:05" not in game.words
    game.solve()
    game.wait(5)
    assert "Perfect" in game.words and "1:05" not in game.words and "Top 5" not in game.words
    game.press("x h enter")
    assert game.scene.turn.puzzle == LEVELS[1].puzzle
    game.solve()
    game.press("escape")
    game.settle()
    assert "Journey | 4 |" in game.words and "3 · A peg for each" in game.words
    game.press("right enter")
    assert game.screen == "Journey" and "Finish the level before" in game.words
    game.press("n")
    game.type("Luis")
    game.press("enter enter enter")
    assert "Journey | 0 |" in game.words and "1 · Step aside" in game.words


def test_a_level_is_resumed_and_leaves_the_familys_match_alone(start):
    game = start().play("Ana", "Luis")
    game.press("a d escape enter j enter")
    game.type("Zoë")
    game.press("enter enter a s")
    game.close()
    game = start()
    game.press("j enter")
    assert (game.scene.turn.replay, game.scene.hand, game.turn.replay) == ("AB", None, "AC")


def test_the_goal_is_on_the_board_as_ghosts_until_each_disc_is_there(on_map, monkeypatch):
    game, ghosts = on_map(Ana=2), []
    game.press("enter")

    def drawn():
        ghosts.clear()
        game.wait(1)
        assert game.written
        return set(ghosts)

    monkeypatch.setattr(toy, "draw_ring_outline", lambda *args, ghost: ghosts.append(args[3]))
    colour = PLAIN.colour
    assert game.scene.turn.puzzle.code == "classic:AAA-CBA"
    assert drawn() == {colour(2), colour(3)}  # and none through the discs on the first peg
    game.press("a d a s d s a d")
    game.wait(1)
    assert drawn() == {colour(1)}
    game.press("r a s")
    assert drawn() == {colour(3)}
    game.solve()
    game.press("x")
    assert game.scene.turn.puzzle.code == "classic:CAB-BCC" and not drawn()  # none on a wrong disc


@pytest.mark.parametrize(
    ("done", "refusal"),
    [
        (0, "illegal.larger_on_smaller"),
        (20, "illegal.larger_on_smaller"),
        (30, "illegal.not_allowed.line"),
        (40, "illegal.not_allowed.circle"),
    ],
)
def test_a_hand_shows_each_new_rule_once_on_a_board_of_its_own(on_map, done, refusal):
    game = on_map(Ana=done)
    game.press("enter")
    positions, refusals = watch(game)
    assert len(positions) == 2 and refusals == {refusal} and not game.scene.turn.touched
    assert done != 20 or positions[1]["D"]
    game.solve()
    game.press("x")
    assert game.scene.hand is None
    game.press("e")
    assert watch(game)[1] == {refusal}


def test_every_level_can_show_its_rule():
    for level in LEVELS:
        puzzle, (source, target, *refused, _) = level.puzzle, rule_touches(level.puzzle)
        with pytest.raises(IllegalMoveError) as error:
            puzzle.after(puzzle.after(puzzle.start, source, target), *refused)
        assert (error.value.reason == Refusal.NOT_ALLOWED) != puzzle.rules.unrestricted


def test_the_hand_begins_the_first_level_with_its_right_move():
    assert rule_touches(LEVELS[0].puzzle) == "ABABA"


def test_a_key_takes_over_from_the_hand_and_is_not_lost(on_map):
    game = on_map()
    game.press("enter")
    game.wait(1)
    game.press("a")
    assert (game.scene.hand, game.scene.turn.held) == (None, "A")


def test_a_first_player_who_cannot_type_clicks_on_and_keeps_their_stars(start, ranking):
    game = start()
    game.press("j enter")
    game.press("enter")
    game.settle()
    game.solve()
    assert [person["name"] for person in people_in(ranking)] == [
        people_in(ranking)[0]["face"].title()
    ]
    assert "guest" not in stored(ranking)[0]


def test_one_click_too_many_on_restart_skips_nothing(on_map):
    game = on_map(Ana=1)
    game.press("enter")
    miss(game)
    game.make_best_move()
    x, y = next(item for item in game.written if item.text == "Restart").ink.midright
    for _ in range(2):
        game.wait(0.7)
        game.click((x, y))
    assert game.scene.turn.puzzle == LEVELS[1].puzzle and "Skip for now" in game.words


def test_a_restart_is_one_key_and_three_stars_can_follow(on_map, ranking):
    game = on_map(Ana=1)
    game.press("enter a r")
    assert not game.scene.turn.touched
    game.press("a s h enter r")
    assert (game.screen, game.scene.turn.moves, game.scene.turn.hinted) == ("Level", 0, False)
    game.solve()
    assert [turn.get("ending") for turn in stored(ranking)[1:]] == ["gave_up", None]
    game.press("escape escape p")
    assert game.words.count("Free the giant") == 1


def test_after_two_failed_tries_the_first_moves_can_be_shown_or_the_level_skipped(on_map, start):
    game = on_map(Ana=1)
    game.press("enter")
    miss(game)
    game.press("w k")
    assert "Show me" not in game.words and "2 · " in game.words and not game.scene.hand
    miss(game)
    assert "Show me" in game.words and "Skip for now" in game.words
    game.press("w")
    positions, refusals = watch(game)
    assert len(positions) == 4 and not refusals and not game.scene.turn.touched
    game.press("k")
    assert game.scene.turn.puzzle == LEVELS[2].puzzle
    game.solve()
    game.close()
    game = start()
    game.press("j")
    game.app.after_frame()
    game.settle()
    assert "4 · That seat is taken" in game.words


def test_each_has_their_own_place_and_sees_the_others(on_map, monkeypatch):
    from hanoi.ui.solo import journey

    game, pins, faces = on_map(Ana=12, Luis=12, Eva=15, Omar=31), [], []
    monkeypatch.setattr(journey, "draw_pins", lambda *args: pins.append(args[3:]))
    monkeypatch.setattr(journey, "draw_face", lambda *args: faces.append(args[3]))
    assert "13 · Gathering wood" in game.words
    ana, luis, eva, omar = game.people.book.people
    assert (pins[2], pins[5], set(faces)) == ((ana, [luis]), (None, [eva]), {omar})


def test_a_place_ends_in_its_scene_and_its_rings_go_to_any_game(on_map, ranking):
    game = on_map(Ana=6, Luis=1)
    game.press("enter")
    for rings in (PLAIN, *[RINGS[Place.LAKE]] * 3):  # the seventh level wins them
        assert game.scene.play.board.rings == rings
        game.solve()
        game.press("x")
    assert game.screen == "Crossing" and "Across the lake" in game.words
    game.settle(1)
    game.press("x")
    assert "11 · The little tree" in game.words
    assert [person.get("rings") for person in people_in(ranking)] == ["lake", None]
    game.play("Ana", "Luis")
    assert game.scene.play.board.rings == RINGS[Place.LAKE]
    game.solve()
    game.press("x")
    assert game.scene.play.board.rings == PLAIN


def test_rings_need_their_stars_even_once_they_are_chosen(on_map):
    game = on_map(Ana=6)
    game.press("right " * 4 + "enter")
    game.settle()
    people = game.stores.people
    assert "2 more stars" in game.words and not people.book.get(people.chosen).rings
    people.submit(Describe(people.chosen, {"rings": Place.LAKE}))
    game.settle()
    assert people.book.get(people.chosen).rings and people.rings_of(people.chosen) is None


def test_the_temple_ends_with_the_monks_and_then_the_ladder(on_map, ranking):
    game = on_map(Ana=49)
    game.press("up enter")
    assert game.screen == "Journey" and "Finish the temple" in game.words
    game.press("down enter")
    game.solve()
    game.press("x")
    assert "7 seconds" in game.words
    for _ in range(70):
        game.wait(3)
    assert "18,446,744,073,709,551,615 moves | 585 billion years" in game.words
    assert game.scene.moves == 9
    game.press("x x")
    game.press("enter")
    for rung in (1, 2):
        assert game.scene.turn.puzzle == rung_puzzle(rung) and f"Storey {rung}" in game.words
        game.solve()
        game.press("x")
    game.make_best_move()
    game.press("r")
    assert game.scene.turn.moves == 1
    game.press("g enter")
    game.wait(5)
    assert "You are on storey 2" in game.words
    game.press("x")
    assert game.scene.turn.puzzle == rung_puzzle(2)
    game.settle()
    game.press("escape escape p")
    assert "| 150 | 3 |" in game.words
    assert [turn["mode"] for turn in stored(ranking)[50:]] == ["ladder"] * 3


def test_the_next_rung_does_not_wait_for_the_ranking(on_map, monkeypatch):
    game = on_map(Ana=50)
    game.press("enter")
    monkeypatch.setattr(game.stores.ranking, "_refresh", lambda: None)
    game.solve()
    game.press("x")
    assert game.stores.ranking.coming and game.scene.turn.puzzle == rung_puzzle(2)


@pytest.mark.parametrize("done", [10, 50])
def test_with_reduced_motion_an_ending_is_whole_and_still(on_map, done):
    game = on_map(Ana=done)
    game.app.context.change_settings(reduced_motion=True)
    game.press("left w")
    game.settle()
    game.wait(1)
    assert ("64 discs" if done == 50 else "| 10 |") in f"| {game.words} |"
    game.wait(0)
    assert not any(game.wait(0.5) for _ in range(20))


def test_only_the_place_in_sight_is_painted_and_not_by_the_main_thread(on_map, monkeypatch):
    from threading import current_thread, main_thread

    game, painted, render = on_map(Ana=1), [], sprites.render

    def noting(name, *args, **fields):
        if name.startswith("places/"):
            painted.append((name, current_thread() is main_thread()))
        return render(name, *args, **fields)

    game.settle()
    monkeypatch.setattr(sprites, "render", noting)
    for _ in range(4):
        game.press("up")
        game.settle()
    assert painted == [(f"places/{place}", False) for place in list(Place)[1:]]


def test_each_place_has_its_own_rings_and_sound():
    assert len({rings.voice for rings in RINGS.values()}) == len(Place) + 1
    assert len({rings.pattern(60, 8, 30) for rings in RINGS.values()}) == len(Place) + 1
