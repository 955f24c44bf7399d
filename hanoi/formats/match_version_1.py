"""Brings a saved match of version 1 up to version 2.

In version 1 everyone played every round in a fixed order, one at a time, each puzzle was the
player's classic tower, and moves had no times.
"""

from typing import Any

from hanoi.formats.json_text import whole_number
from hanoi.match.choice import Choice
from hanoi.match.players import MAX_GAME_DISCS
from hanoi.rules.puzzle import Puzzle

_ANY_ID = 1 << 40


def from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    players, rounds, closed = fields["players"], fields["rounds"], fields["closed"]
    by_id = {whole_number(player["id"], 0, _ANY_ID): player for player in players}

    def played_by(player: dict[str, Any], discs: object) -> dict[str, Any]:
        tower = Puzzle.tower(whole_number(discs, 1, MAX_GAME_DISCS))
        return {"player": {**player, "discs": discs}, "puzzle": tower.code}

    def outcome(old: dict[str, Any]) -> dict[str, Any]:
        return {**old, **played_by(by_id[whole_number(old["player"], 0, _ANY_ID)], old["discs"])}

    seated = players[(len(rounds) - 1 + len(rounds[-1]) - closed) % len(players)]
    seat = {**fields["turn"], **played_by(seated, seated["discs"]), "closed": closed, "moments": []}
    return {
        **fields,
        "choice": Choice().text,
        "time_limit": None,
        "side_by_side": False,
        "rounds": [[outcome(old) for old in done] for done in rounds],
        "skipped": [],
        "finished": False,
        "seats": [seat],
    }
