from hanoi.formats import records
from hanoi.storage.settings import Settings


def test_only_the_value_that_is_of_no_use_is_dropped_and_it_is_named():
    people = {key: {"id": key, "name": key, "look": ["cat", "orange"]} for key in ("ana", "bo")}
    people["bo"]["look"][1] = "puce"
    fields = {"people": people, "keys": {"hint h": 7, "left 1": "z"}, "discs": 99}
    fields["players"] = [{"who": "ana", "absent": "perhaps"}]
    settings = records.salvage(fields, Settings, unusable := [])
    assert {"people[bo].look", "keys[hint h]", "discs", "players[0].absent"} <= set(unusable)
    looks = {person.name: person.look for person in settings.people.values()}
    assert looks == {"ana": ("cat", "orange"), "bo": None}
    assert (settings.keys, settings.discs, settings.players[0].who) == ({"left 1": "z"}, 4, "ana")
