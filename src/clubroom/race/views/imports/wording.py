"""The import dialog's captions, and its account of what is wrong with a file."""

from collections import defaultdict
from collections.abc import Sequence

from clubroom.common.domain.text import listed
from clubroom.race.controller.imports.report import FaultyLine
from clubroom.race.views.imports.choice_prompts import CHOICE_PROMPTS

# The choices that every type of import has.
_GENERAL_CAPTIONS = {
    "event": "Lines with no event go",
    "sheet": "Sheet",
    "encoding": "Encoding",
    "columns": "Read as",
}


def caption_of(choice: str) -> str:
    """Return the dialog's caption for a choice, which is named as in `ImportChoices`."""
    if choice in _GENERAL_CAPTIONS:
        return _GENERAL_CAPTIONS[choice]
    return CHOICE_PROMPTS[choice].question


def with_where_to_settle(message: str, choices: Sequence[str]) -> str:
    """Follow a message with the captions of any choices that would settle the matter."""
    if not choices:
        return message
    captions = [f"“{caption_of(choice)}”" for choice in dict.fromkeys(choices)]
    return f"{message} Or settle it under {listed(captions)}."


def describe_faults(faults: Sequence[FaultyLine]) -> list[str]:
    """Describe each distinct fault once, with all the lines that have it, and the rarest first.

    So one fault on three hundred lines does not bury the others.
    """
    lines_by_message: dict[str, list[int]] = defaultdict(list)
    for fault in faults:
        lines_by_message[with_where_to_settle(fault.message, fault.choices)].append(fault.line)

    descriptions = []
    for message in sorted(lines_by_message, key=lambda text: len(lines_by_message[text])):
        lines = lines_by_message[message]
        noun = "Lines" if len(lines) > 1 else "Line"
        descriptions.append(f"{noun} {listed(lines)}: {message}")
    return descriptions
