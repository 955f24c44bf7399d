"""A party saved as version 6, settings of version 3, and a ranking with ages and a match."""

import shutil

from support import FIXTURES, open_stores, private_folder, settle

from hanoi.storage import paths

V6 = FIXTURES / "v6"


def test_the_party_goes_on_with_its_lamp_spent_and_the_league_has_its_crowns(ranking):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(V6 / "match.json", private_folder(ranking))
    shutil.copy(V6 / "settings.json", paths.settings_path())
    shutil.copy(V6 / "highscores.json", ranking)
    (left,) = (stores := settle(open_stores(ranking))).saved.left
    people, players = stores.people, [player.who for player in left.match.players]
    assert (left.match.seats[0].turn.bounced, len(left.match.programme)) == (True, 5)
    assert [people.age_of(who) for who in players] == ["adult", "adult", "little"]
    assert [people.league().all_crowns(who) for who in players] == [1, 0, 1]
    assert people.reach_of(players[2]) == 7 and not stores.notices
    stores.close()
