"""Changes to people reach every file, and what is on its way does not undo them."""

import json
import os

import pytest
from formats.sample_turns import DAY, turn
from support import (
    best_way,
    entry,
    latest,
    names,
    open_stores,
    people_in,
    play_alone,
    play_out,
    players_in,
    settle,
    stored,
    touch,
    who,
    write_ranking,
)

from hanoi.formats.book_json import book_of
from hanoi.match.choice import Choice
from hanoi.match.deals import daily_puzzle
from hanoi.match.match import Terms
from hanoi.match.players import Age, Entrant, seated
from hanoi.people.changes import Add, Forget, Merge, RemoveTurn, Rename, Restore
from hanoi.people.class_changes import Enrol
from hanoi.people.who import Name, Person
from hanoi.storage import paths
from hanoi.storage.ranking import backups
from hanoi.storage.ranking.sync import RankingSync
from hanoi.text.choices import today


@pytest.fixture
def stores(ranking):
    write_ranking(ranking, [entry("a"), entry("j", "José"), entry("x", "Jose"), entry("y", "jose")])
    yield (stores := settle(open_stores(ranking)))
    stores.close()


def person(stores, name):
    return settle(stores).people.book.find(Name(name)).id


def rename(stores, old, new):
    stores.people.submit(Rename(person(stores, old), new))


def merge(stores, double, into):
    stores.people.submit(Merge(person(stores, double), person(stores, into)))


def forget(stores, name):
    stores.people.submit(Forget(person(stores, name)))


def turns_by_name(stores):
    people = settle(stores).people
    return {p.name: len(people.record(p.id).turns) for p in people.book.people.values()}


def restore(stores, index=0):
    path = backups.listed(settle(stores).ranking.path)[index].path
    stores.people.submit(Restore(lambda: backups.book_in(path)))


def from_another_machine(ranking, result, name="Ana"):
    sync = RankingSync(ranking)
    sync.outbox.put(book_of(result, Person(result.who, name)))
    return sync.sync()


def files_that_name(folder, *words):
    texts = {path.name: path.read_text("utf-8").lower() for path in folder.rglob("*.json")}
    return [name for name, text in texts.items() if any(word in text for word in words)]


def test_a_merge_takes_the_turns_that_were_still_waiting(stores, ranking):
    double = person(stores, "Jose")
    merge(stores, "Jose", "José")
    settle(stores)
    from_another_machine(ranking, turn("late", "classic:A-C", who=double), "Jose")
    assert turns_by_name(stores) == {"Ana": 1, "José": 4}
    assert {row["name"] for row in stored(ranking)} == {"Ana", "José"}
    assert "name" not in next(p for p in people_in(ranking) if p["id"] == double)


def test_restore_undoes_changes_and_keeps_what_came_since(stores, ranking):
    merge(stores, "Jose", "José")
    rename(stores, "Ana", "Anita")
    stores.people.submit(RemoveTurn("j"))
    for name in ("Anita", "José", "Eva"):
        play_out(play_alone(settle(stores), name, discs=2))
    assert turns_by_name(stores) == {"Anita": 2, "José": 3, "Eva": 1}
    restore(stores, -1)
    assert turns_by_name(stores) == {"Ana": 2, "José": 2, "Jose": 2, "Eva": 1}
    assert "Anita" not in ranking.read_text("utf-8")


def test_a_saved_match_follows_a_rename_that_is_undone(stores):
    stores.people.choose(person(stores, "Ana"))
    touch(referee := stores.solo.play(Choice(), 1), "AB")
    rename(stores, "Ana", "Anita")
    restore(stores)
    assert settle(stores).people.label(stores.people.chosen) == "Ana"
    touch(referee, "BC")
    assert turns_by_name(stores) == {"Ana": 2, "José": 1, "Jose": 2}


def test_forgetting_leaves_the_name_in_no_file(stores, ranking, tmp_path):
    merge(stores, "Jose", "José")
    rename(stores, "José", "Pepe")
    pepe = person(settle(stores), "Pepe")
    stores.people.choose(pepe)
    touch(stores.solo.play(Choice(), 2), "AB")
    stores.people.set_listed(players := players_in(stores, "Pepe", "Ana"))
    play_out(match := stores.saved.start(players, Terms()))
    match.go_on()
    touch(match, "AB")
    match.save()
    ranking.with_name("highscores.damaged-20261225-100000.json").write_text(
        f'{{"results": [\n{json.dumps(entry("a"))},\n{{"id": "q", "name": "Pepe", "mov'
    )
    forget(stores, "Pepe")
    settle(stores)
    from_another_machine(ranking, turn("late", "classic:A-C", who=pepe), "Pepe")
    restore(stores, -1)
    assert turns_by_name(stores) == {"Ana": 1} and stores.people.chosen is None
    assert names(stores, stores.saved.look()[0].match.players) == ["Ana"]
    stores.close()
    assert files_that_name(tmp_path, "ana") and not files_that_name(tmp_path, "pepe", "jos")


