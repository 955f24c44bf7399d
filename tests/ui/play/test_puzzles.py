import re

import pytest
from support import stored

from hanoi.match.choice import Choice, Kind
from hanoi.match.deals import daily_puzzle
from hanoi.rules.puzzle import parse_code
from hanoi.solver import search
from hanoi.solver.guide import guide_for, minimum_of
from hanoi.text.choices import today
from hanoi.ui import destinations as to
from hanoi.ui.stage import loop

CHOICES = [
    *map(Choice.from_text, ("classic", "shuffle", "four-pegs", "line", "circle")),
    Choice(Kind.CODE, parse_code("four-pegs:ABCD-DABC")),
    Choice(Kind.CODE, parse_code("classic:ABB-BAA")),
]
every_choice = pytest.mark.parametrize("choice", CHOICES, ids=lambda choice: choice.text)


@every_choice
def test_a_turn_is_resumed_finished_ranked_and_reviewed(start, ranking, choice):
    game = start().play("Ana", choice=choice)
    puzzle = game.scene.turn.puzzle
    assert "Your turn, Ana" in game.words
    game.press("a a")
    game.wait(1.5)
    game.make_best_move()
    game.close()
    game = start()
    game.press("enter")
    assert (game.scene.turn.puzzle, game.scene.turn.moves) == (puzzle, 1)
    game.solve()
    game.wait(2)
    assert "Perfect, Ana!" in game.words and "Top 5" in game.words
    (row,) = stored(ranking)
    assert row["moves"] == len(row["move_seconds"].split()) == minimum_of(puzzle)
    game.press("r end")
    assert game.scene.viewer.towers == puzzle.goal


@every_choice
def test_following_the_hints_is_a_shortest_way(start, choice):
    game = start().play("Ana", choice=choice)
    turn = game.scene.turn
    game.press("h enter")
    while not turn.solved:
        assert "must go to" in game.words
        game.press("h")
        game.press(" ".join(re.search(r"from (.) to (.)", game.words).groups()).lower())
        if not turn.solved:
            game.press("h")
    assert turn.moves == minimum_of(turn.puzzle)


@every_choice
def test_practice_finishes_any_puzzle_and_undoes_for_free(start, choice):
    game = start()
    game.app.context.go(to.Practice(choice, 3))
    game.make_best_move()
    game.press("u shift+f")
    game.settle(60)
    assert game.scene.turn.solved and game.scene.turn.moves == minimum_of(game.scene.turn.puzzle)


def test_f_is_the_fourth_peg_where_there_is_one(start):
    game = start()
    game.app.context.go(to.Practice(Choice.from_text("four-pegs"), 3))
    game.press("a f 1 2 4 2")
    game.wait(5)
    assert game.scene.turn.replay == "ADABDB"


@pytest.mark.parametrize(
    ("rules", "sentence", "refusal"),
    [("line", "peg next door", "On the line"), ("circle", "one way round", "In the circle")],
)
def test_the_rule_is_explained_first_and_named_in_a_refusal(start, rules, sentence, refusal):
    game = start().play("Ana", choice=Choice.from_text(rules))
    assert sentence in game.words
    game.press("a d")
    assert refusal in game.words and game.scene.turn.moves == 0


def test_the_circle_has_no_undo_in_a_ranked_turn(start):
    game = start().play("Ana", choice=Choice.from_text("circle"))
    game.press("a s u")
    assert game.scene.turn.replay == "AB" and "no undo" in game.words


def test_the_puzzle_changes_between_rounds(start):
    game = start().play("Ana", discs=2)
    game.solve()
    game.press("x c")
    game.click("Four pegs")
    game.press("+ x")
    assert game.scene.turn.puzzle.code == "four-pegs:AAA-DDD"


def test_keys_and_hints_never_wait_for_a_search(start, monkeypatch):
    guide_for.cache_clear()
    minimum_of.cache_clear()
    game, searches, real = start(), [], search.Distances
    monkeypatch.setattr(search, "Distances", lambda *given: searches.append(1) or real(*given))
    game.play("Ana", choice=Choice(Kind.CODE, parse_code("four-pegs:ABCDABCD-DCBADCBA")))
    game.press("d c h enter")
    assert "Thinking" in game.words and not searches
    game.settle()
    assert "must go to" in game.words and searches == [1]


def test_the_daily_puzzle_has_its_own_top_five(clock, start):
    game = start()
    game.press("d enter")
    game.type("Zoë")
    game.press("enter enter")
    assert game.scene.turn.puzzle == daily_puzzle(today())
    game.solve()
    game.press("escape")
    assert f"1 | {minimum_of(daily_puzzle(today()))} moves · 0:00.0 | Zoë" in game.words


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("", "classic:AAAAAAAAAA-CCCCCCCCCC"),
        ("--puzzle LINE", "line:AAAA-CCCC"),
        ("--puzzle four-pegs --discs 2 --practice", "four-pegs:AA-DD"),
        ("--puzzle classic:abb-baa --discs 3", "classic:ABB-BAA"),
    ],
)
def test_play_takes_a_puzzle(run, monkeypatch, words, code):
    seen = []
    monkeypatch.setattr(loop, "run", lambda app: seen.append(app.stack.top.turn.puzzle.code))
    assert run("play", "--player", "Ana", *words.split())[0] == 0 and seen == [code]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("shuffle --discs 2", "3 to 8"),
        ("line --discs 8", "1 to 7"),
        ("classic:ABB-BAA --discs 4", "has 3"),
        ("line:AAAAAAAA-CCCCCCCC", "too many discs"),
        ("spiral", "not a puzzle"),
    ],
)
def test_play_refuses_what_cannot_be_played(run, words, cause):
    code, _, err = run("play", "--puzzle", *words.split())
    assert (code, err.count("\n")) == (2, 1) and cause in err


def test_the_demo_plays_any_puzzle_to_its_goal(start):
    game, puzzle = start(), parse_code("circle:ABC-CAB")
    game.app.context.go(to.Demo(puzzle))
    game.press("space")
    game.wait(99)
    assert game.scene.viewer.board.towers == puzzle.goal and "No way is shorter" in game.words


@pytest.mark.parametrize("kind", [Kind.DAILY, Kind.CODE])
def test_practice_never_has_todays_puzzle(start, kind):
    game, todays = start(), daily_puzzle(today())
    game.app.context.go(to.Practice(Choice(kind, todays), todays.discs))
    for keys in ("", "x"):
        game.press(keys)
        assert game.scene.turn.puzzle == daily_puzzle(today() - 1) and "yesterday's" in game.words
