"""A walk through every screen, each in its fullest state."""

import io
import itertools
import time
from functools import partial
from pathlib import Path

from handins import RIGHT, SECOND_CALL, SYNTAX_ERROR, TURTLE, from_moodle, program
from lab import typed
from support import best_way, count_down, peg_keys, touch

from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import examine
from hanoi.match.choice import KINDS, Choice, Kind
from hanoi.match.match import Way
from hanoi.match.players import Age, Entrant
from hanoi.people.book import Book
from hanoi.people.changes import TakeIn
from hanoi.people.league import PlayedMatch
from hanoi.rules.puzzle import Puzzle, parse_code
from hanoi.rules.towers import towers_from
from hanoi.storage.bundled import journey_levels
from hanoi.storage.lab.teacher import Playing, View
from hanoi.text.message import message
from hanoi.ui import destinations as to
from hanoi.ui.classroom.slides import SLIDES

WIDEST = "W" * 80
LONG = "María del Carmen Fernández de Valderrama"
LARGE_CODES = (
    "four-pegs:ABCDABCDAB-DCBADCBADC",
    "circle:ABCABCAB-CBACBACB",
    "line:AAAAAAA-CCCCCCC",
)


def tour(game):
    """Yields once on each screen."""
    for part in (
        first_screens,
        settings,
        a_class,
        a_family,
        a_party,
        side_by_side,
        together,
        alone,
        a_little_one,
        people,
        the_league,
        the_ranking,
        practice,
        classroom,
        the_desk,
    ):
        yield from part(game)
        while game.app.stack.scenes[1:]:
            game.app.stack.pop()
    game.app.context.tell(message("ranking.repaired", n=3, copy="/long/path" * 20))
    yield from walk(game, "")


def settings(game):
    yield from walk(game, "f9 o", lambda: game.app.context.change_settings(one_switch=False))
    yield from walk(
        game, "k", "enter", "space space", "enter d d", "enter j", "escape escape escape"
    )
    yield from walk(game, "f1 c", "down enter", "d", "escape escape")
    game.play("Ana")
    yield from walk(game, "")
    game.abandon_match()
    game.app.context.change_settings(keys={})


def walk(game, *steps):
    """A step is keys to press, or a function to call."""
    for step in steps:
        step() if callable(step) else game.press(step)
        assert game.app.stack.running
        game.app.painter.redraw()  # the step may have gone round the controls
        game.settle(5)
        game.wait(5)
        yield


def visit(game, keys=""):
    """The screen, and its list of keys."""
    yield from walk(game, keys, "f1")
    game.press("escape")


def first_screens(game):
    yield from visit(game)
    yield from walk(game, "f9", "escape f10", "a d a", "d", "s", game.solve)
    game.press("enter n")
    yield from walk(game, "enter", *["escape"] * (not game.people.shown(1)))
    for count in (1, 6, 7, 12, 20, 40):
        names = itertools.cycle([WIDEST, LONG])
        game.set_listed(*itertools.islice(names, count))
        game.people.describe(game.people.listed[0].who, age=Age.LITTLE)
        yield from walk(game, "")
    yield from visit(game, "down")
    yield from walk(game, "ctrl+e", "r", "escape delete", "escape escape shift+delete")
    game.press("escape")
    game.type(WIDEST * 2)
    yield from visit(game)
    Path("list.csv").write_text(f"{LONG},{WIDEST}\n", encoding="utf-8")
    yield from walk(game, lambda: game.drop("list.csv"), "c c", "escape")
    yield from walk(game, "ctrl+n", "enter", "ctrl+a delete pagedown ctrl+l", "escape ctrl+p")
    yield from walk(game, "ctrl+o ctrl+u ctrl+w", "escape", "ctrl+o ctrl+u ctrl+w ctrl+w ctrl+w")
    for kind in ("shuffle", "four-pegs", "line", "circle", "daily", "code"):
        game.scene.focus = f"puzzle {kind}"
        yield from walk(game, "enter")
    for code in ("four-pegs:AAAE-BBBB", LARGE_CODES[0]):
        game.press("backspace " * 40)
        game.type(code)
        yield from walk(game, "enter")


