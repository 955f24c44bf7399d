"""What a task is called, and a pupil who is not counted in it."""

from collections import Counter
from collections.abc import Sequence

from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Person
from hanoi.rules.variants import CLASSIC
from hanoi.text.translator import Translator


def task_title(tr: Translator, task: Task) -> str:
    if task.kind != TaskKind.PUZZLE:
        return tr(f"puzzle.{task.kind}")
    return tr("puzzle.sized", kind=short_title(tr, task), n=task.puzzle.discs)


def short_title(tr: Translator, task: Task) -> str:
    if task.kind != TaskKind.PUZZLE:
        return tr(f"task.short.{task.kind}")
    scrambled = task.puzzle.rules == CLASSIC and not task.puzzle.is_plain_tower
    return tr("puzzle.shuffle" if scrambled else f"puzzle.{task.puzzle.rules.name}")


def short_names(pupils: Sequence[Person]) -> list[str]:
    """Their first names, where those tell them apart."""
    firsts = [pupil.name.partition(" ")[0] for pupil in pupils]
    counts = Counter(firsts)
    return [name if counts[name] == 1 else p.label for name, p in zip(firsts, pupils, strict=True)]


def why_absent(tr: Translator, pupil: Person) -> str:
    return tr("desk.left" if pupil.hidden else "desk.unlisted")
