"""Files that release 0c6fb27 wrote open whole, and play on."""

import json
import shutil

import pytest
from lab import named_in
from support import FIXTURES, names, open_stores, play_out, private_folder, settle, stored, who

from hanoi.formats import pin
from hanoi.match.journey import Place
from hanoi.people.changes import Forget, Restore
from hanoi.people.who import Name
from hanoi.storage import paths
from hanoi.storage.ranking import backups
from hanoi.storage.ranking.sync import RankingSync

HOUSEHOLD, CLASS = FIXTURES / "0c6fb27" / "household", FIXTURES / "0c6fb27" / "class"
LISTED = ["Marta", "Luis", "Eva", "Noa", "Noa (2)"]
MARKS = """
Ana Pérez,004217,3,,3,6,,10,
Luis Gil,004218,2,3,,5,10,10,
Ana Pérez (2),004219,0,,0,0,,6,
Zoë Ríos,004220,,0,,0,10,To decide,
Eva Ruiz,004222,,,,,,,
Hugo Sanz,004221,3,,,3,To decide,,has left
""".strip().splitlines()


def install(ranking, match="in_turns"):
    (folder := private_folder(ranking)).mkdir(parents=True)
    shutil.copy(HOUSEHOLD / "matches" / f"{match}.json", folder / "match.json")
    shutil.copy(HOUSEHOLD / "matches" / "solo.json", folder)
    shutil.copy(HOUSEHOLD / "settings.json", paths.settings_path())
    shutil.copy(HOUSEHOLD / "highscores.json", ranking)


def turns(run):
    return {p["name"]: p["turns"] for p in json.loads(run("group", "--json")[1])["people"]}


def test_the_people_and_their_turns_outlast_a_save(run, ranking):
    install(ranking)
    everyone = {"José": 1, "Marta": 17, "Luis": 5, "Eva": 3, "Hugo": 1}
    assert turns(run) == everyone
    assert ranking.read_bytes() == (HOUSEHOLD / "highscores.json").read_bytes()
    shutil.copytree(HOUSEHOLD / "waiting", private_folder(ranking) / "waiting")
    assert turns(run) == turns(run) == everyone | {"Iker": 1}
    for old, new in zip(stored(HOUSEHOLD / "highscores.json"), stored(ranking), strict=False):
        assert old.items() <= new.items()
    book = RankingSync(ranking).draft()
    assert book.label("253711cc339f2ae8") == "Eva" and book.is_forgotten("75d2f793b7b88c5f")
    assert book.find(Name("Hugo")).hidden and book.find(Name("Eva")).look == ("owl", "teal")


def test_an_anchor_finds_someone_whom_an_older_install_renamed(run, ranking):
    text = (HOUSEHOLD / "highscores.json").read_text("utf-8")
    ranking.write_text('"Pepe"'.join(text.rsplit('"José"', 1)), encoding="utf-8")
    assert turns(run)["José"] == 1 and "Pepe" not in turns(run)


def test_every_setting_outlasts_the_upgrade(ranking):
    install(ranking)
    settle(open_stores(ranking)).close()
    old, new = (
        json.loads(p.read_bytes()) for p in (HOUSEHOLD / "settings.json", paths.settings_path())
    )
    replaced = {
        "version",
        "players",
        "learners",
        "looks",
        "solo_name",
        "solo_person",
        "side_by_side",
    }
    assert {name for name in old if old[name] != new.get(name)} == replaced
    people = (stores := settle(open_stores(ranking))).people
    assert names(stores, people.listed) == LISTED and people.label(people.chosen) == "Marta"
    assert [(people.age_of(player.who), player.absent) for player in people.listed] == [
        ("adult", False),
        ("little", False),
        ("adult", True),
        ("little", False),
        ("adult", False),
    ]
    noas = [people.as_stored(player.who) for player in people.listed[3:]]
    assert [list(noa.look) for noa in noas] == [old["looks"]["noa"], old["looks"]["noa (2)"]]
    assert (noas[1].pupil_id, stores.notices) == ("004217", [])


@pytest.mark.parametrize(
    ("match", "way", "players", "moves"),
    [
        ("in_turns", "turns", ["Marta", "Luis", "Pablo", "Noa"], [2]),
        ("side_by_side", "side_by_side", ["Marta", "Eva"], [2, 1]),
        ("call_it_calling", "bid", ["Marta", "Eva", "Luis"], []),
        ("call_it", "bid", ["Marta", "Eva", "Luis"], [1]),
        ("together", "relay", ["Marta", "Eva", "Luis"], [4]),
    ],
)
def test_a_match_is_upgraded_whole_and_keeps_no_name(ranking, match, way, players, moves):
    install(ranking, match)
    open_stores(ranking).close()
    assert not named_in(private_folder(ranking), "Marta")
    stores = open_stores(ranking)
    (left,), (solo,) = stores.saved.left, stores.solo.left_by(stores.people.chosen)
    assert (left.match.terms.way, names(stores, left.match.players)) == (way, players)
    assert [seat.turn.moves for seat in (*left.match.seats, *solo.match.seats)] == [*moves, 2]


