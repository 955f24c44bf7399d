"""What moves and sounds, and when it does not."""

import pygame
import pytest
from pygame.event import Event
from support import keys_of

from hanoi.match.choice import Choice, Kind
from hanoi.match.players import Age
from hanoi.rules.puzzle import Puzzle
from hanoi.storage.bundled import journey_levels
from hanoi.ui import destinations as to
from hanoi.ui.play.play_area import Cue
from hanoi.ui.widgets.motion import Jolt

LEVELS = journey_levels()


def painted(game):
    for _ in range(3):
        game.app.after_frame()
        game.settle(0.4)
    return game


def picture(game):
    return pygame.image.tobytes(game.app.window.surface, "RGB")


def moves_by_itself(game):
    before = picture(game)
    game.wait(0.3)
    return picture(game) != before


def listen(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.context.life.speaker, "play", lambda *names: heard.extend(names))
    return heard


def music(game):
    asked = []
    game.app.context.life.speaker.flush = lambda _, **how: asked.append(how)
    game.app.after_frame()
    return asked[0]["music"], asked[0]["music_loudness"]


def pass_time(game, seconds):
    for _ in range(round(seconds * 10)):
        game.wait(0.1)


def mood(game):
    return game.app.context.life.mood_at(game.scene.play.board)


def at_level(game, number, age=Age.CHILD):
    game.choose("Mia")
    game.people.describe(game.who("Mia"), age=age)
    choice = Choice(Kind.JOURNEY, LEVELS[number - 1].puzzle)
    game.app.context.go(to.InMatch(game.stores.solo.play(choice)))
    game.scene.hand = None
    return game


@pytest.mark.parametrize("cause", ["a minute", "the focus"])
def test_the_scene_and_the_music_rest_until_a_key(start, cause):
    game = painted(start())
    assert moves_by_itself(game) and music(game)[0] == "lake"
    game.wait(60) if cause == "a minute" else game.send(Event(pygame.WINDOWFOCUSLOST))
    assert not moves_by_itself(game) and music(game)[0] is None
    game.press("z")
    assert moves_by_itself(game) and music(game)[0] == "lake"


def test_the_scenery_moves_as_a_whole_drawing_would_have_it(start):
    game = painted(start().play("Ana"))
    assert not game.wait(0.3)
    before = picture(game)
    game.app.painter.picture_lost()
    game.app.painter.redraw()
    assert game.wait(0) and picture(game) == before


def test_with_reduced_motion_nothing_moves_by_itself(start, monkeypatch):
    game = start()
    game.app.context.change_settings(reduced_motion=True)
    heard = listen(painted(game.play("Ana", "Luis", discs=1, rounds=1)), monkeypatch)
    before = picture(game)
    game.wait(45)
    assert picture(game) == before
    game.press("a d x g enter x x")
    assert "Ana wins the match!" in painted(game).words and not moves_by_itself(game)
    assert {"land-1", "won"} < {*heard}


def test_there_is_no_music_in_the_classroom(start):
    game = start()
    for place in (to.Demo(Puzzle.tower(3)), to.Desk()):
        game.app.context.go(place)
        assert music(game)[0] is None
        game.app.context.back()
    game.people.book.name = "4B"
    assert music(game.play("Ana"))[0] is None


def test_music_has_its_own_volume_and_ducks_under_speech(start, monkeypatch):
    game = start()
    game.press("f9")
    game.scene.pick("more_music")[0].run()
    game.press("- -")
    assert music(game)[1] == 1
    game.app.context.speech = game.app.context.speech_as_text = True
    game.app.after_frame()
    monkeypatch.setattr(type(game.app.narrator.voice), "speaking", True)
    assert music(game)[1] == 0.25
    game.press("m")
    assert music(game)[1] == 0


@pytest.mark.parametrize("pause", [0, 0.5])
def test_each_disc_sounds_as_it_lands_however_fast_it_is_played(start, monkeypatch, pause):
    game = start().play("Ana")
    heard = listen(game, monkeypatch)
    for key in ["a", "d", "a", "s", "d", "s", "a", "d", "s", "a", "s", "d", "a", "d"]:
        game.press(key)
        game.wait(pause)
    game.wait(0.45)
    notes = [name for name in heard if name.startswith("plain")]
    assert sorted(notes) == sorted(f"plain-{disc}" for disc in "1213121")
    assert not pause or "".join(note[-1] for note in notes) == "1213121"
    assert (heard.count("lift"), heard.count("home")) == (7, 1)


