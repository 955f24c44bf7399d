"""Files that release 6971554 wrote open whole, and play on."""

import json
import shutil

import pytest
from support import FIXTURES, stored

from hanoi.formats.result_entry import give_ids
from hanoi.match.choice import Choice
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.guide import guide_for
from hanoi.storage import paths
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.settings import Entrant, Settings
from hanoi.storage.stores import Stores
from hanoi.storage.turn_recording import record_turn

RELEASE = FIXTURES / "6971554"


def open_match(ranking, state):
    paths.private_folder(ranking).mkdir(parents=True)
    shutil.copy(RELEASE / "matches" / f"{state}.json", paths.private_folder(ranking) / "match.json")
    return Stores(ranking)


def test_the_ranking_and_its_waiting_results(run, ranking):
    shutil.copy(RELEASE / "highscores.json", ranking)
    shutil.copytree(RELEASE / "waiting", paths.private_folder(ranking) / "waiting")
    written = stored(ranking) + [stored(path)[0] for path in sorted(RELEASE.glob("waiting/*"))]
    code, out, err = run("scores", "--json")
    assert (code, err, stored(ranking)) == (0, "", written)
    order = [(1, 1), (2, 2), (5, 3), (6, 4), (0, 1), (4, 1), (3, 2)]
    assert json.loads(out) == [written[index] | {"rank": rank} for index, rank in order]


def test_a_result_without_an_id_gets_the_one_that_the_release_gave_it():
    imported = stored(RELEASE / "highscores.json")[3:]
    without = [item | {"id": ""} for item in imported]
    give_ids(without)
    assert without == imported


def test_the_settings(ranking):
    paths.settings_path().parent.mkdir()
    shutil.copy(RELEASE / "settings.json", paths.settings_path())
    players = Entrant("Ana", 2), Entrant("Íñigo")
    expected = Settings("es", "light", True, False, True, 5, 2, players, Choice(), None)
    assert Stores(ranking).settings.current == expected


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
    match, turn = stores.saved.unfinished, stores.saved.unfinished.turn
    assert (match.player.name, match.terms.choice, turn.puzzle) == (
        name,
        Choice(),
        Puzzle.tower(discs),
    )
    assert (turn.moves, turn.held, turn.seconds) == (moves, held, seconds)
    assert [[outcome.ending for outcome in played] for played in match.rounds] == endings
    assert all(o.puzzle == Puzzle.tower(o.player.discs) for o in match.rounds[0])
    if match.closed:
        (match.next_turn if match.waiting else match.next_round)("next")
    timed = not match.turn.moves
    while move := guide_for(match.turn.puzzle).best_move(match.turn.towers):
        match.turn.play(move.source, move.target)
        stores.close()  # each move survives a restart, now in version 2
        stores = Stores(ranking)
        match = stores.saved.match
    stores.close()
    scores = RankingSync(ranking).sync()
    assert match.closed and (stores.notices, scores.unranked) == ([], [])
    assert match.turn.id in [
        row.result.id for row in scores.ranking.table(match.table(match.seats[0]))
    ]
    assert ("move_seconds" in scores.entries[match.turn.id]) == timed
    assert json.loads((paths.private_folder(ranking) / "match.json").read_bytes())["version"] == 2


@pytest.mark.parametrize("delivered", [False, True])
def test_a_turn_that_was_over_but_not_closed_is_recorded_once(ranking, delivered):
    if delivered:
        shutil.copy(RELEASE / "highscores.json", ranking)
    stores = open_match(ranking, "over_not_closed")
    assert record_turn(stores.saved, stores.ranking) is None
    stores.close()
    own = [(item["discs"], item["replay"]) for item in stored(ranking) if item["name"] == "Eva"]
    assert own == [(2, "ABACBC")]
