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


def swap_day_and_month(day: date) -> date:
    """Turn 3 April into 4 March, as a file read in the wrong order would. 25 April is unchanged."""
    if day.day > len(MONTH_NAMES):
        return day
    return day.replace(month=day.day, day=day.month)


def age_on(day: date, born: date) -> int:
    """Count the birthdays that someone has had by a day."""
    age = day.year - born.year
    if (day.month, day.day) < (born.month, born.day):
        age -= 1  # This year's birthday is still to come.
    return age
