"""Which ranking a command means. One that is a shared class is kept in step with its lab."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from hanoi.cli import streams
from hanoi.people.changes import Change
from hanoi.storage.lab.folder import is_notice
from hanoi.storage.owned import owned_at, owned_classes
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking.locked_file import Update
from hanoi.storage.ranking.sync import RankingSync
from hanoi.storage.worker import Worker
from hanoi.text.message import Message, Problem, message
from hanoi.text.translator import Translator

_PATIENCE_SECONDS = 20  # with a lab's folder


def chosen_ranking(args: Namespace, tell: Callable[[Message], object] = id) -> Path:
    path = ranking_path(args.scores, tell)
    if not (owned_classes() and (owned_at(path) or is_notice(path))):
        return path
    from hanoi.storage.classes import class_meant_by  # which is slow to load

    return class_meant_by(path)


def owned_ranking(args: Namespace, tell: Callable[[Message], object] = id) -> Path:
    """For a command that reads results or makes changes."""
    if is_notice(path := chosen_ranking(args, tell)):
        raise Problem("lab.not_here", path=path)
    return path


class OpenRanking(RankingSync):
    def __init__(self, args: Namespace, tr: Translator) -> None:
        self._tr, self._told = tr, set[str]()
        super().__init__(owned_ranking(args, self._tell))
        self._in_reach = any(owned.notice for owned in owned_classes())
        self._visit_lab()

    def submit(self, *changes: Change) -> Update:
        update = super().submit(*changes)
        self._visit_lab()
        return update

    def _visit_lab(self) -> None:
        if not self._in_reach:
            return
        from hanoi.storage.lab.teacher import Lab, View

        views: list[View] = []
        (worker := Worker()).submit(lambda: views.append(Lab(self.file).look()))
        worker.close(_PATIENCE_SECONDS)
        self._in_reach = bool(views) and not views[0].away
        for notice in views[0].notices if self._in_reach else [message("lab.away")]:
            self._tell(notice)

    def _tell(self, notice: Message) -> None:
        if (words := self._tr.say(notice)) not in self._told:
            self._told.add(words)
            streams.tell(words)
