import json
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from hanoi import Game, minimum_moves, solve
from hanoi.rules.game import to_replay
from hanoi.solver import recursion

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
HANOI = [sys.executable, "-m", "hanoi"]


def entry(result_id, name="Ana", discs=2, **fields):
    """A sound result, as the ranking file holds it."""
    return {
        "id": result_id,
        "name": name,
        "discs": discs,
        "moves": minimum_moves(discs),
        "seconds": 4.2,
        "finished_at": "2026-12-25T10:00:00Z",
        "replay": to_replay(solve(discs)),
        **fields,
    }


def ranking_text(entries):
    lines = ",\n".join(f"  {json.dumps(item, ensure_ascii=False)}" for item in entries)
    return f'{{"version": 1, "results": [\n{lines}\n]}}\n'


def write_ranking(path, entries):
    path.write_text(ranking_text(entries), encoding="utf-8")


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))["results"] if path.exists() else []


def let_go(stores):
    """Frees a window's saved matches without saving them, as a kill does."""
    for saved in (stores.saved, stores.solo):
        if saved._slot:
            saved._slot.release()


def peg_keys(discs, source="A", target="C"):
    """The presses of A, S and D that move a tower."""
    return keys_of(solve(discs, source, target))


def keys_of(moves):
    return " ".join("asdf"["ABCD".index(peg)] for peg in to_replay(moves))


@st.composite
def games(draw, most_discs=6):
    """A game after some random legal moves."""
    game = Game(draw(st.integers(1, most_discs)))
    for choice in draw(st.lists(st.integers(0, 5), max_size=60)):
        moves = game.towers.legal_moves()
        game.move(*moves[choice % len(moves)][1:])
    return game


def real_steps(discs, source="A", target="C"):
    """Each call, move and return of the real recursion, with its stack and its line."""
    events, stack, original = [], [], recursion.hanoi

    def watched(*arguments):
        stack.append(arguments)
        events.append(("call", tuple(stack), 0))
        inner = original(*arguments)
        for move in inner:
            if move.disc == arguments[0]:
                line = inner.gi_frame.f_lineno - original.__code__.co_firstlineno
                events.append(("move", tuple(stack), line))
            yield move
        stack.pop()
        events.append(("return", tuple(stack), None))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys.modules[recursion.__name__], "hanoi", watched)
        list(solve(discs, source, target))
    return events