def a_class(game):
    game.app.context.change_settings(puzzle="classic", discs=3, rounds=1)
    yield from walk(
        game,
        "n ctrl+o ctrl+o",
        "+ + r",
        "- - r escape escape ctrl+r enter",
        "enter ctrl+r",
        "enter",
    )
    yield from walk(game, "p", "down down down enter")
    yield from walk(game, "down ctrl+e l", "l l escape escape", "tab")
    game.press("tab")
    yield from visit(game, "a d a d")
    yield from walk(game, "p", "p h", "escape g", "escape escape", "enter", "n enter", "c")
    yield from visit(game, f"a u {peg_keys(3)}")
    yield from visit(game, "r")
    yield from walk(game, "n", "tab", "tab", "escape x", "h enter", "h", peg_keys(3), "r", "end")
    yield from walk(game, "escape x g enter", "q", "escape k", "enter tab")
    yield from visit(game, "tab " + "x g enter " * 36 + "x")
    yield from visit(game, "x")


def a_family(game):
    game.play(LONG, WIDEST, "Zoë", discs=5, rounds=7)
    for number in range(7):
        yield from walk(game, "", "h enter", game.solve, "x")
        game.solve()
        game.press("x")
        game.press("a a")
        game.wait(2)
        yield from walk(game, game.solve, "x")
        if not number:
            yield from walk(game, "c", "escape escape", "escape")
        game.referee.next_round(KINDS[(number + 1) % len(KINDS)], 4)
        game.app.context.replace(to.InMatch(game.referee))
    yield from walk(game, "x")


def a_party(game):
    def play():
        count_down(game.referee)
        for side, seat in enumerate(game.match.seats):
            touch(game.referee, best_way(seat.turn), side)
        game.app.context.replace(to.InMatch(game.referee))

    game.people.describe(game.who("Mia"), age=Age.LITTLE)
    game.play("Mia", WIDEST, LONG, fair=True).press("a s a d s a s d d a d s")
    yield from walk(game, "", game.abandon_match)
    game.play("Mia", WIDEST, LONG, way=Way.PARTY)
    while game.screen != "Podium":
        yield from walk(game, "")
        play() if game.referee.phase in ("playing", "countdown") else game.press("x")
    yield from walk(game, "")


