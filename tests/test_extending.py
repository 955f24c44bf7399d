"""A set of rules is one value and its texts, a way to play one policy, a language one folder."""

import json
import shutil

import pytest
from support import ROOT, stored

from hanoi import resources
from hanoi.match.match import Way
from hanoi.match.ways import POLICIES
from hanoi.match.ways.turns import Policy
from hanoi.rules.towers import PEGS
from hanoi.rules.variants import RULES, Rules
from hanoi.storage import bundled
from hanoi.text import translator
from hanoi.ui import destinations as to

ONE_WAY = Rules("one-way", PEGS, frozenset(map(tuple, ("AB", "BA", "BC", "CB", "CA"))), 6)


@pytest.fixture
def texts(tmp_path, monkeypatch):
    """A copy, which the game reads in place of its own."""

    def asset_path(first, *rest):
        own = first == "text"
        return str(tmp_path.joinpath(first, *rest)) if own else resources.asset_path(first, *rest)

    def forget():
        for cached in (translator.languages, translator.about, translator.catalogue):
            cached.cache_clear()

    for module in (translator, bundled):
        monkeypatch.setattr(module, "asset_path", asset_path)
    forget()
    yield shutil.copytree(ROOT / "assets" / "text", tmp_path / "text")
    forget()


def test_new_rules_are_chosen_played_saved_ranked_and_solved(
    texts, monkeypatch, start, run, ranking
):
    monkeypatch.setitem(RULES, ONE_WAY.name, ONE_WAY)
    for folder in texts.iterdir():
        words = {
            "puzzle": "One way",
            "rule": "Never A to C.",
            "illegal.not_allowed": "Not that way.",
        }
        new = {f"{key}.one-way": text for key, text in words.items()}
        (folder / "new.json").write_text(json.dumps(new))
    game = start()
    game.app.context.change_settings(tutorial_seen=True, discs=3)
    game.press("n ctrl+g ctrl+o")
    game.click("One way")
    game.press("enter a d")
    assert "Not that way." in game.words
    game.press("s")
    game.close()
    game = start()
    game.press("enter")
    game.solve()
    game.press("r escape escape enter f8")
    assert "One way, 2 discs" in game.words  # about as long as the classic tower that it replaced
    moves = run("solve", 2, "--puzzle", "one-way")[1].splitlines()
    assert [(row["puzzle"], row["moves"]) for row in stored(ranking)] == [
        ("one-way:AA-CC", len(moves))
    ]
    assert "One way, 2 discs" in run("scores", "--puzzle", "all")[1]


class Medley(Policy):
    way = "medley"

    def in_force(self, match):
        ways = Way.SIDE_BY_SIDE, Way.BID, Way.RELAY, Way.TURNS
        return POLICIES[ways[len(match.rounds) - 1]].in_force(match)

    def open_round(self, match, new_id):
        self.in_force(match).open_round(match, new_id)


def test_a_new_way_plays_each_round_in_another_on_that_ones_screens(monkeypatch, start, ranking):
    monkeypatch.setitem(POLICIES, Medley.way, Medley())
    game = start().play("Ana", "Luis", discs=1, rounds=4, way=Medley.way)
    assert game.screen == "SideBySide"
    game.press("a j")
    game.wait(3)
    game.press("a d j l")
    for screen, keys in [("Standings", "x"), ("Calling", "x")]:
        game.settle(2)
        game.press(keys)
        assert game.screen == screen
    game.referee.call(game.match.players[0], 9)
    game.referee.end_calling()
    game.referee.tick(5)
    game.app.context.replace(to.InMatch(game.referee))
    for turns in (1, 1, 2):
        for _ in range(turns):
            game.settle(2)
            game.solve()
            game.settle(2)
            game.press("x")
        game.settle(2)
        game.press("x")
    game.settle()
    modes = [row.get("mode") for row in stored(ranking)]
    assert (game.screen, modes) == ("Podium", [None, None, "bid", "relay", "relay", None, None])


def test_a_new_language_reaches_the_window_the_terminal_and_the_lesson(
    texts, start, run, monkeypatch
):
    folder = shutil.copytree(texts / "en", texts / "pt")
    (folder / "towers.py").rename(folder / "torre.py")
    own = {"name": "Português", "also_for": "mwl", "yes": "sim", "lesson_file": "torre.py"}
    for name, changes in (
        ("language.json", {f"language.{key}": text for key, text in own.items()}),
        ("game.json", {"ranking.empty": "Sem resultados.", "action.daily": "Desafio"}),
    ):
        old = json.loads((folder / name).read_bytes())
        (folder / name).write_text(json.dumps(old | changes))
    assert "Sem resultados." in run("scores", "--lang", "PT")[1]
    assert "en, es, pt" in run("scores", "--lang", "xx")[2]
    monkeypatch.setenv("LANGUAGE", "mwl")
    assert "Sem resultados." in run("scores")[1]

    game = start(language="es")
    game.click("Português")
    assert "Desafio" in game.words and "English" in game.words
    game.close()
    assert start(language=None).app.context.tr.language == "pt"
    assert bundled.save_for_pupils("pt").name == "torre.py"
