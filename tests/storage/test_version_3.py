"""Files with people, calls and a relay, as the game wrote them. Never edit the fixtures."""

import shutil

from support import FIXTURES, names, open_stores, private_folder


def test_a_fair_match_of_call_it_opens_in_mid_try(ranking):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(FIXTURES / "v3" / "match.json", private_folder(ranking))
    stores = open_stores(ranking)
    match = stores.saved.left[0].match
    stores.close()
    (seat,) = match.seats
    assert (*names(stores, [seat.player]), seat.turn.moves, seat.turn.moves_left) == ("Zoë", 2, 4)
    assert names(stores, match.waiting) == ["José"]


def test_a_relay_and_a_try_are_in_their_peoples_history_and_rank_nowhere(run, ranking):
    shutil.copy(FIXTURES / "v3" / "highscores.json", ranking)
    assert run("group")[1].split()[-9:] == ["Ana", "2", "0", "José", "1", "0", "Zoë", "1", "0"]
    assert run("scores", "--puzzle", "all", "--json")[1:] == ("[]\n", "")
