"""`hanoi group`: lists the people of a ranking, and adds to them."""

from functools import partial

from hanoi.cli import output, streams
from hanoi.cli.arguments import Parser
from hanoi.cli.roster import add_roster, pupils_in
from hanoi.cli.scores_files import read_scores
from hanoi.formats import json_text
from hanoi.match.players import Entrant, numbered, shown_name
from hanoi.storage.paths import ranking_path
from hanoi.storage.ranking import edits
from hanoi.storage.ranking.sync import RankingSync
from hanoi.text.choices import checked_name, today
from hanoi.text.message import Problem
from hanoi.text.translator import Translator


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    if words and not words[0].startswith("-"):
        if words[0] != "add":
            raise Problem("usage.unknown_command", word=words[0], choices="add")
        _add(Parser("hanoi group add", tr("help.group.add"), tr), words[1:], tr)
    else:
        _list(parser, words, tr)
    return 0


def _list(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.epilog = f"  {'add':12}{tr('help.group.add')}"
    parser.add("--json", action="store_true")
    parser.add("--scores", metavar="FILE")
    args = parser.parse_args(words)
    history = read_scores(RankingSync(ranking_path(args.scores)), tr).history
    group, people = history.group, []
    table = [[tr(f"column.{name}") for name in ("name", "pupil_id", "turns", "streak")]]
    for person in group.people.values():
        record = history.of(person.entrant)
        counts = {"turns": len(record.turns), "streak": len(record.streak(today()))}
        people.append({"id": person.id, "name": person.name, "pupil_id": person.pupil_id} | counts)
        name = output.shortened(person.name, person.twin)
        pupil_id = shown_name(person.pupil_id) if person.pupil_id else ""
        table.append([name, pupil_id, *map(tr.number, counts.values())])
    if args.json:
        whole = {"name": group.name, "people": people, "tasks": []}
        output.print_data(f"{json_text.dumps(whole)}\n")
        return
    if group.name:
        print(shown_name(group.name))
    if people:
        output.print_table(table, "<<>>")
    else:
        print(tr("group.empty"))


def _add(parser: Parser, words: list[str], tr: Translator) -> None:
    parser.add("names", metavar="NAME", nargs="*", type=checked_name)
    add_roster(parser)
    parser.add("--scores", metavar="FILE")
    args = parser.parse_intermixed_args(words)
    players = [*map(Entrant, args.names), *numbered(pupils_in(args, tr)[0])]
    if not players:
        raise Problem("group.nobody")
    ranking = RankingSync(ranking_path(args.scores))
    added = ranking.edit(partial(edits.add_people, players), backup=False).changed
    for notice in ranking.repairs:
        streams.tell(tr.say(notice))
    print(tr("group.added", n=added, known=len(players) - added))
