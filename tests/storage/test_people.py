"""Changes to people reach every file, and what is on its way does not undo them."""

import json

import pytest
from formats.sample_turns import DAY, turn
from support import (
    best_way,
    entry,
    open_stores,
    people_in,
    play_alone,
    play_out,
    stored,
    touch,
    write_ranking,
)

from hanoi.match.choice import Choice
from hanoi.match.deals import daily_puzzle
from hanoi.match.match import Terms
from hanoi.match.players import Entrant, Player
from hanoi.storage import paths
from hanoi.storage.ranking import backups, edits
from hanoi.storage.ranking.sync import RankingSync
from hanoi.text.choices import today


def settle(stores):
    stores.ranking.refresh_soon()
    for _ in range(2):
        stores.wait()
        stores.collect(0)
    return stores


@pytest.fixture
def stores(ranking):
    write_ranking(ranking, [entry("a"), entry("j", "José"), entry("x", "Jose"), entry("y", "jose")])
    yield (stores := settle(open_stores(ranking)))
    stores.close()


def person(stores, name):
    return stores.people.group.find(Entrant(name))


def turns_by_name(stores):
    people = settle(stores).people
    return {p.name: len(people.record(p.entrant).turns) for p in people.group.people.values()}


def restore(stores, index=0):
    path = backups.listed(stores.ranking.path)[index].path
    stores.ranking.edit(lambda document: backups.restore(path, document))


def from_another_machine(ranking, result):
    sync = RankingSync(ranking)
    sync.outbox.put(result)
    sync.sync()


def test_a_merge_takes_the_turns_that_were_still_waiting(stores, ranking):
    double = person(stores, "Jose")
    stores.merge(double, person(stores, "José"))
    settle(stores)
    from_another_machine(ranking, turn("late", "classic:A-C", name="Jose", person=double.id))
    assert turns_by_name(stores) == {"Ana": 1, "José": 4}
    assert {row["name"] for row in stored(ranking)} == {"Ana", "José"}
    assert "name" not in next(p for p in people_in(ranking) if p["id"] == double.id)


def test_restore_undoes_changes_and_keeps_what_came_since(stores, ranking):
    stores.merge(person(stores, "Jose"), person(stores, "José"))
    stores.rename("Ana", "Anita")
    settle(stores).ranking.edit(lambda document: edits.remove("j", document))
    for name in ("Anita", "José", "Eva"):
        play_out(play_alone(settle(stores), name, discs=2))
    assert turns_by_name(stores) == {"Anita": 2, "José": 3, "Eva": 1}
    first = backups.listed(ranking)[-1].path
    assert backups.difference(first, ranking) == (["Ana", "Jose"], 1)
    restore(stores, -1)
    assert turns_by_name(stores) == {"Ana": 2, "José": 2, "Jose": 2, "Eva": 1}
    assert "Anita" not in ranking.read_text("utf-8")


def test_a_saved_match_follows_a_rename_that_is_undone(stores):
    stores.people.choose(person(stores, "Ana").entrant)
    touch(referee := stores.people.play_alone(Choice(), 1), "AB")
    stores.rename("Ana", "Anita")
    restore(settle(stores))
    assert settle(stores).people.chosen.name == "Ana"
    touch(referee, "BC")
    assert turns_by_name(stores) == {"Ana": 2, "José": 1, "Jose": 2}


