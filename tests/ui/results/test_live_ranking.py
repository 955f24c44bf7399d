import subprocess
import sys
from datetime import date

import pytest
from support import entry, write_ranking

from hanoi.cli import scores
from hanoi.match.deals import daily_puzzle
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import minimum_of
from hanoi.ui import destinations as to
from hanoi.ui.results.results_table import ResultRow, draw_results
from hanoi.ui.stage.draw.geometry import Box


def pupils(count, name="Pupil", discs=3):
    return [entry(f"{discs}-{n}", f"{name} {n}", discs, seconds=10 + n) for n in range(count)]


def watch(game, seconds=1.0):
    """Returns whether anything was drawn."""
    drew = False
    for _ in range(int(seconds * 4)):
        drew |= game.wait(0.25)
        game.stores.wait()
    return drew


@pytest.fixture
def opened(start, ranking):
    def open_on(destination, entries, **options):
        write_ranking(ranking, entries)
        game = start(**options)
        game.app.context.go(destination)
        watch(game)
        return game

    return open_on


@pytest.fixture
def show(start, ranking, run, monkeypatch):
    """Runs `hanoi scores --show` in a driven window."""

    def show_board(entries, *words):
        write_ranking(ranking, entries)
        game = start()
        monkeypatch.setattr(scores, "run_window", lambda _, first: first(game.app) or 0)
        assert run("scores", "--show", *words)[0] == 0
        watch(game)
        return game

    return show_board


@pytest.mark.parametrize("screen", ["ranking", "daily", "board"])
def test_another_machines_finish_appears_and_then_all_is_still(clock, opened, ranking, screen):
    puzzle = daily_puzzle(date.today().toordinal())
    places = {"ranking": to.Ranking(puzzle), "daily": to.Daily(), "board": to.Scoreboard()}
    game = opened(places[screen], [])
    finish = {"id": "z", "name": "Zoe", "puzzle": puzzle.code, "moves": minimum_of(puzzle)}
    write_ranking(ranking, [finish])
    assert watch(game) and "Zoe" in game.words
    watch(game, 10)
    assert not watch(game, 5)


def test_a_screen_that_is_left_stops_watching(opened, ranking):
    game = opened(to.Ranking(Puzzle.tower(3)), pupils(1))
    game.press("escape")
    watch(game)
    write_ranking(ranking, pupils(2))
    watch(game)
    assert len(game.stores.ranking.book.entries) == 1


@pytest.mark.parametrize("newcomer", ["Zoe", "Pupil 1"])
def test_the_chosen_row_stays_with_its_player(opened, ranking, newcomer):
    game = opened(to.Ranking(Puzzle.tower(3)), pupils(3))
    game.press("down")
    write_ranking(ranking, [*pupils(3), entry("z", newcomer, 3, seconds=1)])
    watch(game)
    assert "Pupil 1" in game.scene.actions_by_name()["remove"].label


def test_a_finish_is_marked_for_a_while_even_off_the_page(show, ranking):
    game = show(pupils(40))
    assert "Just in!" not in game.words and "4–21 of 40" in game.words
    write_ranking(ranking, [*pupils(40), entry("z", "Zoe", 3, seconds=99)])
    watch(game)
    assert "Just in! | Zoe | 7 moves · place 41" in game.words
    assert watch(game, 9) and "Just in!" not in game.words
    game.press("down down")
    assert "40–41 of 41" in game.words


def test_the_board_follows_the_latest_finish_but_waits_for_a_hand(show, ranking):
    entries = pupils(2) + pupils(1, discs=4)
    game = show(entries)
    assert game.words.count("Classic, 4 discs") == 1 and "7 moves" not in game.words
    game.press("left")
    write_ranking(ranking, [*entries, entry("z", "Zoe", 5)])
    watch(game)
    assert "Classic, 3 discs" in game.words
    watch(game, 20)
    assert "Classic, 3 discs" not in game.words and "31 moves" in game.words


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("--discs 3", "Classic, 3 discs"),
        ("--puzzle line --discs 4", "4 discs"),
        ("--puzzle shuffle --discs 5", "Shuffle, 5 discs"),
        ("--puzzle classic:ABB-BAA", "ABB-BAA"),
    ],
)
def test_a_table_that_was_asked_for_stays(show, ranking, words, title):
    game = show([], *words.split())
    write_ranking(ranking, [entry("z", "Zoe", 4)])
    watch(game)
    assert title in game.words and "Zoe" not in game.words


@pytest.mark.parametrize(
    ("words", "shown"), [("", False), ("--all", True), ("--all --best", False)]
)
def test_a_players_slower_result_needs_all(show, words, shown):
    game = show([entry("a"), entry("b", seconds=9)], *words.split())
    assert ("0:09.0" in game.words) == shown


def test_the_keys_from_the_ranking_screen_and_back(opened):
    game = opened(to.Ranking(Puzzle.tower(3)), pupils(3))
    game.press("p t escape")
    assert (game.screen, game.settings.theme) == ("Ranking", "light")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("count", [0, 3, 7, 12, 28])
def test_a_whole_class_is_readable_from_the_back_row(opened, language, count):
    entries = pupils(count, "Wilhelmina " * 3)
    game = opened(to.Scoreboard(), entries, size=(1024, 768), language=language)
    for item in game.written:
        assert item.size >= 24 and not item.cut_short, item.text
        assert item.box.inflate(2, 2).contains(item.ink), item.text
    assert game.words.count("Wilhelmina Wilhelmina Wilhelmina") == count + bool(count)


@pytest.mark.parametrize("words", ["--show --json", "--windowed", "--size 800x500", "--display 1"])
def test_options_that_do_not_go_together_are_refused(run, words):
    code, out, err = run("scores", *words.split())
    assert (code, out) == (2, "") and "--show" in err


def test_the_terminal_table_tells_twins_apart_and_needs_no_pygame(ranking):
    write_ranking(ranking, [entry("a"), entry("b", twin=2)])
    script = "import sys, hanoi.cli as c; c.main(['scores']); sys.exit('pygame' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert "Ana (2)" in done.stdout


def test_a_ranking_opened_before_the_first_read_moves_to_a_table_with_results(start, ranking):
    write_ranking(ranking, pupils(2, discs=5))
    game = start()
    game.stores.ranking.scores = None
    game.app.context.go(to.Ranking(Puzzle.tower(3)))
    watch(game)
    assert "Pupil 1" in game.words


def test_a_narrow_row_leaves_its_time_out_rather_than_cut_it(start):
    game = start()
    canvas, row = (
        game.app.painter.canvas,
        ResultRow(1, game.who("José Muñoz"), "10 movimientos · 0:02,9", 3),
    )
    for width, detail in (600, row.detail), (330, "10 movimientos"):
        canvas.written = []
        draw_results(game.app.context, canvas, Box(0, 0, width, 38), 1, lambda _: row)
        assert detail in [item.text for item in canvas.written]
