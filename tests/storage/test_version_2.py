"""Files with puzzles and two seats, as the game wrote them. Never edit the fixtures."""

import json
import shutil

from support import FIXTURES, open_stores, private_folder

from hanoi.match.match import Way


def test_a_side_by_side_match_opens_in_mid_turn(ranking):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(FIXTURES / "v2" / "match.json", private_folder(ranking))
    stores = open_stores(ranking)
    match = stores.saved.left[0].match
    stores.close()
    seats = [
        (stores.people.label(s.player.who), s.turn.replay, s.turn.held, s.turn.seconds)
        for s in match.seats
    ]
    assert seats == [("Zoë", "AB", "A", 2), ("José", "AB", None, 2)]
    assert (match.terms.time_limit, match.terms.way) == (90, Way.SIDE_BY_SIDE)
    assert [result.moves for result in match.rounds[0].values()] == [8, 1]


def test_only_the_unaided_turn_on_the_line_is_ranked(run, ranking):
    shutil.copy(FIXTURES / "v2" / "highscores.json", ranking)
    code, out, _ = run("scores", "--puzzle", "line", "--all", "--json")
    assert (code, [(row["name"], row["moves"]) for row in json.loads(out)]) == (0, [("José", 8)])