def test_forgetting_leaves_the_name_in_no_file(stores, ranking, tmp_path):
    stores.merge(person(stores, "Jose"), person(stores, "José"))
    settle(stores).rename("José", "Pepe")
    pepe = person(settle(stores), "Pepe")
    stores.people.choose(pepe.entrant)
    touch(stores.people.play_alone(Choice(), 2), "AB")
    stores.settings.change(players=(Entrant("Pepe"), Entrant("Ana")))
    play_out(stores.saved.start([Player(0, "Pepe", 2), Player(1, "Ana", 2)], Terms()))
    ranking.with_name("highscores.damaged-20261225-100000.json").write_text(
        f'{{"results": [\n{json.dumps(entry("a"))},\n{{"id": "q", "name": "Pepe", "mov'
    )
    settle(stores).forget(pepe)
    settle(stores)
    from_another_machine(ranking, turn("late", "classic:A-C", name="Pepe", person=pepe.id))
    restore(stores, -1)
    assert turns_by_name(stores) == {"Ana": 1} and stores.people.chosen is None
    assert [player.name for player in stores.saved.referee.match.players] == ["Ana"]
    stores.close()
    texts = {path.name: path.read_text("utf-8").lower() for path in tmp_path.rglob("*.json")}
    assert len(texts) > 4 and not [
        n for n, text in texts.items() if "pepe" in text or "jos" in text
    ]


def test_forgetting_one_spares_whom_they_were_once_merged_with(stores):
    stores.merge(person(stores, "Jose"), person(stores, "José"))
    restore(settle(stores))
    settle(stores).forget(person(stores, "Jose"))
    restore(settle(stores))
    assert turns_by_name(stores) == {"Ana": 1, "José": 1}


def test_a_forgotten_name_does_not_stay_on_whom_they_were_once_merged_with(stores, tmp_path):
    double = person(stores, "Jose").entrant
    stores.people.choose(double)
    stores.people.set_learner(double, True)
    stores.settings.change(players=(double,))
    touch(stores.people.play_alone(Choice(), 2), "AB")
    stores.merge(person(stores, "Jose"), person(stores, "Ana"))
    restore(settle(stores))
    settle(stores).forget(person(stores, "Ana"))
    assert settle(stores).people.chosen == double and stores.people.left_at(Choice(), 2)
    stores.close()
    assert not [p.name for p in tmp_path.rglob("*.json") if '"ana"' in p.read_text("utf-8").lower()]


def test_nobody_is_forgotten_while_a_backup_cannot_be_written(stores, ranking):
    stores.rename("Ana", "Anita")
    backups.listed(settle(stores).ranking.path)[0].path.chmod(0o444)
    stores.forget(person(stores, "José"))
    assert "José" in turns_by_name(stores) and stores.notices[-1].key == "people.not_forgotten"


def test_of_two_machines_first_tries_only_the_earlier_is_one(ranking):
    first = turn("first", daily_puzzle(DAY).code, mode="daily", day=DAY)
    from_another_machine(ranking, first._replace(id="second", finished_at=first.finished_at + 9))
    from_another_machine(ranking, first)
    from_another_machine(ranking, first._replace(id="eva", name="Eva"))
    assert [row["mode"] for row in stored(ranking)] == ["again", "daily", "daily"]
    assert "discs" not in stored(ranking)[0]


def test_a_released_face_is_kept_and_then_travels_with_the_file(ranking):
    paths.settings_path().parent.mkdir()
    looks = {"ana": ["owl", "lime"], "zoë": ["pig", "red"]}
    paths.settings_path().write_text(json.dumps({"looks": looks, "players": [{"name": "Zoë"}]}))
    write_ranking(ranking, [entry("a")])
    stores = settle(open_stores(ranking))
    assert stores.people.look_of("Ana") == ("owl", "lime")
    play_out(play_alone(stores, "Ana", discs=2))
    assert turns_by_name(stores) == {"Ana": 2}
    stores.close()
    paths.settings_path().unlink()
    assert settle(open_stores(ranking)).people.look_of("Ana") == ("owl", "lime")


def test_a_rename_in_a_match_leaves_no_misspelt_face(stores):
    play_out(referee := stores.saved.start([Player(0, "Luiss", 2)], Terms()))
    settle(stores).rename_in_match(referee, Entrant("Luiss", id=0), Entrant("Luis"), lambda: None)
    referee.next_round()
    play_out(settle(stores).saved.referee)
    assert turns_by_name(stores) == {"Ana": 1, "José": 1, "Jose": 2, "Luis": 2}


