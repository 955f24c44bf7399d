"""Dates as people say them."""

from datetime import date

from hanoi.text.translator import Translator

_DAYS_COUNTED = 7


def friendly_date(tr: Translator, moment: float | None, today: date) -> str:
    if moment is None:
        return ""
    day = date.fromtimestamp(moment)
    ago = (today - day).days
    if 0 <= ago < _DAYS_COUNTED:
        return tr("date.ago", n=ago) if ago else tr("date.today")
    if day.year == today.year:
        return day_and_month(tr, day)
    return tr("date.with_year", day=day.day, month=_month(tr, day)[:3], year=str(day.year))


def day_and_month(tr: Translator, day: date) -> str:
    return tr("date.day", day=day.day, month=_month(tr, day))


def _month(tr: Translator, day: date) -> str:
    return tr("date.months").split()[day.month - 1]
