"""People come and go, the time limit and the rival on the track."""

from pathlib import Path

import pytest
from support import entry, latest, stored, write_ranking

from hanoi.match.match import Terms, Way
from hanoi.match.players import Age
from hanoi.match.podium import final_ranks
from hanoi.people.who import Name
from hanoi.ui.stage import loop


def rows(ranking):
    return [(row["name"], row.get("ending", "unaided")) for row in stored(ranking)]


def test_a_match_goes_on_with_its_scores_while_players_come_go_and_change(start, ranking):
    game = start().play("Ana", "Luis", "Eva", discs=2, rounds=2)
    game.solve()
    game.press("e")
    game.type("Zoë")
    game.press("enter")
    game.edit_card("Luis")
    game.press("delete enter")
    game.edit_card("Ana")
    game.press("r")
    game.type(" Gil")
    game.press("enter escape escape x")
    assert (game.name, game.scene.turn.puzzle.discs) == ("Eva", 2)
    game.close()
    game = start()
    game.press("enter g enter x g enter x")
    assert "Ana Gil takes round 1" in game.words
    game.settle()
    assert sorted(rows(ranking)) == [("Ana Gil", "unaided"), ("Eva", "gave_up"), ("Zoë", "gave_up")]
    assert game.listed == ["Ana Gil", "Eva", "Zoë"]


def test_a_newcomer_gets_nothing_from_someone_who_left_and_starts_in_the_next_round(start):
    game = start().play("Ana", "Luis", discs=1)
    game.press("g enter x a d x e")
    game.edit_card("Luis")
    game.press("delete enter")
    game.type("Eva")
    game.press("enter enter")
    assert "Luis takes round 1" in game.words
    assert [rank.tally.won for rank in final_ranks(game.match)] == [0, 0]
    game.press("x")
    assert (len(game.match.rounds), game.name) == (2, "Eva")


def test_the_last_player_cannot_be_removed_or_marked_absent(start):
    game = start().play("Ana")
    game.press("p")
    game.click("Players")
    game.edit_card("Ana")
    game.press("delete a")
    assert game.screen == "PlayerEditor" and game.match.present


def test_a_name_added_on_the_set_up_screen_is_offered_to_the_saved_match(start):
    game = start()
    game.set_listed("Ana")
    game.app.context.change_settings(tutorial_seen=True)
    game.press("n enter a d escape enter n")
    game.type("Eva")
    game.press("enter escape f12")
    assert "Eva is on the list, but not in the saved match" in game.words
    game.press("enter")
    assert (game.names(game.match.players), game.scene.turn.replay) == (["Ana", "Eva"], "AC")


def test_the_absent_and_the_skipped_never_give_up(start, ranking):
    game = start()
    game.set_listed("Ana", "Luis", "Eva", "Zoë")
    game.app.context.change_settings(tutorial_seen=True, discs=1)
    game.press("n")
    game.click("Luis")
    game.press("enter")
    assert "Round 1 of 3 |" in game.words
    game.press("k enter")
    assert game.name == "Eva"
    game.press("a d tab")
    game.wait(1)
    assert "Round 1 so far" in game.words and "yet to play" in game.words
    game.press("tab")
    game.wait(1)
    game.press("k enter x")
    game.wait(1)
    assert game.words.count("sat this round out") == 2 and "Luis" not in game.words
    game.press("t")
    assert game.name == "Ana"
    game.settle()
    assert rows(ranking) == [("Eva", "unaided")]


def test_a_round_that_everyone_sits_out_is_played_again(start):
    game = start().play("Ana", "Luis")
    game.press("k enter k enter")
    game.close()
    assert game.screen == "Standings" and not start().stores.notices
    game.press("x")
    assert (len(game.match.rounds), game.name) == (1, "Ana")


def test_after_a_class_list_the_set_up_screen_shows_that_class(run, start, monkeypatch):
    Path("class.txt").write_text("Eva Gil\nLuis Paz\nEva Gil\n")
    terms = []
    monkeypatch.setattr(loop, "run", lambda app: terms.append(latest(app.stores.saved).match.terms))
    run("play", "--roster", "class.txt", "--rounds", 12, "--time-limit", 45, "--side-by-side")
    game = start()
    game.press("n")
    assert terms == [Terms(discs=10, rounds=12, time_limit=45, way=Way.SIDE_BY_SIDE)]
    assert "Eva Gil | Luis Paz | Eva Gil (2)" in game.words


def test_two_pupils_with_one_name_stay_two_in_the_ranking(start):
    game = start().play("Ana", "Ana", discs=1)
    game.press("a d x a d escape enter")
    game.settle()
    game.press("f8")
    game.settle()
    assert {"Ana", "Ana (2)"} <= set(game.words.split(" | "))


def test_finishing_early_counts_half_a_round_only_if_it_is_the_first(start):
    game = start().play("Ana", "Luis", discs=1)
    game.press("a d q enter")
    assert "Ana wins the match!" in game.last_words
    game.press("x a d x g enter x x a d q")
    assert "will not count" in game.words
    game.press("enter")
    assert "Ana wins the match!" in game.last_words and "After 1 round" in game.words


def test_leaving_after_the_last_turn_keeps_the_podium(start):
    game = start().play("Ana", discs=1, rounds=1)
    game.press("a d escape")
    game.close()
    game = start()
    game.press("enter x")
    assert "Ana wins the match!" in game.last_words
    game.close()
    assert start().match is None


