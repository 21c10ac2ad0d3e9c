"""What an application says about one sort of import, for the shared steps, dialog and command."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Vocabulary(NamedTuple):
    """The fields and the words by which one sort of list is told from its titles and totals.

    Each list of words is a regular expression, such as "clients?|customers?", in any case.
    """

    # What one row is about, as in "Check that it is a person".
    record_noun: str
    # The fields that hold a name, or a part of one.
    name_fields: Sequence[str]
    # The field that tells one record from all the others.
    key_field: str
    # Words that add nothing to the start of a heading, as in "Customer's phone".
    owner_words: str
    # Words that show a first row to hold headings, and not someone's name.
    heading_words: str
    # Words that titles are made of, and names are not.
    title_words: str
    # Words that may follow "Total".
    total_words: str
    # Words in a title that suggest that the rows under it are not wanted.
    doubtful_title_words: str
    # Other fields that show a row to be about someone.
    identifying_fields: Sequence[str] = ()
    # What a row may fill, and still be a place for nobody.
    slot_fields: Sequence[str] = ()


class ChoicePrompt(NamedTuple):
    """The words in which one of an import's choices is put to the user, and where.

    A prompt that has `unanswered` is about the whole file, and is always on offer in the dialog.
    Any other is put above a column, once a fault calls for it.
    """

    choice: str  # Its name in the import's choices.
    question: str  # Its caption in the window.
    advice: str  # Its option's help in the terminal.
    answers: Mapping[str, str]  # The window's words for each value that it can take.
    unanswered: str = ""  # The window's words for leaving it open.
    beside: Sequence[str] = ()  # The fields above which to ask it, from the likeliest.
    may_be_assumed: bool = False  # If so, it is put even without a fault.


HEADINGS_PROMPT = ChoicePrompt(
    "headings",
    "Headings",
    "Whether the file has a row of headings. By default, its first rows show.",
    {"yes": "It has headings", "no": "It has no headings"},
    unanswered="Headings: automatic",
)


class WayToKeep(NamedTuple):
    """A use for any number of columns that fill no field, and are kept under their own headings."""

    name: str  # What stands in a layout, in place of a field's name.
    caption: str  # Such as "Keep".
    noun: str  # Such as "a kept column".


class ImportSubject(NamedTuple):
    """The description of one sort of import, which needs no file and no database."""

    name: str  # What is imported, such as "clients".
    field_names: Sequence[str]
    vocabulary: Vocabulary
    prompts: Sequence[ChoicePrompt]  # Of its own choices, besides those that every import has.
    meaning_example: str  # Of a value and what it means, as the command takes them.
    meaning_advice: str  # For someone who is about to type what a value means.
    undo_advice: str  # On what to do if the import was a mistake.
    ways_to_keep: Sequence[WayToKeep] = ()  # The first is the usual one.

    @property
    def kept_names(self) -> list[str]:
        """What may stand in a layout for a column that is kept."""
        return [way.name for way in self.ways_to_keep]

    def prompt_for(self, choice: str) -> ChoicePrompt | None:
        """Find the prompt of one of its own choices, or of that about headings.

        A reader that several imports share may name a choice that this one does not offer.
        """
        prompts = (HEADINGS_PROMPT, *self.prompts)
        return next((each for each in prompts if each.choice == choice), None)