def test_forgetting_one_spares_whom_they_were_once_merged_with(stores):
    merge(stores, "Jose", "José")
    restore(stores)
    forget(stores, "Jose")
    restore(stores)
    assert turns_by_name(stores) == {"Ana": 1, "José": 1}


def test_a_forgotten_name_does_not_stay_on_whom_they_were_once_merged_with(stores, tmp_path):
    double = person(stores, "Jose")
    stores.people.choose(double)
    stores.people.describe(double, age=Age.LITTLE)
    stores.people.set_listed([Entrant(double)])
    touch(stores.solo.play(Choice(), 2), "AB")
    merge(stores, "Jose", "Ana")
    restore(stores)
    forget(stores, "Ana")
    assert settle(stores).people.chosen == double and stores.solo.left_at(Choice(), 2)
    stores.close()
    assert not files_that_name(tmp_path, '"ana"')


def test_nobody_is_forgotten_while_a_backup_cannot_be_written(stores, ranking):
    rename(stores, "Ana", "Anita")
    backups.listed(settle(stores).ranking.path)[0].path.chmod(0o444)
    forget(stores, "José")
    assert "José" in turns_by_name(stores) and stores.notices[-1].key == "edit.failed"


def test_of_two_machines_first_tries_only_the_earlier_is_one(ranking):
    first = turn("first", daily_puzzle(DAY).code, mode="daily", day=DAY)
    from_another_machine(ranking, first._replace(id="second", finished_at=first.finished_at + 9))
    from_another_machine(ranking, first)
    scores = from_another_machine(ranking, first._replace(id="eva", who="e"), "Eva")
    assert [row.result.id for row in scores.ranking.table(first.puzzle)] == ["first", "eva"]


def test_a_released_face_is_kept_and_then_travels_with_the_file(ranking):
    paths.settings_path().parent.mkdir()
    looks = {"ana": ["owl", "lime"], "zoë": ["pig", "red"]}
    paths.settings_path().write_text(json.dumps({"looks": looks, "players": [{"name": "Zoë"}]}))
    write_ranking(ranking, [entry("a")])
    stores = settle(open_stores(ranking))
    assert stores.people.look_of(person(stores, "Ana")) == ("owl", "lime")
    play_out(play_alone(stores, "Ana", discs=2))
    assert turns_by_name(stores) == {"Ana": 2}
    stores.close()
    paths.settings_path().unlink()
    assert settle(open_stores(ranking)).people.look_of(person(stores, "Ana")) == ("owl", "lime")


def test_a_rename_in_a_match_leaves_no_misspelt_face(stores):
    play_out(referee := stores.saved.start(players_in(stores, "Luiss"), Terms(discs=2)))
    settle(stores).people.hand_over(referee, 0, who(stores, "Luis"), list)
    settle(stores)
    referee.next_round()
    play_out(latest(settle(stores).saved))
    assert turns_by_name(stores) == {"Ana": 1, "José": 1, "Jose": 2, "Luis": 2}


def test_a_forged_replay_is_shown_at_first_and_then_found_out(ranking):
    write_ranking(ranking, [entry("a", replay="ACACAC")])
    sync = RankingSync(ranking)
    assert [len(sync.sync(replays=r).ranking.turns) for r in (False, True, False)] == [1, 0, 0]
    assert settle(open_stores(ranking)).ranking.scores.ranking.turns == []


def test_a_backup_from_elsewhere_brings_back_nobody_who_was_forgotten(stores, ranking):
    before = ranking.read_bytes()
    forget(stores, "Jose")
    settle(stores)
    ranking.with_name("highscores.backup-20261225-100000.json").write_bytes(before)
    restore(stores)
    assert turns_by_name(stores) == {"Ana": 1, "José": 1} and len(stored(ranking)) == 2


def test_a_second_try_is_known_before_the_first_has_reached_the_ranking(stores):
    first = turn("first", daily_puzzle(DAY).code, mode="daily", day=DAY)
    kept = [stores.people.keep(result, ()) for result in (first, first._replace(id="second"))]
    assert [result.mode for result in kept] == ["daily", "again"]


def pupils(stores, *listed):
    stores.people.submit(Enrol([Name(name, pupil_id=key) for name, key in listed], "salt"))
    return [pupil.id for pupil in settle(stores).people.book.present]


