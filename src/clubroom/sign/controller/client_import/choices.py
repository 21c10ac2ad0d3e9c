"""What the user may settle about an import of clients, and the words in which they are asked."""

from dataclasses import dataclass

from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.subject import ChoicePrompt
from clubroom.sign.controller.client_import.fields import NAME_FIELDS


@dataclass(frozen=True)
class ClientImportChoices(ImportChoices):
    """The user's answers to the questions that only a client book raises."""

    ids: str | None = None  # "from-names", to make up an ID for each line that has none.
    names: str | None = None  # "replace" or "keep", where a client's ID has a stranger's details.
    namesakes: str | None = None  # A `NamesakeAnswer`.


PROMPTS = (
    ChoicePrompt(
        "ids",
        "IDs",
        "Make up an ID, such as Andreas1, for each new client who has none.",
        {"from-names": "Make up missing IDs"},
        unanswered="IDs: only the file's",
    ),
    ChoicePrompt(
        "names",
        "Another name for an ID",
        "What to do where a line has a client's ID, and none of their details.",
        {"replace": "Replaces the book's", "keep": "Is left out"},
        beside=("id",),
    ),
    ChoicePrompt(
        "namesakes",
        "A namesake is",
        "Whether a line that is like a client in the book, and lacks their ID, is that client.",
        {"same": "The same client", "different": "Another client"},
        beside=NAME_FIELDS,
    ),
)
