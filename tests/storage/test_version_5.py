"""A saved match of version 5, settings of version 2, a saved copy of a class, and its lab."""

import shutil

from support import FIXTURES, names, open_stores, private_folder, settle

from hanoi.storage import classes, paths

V5 = FIXTURES / "v5"


def test_the_match_goes_on_under_the_names_in_the_settings(ranking):
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(V5 / "match.json", private_folder(ranking))
    shutil.copy(V5 / "settings.json", paths.settings_path())
    (left,) = (stores := open_stores(ranking)).saved.left
    assert names(stores, left.match.players) == ["Ana", "Luis"] and not stores.notices
    assert left.match.seats[0].turn.replay == "AB"


def test_the_copy_opens_and_its_key_opens_the_labs_turns(ranking, run):
    shutil.copytree(V5 / "lab", "lab")
    classes.open_copy(stores := open_stores(ranking), V5 / "copy.hanoi", id)
    settle(stores).close()
    marks = run("group", "marks", "-", "--scores", "lab/Hanoi 2A.json")[1].splitlines()[1:]
    assert marks == ["Ana Pérez,3,3,", "Luis Gil,,,", "Zoë Ríos,,,10"]