def test_a_turn_played_under_the_wrong_card_changes_hands_and_nobody_is_lost(stores, ranking):
    eva, luis = pupils(stores, ("Eva", "1"), ("Luis", "2"))
    play_out(referee := stores.saved.start(seated([Entrant(eva)]), Terms(discs=2)))
    settle(stores).people.hand_over(referee, 0, luis, list)
    assert list(turns_by_name(stores).items())[3:] == [("Eva", 0), ("Luis", 1)]
    assert (stored(ranking)[-1]["pupil_id"], referee.match.players[0].who) == ("2", luis)


def test_a_merge_keeps_the_doubles_pupil_id(stores):
    pupils(stores, ("Anna", "7"))
    merge(stores, "Anna", "Ana")
    assert settle(stores).people.book.find(Name("Ana")).pupil_id == "7"


def test_someone_who_plays_from_a_list_takes_its_id(stores, ranking):
    (ana,) = stores.people.enter_all((), [Name("Ana", pupil_id="7")])
    play_out(stores.saved.start(seated([ana]), Terms(discs=2)))
    assert turns_by_name(stores)["Ana"] == 2 and people_in(ranking)[0]["pupil_id"] == "7"


def test_forgetting_spares_a_namesakes_unfinished_turn(stores):
    first, second = pupils(stores, ("Eva", "1"), ("Eva", "2"))
    stores.people.choose(second)
    touch(stores.solo.play(Choice(), 2), "AB")
    stores.people.submit(Forget(first))
    settle(stores).look()
    assert stores.solo.left_by(second)


def test_a_name_typed_before_the_reading_is_its_persons(ranking):
    write_ranking(ranking, [entry("a")])
    play_out(
        (stores := open_stores(ranking)).saved.start(players_in(stores, "ana"), Terms(discs=2))
    )
    rename(stores, "Ana", "Anita")
    assert turns_by_name(stores) == {"Anita": 2}
    assert names(stores, latest(stores.saved).match.players) == ["Anita"]


def test_a_name_that_is_only_typed_leaves_no_face(stores, ranking):
    before = ranking.read_bytes()
    stores.people.set_listed(players_in(stores, "Slpi"))
    assert len(settle(stores).people.shown(9)) == 3 and ranking.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("fatal_step", range(1, 15))
def test_whoever_is_forgotten_is_in_no_file_wherever_the_kill_falls(ranking, tmp_path, fatal_step):
    stores = open_stores(ranking)
    stores.people.submit(Add(Person("z", "Zoe")))
    rename(stores, "Zoe", "Zoraida")
    stores.people.set_listed(players := players_in(settle(stores), "Zoraida", "Ana"))
    play_out(stores.saved.start(players, Terms()))
    touch(play_alone(stores, "Zoraida"), "AB")
    stores.close()
    if not (child := os.fork()):
        steps = iter(range(1, 100))

        def or_die(operation):
            return lambda *args: os._exit(0) if next(steps) == fatal_step else operation(*args)

        try:
            stores = settle(open_stores(ranking))
            os.replace, os.fsync = or_die(os.replace), or_die(os.fsync)
            forget(stores, "Zoraida")
            settle(stores).close()
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    if "Zoraida" in ranking.read_text("utf-8"):
        assert fatal_step < 14
        stores = settle(open_stores(ranking))
        assert names(stores, stores.people.listed) == ["Zoraida", "Ana"] and stores.solo.left
    else:
        assert not files_that_name(tmp_path, "zo")


def test_restore_keeps_apart_someone_who_took_an_old_name(stores):
    rename(stores, "Ana", "Ana Pérez")
    play_out(play_alone(settle(stores), "Ana", discs=2))
    restore(stores)
    labels = [p.label for p in settle(stores).people.book.people.values()]
    assert labels == ["Ana", "José", "Jose", "Ana (2)"] and turns_by_name(stores)["Ana"] == 1


def test_a_daily_puzzle_that_was_begun_and_left_was_the_first_try(clock, stores, ranking):
    left = play_alone(stores, "Ana", Choice.daily(today()))
    touch(left, best_way(left.match.seats[0].turn)[:2])
    play_out(stores.saved.start(players_in(stores, "Ana"), Terms(Choice.daily(today()))))
    settle(stores)
    assert stored(ranking)[-1]["mode"] == "again"


def test_two_files_give_one_name_different_ids(run, tmp_path):
    for name in "ab":
        run("group", "add", "Ana", "--scores", f"{name}.json")
    assert people_in(tmp_path / "a.json") != people_in(tmp_path / "b.json")


@pytest.mark.parametrize("mode", ["bid", "relay"])
def test_a_days_puzzle_that_was_met_in_another_way_has_been_tried(stores, mode):
    code = daily_puzzle(DAY).code
    stores.people.keep(turn("met", code, mode=mode, who=(ana := person(stores, "Ana"))), ())
    again = turn("t", code, mode="daily", day=DAY, who=ana)
    assert settle(stores).people.keep(again, ()).mode == "again"
