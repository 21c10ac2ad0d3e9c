"""Forms that flag a problem beside its field, and keep what was typed."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TypeVar, cast

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QSizePolicy, QWidget

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.inputs import CheckBoxInput, ChoiceInput, FormInput, LineInput
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.held_keys import held_key_guard
from clubroom.common.qt.layout import TIGHT, column, group, row, scroll_to
from clubroom.common.qt.widgets import Button, Label, Paragraph, WarningLabel, restyle

Result = TypeVar("Result")

_NONE: Mapping[str, FormInput] = MappingProxyType({})


class Form(QWidget):
    """`rows` names the fields in each row, and a field's `name:2` is twice the usual width.

    A field has a plain line, unless `inputs` gives it something else. Enter submits.
    """

    edited = Signal()
    submitted = Signal()

    def __init__(
        self,
        fields: Sequence[FormField],
        rows: Sequence[str],
        inputs: Mapping[str, FormInput] = _NONE,
    ) -> None:
        super().__init__()
        self._labels = {each.name: each.label for each in fields}
        self._required = {each.name for each in fields if each.is_required}
        self._given = inputs
        self._inputs: dict[str, FormInput] = {}
        self._problems: dict[str, Paragraph] = {}
        self._notice = WarningLabel()
        self._rows = [self._row(each.split()) for each in rows]
        self._column = column(*self._rows, self._notice, spacing=TIGHT + 2)
        self.setLayout(self._column)

    @property
    def typed(self) -> dict[str, str]:
        return {name: each.typed() for name, each in self._inputs.items()}

    def fill(self, typed: FormData) -> None:
        """Fields that it does not name are emptied."""
        for name, each in self._inputs.items():
            each.fill(typed.get(name, ""))
        self.flag(None)

    def focus(self, name: str | None = None) -> None:
        widget = self._widget(name or next(iter(self._inputs)))
        widget.setFocus(Qt.FocusReason.TabFocusReason)
        QTimer.singleShot(0, widget, lambda: scroll_to(widget))  # Once the layout has settled.

    def add_to_last_row(self, button: QWidget) -> None:
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._last_line.addWidget(button, 0, Qt.AlignmentFlag.AlignBottom)

    def add_below(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._column.addWidget(widget)

    def attempt(self, use_case: Callable[[FormData], Result]) -> Result | None:
        """Returns None if the use case was refused, and shows why."""
        typed = self.typed
        try:
            result = run_in_background(self, "Saving…", lambda _: use_case(typed))
        except ClubroomError as error:
            self.flag(error)
            return None
        self.flag(None)
        return result

    def flag(self, error: ClubroomError | None) -> None:
        problems = dict(error.problems) if isinstance(error, FormError) else {}
        flagged = [name for name in self._inputs if name in problems]
        for name in self._problems:
            self._show_problem(name, problems.pop(name, ""))
        self._notice.warn(" ".join(problems.values()) if flagged else str(error or ""))
        if flagged:
            self._widget(flagged[0]).clearFocus()  # Taking it again selects what is there.
            self.focus(flagged[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not held_key_guard(self).is_repeat(event):
            self.submitted.emit()

    def _show_problem(self, name: str, text: str) -> None:
        if text != self._problems[name].text():
            self._problems[name].setText(text)
            self._problems[name].setVisible(bool(text))
            self._widget(name).setAccessibleDescription(text)
            restyle(self._widget(name), "flagged", "yes" if text else "")

    def _widget(self, name: str) -> QWidget:
        return cast(QWidget, self._inputs[name])

    def _row(self, names: Sequence[str]) -> QWidget:
        cells: list[tuple[QLayout, int]] = []
        problems = []
        for name, _, share in (each.partition(":") for each in names):
            self._inputs[name] = self._given.get(name) or LineInput()
            widget, label = self._widget(name), self._labels[name]
            widget.setAccessibleName(label)
            if isinstance(widget, LineInput):
                widget.textEdited.connect(lambda _, name=name: self._show_problem(name, ""))
                widget.textEdited.connect(self.edited)
            elif isinstance(widget, ChoiceInput):
                widget.currentIndexChanged.connect(self.edited)
            if isinstance(widget, CheckBoxInput):
                widget.clicked.connect(self.edited)
                widget.setText(label.replace("&", "&&"))
                cells.append((column(None, widget, spacing=0), 0))
            else:
                caption = Label(f"{label} *" if name in self._required else label, "caption")
                cells.append((column(caption, widget, spacing=2), int(share or 1)))
            self._problems[name] = Paragraph(role="problem")
            self._problems[name].hide()
            problems.append(self._problems[name])
        self._last_line = row(*cells, spacing=TIGHT + 2)
        return group(column(self._last_line, *problems, spacing=2))


def ask_form(
    parent: QWidget,
    title: str,
    form: Form,
    use_case: Callable[[FormData], Result],
    button: str = "Save",
    advice: str = "",
    ems: int = 28,
) -> Result | None:
    """The dialog stays open until the use case accepts the form, or the user gives up."""
    return ask_until(parent, title, form, lambda: form.attempt(use_case), button, advice, ems)


def ask_until(
    parent: QWidget,
    title: str,
    form: Form,
    attempt: Callable[[], Result | None],
    button: str,
    advice: str = "",
    ems: int = 28,
) -> Result | None:
    dialog = QDialog(parent.window())
    results: list[Result] = []

    def submit() -> None:
        if (result := attempt()) is not None:
            results.append(result)
            dialog.accept()

    form.submitted.connect(submit)
    heading = [Paragraph(title, "heading"), *[Paragraph(advice, ink="muted")] * bool(advice)]
    buttons = row(None, Button("Cancel", dialog.reject), Button(button, submit, "primary"))
    fit_and_run(dialog, title, group(column(*heading, form, None)), buttons, ems, form.focus)
    return results[0] if results else None
