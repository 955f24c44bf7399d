"""A whole number as people type a very large one: 1,000,000 or 2^63 or 2**64 - 1."""

import re

_FORM = re.compile(r"(\d{1,30})(?:(?:\^|\*\*)(\d{1,2}))?(?:([-+−])(\d{1,30}))?")


def big_number(text: str) -> int | None:
    tidy = "".join(re.sub(r"[.,\s](?=\d{3})", "", text.strip()).split())
    if not (found := _FORM.fullmatch(tidy)):
        return None
    base, power, sign, offset = found.groups()
    value: int = int(base) ** int(power or 1)
    return value + int(offset or 0) * (1 if sign == "+" else -1)
