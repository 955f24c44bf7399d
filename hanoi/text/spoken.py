"""A position, what changed in it, and code, in words for those who cannot see them."""

import re

from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import Towers
from hanoi.text.translator import Translator

# Voices pass over most signs. Each has a text, named `sign.` and the sign.
_IN_CODE = re.compile(r"""[=!<>+-]=|->|\*\*|//|[-+*/%<>=^&|~!@\\()[\]{}:;#"']|\.(?!\d)""")
_IN_PROSE = re.compile(
    r"[=!<>]=|(?<=\w )[-*<>](?= \w)|(?<=\bn)-(?=\d)|(?<=')[:()[\]=](?=')"  # n-1, expected ':'
)


def code_in_words(tr: Translator, code: str) -> str:
    return _named(tr, _IN_CODE, code)


def operators_in_words(tr: Translator, sentence: str) -> str:
    """Those of any code that it quotes, but not its own hyphens and punctuation."""
    return _named(tr, _IN_PROSE, sentence)


def _named(tr: Translator, signs: re.Pattern[str], text: str) -> str:
    return signs.sub(lambda sign: f" {tr('sign.' + sign[0])} ", text)


def towers_in_words(tr: Translator, towers: Towers) -> str:
    return " ".join(
        tr("spoken.peg", peg=peg, discs=", ".join(map(str, towers[peg])) or tr("spoken.empty"))
        for peg in towers.pegs
    )


def goal_in_words(tr: Translator, puzzle: Puzzle) -> str:
    if puzzle.home:
        return tr("spoken.home", n=puzzle.discs, home=puzzle.home)
    return tr("spoken.goal", towers=towers_in_words(tr, puzzle.goal))


def change_in_words(
    tr: Translator, before: Towers, was_held: str | None, now: Towers, held: str | None
) -> str:
    if held and (held, now) != (was_held, before):
        return tr("spoken.lifted", disc=now[held][-1], peg=held)
    landed = [(disc, peg) for peg in now.pegs for disc in now[peg] if disc not in before[peg]]
    if len(landed) > 1:
        return towers_in_words(tr, now)
    if was_held and not (held or landed):
        return tr("spoken.put_back", disc=before[was_held][-1], peg=was_held)
    return "".join(tr("spoken.dropped", disc=disc, peg=peg) for disc, peg in landed)
