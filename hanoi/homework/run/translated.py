"""Judges a program in another language by its translation, and speaks of the pupil's own lines."""

import re
from collections.abc import Callable

from hanoi.homework.assignment import Assignment
from hanoi.homework.run.attempt import Finding, stopped
from hanoi.homework.run.program import Program
from hanoi.homework.run.sandbox import Fault
from hanoi.homework.translate.translation import Translation, Unsupported, translate
from hanoi.homework.verdict import Cause, Score
from hanoi.text.message import Message, message


def try_translated(
    source: str, language: str, asked: Assignment, judge: Callable[[str], Finding]
) -> Finding:
    """Raises SyntaxError, for the pupil's own text."""
    try:
        translation = translate(source, language)
    except Unsupported as gap:
        return _at_gap(gap, asked)
    try:
        Program(translation.python)
    except SyntaxError as refusal:  # too deep for Python, say
        return stopped(Fault(Cause.UNSUPPORTED, line=translation.line_of(refusal.lineno)), asked)
    found = _in_own_words(judge(translation.python), translation)
    # With no mend to prove the fault, it may lie in what was not understood.
    is_unproven = found.score in (Score.WRONG, Score.TYPED_OUT) or not (
        found.has_moves or found.verdict.cause
    )
    if translation.gaps and is_unproven:
        return _at_gap(translation.gaps[0], asked)
    for line, error in sorted(translation.errors)[:1]:
        if not (found.has_moves or found.verdict.cause == Cause.CRASHED):
            return stopped(Fault(Cause.CRASHED, error, line), asked)
        if found.error.startswith("NameError") and not found.passes:
            found = found.blaming(Cause.CRASHED)._replace(source_line=line, error=error)
        # JavaScript has no compiler to refuse what never runs.
        if found.passes and not found.error and language != "javascript":
            why = message("run.outer_error", why=found.verdict.detail, line=str(line))
            found = found.saying(why)._replace(error=error, score=Score.FLAWED)
    return found


def _at_gap(gap: Unsupported, asked: Assignment) -> Finding:
    return stopped(Fault(Cause.UNSUPPORTED, str(gap), gap.line), asked)


def _in_own_words(found: Finding, translation: Translation) -> Finding:
    line = found.source_line if translation.line_of(found.source_line) else None
    culprits, mended = translation.mend(line, found.culprits, found.mended) if line else ((), "")
    error = re.sub("^(Assertion|NotImplemented)Error: |^RecursionError.*", "", found.error)
    return found.saying(_own_message(found.verdict.detail, translation))._replace(
        source_line=translation.line_of(line),
        culprits=culprits,
        mended=mended,
        pegs=tuple(map(translation.own_name, found.pegs)),
        error=translation.in_own_words(error),
    )


def _own_message(said: Message, translation: Translation) -> Message:
    fields = dict(said.fields)
    if said.key in ("run.outer_error", "run.own_call"):
        fields["line"] = str(translation.line_of(int(str(fields["line"]).replace("None", "0"))))
    elif said.key == "run.two_functions":
        fields = {key: translation.own_name(str(name)) for key, name in fields.items()}
    return message(said.key, **fields)
