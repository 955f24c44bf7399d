"""What mypy cannot see through the table's names."""

import inspect
from typing import get_args

import pytest

from hanoi.match.referee import Phase
from hanoi.match.ways import POLICIES
from hanoi.ui import destinations as to
from hanoi.ui import routes

IN_MATCH = {
    n for table in (routes.PHASES, routes.LEVELS, *routes.WAYS.values()) for n in table.values()
}


@pytest.mark.parametrize(
    ("place", "name"), [*routes.SCENES.items(), *((to.InMatch, name) for name in sorted(IN_MATCH))]
)
def test_each_scene_takes_its_destination(place, name):
    _, *asked = inspect.signature(routes.load(name)).parameters.values()
    assert len(asked) == bool(place._fields)
    assert all(place in (get_args(one.annotation) or [one.annotation]) for one in asked)


def test_every_destination_has_a_scene():
    places = {place for place in vars(to).values() if inspect.getmodule(place) is to}
    assert places - {*routes.SCENES} == {to.InMatch, to.ListUse, to.Program, to.end_of}


@pytest.mark.parametrize("policy", POLICIES.values(), ids=POLICIES)
def test_every_phase_of_a_way_has_a_scene(policy):
    missing = {*Phase} - {*routes.PHASES, *routes.WAYS.get(policy.way, ())}
    assert missing == (set() if policy.countdown else {Phase.COUNTDOWN})
