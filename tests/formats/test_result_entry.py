import pytest
from formats.sample_turns import TURNS, entries, to_entry, to_result, turn
from support import entry

from hanoi.formats.result_entry import BadFieldError, give_ids


@pytest.mark.parametrize("kind", TURNS)
def test_every_kind_of_turn_comes_back_as_it_was(kind):
    assert to_result(to_entry(TURNS[kind])) == TURNS[kind]


def test_only_a_ranked_classic_entry_has_discs():
    level = to_entry(turn("level", "classic:AA-CC", mode="journey"))
    every = [*entries(), level]
    assert [item["id"] for item in every if "discs" in item] == ["classic", "level"]
    assert all(("puzzle" in item) != ("discs" in item) for item in every)


@pytest.mark.parametrize("field", ["puzzle", "ending", "mode"])
@pytest.mark.parametrize("value", ["other", "line:AA-AA", 3, True, [], {}])
def test_a_field_that_decides_the_table_is_never_guessed(field, value):
    with pytest.raises(BadFieldError, match=field):
        to_result(to_entry(TURNS["shuffle-a"]) | {field: value})


def test_words_and_numbers_may_be_written_another_way():
    result = TURNS["shuffle-a"]._replace(ending="helped")
    respelt = {"puzzle": result.puzzle.code.upper(), "ending": "Helped ", "mode": "SHUFFLE"}
    assert to_result(to_entry(result) | respelt | {"round": "1"}) == result


def test_a_classic_result_ranks_with_fields_of_the_users_own():
    own = {"mode": "exam", "round": "final", "move_seconds": [1]}
    assert to_result(entry("a", **own)) == to_result(entry("a"))


def test_a_made_id_tells_puzzles_apart():
    pair = [{"name": "Ana", "puzzle": code, "moves": 9} for code in ("line:AA-CC", "circle:AA-CC")]
    for item in pair:
        give_ids([item])
    assert pair[0]["id"] != pair[1]["id"]
