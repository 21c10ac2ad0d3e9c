"""The words for each choice that settles how to read an ambiguous file."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class ChoicePrompt(NamedTuple):
    """The words in which one of an import's choices is put to the user.

    `question` is its caption in the window, and `advice` its option's help in the terminal.
    `answers` gives the window's words for each value that the choice can take.
    """

    question: str
    advice: str
    answers: Mapping[str, str]


# By the name that the choice has in `ImportChoices`.
CHOICE_PROMPTS = MappingProxyType(
    {
        "headings": ChoicePrompt(
            "Headings",
            "Whether the file has a row of headings. By default, its first rows show.",
            {"yes": "It has headings", "no": "It has no headings"},
        ),
        "dates": ChoicePrompt(
            "Dates are",
            "By default, day first unless the file shows otherwise.",
            {"day-first": "Day first", "month-first": "Month first", "year-first": "Year first"},
        ),
        "time_unit": ChoicePrompt(
            "Short times are in",
            "What the first number counts in a time such as 3:45 or 13512.",
            {"hours": "Hours", "minutes": "Minutes", "seconds": "Seconds", "days": "Days"},
        ),
        "decimal": ChoicePrompt(
            "The decimal mark is",
            "The decimal mark, which tells whether 1.000 is a thousand.",
            {"point": "A point", "comma": "A comma"},
        ),
        "match": ChoicePrompt(
            "Match runners by",
            "Which counts where a line has one runner's number and another's details.",
            {"number": "Their number", "person": "Their own details"},
        ),
        "namesakes": ChoicePrompt(
            "A name alone means",
            "Whether a line with nothing but a name to go by is the person of that name.",
            {"same": "The same person", "different": "Someone else"},
        ),
        "gifts": ChoicePrompt(
            "Sort of file",
            "Whether it is the club's own sheet or a giving site's. By default, its headings show.",
            {"club": "A club's sheet", "online": "A giving site's file"},
        ),
    }
)
