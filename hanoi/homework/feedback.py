"""What a pupil is told: the mark, what to mend, and their own work. It names nobody else."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise
from typing import NamedTuple

from hanoi.formats.page import page, tag
from hanoi.homework.verdict import Grade, Verdict
from hanoi.homework.work import Work
from hanoi.printable import printable
from hanoi.text.translator import Translator

# What fits on one sheet.
_CODE_LINES, _OUTPUT_LINES, _COLUMNS = 28, 8, 200
_STYLE = """
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { margin: 0 } h1, p { overflow-wrap: anywhere }
.mark { float: right; margin-left: 4mm; padding: 1mm 4mm; border: .5mm solid; border-radius: 5mm }
.mark { font-weight: bold } .comment { padding-left: 3mm; border-left: 1mm solid; font-size: 13pt }
.advice { padding: 3mm 4mm; background: #fff3d6; border-radius: 2mm; font-size: 13pt }
pre { margin: 0; padding: 2mm 0; background: #f6f2e9; border-radius: 2mm; font-size: 9pt }
pre > span { display: block; overflow: hidden; padding: 0 2mm; line-height: 4.4mm }
pre i { display: inline-block; width: 9mm; font-style: normal; color: #666 }
pre .lit { background: #ffe8b0; outline: .4mm solid #a0121c; font-weight: bold }
u { color: #a0121c; text-decoration-thickness: .5mm } .error { font-family: monospace }
"""


class Sheet(NamedTuple):
    name: str
    work: Work


def feedback(tr: Translator, sheets: Iterable[Sheet], *, marks: bool = True) -> str:
    """A page to print."""
    return page(tr, _STYLE, ("\n".join(_sheet(tr, *sheet, marks=marks)) for sheet in sheets))


def mark_text(tr: Translator, work: Work) -> str:
    return "" if work.mark is None else f"{tr.decimal(work.mark)} / {work.out_of}"


def remarks(tr: Translator, work: Work) -> dict[str, str]:
    """By their kinds. Her full marks wave the faults away, and any mark of hers the doubts."""
    said = {"comment": work.comment}
    is_settled = work.own_mark is not None and work.verdict == Grade.UNREADABLE and not work.error
    if work.file and work.own_mark != work.out_of and not is_settled:
        replayed = None if work.verdict.passes else work.replayed()
        wrong = first_wrong_move(tr, replayed[0]) if replayed else ""
        said |= {"verdict": f"{work.said(tr)} {wrong}", "error": work.error}
        said |= {"line": faulty_line(tr, work.code, work.source_line)}
        said |= {"advice": tr.say(work.advice) if work.advice else ""}
    return {kind: printable(text).strip() for kind, text in said.items() if text.strip()}


def faulty_line(tr: Translator, code: str, number: int | None) -> str:
    lines = code.split("\n")[number - 1 : number] if number else []
    return "".join(tr("work.line", line=str(number), code=line.strip()[:200]) for line in lines)


def _excerpt(text: str, line: int | None, most: int) -> list[tuple[int, str]]:
    """Numbered lines, with that one among them and more before it than after."""
    lines = text.rstrip().split("\n")
    first = max(0, min((line or 0) - most * 2 // 3 - 1, len(lines) - most))
    return list(enumerate(lines, 1))[first : first + most]


def first_wrong_move(tr: Translator, verdict: Verdict) -> str:
    """In the pupil's own names for the pegs."""
    if not verdict.expected:
        return ""
    move = verdict.in_own_words(verdict.expected)
    return tr("work.first_wrong", k=verdict.first_wrong_move, move=move)


def _sheet(tr: Translator, name: str, work: Work, *, marks: bool) -> Iterator[str]:
    if marks and work.mark is not None:
        yield tag('p class="mark"', mark_text(tr, work))
    yield tag("h1", printable(name))
    said = remarks(tr, work)
    yield from (tag(f'p class="{kind}"', text) for kind, text in said.items() if kind != "line")
    if work.code:
        yield tag("h2", tr("work.your_code"))
        line = work.source_line if "line" in said else None
        yield _listing(work.code, line, _CODE_LINES, work.culprits)
    if work.output.strip():
        yield tag("h2", tr("work.your_output" if work.code else "work.your_file"))
        replayed = "verdict" in said and work.replayed()
        line = replayed[0].first_wrong_line or replayed[0].line if replayed else None
        yield _listing(work.output, line, _OUTPUT_LINES if work.code else _CODE_LINES)


def _listing(
    text: str, lit: int | None, most: int, culprits: tuple[tuple[int, int], ...] = ()
) -> str:
    rows = []
    for number, line in _excerpt(text, lit, most):
        cuts = [0, *(end for span in sorted(culprits) for end in span if number == lit), _COLUMNS]
        pieces = (printable(line[a:b].replace("\t", "    ")) for a, b in pairwise(cuts))
        shown = "".join(tag("u", p) if n % 2 else escape(p) for n, p in enumerate(pieces))
        rows.append(f'<span class="{"lit" * (number == lit)}"><i>{number}</i>{shown}</span>')
    more = "<span><i>…</i></span>" * (len(rows) <= text.rstrip().count("\n"))
    return f"<pre>{''.join(rows)}{more}</pre>"
