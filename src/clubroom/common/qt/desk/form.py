"""Forms that flag a problem beside its field and keep what was typed, and dialogs for them."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QSizePolicy, QWidget

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.held_keys import held_key_guard
from clubroom.common.qt.layout import SNUG, column, group, row, scroll_to
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel, restyle

Result = TypeVar("Result")

_NO_INPUTS: Mapping[str, FormInput] = MappingProxyType({})
# In pixels, between an input and its caption or its problem.
_CAPTION_SPACING = 2
_DIALOG_WIDTH_EMS = 28


class Form(QWidget):
    """Rows of labelled inputs, which show each problem beside the field that has it.

    Each of the `rows` is its fields' names, with spaces between. A name may have a share of the
    row's width after a colon: in `"name:3 number"` the name is three times as wide as the number.
    A field gets a line of text, with a calendar if it is a date, unless `inputs` gives it
    something else. Enter submits.
    """

    edited = Signal()
    submitted = Signal()

    def __init__(
        self,
        fields: Sequence[FormField],
        rows: Sequence[str],
        inputs: Mapping[str, FormInput] = _NO_INPUTS,
    ) -> None:
        super().__init__()
        self._field_by_name = {field.name: field for field in fields}
        self._special_inputs = inputs
        self._inputs: dict[str, FormInput] = {}
        self._problem_labels: dict[str, Paragraph] = {}
        self._row_layouts: dict[str, QBoxLayout] = {}
        self._starting_field: str | None = None
        self._notice = WarningLabel()
        self._rows = [self._build_row(names) for names in rows]
        self._column = column(*self._rows, self._notice, spacing=SNUG)
        self.setLayout(self._column)

    @property
    def typed(self) -> dict[str, str]:
        """The text in each field, by the field's name."""
        return {name: form_input.typed() for name, form_input in self._inputs.items()}

    def fill(self, typed: FormData) -> None:
        """Put this text in the fields, empty those that it does not name, and clear any flags."""
        for name, form_input in self._inputs.items():
            form_input.fill(typed.get(name, ""))
        self.flag(None)

    def start_at(self, name: str) -> None:
        """Have typing start in this field and not the first, as when that is filled in already."""
        self._starting_field = name

    def focus(self, name: str | None = None) -> None:
        """Put the focus in the named field, or else where typing starts, and scroll to it."""
        widget = self._widget(name or self._starting_field or next(iter(self._inputs)))
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        QTimer.singleShot(0, widget, lambda: scroll_to(widget))  # Once the layout has settled.

    def focus_afresh(self, name: str) -> None:
        """Put the focus in a field, so that typing replaces what is there."""
        self.focus(name)
        # Taking the focus selects nothing in an inactive window, as just after a progress dialog.
        if isinstance(widget := self._widget(name), LineInput):
            widget.selectAll()

    def show_row_of(self, name: str, is_shown: bool) -> None:
        """Show or hide the row that has a field. A hidden field keeps what it holds."""
        for form_row in self._rows:
            if form_row.isAncestorOf(self._widget(name)):
                form_row.setVisible(is_shown)

    def add_to_last_row(self, button: QWidget) -> None:
        """Put a button at the end of the last row of fields."""
        self.add_to_row_of(next(reversed(self._inputs)), button)

    def add_to_row_of(self, name: str, button: QWidget) -> None:
        """Put a button at the end of the row that has a field."""
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._row_layouts[name].addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)

    def add_below(self, *widgets: QWidget) -> None:
        """Put widgets at the foot of the form."""
        for widget in widgets:
            self._column.addWidget(widget)

    def attempt(
        self, use_case: Callable[[FormData], Result], doing: str = "Saving…"
    ) -> Result | None:
        """Give what was typed to a use case, off the interface thread, and return its result.

        If the use case refuses, flag the reason and return None.
        """
        typed = self.typed
        try:
            result = run_in_background(self, doing, lambda _: use_case(typed))
        except ClubroomError as error:
            self.flag(error)
            return None
        self.flag(None)
        return result

    def flag(self, error: ClubroomError | None) -> None:
        """Show an error's problems beside their fields, and go to the first. None clears them.

        Whatever belongs to no field of this form is shown at its foot.
        """
        problems = dict(error.problems) if isinstance(error, FormError) else {}
        for name in self._inputs:
            self._show_problem(name, problems.get(name, ""))
        flagged = [name for name in self._inputs if name in problems]
        if not flagged:
            self._notice.warn(str(error) if error else None)
            return
        other_problems = [text for name, text in problems.items() if name not in self._inputs]
        self._notice.warn(" ".join(other_problems))
        self.focus_afresh(flagged[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not held_key_guard(self).is_repeat(event):
            self.submitted.emit()

    def _show_problem(self, name: str, text: str) -> None:
        label = self._problem_labels[name]
        if text == label.text():
            return
        label.setText(text)
        label.setVisible(bool(text))
        self._widget(name).setAccessibleDescription(text)
        restyle(self._widget(name), "flagged", "yes" if text else "")

    def _widget(self, name: str) -> QWidget:
        return cast(QWidget, self._inputs[name])

    def _build_row(self, names: str) -> QWidget:
        """Make one row of inputs, over the hidden labels for their problems."""
        row_layout = row(spacing=SNUG)
        problem_labels = []
        for name_and_share in names.split():
            name, _, share = name_and_share.partition(":")
            field = self._field_by_name[name]
            widget = self._build_input(field)
            if isinstance(widget, CheckBoxInput):  # It carries its own label.
                widget.setText(field.label.replace("&", "&&"))  # One & would mark a shortcut.
                row_layout.addLayout(column(None, widget, spacing=0))
            else:
                caption_text = f"{field.label} *" if field.is_required else field.label
                caption = Label(caption_text, role="caption")
                cell = column(caption, widget, spacing=_CAPTION_SPACING)
                row_layout.addLayout(cell, stretch=int(share or 1))
            problem_label = Paragraph(role="problem")
            problem_label.hide()
            self._problem_labels[name] = problem_label
            problem_labels.append(problem_label)
            self._row_layouts[name] = row_layout
        return group(column(row_layout, *problem_labels, spacing=_CAPTION_SPACING))

    def _build_input(self, field: FormField) -> QWidget:
        self._inputs[field.name] = self._special_inputs.get(field.name) or _usual_input(field)
        widget = self._widget(field.name)
        widget.setAccessibleName(field.label)
        if isinstance(widget, LineInput):
            widget.textEdited.connect(lambda _text: self._show_problem(field.name, ""))
            widget.textEdited.connect(self.edited)
        elif isinstance(widget, ChoiceInput):
            widget.currentIndexChanged.connect(self.edited)
        elif isinstance(widget, CheckBoxInput):
            widget.clicked.connect(self.edited)
        return widget


def _usual_input(field: FormField) -> LineInput:
    return DateInput() if field.read is read_date else LineInput()


def ask_form(
    parent: QWidget,
    title: str,
    form: Form,
    use_case: Callable[[FormData], Result],
    button: str = "Save",
    advice: str = "",
    ems: int = _DIALOG_WIDTH_EMS,
) -> Result | None:
    """Show a form in a dialog until a use case accepts what was typed, and return its result.

    Return None if the user gives up. `button` is the word on the button that submits.
    """
    return ask_until(parent, title, form, lambda: form.attempt(use_case), button, advice, ems)


def ask_until(
    parent: QWidget,
    title: str,
    form: Form,
    attempt: Callable[[], Result | None],
    button: str,
    advice: str = "",
    ems: int = _DIALOG_WIDTH_EMS,
) -> Result | None:
    """Show a form in a dialog until `attempt` gives something other than None, and return that.

    Unlike the use case of `ask_form`, `attempt` runs on the interface thread, so it may ask more.
    """
    dialog = QDialog(parent.window())
    accepted: Result | None = None

    def submit() -> None:
        nonlocal accepted
        result = attempt()
        if result is not None:
            accepted = result
            dialog.accept()

    form.submitted.connect(submit)
    heading = [Paragraph(title, "heading")]
    if advice:
        heading.append(Paragraph(advice, ink="muted"))
    buttons = row(None, Button("Cancel", dialog.reject), Button(button, submit, role="primary"))
    contents = group(column(*heading, form, None))
    fit_and_run(dialog, title, contents, buttons, ems, give_focus=form.focus)
    return accepted
