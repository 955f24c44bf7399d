"""Files that release 6971554 wrote open whole, and play on."""

import json
import shutil

import pytest
from msgspec.structs import astuple
from support import (
    FIXTURES,
    best_way,
    latest,
    names,
    open_stores,
    private_folder,
    stored,
    touch,
    unsigned,
)

from hanoi.formats.result_entry import give_ids
from hanoi.match.choice import Choice
from hanoi.rules.puzzle import Puzzle
from hanoi.storage import paths
from hanoi.storage.ranking.sync import RankingSync

RELEASE = FIXTURES / "6971554"


def open_match(ranking, state):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(RELEASE / "matches" / f"{state}.json", private_folder(ranking) / "match.json")
    return open_stores(ranking)


def test_the_ranking_and_its_waiting_results(run, ranking):
    shutil.copy(RELEASE / "highscores.json", ranking)
    shutil.copytree(RELEASE / "waiting", private_folder(ranking) / "waiting")
    written = stored(ranking) + [stored(path)[0] for path in sorted(RELEASE.glob("waiting/*"))]
    code, out, err = run("scores", "--json")
    assert (code, err, unsigned(stored(ranking))) == (0, "", written)
    order = [(1, 1), (2, 2), (5, 3), (6, 4), (0, 1), (4, 1), (3, 2)]
    assert unsigned(json.loads(out)) == [written[index] | {"rank": rank} for index, rank in order]


def test_a_result_without_an_id_gets_the_one_that_the_release_gave_it():
    imported = stored(RELEASE / "highscores.json")[3:]
    without = [item | {"id": ""} for item in imported]
    give_ids(without)
    assert without == imported


def test_the_settings(ranking):
    paths.settings_path().parent.mkdir()
    shutil.copy(RELEASE / "settings.json", paths.settings_path())
    stores = open_stores(ranking)
    assert astuple(stores.settings.current)[:8] == (
        "es",
        "light",
        True,
        False,
        True,
        5,
        2,
        "classic",
    )
    assert names(stores, stores.people.listed) == ["Ana", "Íñigo"] and not stores.notices
    assert stores.settings.current.fair  # in place of the size that was set by hand


@pytest.mark.parametrize(
    ("state", "name", "discs", "moves", "held", "seconds", "endings"),
    [
        ("mid_turn", "José", 3, 3, "A", 3.1, [[]]),
        ("closed", "José", 3, 9, None, 5.6, [["unaided"]]),
        ("round_closed", "Zoë", 3, 7, None, 3.25, [["unaided", "helped"]]),
        ("second_round", "Zoë", 3, 1, None, 2.1, [["unaided", "helped"], []]),
        ("mixed_discs", "Luis", 4, 2, None, 2.6, [["unaided"]]),
        ("over_not_closed", "Eva", 2, 3, None, 1.25, [["unaided"]]),
    ],
)
def test_a_match_opens_and_plays_on(ranking, state, name, discs, moves, held, seconds, endings):
    stores = open_match(ranking, state)
    referee = stores.saved.take(stores.saved.left[0])
    match, (seat,) = referee.match, referee.match.seats
    assert (stores.people.label(seat.player.who), match.terms.choice) == (name, Choice())
    assert (seat.turn.puzzle, seat.turn.moves) == (Puzzle.tower(discs), moves)
    assert (seat.turn.held, seat.turn.seconds) == (held, seconds)
    assert [[result.ending for result in done.values()] for done in match.rounds] == endings
    assert match.terms.fair == (state in ("mixed_discs", "over_not_closed"))

    referee.go_on()
    referee.next_round()
    turn = match.seats[0].turn
    timed = not turn.moves
    for peg in (turn.held or "") + best_way(turn):
        touch(latest(stores.saved), peg)
        latest(stores.saved).tick(0.5)
        stores.close()  # each key survives a restart
        stores = open_stores(ranking)
        stores.saved.take(stores.saved.left[0])
    stores.close()
    scores = RankingSync(ranking).sync()
    assert not latest(stores.saved).match.playing and (stores.notices, scores.unranked) == ([], [])
    is_ranked = turn.id in [row.result.id for row in scores.ranking.table(turn.puzzle)]
    assert is_ranked == (state != "over_not_closed")  # whose next turn is at own size
    assert ("move_seconds" in scores.book.entries[turn.id].stored) == timed
    assert json.loads((private_folder(ranking) / "match.json").read_bytes())["version"] == 6


@pytest.mark.parametrize("delivered", [False, True])
def test_a_turn_that_was_over_but_not_closed_is_recorded_once(ranking, delivered):
    if delivered:
        shutil.copy(RELEASE / "highscores.json", ranking)
    stores = open_match(ranking, "over_not_closed")
    stores.close()
    own = [(item["discs"], item["replay"]) for item in stored(ranking) if item["name"] == "Eva"]
    assert own == [(2, "ABACBC")]