def test_the_time_limit_ends_a_turn_as_unfinished(start, ranking):
    game = start().play("Ana", "Luis", time_limit=30)
    game.wait(99)
    game.press("a d a")
    game.wait(29.5)
    assert "0:01" in game.words
    game.settle(5)
    assert "Time is up, Ana" in game.words
    assert [(row["ending"], row["seconds"]) for row in stored(ranking)] == [("timed_out", 30)]


@pytest.mark.parametrize(("keys", "seconds"), [("a d", 16), ("s s s", 0), ("a s s a a s s a", 0)])
def test_only_a_little_one_who_is_stuck_alone_is_offered_a_hint(start, keys, seconds):
    def offered():
        game.wait(0)
        before = "Stuck?" in game.words
        game.press(keys)
        game.wait(seconds + 6)
        return before, "Stuck?" in game.words

    game = start()
    game.choose("Zoë")
    game.people.describe(game.who("Zoë"), age=Age.LITTLE)
    game.press("p x")
    assert offered() == (False, True)
    game.press("h")
    assert "Stuck?" not in game.words
    game.play("Zoë", "Ana")
    assert offered() == (False, False)


def test_the_rival_stands_where_the_leader_did_at_the_same_second(start):
    game = start().play("Ana", "Luis", discs=2)
    game.press("a a")
    for seconds, keys in ((1, "a s"), (4, "a d"), (5, "s d")):
        game.wait(seconds)
        game.press(keys)
    game.press("escape")
    game.close()
    game = start()
    game.press("enter x")
    game.settle()
    shares = [game.scene.track.rival_share(seconds) for seconds in (0, 2, 6, 11)]
    assert shares == pytest.approx([0, 1 / 3, 2 / 3, 1])


def test_a_record_with_no_move_times_goes_at_an_even_pace_unless_the_track_is_off(start, ranking):
    write_ranking(ranking, [entry("a", seconds=8)])
    game = start().play("Luis", discs=2)
    game.settle()
    assert [game.scene.track.rival_share(seconds) for seconds in (0, 2, 9)] == [0, 0.25, 1]
    game.press("escape f9 v escape")
    game.play("Luis", discs=2).settle()
    assert game.scene.track.rival_share(2) is None


def test_finishing_stores_the_turn_under_way_and_counts_who_has_not_played(start, ranking):
    game = start().play("Ana", "Luis", "Eva", "Zoë", discs=1)
    game.press("a d x a s s")
    game.finish_from_pause()
    assert "2 players have not played. The turn in play is cut off" in game.words
    game.press("enter")
    game.settle()
    assert game.screen == "Podium"
    assert sorted(rows(ranking)) == [("Ana", "unaided"), ("Luis", "timed_out")]
    places = {game.app.context.name(r.tally.player.who): r.has_place for r in game.scene._ranks}
    assert places == {"Ana": True, "Luis": False, "Eva": False, "Zoë": False}


def test_stopping_the_last_turn_does_not_make_its_round_count(start):
    game = start().play("Ana", "Luis", discs=1)
    game.press("a d x g enter x x a d x a s")
    game.finish_from_pause()
    game.press("enter")
    assert "Ana wins the match!" in game.last_words and "After 1 round" in game.words


def test_a_stopped_turn_is_recorded_at_the_next_start_if_need_be(start, ranking):
    game = start().play("Ana", "Luis", discs=1)
    game.press("a d x a s")
    game.match.finish()
    game.referee.save()
    game.close()
    start().settle()
    assert sorted(rows(ranking)) == [("Ana", "unaided"), ("Luis", "timed_out")]


@pytest.mark.parametrize("count", [3, 5])
def test_the_podium_says_when_a_tie_is_too_wide_for_it(start, count):
    game = start().play(*"ABCDE"[:count], discs=1)
    game.press("a d x " * count + "q")
    assert game.screen == "Podium"
    assert (f"{count} players share place 1" in game.last_words) == (count > 3)


def test_the_pause_menu_keeps_its_entries_in_place(start):
    game = start().play("Ana", "Luis")
    game.press("p")
    before = [(item.text, item.box) for item in game.written]
    game.press("p a d p")
    assert [(item.text, item.box) for item in game.written] == before
    game.click("Players")
    assert game.screen == "Menu"


def test_the_editor_shows_a_pupils_id(start):
    game = start()
    game.people.set_listed(game.people.enter_all((), [Name("Ana", pupil_id="A-1042")]))
    game.press("n ctrl+e")
    assert "ID: A-1042" in game.words


def test_after_giving_up_the_way_is_shown_from_there(start):
    game = start().play("Ana", "Luis")
    game.press("a d g enter")
    game.wait(2)
    game.click("Show me how")
    assert "it takes 6 moves" in game.words
    game.wait(5)
    assert game.scene.viewer.towers == game.turn.puzzle.goal


@pytest.mark.parametrize(("count", "hung"), [(6, True), (7, False)])
def test_no_lantern_hangs_over_the_heading_of_wide_standings(start, monkeypatch, count, hung):
    drawn = []
    monkeypatch.setattr("hanoi.ui.results.standings.draw_lanterns", lambda *_: drawn.append(1))
    game = start().play(*"ABCDEFG"[:count])
    game.press("tab")
    assert "Rounds won" in game.words and bool(drawn) == hung
