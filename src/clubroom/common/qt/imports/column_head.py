"""The controls above one column of the import's preview."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import UnknownValueError
from clubroom.common.domain.text import printable, quoted, shortened
from clubroom.common.imports.subject import ChoicePrompt
from clubroom.common.parsing.forms import FormField, read_form
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.layout import column, group
from clubroom.common.qt.widgets import Label

_MOST_QUESTIONS = 2
_SPACING = 3
_LONGEST_VALUE = 28
# No meaning can be either of these, and "" already stands for a blank.
_NOT_ANSWERED = "\n"
_TO_BE_TYPED = "\t"


class ColumnHead(QWidget):
    """A chooser of the field that a column fills, with each open question about it underneath.

    A question stays once it is answered, so that the answer can be changed.
    """

    field_chosen = Signal(str)
    choice_made = Signal(str, str)  # The name of one of the `ImportChoices`, and its value.
    meaning_given = Signal(str, str)  # A value, and what it means.

    def __init__(self, title: str, fields: Mapping[str, str], meaning_advice: str) -> None:
        super().__init__()
        self._meaning_advice = meaning_advice
        self._chooser = ChoiceInput(fields, f"Read {title} as")
        self._chooser.currentIndexChanged.connect(lambda _: self.field_chosen.emit(self.field))
        self._questions: dict[str, QWidget] = {}
        self._unanswered: set[str] = set()
        self._column = column(self._chooser, None, spacing=_SPACING)
        self._column.setContentsMargins(_SPACING, _SPACING, _SPACING, _SPACING)
        self._field_asked_about = ""
        self.setLayout(self._column)

    @property
    def field(self) -> str:
        return self._chooser.typed()

    def show_field(self, field: str) -> None:
        """Show the field that the column now fills, and drop any questions about another."""
        with QSignalBlocker(self._chooser):
            self._chooser.fill(field)
        if field != self._field_asked_about:
            for question in self._questions.values():
                question.hide()
                question.deleteLater()
            self._questions.clear()
            self._unanswered.clear()
        self._field_asked_about = field

    def ask_choice(self, prompt: ChoicePrompt, answer: str | None) -> None:
        """Offer one of the `ImportChoices`, such as the order of the dates in this column."""
        if prompt.question not in self._questions:
            options = {words: value for value, words in prompt.answers.items()}
            chooser = ChoiceInput({"Automatic": "", **options})
            chooser.fill(answer or "")
            chooser.currentIndexChanged.connect(
                lambda _: self.choice_made.emit(prompt.choice, chooser.typed())
            )
            self._add_question(prompt.question, chooser)

    def ask_meaning(self, unknown: UnknownValueError) -> None:
        """Ask what a value means, unless several such questions await an answer already."""
        caption = f"{quoted(shortened(unknown.text, _LONGEST_VALUE))} means"
        if unknown.text in self._questions or len(self._unanswered) >= _MOST_QUESTIONS:
            return
        answers = {printable(shortened(answer)): answer for answer in unknown.answers}
        chooser = ChoiceInput(
            {"Choose…": _NOT_ANSWERED, **answers, "Nothing": "", "Other…": _TO_BE_TYPED}
        )
        chooser.fill(_NOT_ANSWERED)

        def answer() -> None:
            meaning = chooser.typed()
            if meaning == _TO_BE_TYPED:
                meaning = self._ask_to_type(caption, chooser)
            if meaning != _NOT_ANSWERED:
                self._unanswered.discard(unknown.text)
                self.meaning_given.emit(unknown.text, meaning)

        chooser.currentIndexChanged.connect(answer)
        self._unanswered.add(unknown.text)
        self._add_question(caption, chooser, unknown.text)

    def _ask_to_type(self, caption: str, chooser: ChoiceInput) -> str:
        """Ask for a meaning that is not on offer, and add it to those."""
        fields = [FormField("meaning", "Meaning", is_required=True)]
        meaning: str | None = ask_form(
            self,
            caption,
            Form(fields, ["meaning"]),
            lambda typed: read_form(fields, typed)["meaning"],
            "OK",
            advice=self._meaning_advice,
        )
        with QSignalBlocker(chooser):
            if meaning:
                chooser.insertItem(1, shortened(meaning), meaning)
            chooser.fill(meaning or _NOT_ANSWERED)
        return meaning or _NOT_ANSWERED

    def _add_question(self, caption: str, chooser: ChoiceInput, key: str = "") -> None:
        chooser.setAccessibleName(caption)
        question = group(column(Label(caption, "caption"), chooser, spacing=0))
        self._questions[key or caption] = question
        self._column.insertWidget(self._column.count() - 1, question)
        question.show()
