"""A form that is too long for one page, and so shows one of its sections at a time."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubroom.common.parsing.forms import FormField
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import FormInput
from clubroom.common.qt.options import OptionButtons
from clubroom.common.qt.widgets import Paragraph


class CompositeInput(QWidget):
    """The base of a form's input that is made of several controls, and says when it is edited."""

    edited = Signal()


class Section(NamedTuple):
    """One section of a `SectionedForm`: rows and inputs as a `Form` takes them, over advice."""

    title: str
    rows: Sequence[str]
    advice: str
    inputs: Mapping[str, FormInput] = MappingProxyType({})

    @property
    def field_names(self) -> list[str]:
        return [name.partition(":")[0] for row in self.rows for name in row.split()]


class SectionedForm(Form):
    """A form under a row of buttons that choose which of its sections is in view.

    It is submitted as a whole, and turns to the section of a field that has a problem.
    """

    def __init__(self, fields: Sequence[FormField], sections: Sequence[Section]) -> None:
        rows = [row for section in sections for row in section.rows]
        inputs = {name: each for section in sections for name, each in section.inputs.items()}
        super().__init__(fields, rows, inputs)
        for form_input in inputs.values():
            if isinstance(form_input, CompositeInput):
                form_input.edited.connect(self.edited)
        self._sections = sections
        self._chooser = OptionButtons("Section", {section.title: section for section in sections})
        self._chooser.changed.connect(self._show_chosen_section)
        self._advice = Paragraph(ink="muted")
        self._column.insertWidget(0, self._chooser)
        self._additions: dict[QWidget, Section] = {}
        self.add_below(self._advice)
        self._show_chosen_section()

    def add_to_section(self, section: Section, widget: QWidget) -> None:
        """Put a widget at the foot of one section."""
        self._additions[widget] = section
        self.add_below(widget)
        self._show_chosen_section()

    def focus(self, name: str | None = None) -> None:
        """Put the focus in the named field, or else the first that is in view."""
        for section in self._sections:
            if name in section.field_names:
                self._chooser.choose(section)
        super().focus(name or self._chooser.value.field_names[0])

    def _show_chosen_section(self) -> None:
        chosen = self._chooser.value
        self._advice.setText(chosen.advice)
        for section in self._sections:
            for name in section.field_names:
                self.show_row_of(name, section is chosen)
        for widget, section in self._additions.items():
            widget.setVisible(section is chosen)
