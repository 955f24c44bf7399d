from datetime import date

import pytest
from support import open_stores, play_out, players_in, settle, stored

from hanoi.formats import book_json, match_json, ranking_json
from hanoi.match.match import Terms, Way
from hanoi.match.players import Guest, Player
from hanoi.match.referee import Phase, Referee, Request
from hanoi.people.changes import Forget, Merge, NewSeason, Restore
from hanoi.people.league import League, PlayedMatch
from hanoi.storage.ranking import backups

MONDAY = date(2026, 12, 21).toordinal()


def league(today, *matches):
    """Each match is its day from that Monday, its players and its winners."""
    played = (PlayedMatch("", MONDAY + day, (*who,), (*won,)) for day, who, won in matches)
    return League(played, str, int, MONDAY + today)


def test_a_week_runs_from_monday_and_its_champions_have_the_most_crowns():
    matches = (-8, "ab", ""), (-1, "ab", "ab"), (0, "ab", "a"), (6, "abc", "a"), (6, "ab", "b")
    sunday, monday = league(6, *matches), league(7, *matches)
    assert sunday.crowns.most_common() == [("a", 2), ("b", 1), ("c", 0)]
    assert sunday.cups == [(MONDAY - 7, "a"), (MONDAY - 7, "b")]
    assert (sum(monday.crowns.values()), monday.cups[:-2]) == (0, [(MONDAY, "a")])
    assert monday.all_crowns("a") == 3


def test_a_head_to_head_has_the_matches_that_both_played_and_one_of_them_won():
    matches = (0, "ab", "a"), (1, "ac", "a"), (2, "abc", "c"), (3, "ab", "ab"), (4, "abc", "bc")
    assert league(5, *matches).head_to_head("a", "b") == ["a", "b"]


def play(stores, *names, guest=False, finish=True, **terms):
    """The first of them wins."""
    players = players_in(stores, *names) + [Player(9, Guest("Pip"))] * guest
    referee = stores.saved.start(players, Terms(discs=3, rounds=1, **terms))
    while referee.match.playing:
        play_out(referee, detours=len(referee.match.results))
        referee.go_on()
    if finish:
        referee.finish()
    return referee


def crowns(stores):
    people = settle(stores).people
    return {people.label(who): count for who, count in people.league().crowns.items()}


@pytest.fixture
def stores(ranking, clock):
    stores = settle(open_stores(ranking))
    yield stores
    stores.close()


def test_a_finished_match_is_stored_once_beside_the_results(stores, ranking):
    play(stores, "Ana", "Luis").finish()
    stores.close()
    assert crowns(open_stores(ranking)) == {"Ana": 1, "Luis": 0}
    assert [row["moves"] for row in stored(ranking)] == [7, 9]


@pytest.mark.parametrize(
    ("names", "how", "expected"),
    [
        (["Ana"], {}, {}),
        (["Ana"], {"guest": True}, {"Ana": 1}),
        (["Ana", "Luis"], {"way": Way.RELAY}, {"Ana": 0, "Luis": 0}),
        (["Ana", "Luis"], {"finish": False}, {}),
    ],
)
def test_which_matches_give_a_crown(stores, names, how, expected):
    play(stores, *names, **how)
    assert crowns(stores) == expected


@pytest.mark.parametrize("way", [Way.TURNS, Way.PARTY])
def test_no_crown_is_won_from_someone_who_made_no_move(stores, way):
    referee = stores.saved.start(players_in(stores, "Ana", "Luis"), Terms(discs=1, way=way))
    referee.go_on()
    play_out(referee)
    referee.go_on()
    (seat,) = referee.match.playing
    referee.request(seat, Request.GIVE_UP)
    referee.confirm(seat)
    referee.finish()
    assert crowns(stores) == {}


@pytest.mark.parametrize(("callers", "expected"), [(1, {}), (2, {"Ana": 1, "Luis": 0})])
def test_in_call_it_a_call_makes_an_opponent_and_nobody_is_shut_out(stores, callers, expected):
    referee = stores.saved.start(players_in(stores, "Ana", "Luis"), Terms(way=Way.BID))
    referee.call(referee.match.players[0], 9)
    referee.end_calling()
    referee.tick(4)
    assert referee.phase == Phase.CALLING
    for player in referee.match.players[1:callers]:
        referee.call(player, 12)
    referee.tick(1)
    play_out(referee)
    referee.go_on()
    referee.next_round()
    match = match_json.to_match(match_json.to_fields(referee.match))
    Referee(match, referee.keeper).finish()
    assert crowns(stores) == expected


def test_a_match_that_lacked_only_its_podium_is_crowned_in_its_own_week(stores, monkeypatch):
    old = play(stores, "Ana", "Luis", finish=False)
    later = old.keeper.now() + 9 * 86_400
    monkeypatch.setattr(type(old.keeper), "now", lambda _: later)
    settle(stores).saved.start(old.match.players, Terms(), instead=old)
    assert crowns(stores) == {"Ana": 1, "Luis": 0}


def test_a_crown_waits_while_the_ranking_is_away(tmp_path, clock):
    (drive := tmp_path / "drive").mkdir()
    stores = settle(open_stores(drive / "scores.json"))
    drive.rmdir()
    play(stores, "Ana", "Luis")
    assert crowns(stores) == {"Ana": 1, "Luis": 0}
    stores.close()
    drive.mkdir()
    assert crowns(open_stores(drive / "scores.json")) == {"Ana": 1, "Luis": 0}
    assert b"winners" in (drive / "scores.json").read_bytes()


def test_crowns_follow_a_merge_a_season_a_restore_and_forgetting(stores, ranking):
    ana, _, anna, luis = (
        p.who for n in ("Ana", "Anna") for p in play(stores, n, "Luis").match.players
    )
    settle(stores).people.submit(Merge(anna, ana))
    assert crowns(stores) == {"Ana": 2, "Luis": 0}
    before = set(backups.listed(ranking))
    stores.people.submit(NewSeason(1_798_192_800))
    assert crowns(stores) == {}
    (backup,) = set(backups.listed(ranking)) - before
    play(stores, "Luis", "Ana")
    settle(stores).people.submit(Restore(lambda: backups.book_in(backup.path)))
    assert crowns(stores) == {"Ana": 2, "Luis": 1}
    stores.people.submit(Forget(luis))
    assert crowns(stores) == {"Ana": 2}


def test_an_import_brings_its_crowns_once(stores, ranking, run, tmp_path):
    play(stores, "Ana", "Luis")
    settle(stores)
    run("group", "add", "Ana", "--scores", other := tmp_path / "other.json")
    for _ in range(2):
        run("scores", "import", ranking, "--scores", other)
    assert crowns(open_stores(other)) == {"Ana": 1, "Luis": 0}


def test_a_match_that_makes_no_sense_is_named_and_a_field_of_ones_own_is_kept():
    good = {"id": "m", "finished_at": "2026-12-25T10:00:00Z", "players": ["a"], "winners": []}
    matches = [good | {"prize": "cake"}, good | {"players": 7}, "junk"]
    book, rest = book_json.to_book(ranking_json.Document([], {"group": {"matches": matches}}))
    assert rest.unread == ["group.matches[1]", "group.matches[2]"]
    assert book_json.to_document(book, rest).fields["group"]["matches"] == matches[:1]
