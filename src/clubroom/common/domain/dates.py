"""Helpers for dates: writing one in English words, and working out an age."""

from datetime import date

# The standard library's names follow the computer's language.
MONTH_NAMES = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)


def date_in_words(day: date) -> str:
    """Write a date as `18 April 2027`, whatever the locale."""
    return f"{day.day} {MONTH_NAMES[day.month - 1].title()} {day.year}"


def month_in_words(day: date) -> str:
    """Write a date's month as `April 2027`, whatever the locale."""
    return f"{MONTH_NAMES[day.month - 1].title()} {day.year}"


def day_for_month(day: date) -> date:
    """Give the date that a file would have been read as in the other order, or else this one."""
    return day.replace(month=day.day, day=day.month) if day.day <= len(MONTH_NAMES) else day


def age_on(day: date, born: date) -> int:
    """Count the birthdays that someone has had by a day."""
    age = day.year - born.year
    if (day.month, day.day) < (born.month, born.day):
        age -= 1  # This year's birthday is still to come.
    return age
