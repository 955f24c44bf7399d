"""A task as an entry of the group's `tasks`."""

from hanoi.formats.result_entry import moment_text, to_moment
from hanoi.people.tasks import Task, TaskKind
from hanoi.rules.puzzle import parse_code


def to_fields(task: Task) -> dict[str, str | None]:
    code = task.puzzle.code if task.kind == TaskKind.PUZZLE else None
    return {"id": task.id, "kind": task.kind, "puzzle": code, "set_at": moment_text(task.set_at)}


def to_task(fields: object) -> Task:
    """Raises ValueError."""
    if not (isinstance(fields, dict) and fields.get("id")):
        raise ValueError(fields)
    kind, set_at = TaskKind(str(fields.get("kind"))), to_moment(fields.get("set_at"))
    task = Task.of(parse_code(str(fields.get("puzzle"))) if kind == TaskKind.PUZZLE else kind)
    if set_at is None or task.puzzle.discs > task.puzzle.rules.game_discs:
        raise ValueError(fields)
    return task._replace(id=str(fields["id"]), set_at=set_at)
