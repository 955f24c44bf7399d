"""What is asked before a change to the book, and said after it, in a window or a terminal."""

from typing import NamedTuple

from hanoi.match.players import shown_name
from hanoi.people.book import Book
from hanoi.people.changes import Change, Forget, Hide, Merge, NewSeason, RemoveTurn, Rename, Restore
from hanoi.people.class_changes import RemoveTask
from hanoi.text.message import Message, message
from hanoi.text.tasks import task_title
from hanoi.text.translator import Translator


class Wording(NamedTuple):
    action: str
    question: str
    note: str = "edit.backup_note"
    done: Message | None = None
    to_type: str = ""  # as the answer, where a few clicks must not be enough


def hiding(book: Book) -> str:
    return "leaver" if book.has_list else "hide"


def wording(change: Change, book: Book, tr: Translator) -> Wording:
    """Of one that needs a question. Raises KeyError if its turn or task has gone."""
    match change:
        case Rename(who, name) if other := book.namesake(who, name):
            return wording(Merge(who, other.id), book, tr)
        case Rename(who, new):
            old, turns = shown_name(book.label(who)), len(book.turns_of(who))
            question = tr("edit.ask_rename", old=old, new=new, n=turns)
            return Wording("rename", question, done=message("people.renamed", old=old, new=new))
        case Merge(double, into):
            old, new = book.label(double), book.label(into)
            question = tr("ask.merge", old=old, new=new, n=len(book.turns_of(double)))
            return Wording("merge", question, done=message("people.renamed", old=old, new=new))
        case Hide(who):
            return Wording(hiding(book), tr(f"ask.{hiding(book)}", name=book.label(who)))
        case Forget(who):
            question = tr("ask.forget", name=book.label(who), n=len(book.turns_of(who)))
            done = message("people.forgotten", name=book.label(who))
            question += f" {tr('ask.forget.homework')}" * book.is_class
            return Wording("forget", question, "ask.forget.note", done, to_type=book.label(who))
        case RemoveTurn(key):
            entry = book.entries[key]
            name, moves = shown_name(book.label(entry.who)), entry.stored.get("moves")
            question = tr("edit.ask_remove", name=name, moves=shown_name(str(moves)))
            return Wording("remove", question)
        case NewSeason():
            return Wording("new_season", tr("edit.ask_season"))
        case Restore(_, when):
            question = tr("ask.restore", when=when)
            return Wording("restore", question, "ask.restore.note", message("restore.done"))
        case RemoveTask(key):
            task = {task.id: task for task in book.tasks}[key]
            return Wording("remove_task", tr("task.ask_remove", task=task_title(tr, task)))
    raise LookupError(change)
