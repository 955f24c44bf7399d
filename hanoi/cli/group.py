"""`hanoi group`: the people of a ranking, their tasks and their marks."""

import time
from pathlib import Path

from hanoi.cli import output, streams
from hanoi.cli.arguments import Parser, number_in, one_of, playable_discs
from hanoi.cli.ranking_access import OpenRanking
from hanoi.cli.roster import add_roster, pupils_in
from hanoi.cli.scores_files import read_scores
from hanoi.formats import json_text, task_json
from hanoi.formats.mark_sheets import mark_sheets
from hanoi.homework.work import columns_of
from hanoi.match.choice import Choice
from hanoi.match.deals import Dice
from hanoi.match.own_size import reach
from hanoi.match.players import MAX_GAME_DISCS, Age, shown_name
from hanoi.people.book import Book
from hanoi.people.changes import Change, SetAges, TakeIn
from hanoi.people.class_changes import Enrol, SetTask
from hanoi.people.marks import Mark
from hanoi.people.tasks import Task, TaskKind
from hanoi.people.who import Name, Person
from hanoi.storage import paths, tables
from hanoi.storage.homework import homework_in
from hanoi.storage.lab.teacher import Lab
from hanoi.storage.people import ages_known_here, new_id
from hanoi.storage.ranking.sync import RankingSync
from hanoi.text.choices import checked_name, playable_choice, today
from hanoi.text.message import Problem
from hanoi.text.tasks import task_title
from hanoi.text.translator import Translator

_DISCS = 4


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    if words and not words[0].startswith("-"):
        name, *words = words
        parser = parser.inner(name, _COMMANDS)
        _COMMANDS[name](parser, words, tr)
    else:
        _list(parser, words, tr)
    return 0


def _list(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.epilog = "\n".join(f"  {name:12}{tr(f'help.group.{name}')}" for name in _COMMANDS)
    parser.add("--json", action="store_true")
    parser.add("--scores", metavar="FILE")
    args = parser.parse_args(words)
    scores = read_scores(ranking := OpenRanking(args, tr), tr)
    book, people = scores.book, []
    ages = ages_known_here(book, ranking.path)
    table = [[tr(f"column.{name}") for name in ("name", "pupil_id", "turns", "streak")]]
    for person in book.people.values():
        record = scores.history.of(person.id)
        counts = {"turns": len(record.turns), "streak": len(record.streak(today()))}
        age = person.age or ages.get(person.id, Age.ADULT)
        own = {"id": person.id, "name": person.name, "pupil_id": person.pupil_id}
        people.append(own | counts | {"age": age, "reach": reach(age, record.turns)})
        name = output.shortened(person.name, person.twin)
        pupil_id = shown_name(person.pupil_id) if person.pupil_id else ""
        table.append([name, pupil_id, *map(tr.number, counts.values())])
    if args.json:
        tasks = [task_json.to_fields(task) for task in book.tasks]
        whole = {"name": book.name, "people": people, "tasks": tasks}
        output.print_data(f"{json_text.dumps(whole)}\n")
        return
    if book.name:
        print(shown_name(book.name))
    if people:
        output.print_table(table, "<<>>")
    else:
        print(tr("group.empty"))


def _add(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("names", metavar="NAME", nargs="*", type=checked_name)
    parser.add("--age", metavar="|".join(Age), type=one_of("--age", tuple(Age)))
    add_roster(parser)
    args = parser.parse_intermixed_args(words)
    named, pupils = [Name(name) for name in args.names], pupils_in(args, tr)[0]
    if not (named or pupils):
        raise Problem("group.nobody")
    ranking = OpenRanking(args, tr)
    changes: list[Change] = [TakeIn([Book(Person(new_id(), *name)) for name in named])]
    if pupils or ranking.draft().has_list:
        lists = [*([name] for name in named), pupils]  # only a list can hold two of one name
        changes = [Enrol(listed, new_id()) for listed in lists]
    if args.age:
        changes.append(SetAges([*named, *pupils], Age(args.age)))
    added = _submit(ranking, changes, tr)
    print(tr("group.added", n=added, known=len(named) + len(pupils) - added))


def _task(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("--puzzle", "task", metavar="P", type=_task_choice, default=Choice())
    parser.add("--discs", metavar="N", type=number_in("--discs", 1, MAX_GAME_DISCS))
    args = parser.parse_args(words)
    if isinstance(what := args.puzzle, Choice):
        what = what.deal(playable_discs(args, what, _DISCS), Dice.from_text(new_id()))
    elif args.discs:
        raise Problem("usage.either", one="--discs", other=f"--puzzle {what}")
    _submit(OpenRanking(args, tr), [SetTask(task := Task.of(what), new_id(), int(time.time()))], tr)
    print(tr("task.set", task=task_title(tr, task)))


def _task_choice(text: str) -> Choice | TaskKind:
    own = text.lower() in (TaskKind.FUNCTION, TaskKind.EXPLORE)
    return TaskKind(text.lower()) if own else playable_choice(text)


def _marks(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("file", "export_file", metavar="FILE", nargs="?")
    parser.add("--json", action="store_true")
    args = parser.parse_args(words)
    if args.json and args.file == "-":
        raise Problem("usage.either", one="--json", other="-")
    ranking = OpenRanking(args, tr)
    scores = read_scores(ranking, tr)
    marked = paths.homework_path(scores.book.id, paths.private_folders(ranking.path)[0])
    book, columns = scores.marks, columns_of(homework_in(marked), scores.book)
    homework = [column.marks(tr) for column in columns]
    sheet = mark_sheets(book, tr, homework)[tr("marks.sheet")]
    if args.file == "-":
        output.write_table("-", sheet, tr)
    elif args.file:
        for notice in tables.save_marks(Path(args.file), book, homework, ranking.path, tr):
            streams.tell(tr.say(notice))
    if args.json:
        rows = [
            {"name": pupil.name, "pupil_id": pupil.pupil_id, "marks": [*map(_mark_fields, row)]}
            for pupil, row in zip(book.pupils, book.rows, strict=True)
        ]
        output.print_data(f"{json_text.dumps(rows)}\n")
    elif not args.file:
        table = [["" if cell is None else shown_name(str(cell)) for cell in row] for row in sheet]
        output.print_table(table, "<".ljust(len(table[0]), ">"))


def _share(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("folder", "lab_folder", metavar="FOLDER", type=Path)
    args = parser.parse_args(words)
    ranking, place = OpenRanking(args, tr), args.folder.expanduser().absolute()
    if not ranking.draft().is_class:
        raise Problem("lab.no_class", path=ranking.path)
    ranking.submit()
    old, new = (lab := Lab(ranking.file)).share(place)
    output.print_data(f"{new.notice}\n")
    for notice in lab.look().notices:
        streams.tell(tr.say(notice))
    try:
        lab.leave(old)
    except Problem as problem:
        streams.tell(tr.say(problem.message))


def _mark_fields(mark: Mark) -> dict[str, object]:
    return {"state": mark.state, "stars": mark.stars, "moves": mark.moves, "tries": len(mark.tries)}


def _submit(ranking: RankingSync, changes: list[Change], tr: Translator) -> int:
    """Returns how many people were new."""
    before, after, *_ = ranking.submit(*changes)
    for notice in ranking.repairs:
        streams.tell(tr.say(notice))
    return len(after.people) - len(before.people)


_COMMANDS = {"add": _add, "task": _task, "marks": _marks, "share": _share}