def test_a_larger_disc_settles_further_and_longer():
    light, heavy = Jolt(0, 0, 1, 0.2), Jolt(0, 0, 1, 1)
    rebounds = [max(j.offset(n / 100, 1, 0)[1] for n in range(50)) for j in (light, heavy)]
    assert light.ends < heavy.ends and 0 < 2 * rebounds[0] < rebounds[1]


def test_a_refusal_shakes_the_tower_that_refused(start):
    game = start().play("Ana")
    game.press("a d a")
    pass_time(game, 1)
    game.press("d")
    game.wait(0.02)
    assert game.scene.play.board._shaken(1)[0] != 2 and game.scene.play.board._shaken(3)[0] % 1
    pass_time(game, 1)
    assert game.scene.play.board._shaken(1) == (2, 0)


def test_the_animal_winces_cheers_and_dozes_but_gives_no_wrong_move_away(start):
    game, seen = start().play("Ana"), []
    for keys in ("a s", "s d", "a d", "s d s", "a d"):  # the first is wrong, the third refused
        game.press(keys)
        pass_time(game, 0.5)
        seen.append(mood(game))
        pass_time(game, 1.5)
    assert seen == ["awake", "awake", "wincing", "awake", "happy"]
    game.turn.started = False  # so that no clock redraws it
    game.wait(1)
    assert game.wait(30) and mood(game) == "asleep"


def test_the_podium_names_its_winner_last_and_any_key_skips_that(start, monkeypatch):
    game = start().play("Ana", "Luis", discs=1, rounds=1)
    heard, life = listen(game, monkeypatch), game.app.context.life
    game.press("a d x g enter x")
    pass_time(game, 1)
    game.press("x")
    pass_time(game, 1)
    assert "Ana" not in game.words and "round" in heard and "won" not in heard
    pass_time(game, 0.5)
    assert "Ana wins" in game.words and "won" in heard and life.celebrating
    game.press("x g enter x a d x x z")
    assert "Luis wins" in game.words and not life.celebrating
    game.press("x g enter x a d x x down")
    assert game.scene._cursor.index == 1 and "wins" in game.words


def test_stars_land_one_by_one(start, monkeypatch):
    game = start().play("Ana", discs=1)
    heard = listen(game, monkeypatch)
    game.press("a d")
    pass_time(game, 2)
    assert heard[-4:] == ["star-1", "star-2", "star-3", "solved"]


@pytest.mark.parametrize("level", range(1, 11))
def test_a_hint_lights_no_peg_but_that_of_the_right_move(start, level):
    game = at_level(start(), level)
    game.press("h")
    assert "one star" in game.words
    game.press("enter")
    play, canvas = game.scene.play, game.app.painter.canvas
    while not play.turn.over:
        best = play.guide.best_move(play.turn.towers)
        for _ in range(2):
            marks = play._hinted(canvas, Cue())[1]
            assert {*marks.lit_pegs} <= {best.target} and not (marks.home or marks.goal)
            game.press("h")
        game.press(keys_of([best]) + " h" * (play.guide.distance(play.turn.towers) > 1))


def test_a_little_one_reads_nothing_and_the_hand_offers_her_each_move(start):
    game = at_level(start(), 3, Age.LITTLE)
    while game.screen == "Level":
        assert not any(len(item.text) > 1 for item in game.written)
        game.wait(0)
        game.wait(16)
        for _ in range(2):
            cue, _ = game.scene.play._hinted(game.app.painter.canvas, Cue())
            game.press("asd"[cue.hand[0]])
    assert game.last_words.startswith("3 | 2 | 1 | Perfect, Mia!")


def test_a_first_player_who_only_presses_enter_reaches_the_first_level(start):
    game = start()
    game.press("enter enter enter enter")
    assert game.screen == "Level" and game.scene.turn.free_hints


def test_a_board_may_lose_the_disc_that_is_in_the_air(start):
    game = start()
    game.app.context.go(to.Demo(Puzzle.tower(3)))
    game.press("k")
    for _ in range(4):
        game.wait(1)
        game.press("right")
    game.press("-")
    game.wait(1)
    assert game.scene.viewer.board.towers.discs == 2


def test_a_click_beside_the_toy_lifts_nothing(start):
    game = at_level(start(), 2, Age.LITTLE)
    for spot in ((38, 465), (90, 380)):  # the dimmed Undo, and her animal
        game.wait(1)
        game.click(spot)
        assert not game.scene.turn.held


def test_a_click_takes_over_from_the_hand_and_is_not_lost(start):
    game = at_level(start(), 1, Age.LITTLE)
    game.press("e")
    game.wait(2)
    game.click((290, 380))
    assert (game.scene.hand, game.scene.turn.held) == (None, "A")
