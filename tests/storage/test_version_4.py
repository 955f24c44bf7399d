"""Files with chosen rings and the ladder, as the game wrote them. Never edit the fixtures."""

import shutil

from support import FIXTURES, private_folder

from hanoi.match.journey import Place


def test_a_rung_opens_in_mid_turn_and_its_player_keeps_their_rings(start, ranking):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(FIXTURES / "v4" / "solo.json", private_folder(ranking))
    shutil.copy(FIXTURES / "v4" / "highscores.json", ranking)
    game = start()
    game.settle()
    game.click("Zoë")
    game.wait(1)
    game.click("▶")
    people = game.stores.people
    assert "Storey 2" in game.words and game.scene.turn.moves == 2
    assert people.rings_of(people.chosen) == Place.LAKE
