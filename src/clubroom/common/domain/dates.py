"""Writing a date in English words."""

from datetime import date

# Those of the standard library follow the computer's language.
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
