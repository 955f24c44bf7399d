import os
import random
from collections import Counter
from pathlib import Path

import pygame
import pytest
from driver import key
from formats.sample_turns import to_result
from lab import make_class
from pygame.event import Event
from support import latest, stored

from hanoi.match.choice import KINDS, Choice
from hanoi.match.match import Way
from hanoi.match.ways import OFFERED
from hanoi.people.tasks import TaskKind
from hanoi.rules.game import Attempt, peg_pairs
from hanoi.rules.puzzle import Puzzle
from hanoi.ui import destinations as to

KEYS = (
    "a s d " * 14 + "enter escape x " * 4 + "1 2 3 4 ; e i w b c f g h j k l m n o p q r t u y"
    " . + - space tab backspace delete left left right up"
    " down pageup pagedown home end f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 shift+up shift+down"
    " shift+left shift+right shift+delete ctrl+g ctrl+g ctrl+m ctrl+r ctrl+o ctrl+n ctrl+l ctrl+p"
).split()
TEXTS = [
    "Ana",
    "é",
    "Дмитрий",
    "名",
    "7",
    "12",
    " ",
    "\0",
    "\u200d",
    "\u0301",
    "😀",
    "=1",
    "W" * 50,
]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED]
MOUSE_EVENTS = [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION]


def random_event(chance, size):
    roll = chance.random()
    if roll < 0.74:
        return key(chance.choice(KEYS))
    if roll < 0.92:
        position = tuple(chance.randint(-5, side + 5) for side in size)
        return Event(chance.choice(MOUSE_EVENTS), pos=position, button=chance.choice([1, 1, 3]))
    if roll < 0.96:
        return Event(pygame.TEXTINPUT, text=chance.choice(TEXTS))
    if roll < 0.98:
        return Event(pygame.MOUSEWHEEL, y=chance.randint(-3, 3))
    if roll < 0.982:
        return Event(pygame.DROPFILE, file=chance.choice(["list.txt", "missing", "."]))
    return Event(chance.choice(WINDOW_EVENTS))


@pytest.mark.parametrize(
    ("seed", "events"),
    [(3, 4000), *(pytest.param(seed, 12_000, marks=pytest.mark.exhaustive) for seed in range(3))],
)
def test_random_input_breaks_nothing(start, ranking, seed, events, monkeypatch):
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)  # ids decide the deals
    Path("list.txt").write_text("Eva\nLuis\n")
    game, chance = start(), random.Random(seed)
    app, sent, screens, solved = game.app, 0, Counter(), set()
    handle = app.controls.handle

    def handle_and_check(event, now):
        referees = filter(None, (game.referee, latest(game.stores.solo)))
        turns = [seat.turn for referee in referees for seat in referee.match.seats]
        handle(event, now)
        game.stores.wait()  # so that a seed always takes the same path
        app.stack.running = True
        solved.update(
            turn.id for turn in turns if turn.solved and turn.result("").ending == "unaided"
        )

    app.controls.handle = handle_and_check
    while sent < events:
        if chance.random() < 0.02:
            game.resize((chance.randint(50, 1000), chance.randint(40, 700)))
        if chance.random() < 0.05:  # or it would stay for ever in one long turn
            app.stack.scenes.clear()
            app.context.go(to.Title())
            app.context.change_settings(
                discs=chance.choice([1, 1, 1, 2]),
                players=(),
                tutorial_seen=True,
                way=chance.choice([Way.TURNS] * 5 + [Way.SIDE_BY_SIDE, *OFFERED]),
                fair=chance.random() < 0.3,
                time_limit=chance.choice([None, None, 5]),
                puzzle=chance.choice([Choice()] * 6 + list(KINDS)).text,
            )
            game.abandon_match()
            game.press(
                chance.choice(
                    ["n ctrl+g ctrl+g enter"] * 12 + ["f5", "f6", "f7", "f8", "j", "d", "n"]
                )
            )
            if game.screen == "Turn" and chance.random() < 0.7:  # chance alone seldom finishes one
                game.solve()
        batch = [
            random_event(chance, app.painter.canvas.size) for _ in range(chance.randint(1, 12))
        ]
        game.send(*batch, after=chance.choice([0, 0.016, 0.3, 2]))
        sent += len(batch)
        screens[game.screen] += 1
        if play := getattr(game.scene, "play", None):
            board = play.board
            assert board.towers == play.turn.towers
    game.settle()
    assert len(screens) >= 12 and len(solved) > events / 4000
    results = stored(ranking)
    results += [row for backup in ranking.parent.glob("*.backup-*") for row in stored(backup)]
    results = [row for row in results if row.get("ending", "unaided") == "unaided"]
    assert {row.get("team", row["id"]) for row in results} == solved
    for row in results:
        replayed = Attempt(to_result(row).puzzle)
        for pair in peg_pairs(row["replay"]):
            replayed.move(*pair)
        assert replayed.solved and len(replayed.history) == row["moves"]


@pytest.mark.parametrize(
    ("seed", "events"),
    [(0, 1500), *(pytest.param(seed, 6000, marks=pytest.mark.exhaustive) for seed in (1, 2))],
)
def test_random_input_breaks_nothing_in_a_class(start, tmp_path, clock, seed, events):
    Path("list.txt").write_text("Eva\nLuis\n")
    game, chance, screens = start(), random.Random(seed), set()
    for number in range(events):
        if number % 500 == 0:
            tasks = [Puzzle.tower(1), TaskKind.EXPLORE, TaskKind.FUNCTION]
            path = make_class(tmp_path / "lab" / f"{number}.json", *chance.sample(tasks, 3))
        if number % 50 == 0:
            game.app.stack.scenes.clear()
            game.app.context.go(to.Title())
            keys = ("p", "c", "h", "t", "o", "down", None)[number // 50 % 7]
            game.app.context.go(to.Desk(path) if keys else to.Door(path))
            game.settle()
            game.press(keys or "")
            screens.add(game.screen)
        game.send(random_event(chance, game.app.painter.canvas.size), after=0.3)
        game.app.stack.running = True
        game.app.after_frame()
        game.settle()  # so that a seed always takes the same path
    assert {"Desk", "Door", "TaskBoard", "Menu", "PickFile"} <= screens