@pytest.mark.parametrize("release", ["0c6fb27", "9934a10"])
def test_names_survive_a_start_at_which_the_drive_is_away(tmp_path, release):
    (drive := tmp_path / "drive").mkdir()
    install(ranking := drive / "highscores.json")
    if release != "0c6fb27":
        for name, folder in ("match", private_folder(ranking)), ("highscores", drive):
            shutil.copy(FIXTURES / release / f"{name}.json", folder)
        shutil.copy(FIXTURES / release / "settings.json", paths.settings_path())
    sources = paths.settings_path(), private_folder(ranking) / "match.json"
    old = [[p["name"] for p in json.loads(path.read_bytes())["players"]] for path in sources]
    before = len(RankingSync(ranking).draft().people)
    away = drive.rename(tmp_path / "away")
    for connected in (False, False, True):
        if connected:
            away.rename(drive)
        stores = settle(open_stores(ranking))
        lists = stores.people.listed, stores.saved.left[0].match.players
        assert [[stores.people.as_stored(p.who).name for p in each] for each in lists] == old
        stores.settings.change(volume=2 + connected)
        stores.close()
    assert len(stores.people.book.people) == before
    assert stores.people.book.get(stores.people.listed[0].who)


def test_an_old_match_is_left_as_it_is_while_the_settings_cannot_take_its_names(ranking):
    install(ranking)
    paths.settings_path().chmod(0o444)
    settle(open_stores(ranking)).close()
    assert b"Noa" in (private_folder(ranking) / "match.json").read_bytes()


def test_a_rename_in_the_terminal_reaches_files_that_go_by_names(run, ranking):
    shutil.copytree(FIXTURES / "9934a10", private_folder(ranking))
    shutil.move(private_folder(ranking) / "settings.json", paths.settings_path())
    shutil.move(private_folder(ranking) / "highscores.json", ranking)
    assert run("scores", "rename", "Zoë", "Zoe", "--yes")[0] == 0
    stores = settle(open_stores(ranking))
    for players in stores.people.listed, stores.saved.left[0].match.players:
        assert "Zoe" in names(stores, players)


def test_forgetting_takes_the_names_that_the_release_left_behind(ranking, tmp_path):
    install(ranking)
    stores = settle(open_stores(ranking))
    stores.people.submit(Forget(who(stores, "Luis")))
    settle(stores).close()
    assert not named_in(tmp_path, "Luis") + named_in(tmp_path, "Lusi")


def test_a_new_season_empties_the_tables_and_takes_nothing_from_anyone(run, ranking):
    def earned():
        people = (stores := settle(open_stores(ranking))).people
        record, progress = people.record(marta := who(stores, "Marta")), people.progress(marta)
        streak = len(record.streak(max(record.tries)))
        shelf = len(record.perfect_towers)
        stores.close()
        return progress.all_stars, progress.rung, people.rings_of(marta), streak, shelf

    install(ranking)
    tables, before = run("scores", "--puzzle", "all", "--json")[1], earned()
    assert before[:3] == (23, 2, Place.LAKE) and min(before[3:]) > 0
    assert run("scores", "new-season", "--yes")[0] == 0
    assert run("scores", "--puzzle", "all", "--json")[1] == "[]\n" and earned() == before
    assert len(run("scores", "export", "-", "--turns")[1].splitlines()) == 1 + 28
    (backup,) = backups.listed(ranking)
    RankingSync(ranking).submit(Restore(lambda: backups.book_in(backup.path)))
    ids = [row["id"] for row in json.loads(run("scores", "--puzzle", "all", "--json")[1])]
    assert ids == [row["id"] for row in json.loads(tables)]


def test_what_is_played_or_imported_after_a_new_season_ranks(run, ranking):
    install(ranking)
    run("scores", "new-season", "--yes")
    run("scores", "import", *(HOUSEHOLD / "waiting").iterdir())
    stores = settle(open_stores(ranking))
    play_out(stores.solo.play(stores.settings.current.choice.from_text("classic"), 2))
    stores.close()
    assert [row["name"] for row in json.loads(run("scores", "--json")[1])] == ["Marta", "Iker"]


def test_a_class_has_its_marks_pin_and_homework_also_in_a_new_season(run, ranking):
    shutil.copy(CLASS / "Hanoi 4B.json", ranking)
    private_folder(ranking).mkdir(parents=True)
    shutil.copy(CLASS / "homework.json", private_folder(ranking))
    for _ in range(2):
        assert run("group", "marks", "-")[1].splitlines()[1:] == MARKS
        assert pin.opens("1234", RankingSync(ranking).draft().pin)
        run("scores", "new-season", "--yes")


def test_a_classs_own_settings(ranking, tmp_path):
    shutil.copy(CLASS / "Hanoi 4B.json", tmp_path)
    private_folder(path := tmp_path / "Hanoi 4B.json").mkdir(parents=True)
    shutil.copy(CLASS / "settings.json", private_folder(path))
    room = (stores := open_stores(ranking)).room(path)
    settle(stores)
    assert names(
        room, [p for p in room.people.listed if room.people.age_said(p.who) or p.absent]
    ) == [
        "Luis Gil",
        "Eva Ruiz",
    ]


def test_a_released_learner_is_little_in_the_terminal_too(run, ranking):
    install(ranking)
    people = json.loads(run("group", "--json")[1])["people"]
    sizes = {person["name"]: (person["age"], person["reach"]) for person in people}
    assert (sizes["Luis"], sizes["Marta"]) == (("little", 3), ("adult", 15))


def test_a_turn_in_play_finishes_as_it_was_dealt_and_the_next_is_at_own_size(ranking):
    install(ranking)
    stores = settle(open_stores(ranking))
    referee = stores.saved.take(stores.saved.left[0])
    (seat,) = referee.match.seats
    referee.undo(seat)
    play_out(referee)
    referee.go_on()
    assert (seat.turn.puzzle.code, referee.match.results[1].ending) == (
        "classic:AAA-CCC",
        "learner",
    )
    assert (seat.mode, referee.match.seats[0].mode) == (None, "own")