def test_a_forged_replay_is_shown_at_first_and_then_found_out(ranking):
    write_ranking(ranking, [entry("a", replay="ACACAC")])
    sync = RankingSync(ranking)
    assert [len(sync.sync(replays=r).ranking.turns) for r in (False, True, False)] == [1, 0, 0]
    assert settle(open_stores(ranking)).ranking.scores.ranking.turns == []


def test_a_backup_from_elsewhere_brings_back_nobody_who_was_forgotten(stores, ranking):
    before = ranking.read_bytes()
    stores.forget(person(stores, "Jose"))
    settle(stores)
    ranking.with_name("highscores.backup-20261225-100000.json").write_bytes(before)
    restore(stores)
    assert turns_by_name(stores) == {"Ana": 1, "José": 1} and len(stored(ranking)) == 2


def test_a_second_try_is_known_before_the_first_has_reached_the_ranking(stores):
    first = turn("first", daily_puzzle(DAY).code, mode="daily", day=DAY)
    kept = [stores.ranking.keep(result) for result in (first, first._replace(id="second"))]
    assert [result.mode for result in kept] == ["daily", "again"]


def pupils(stores, *listed):
    players = [Entrant(name, pupil_id=pupil_id) for name, pupil_id in listed]
    stores.ranking.edit(lambda document: edits.add_people(players, document))
    return [settle(stores).people.group.find(player) for player in players]


def test_a_turn_played_under_the_wrong_card_changes_hands_and_nobody_is_lost(stores, ranking):
    eva, luis = pupils(stores, ("Eva", "1"), ("Luis", "2"))
    play_out(referee := stores.saved.start([eva.entrant.seated(0, 2)], Terms()))
    new = luis.entrant._replace(person=None)
    settle(stores).rename_in_match(referee, eva.entrant._replace(id=0), new, lambda: None)
    assert list(turns_by_name(stores).items())[3:] == [("Eva", 0), ("Luis", 1)]
    assert stored(ranking)[-1]["pupil_id"] == referee.match.players[0].pupil_id == "2"


def test_a_merge_keeps_the_doubles_pupil_id(stores):
    stores.merge(*pupils(stores, ("Anna", "7")), person(stores, "Ana"))
    assert person(settle(stores), "Ana").pupil_id == "7"


def test_forgetting_spares_a_namesakes_unfinished_turn(stores):
    first, second = pupils(stores, ("Eva", "1"), ("Eva", "2"))
    stores.people.choose(second.entrant)
    touch(stores.people.play_alone(Choice(), 2), "AB")
    stores.forget(first)
    assert settle(stores).people.unfinished(stores.people.chosen)


def test_restore_keeps_apart_someone_who_took_an_old_name(stores):
    stores.rename("Ana", "Ana Pérez")
    play_out(play_alone(settle(stores), "Ana", discs=2))
    restore(settle(stores))
    labels = [p.label for p in settle(stores).people.group.people.values()]
    assert labels == ["Ana", "José", "Jose", "Ana (2)"] and turns_by_name(stores)["Ana"] == 1


def test_a_daily_puzzle_that_was_begun_and_left_was_the_first_try(clock, stores, ranking):
    left = play_alone(stores, "Ana", Choice.daily(today()))
    touch(left, best_way(left.match.seats[0].turn)[:2])
    play_out(stores.saved.start([Player(0, "Ana", 4)], Terms(Choice.daily(today()))))
    settle(stores)
    assert stored(ranking)[-1]["mode"] == "again"


def test_two_files_give_one_name_different_ids(run, tmp_path):
    for name in "ab":
        run("group", "add", "Ana", "--scores", f"{name}.json")
    assert people_in(tmp_path / "a.json") != people_in(tmp_path / "b.json")


@pytest.mark.parametrize("mode", ["bid", "relay"])
def test_a_days_puzzle_that_was_met_in_another_way_has_been_tried(stores, mode):
    code = daily_puzzle(DAY).code
    stores.ranking.keep(turn("met", code, mode=mode))
    assert settle(stores).ranking.keep(turn("t", code, mode="daily", day=DAY)).mode == "again"
