"""Plays the application through events, with no display and no clock."""

import pygame
from pygame.event import Event
from support import keys_of, latest, names, open_stores, players_in, who

from hanoi.match.match import Terms
from hanoi.match.players import Player
from hanoi.people.who import Name
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.stage.platform.window import Window

_NAMES = {"enter": "return", "+": "=", "pageup": "page up", "pagedown": "page down"}
_POSITIONS = {";": pygame.KSCAN_SEMICOLON}
_MODS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}


def key(name, **overrides):
    """A press on a US keyboard."""
    mod = 0
    if len(name) > 1 and "+" in name:
        held, name = name.split("+")
        mod = _MODS[held]
    position = _POSITIONS.get(name) or getattr(pygame, f"KSCAN_{name.upper()}", 200)
    fields = {"key": pygame.key.key_code(_NAMES.get(name, name)), "scancode": position, "mod": mod}
    return Event(pygame.KEYDOWN, fields | overrides)


class Driver:
    def __init__(self, ranking, size=(800, 500), language="en"):
        pygame.display.quit()
        self.stores = open_stores(ranking)
        self.app = App(Window(size, 0, fullscreen=False), self.stores, language)
        self.app.context.go(to.Title())
        self.now = 0.0
        self.quick_disk = True  # a result is then safe, and shown, within the frame of its key
        self.settle()

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def screen(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def referee(self):
        return latest(self.stores.saved)

    @property
    def match(self):
        return self.referee and self.referee.match

    @property
    def player(self):
        return self.match.seats[0].player

    @property
    def name(self):
        return self.app.context.name(self.player.who)

    @property
    def people(self):
        return self.app.context.people

    @property
    def listed(self):
        return self.names(self.people.listed)

    @property
    def chosen(self):
        return self.people.chosen and self.people.label(self.people.chosen)

    def names(self, players):
        return names(self.app.context.stores, players)

    def who(self, name):
        return who(self.app.context.stores, name)

    def set_listed(self, *names):
        self.people.set_listed(self.people.enter_all([*map(Name, names)], ()))

    def choose(self, name):
        self.stores.settings.change(chosen=self.who(name))

    @property
    def turn(self):
        return self.match.seats[0].turn

    @property
    def settings(self):
        return self.app.context.settings

    @property
    def written(self):
        self.app.painter.lay_out().written = []
        self.app.painter.redraw()
        return self.app.painter.lay_out().written

    @property
    def words(self):
        return " | ".join(item.text for item in self.written)

    @property
    def last_words(self):
        """Once any celebration is over."""
        self.wait(9)
        return self.words

    def send(self, *events, after=0.0):
        self.now += after
        drew = self.app.step(events, self.now)
        if self.quick_disk and self.stores.ranking.storing:
            self.stores.writer.worker.wait()
            drew |= self.app.step([], self.now)
        return drew

    def wait(self, seconds):
        return self.send(after=seconds)

    def settle(self, seconds=0.0):
        """Let the disk work finish."""
        self.stores.wait()
        self.app.context.background.wait()
        self.wait(seconds)
        self.stores.wait()

    def press(self, keys):
        """All within one frame."""
        self.send(*map(key, keys.split()))

    def type(self, text):
        self.send(*(Event(pygame.TEXTINPUT, text=char) for char in text))

    def mouse(self, kind, position):
        self.send(Event(kind, pos=position, button=1))

    def click(self, target):
        """On a pixel, or on the last text drawn that equals `target`."""
        if isinstance(target, str):
            target = [item for item in self.written if item.text == target][-1].ink.center
        self.mouse(pygame.MOUSEBUTTONDOWN, target)
        self.mouse(pygame.MOUSEBUTTONUP, target)

    def edit_card(self, name):
        """By the pencil on the card, or beside the animal, that has the name."""
        self.wait(1)
        canvas = self.app.painter.lay_out()
        ink = [item for item in self.written if item.text == name][-1].ink
        card = canvas.hotspot_at((ink.centerx / canvas.scale, ink.centery / canvas.scale)).box
        pencils = (target.box for target in canvas.targets if target.name.startswith("edit "))
        x, y = next(box.centre for box in pencils if card.contains(box.centre))
        self.click((x * canvas.scale, y * canvas.scale))

    def finish_from_pause(self):
        self.press("p")
        for words in ("Leave", "Finish match"):
            self.click(words)
            self.wait(1)

    def drop(self, path):
        self.send(Event(pygame.DROPFILE, file=str(path)))

    def resize(self, size, *events):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]), *events)

    def play(self, *names, discs=3, **terms):
        self.app.start_match(players_in(self.stores, *names), Terms(discs=discs, **terms))
        self.send()
        return self

    def abandon_match(self):
        self.stores.saved.start([Player(0, "nobody")], Terms(), *self.stores.saved.left[:1])

    def make_best_move(self):
        turn = self.scene.turn
        self.press(keys_of([guide_for(turn.puzzle).best_move(turn.towers)]))

    def solve(self):
        """From wherever the turn stands, with no disc held."""
        turn = self.scene.turn
        self.press(keys_of(plan.moves(guide_for(turn.puzzle).plan_from(turn.towers))))
        self.settle()

    def close(self):
        self.stores.close()