def the_league(game):
    ids, book = [person.id for person in game.people.book.people.values()], Book()
    for n in range(900):
        when, winner = time.time() - 86_400 * (n % 300 // 4), ids[n % 7 % len(ids)]
        book.matches[str(n)] = PlayedMatch(str(n), when, tuple(ids[:9]), (winner, ids[0]))
    yield from visit(game, "f8")
    yield from walk(game, lambda: game.people.submit(TakeIn([book])), "pagedown", "t")


def side_by_side(game):
    game.play(
        LONG,
        WIDEST,
        "Zoë",
        "Eva",
        way=Way.SIDE_BY_SIDE,
        time_limit=90,
        choice=Choice.from_text("shuffle"),
    )
    yield
    yield from walk(game, "a", "j", "p", "p", "w o", "w w i i a a j k j k")
    yield from visit(game)
    yield from walk(game, "e e", lambda: game.wait(90), "x")
    game.abandon_match()
    game.play(LONG, WIDEST, way=Way.SIDE_BY_SIDE, discs=10, choice=Choice.from_text("four-pegs"))
    yield from walk(game, "", "a j", "j ;", "e e o o", "x")
    game.abandon_match()


def together(game):
    game.people.set_listed([Entrant(game.who(name)) for name in (LONG, WIDEST, "Zoë")])
    game.app.context.change_settings(discs=3, rounds=2, puzzle="classic")
    yield from walk(game, "n ctrl+o ctrl+w ctrl+w", "enter")
    yield from visit(game, "enter")
    yield from walk(game, "1 2", "enter 1 3 enter", "right 9 9 enter right 1 enter", "x")
    yield from walk(game, game.make_best_move, "g enter", "x h", "g enter x", "g enter", "x")
    yield from walk(
        game,
        "x 2 0 enter x",
        lambda: game.wait(5),
        game.solve,
        "x",
        "x",
        "escape n ctrl+o ctrl+w",
        "enter",
    )
    yield from walk(game, "enter", "a d a s d s", game.solve, "x", "x", "g enter", "w")
    yield from walk(
        game, "escape x x", "escape n ctrl+o ctrl+w enter", game.solve, "x", "g enter x"
    )
    yield from walk(game, game.solve, "x", "q")
    game.app.context.change_settings(players=())


def alone(game):
    yield from walk(game, "j", "enter")
    game.type(f"{LONG} Ruiz")
    yield from walk(game, "enter", "n", "enter")
    game.press("enter")
    yield from visit(game)
    yield from walk(game, "p", "escape h", "enter", "a s r a s r", "w", "g", "enter", "x")
    for level in journey_levels():
        yield from walk(game, "", game.solve)
        game.press("x")
        if level.number % 10 == 0:
            yield from walk(game, "", *["x", "x"] * (game.screen == "Monks"), "x")
            yield from walk(game, "left", "right")
            game.press("enter")
    yield from walk(game, "", "h", "escape", game.solve, "x g", "enter", "escape")
    yield from visit(game)
    yield from walk(game, *["left"] * 55)
    yield from walk(game, "escape d", "n", "escape enter", "h", "escape", game.solve, "escape")


def a_little_one(game):
    chosen = game.people.chosen
    game.choose("Mia")
    game.people.describe(game.who("Mia"), age=Age.LITTLE)
    yield from walk(game, "", "j", "enter", "h")
    for _ in range(10):
        yield from walk(game, game.solve, "x")
    game.people.choose(chosen)


def people(game):
    yield from walk(game, "d", "s", "-", "enter a s d", "escape", "enter " + "- " * 30, "escape")
    yield from visit(game, "p")
    yield from walk(game, "- " * 14, "enter a escape enter", "e", "j", "down enter", "escape h")
    yield from walk(game, "escape delete", "escape z", "escape r ctrl+a")
    game.type("Ana")
    yield from walk(game, "enter", "y", "z", "enter", "escape escape escape", "n")
    game.type("Zoe")
    yield from walk(game, "", "enter", "enter", "e h y", "n")


def the_ranking(game):
    yield from visit(game, "f8 t")
    yield from walk(
        game, "b", "pagedown", "o", "escape f2", "backspace enter", "escape delete", "escape n"
    )
    yield from walk(game, "escape left", "left " * 9, "right " * 12, "p", "left", "escape")


def practice(game):
    for code in LARGE_CODES:
        puzzle = parse_code(code)
        game.app.context.go(to.Practice(Choice(Kind.CODE, puzzle), puzzle.discs))
        yield from walk(game, "", "h", "h", "a d")
    game.app.context.go(to.Practice(Choice(), 12))
    yield from walk(game, "b", "a", "s", "b")
    yield from visit(game, "a d")
    yield from walk(game, "p", "escape escape", "escape f", "", "r", "n")


def classroom(game):
    game.app.context.change_settings(discs=3)
    yield from visit(game, "f5")
    for keys in ("right " * 9, "+ " * 4 + "end left " + "left " * 7, "+ " * 13 + "right " * 20):
        game.press(keys)
        yield from walk(game, *["tab"] * 6)
    game.press("+ " * 12 + "k end left")
    yield from walk(game, *["tab"] * 6)
    game.press("+ " * 32 + "end left")
    yield from walk(game, *["tab"] * 6, "up " * 12 + "space", "home q", "a", "b", "right", "right")
    yield from visit(game)
    game.press("j")
    yield from walk(game, "enter", "escape", "q .", ".")
    yield from visit(game, "l")
    for words in ("", "w"):
        game.press("p " * 12 + words)
        yield from walk(game, *["right"] * (len(SLIDES) - 1))
    yield from walk(game, "escape", "escape p p p p p tab", "4 tab 3 3 3 tab tab 3 3 3", "enter")
    game.app.context.go(to.WriteFunction())
    yield from visit(game)
    yield from walk(game, "enter", "1 3 3 3", "3 3 3 3 3", "w", "w enter", "right 1", "enter")
    for code in LARGE_CODES:
        game.app.context.go(to.Demo(parse_code(code)))
        yield from walk(game, "", "right", "end")
    buggy = (b"A C\nA B\nC A\nA C\nB C\nB A\nC B", b"Disc 3 A C\nDisc 2 B C\nDisc 1 A C")
    for text in (b"A C\nA C", b"A B\nB C", b"A C\nMove " + b"x" * 99, *buggy):
        verdict, recording = examine(io.BytesIO(text), Assignment(3 if text in buggy else None))
        game.app.context.go(to.PupilList(WIDEST * 3, recording, verdict))
        yield from walk(game, "", "n", "end")
    wide = SECOND_CALL.replace("spare", "the_peg_that_is_left_over_" * 2)
    for text in (wide, program(base="False"), program(base="n == 1"), SYNTAX_ERROR, ""):
        Path(f"{LONG}.py").write_text(text)
        game.app.context.go(to.Demo(parse_code("classic:AAA-CCC"), to.Program(Path(f"{LONG}.py"))))
        yield from walk(game, game.settle, "home right right right", "tab", "end", "tab tab", "q")


def the_homework(game):
    wide = SECOND_CALL.replace("spare", "the_peg_that_is_left_over_" * 2) + f"# {WIDEST * 9}\n" * 30
    kinds = [wide, SYNTAX_ERROR, TURTLE, RIGHT, program(base="n == 1"), program(first="pass")]
    names = [pupil.name for pupil in game.scene.room.people.book.present]
    from_moodle("in.zip", {**dict(zip(names, kinds[:2], strict=False)), WIDEST: TURTLE, "x": RIGHT})
    drop = partial(game.drop, "in.zip")
    yield from walk(
        game, "k", "escape", drop, "r enter", "", "g", "s", "escape", "ctrl+h", "y", "escape"
    )
    yield from walk(
        game, "up", lambda: game.type(f"9.25 {LONG * 3}"), "ctrl+o", "end", "escape enter"
    )
    yield from walk(game, "enter", "ctrl+o", "escape enter enter", "down", "ctrl+delete", "escape")
    for kind in kinds[2:]:
        from_moodle("in.zip", {names[2]: kind})
        yield from walk(game, drop, "left enter", "", "y" * (kind != TURTLE), "down down")
    yield from walk(game, "escape")


def the_desk(game):
    def say(text):
        return lambda: typed(game, text)

    def enter(number):
        game.scene.focus = f"card {number}"
        game.press("enter")

    rows = (f"{name[:76]} {n};{n:06}" for n, name in enumerate([WIDEST, LONG] * 20))
    Path("pupils.csv").write_text("\n".join([f"{LONG}:", "Name;ID", *rows]), encoding="cp1252")
    Path("next.txt").write_text(f"{LONG} 1\n{LONG} 3\nZoë Ríos", encoding="utf-8")
    yield from walk(game, "k", say("none/such"), "escape c", "o", "escape")
    for name in (WIDEST, "2º A", "2º B", "3", "4", LONG):
        game.press("+")
        yield from walk(game, "", "escape")
        game.drop("pupils.csv")
        game.press("o" if name != WIDEST else "enter")
        yield from walk(game, "", say(name))
    yield from walk(game, "n", "escape c", "a", say("Eva"), "escape c l", say(str(Path.cwd())))
    yield from walk(game, "s", say("copy"), "c", "escape t", "p", "enter", "p", "escape", "enter")
    stuck = Playing(Puzzle.tower(3), towers_from("ABC"), 59)
    playing = {
        p.id: stuck._replace(stuck_minutes=n % 2 * 59)
        for n, p in enumerate(game.people.book.present)
    }
    game.scene.room.lab.view = View(playing, away=True)
    game.app.painter.redraw()
    game.app.painter.show()
    yield
    yield from walk(game, "h", "enter", "ctrl+w", "ctrl+w enter")
    for play in ("a s g enter", f"a s s a {peg_keys(3)}", *[peg_keys(3)] * 2):
        game.press(play)
        yield from walk(game, "", "x")
    yield from walk(
        game,
        "escape enter enter",
        "tab down",
        "enter",
        "delete",
        "escape enter",
        "escape escape e",
        "escape p",
        "n",
        "n escape enter",
    )
    yield from visit(game)
    yield from walk(game, "t w", "h", lambda: enter(0), "1 3 3 3 3 3 3 3 3 enter", "escape")
    yield from walk(game, "escape enter", "t f", "p", "escape h", lambda: enter(1))
    for discs in range(1, 6):
        yield from walk(game, peg_keys(discs), "enter")
    yield from walk(game, "escape p", "right 6 3", *["right"] * 5, "escape enter")
    for kind in ("four-pegs", "line", "shuffle"):
        game.press("t p")
        game.scene.focus = f"puzzle {kind}"
        yield from walk(game, "enter x")
    yield from walk(game, "delete", "escape s", "escape", lambda: game.drop("next.txt"), "enter")
    yield from the_homework(game)
    yield from walk(game, "c p", say("1"), say("1234"), say("1234"))
    yield from walk(game, "c down down down down right enter", "escape escape c", "enter", say("0"))
    game.press("escape escape")
    yield from walk(game, lambda: game.drop(game.settings.classes[-1]), "c")
