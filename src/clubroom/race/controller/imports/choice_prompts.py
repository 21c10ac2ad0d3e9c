"""The words for each of `RaceImportChoices` that has fixed answers."""

from clubroom.common.imports.subject import ChoicePrompt

DATES = ChoicePrompt(
    "dates",
    "Dates are",
    "By default, day first unless this file or an earlier one shows otherwise.",
    {"day-first": "Day first", "month-first": "Month first", "year-first": "Year first"},
    may_be_assumed=True,
)
TIME_UNIT = ChoicePrompt(
    "time_unit",
    "Short times are in",
    "What the first number counts in a time such as 3:45 or 13512.",
    {"hours": "Hours", "minutes": "Minutes", "seconds": "Seconds", "days": "Days"},
)
DECIMAL = ChoicePrompt(
    "decimal",
    "The decimal mark is",
    "The decimal mark, which tells whether 1.000 is a thousand.",
    {"point": "A point", "comma": "A comma"},
)
MATCH = ChoicePrompt(
    "match",
    "Match runners by",
    "Which counts where a line has one runner's number and another's details.",
    {"number": "Their number", "person": "Their own details"},
    beside=("number",),
)
NAMESAKES = ChoicePrompt(
    "namesakes",
    "A name alone means",
    "Whether a line with nothing but a name to go by is the person of that name.",
    {"same": "The same person", "different": "Someone else"},
    beside=("name", "sponsor", "first_name", "last_name"),
)
GIFTS = ChoicePrompt(
    "gifts",
    "Sort of file",
    "Whether it is the club's own sheet or a giving site's. By default, its headings show.",
    {"club": "A club's sheet", "online": "A giving site's file"},
    unanswered="Club or site: automatic",
)
