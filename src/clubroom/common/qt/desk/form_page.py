"""The base class of a page that is one form of settings."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.layout import Item, column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Card, Label, Paragraph


class FormPage(TaskPage):
    """A task page that is one form of settings, with a Save button.

    A subclass's `load` returns the settings as they would be typed. Its `save` is given only the
    changed ones, so that what another desk has changed meanwhile is not put back. `below` goes
    under the form, and `buttons` beside the title.
    """

    def __init__(
        self,
        theme: Theme,
        title: str,
        form: Form,
        advice: str,
        below: Item = None,
        buttons: Sequence[Button] = (),
    ) -> None:
        super().__init__(theme, title)
        self._form = form
        self._stored: FormData = {}
        form.submitted.connect(partial(self.act, self._submit))
        form.edited.connect(self.clear_news)
        form.edited.connect(self._show_whether_saved)
        self._unsaved_label = Label(role="strong", ink="caution")
        save_button = self.button("Save", self._submit, role="primary")
        self._advice = Paragraph(advice, ink="muted")
        footer = row((self._advice, 1), self._unsaved_label, save_button)
        card = Card(column(form, footer))
        self.set_contents((column(card, below), 1), *buttons)

    def save(self, changes: FormData) -> list[str]:
        """Store the changed settings and return any warnings, off the interface thread."""
        raise NotImplementedError

    @property
    def is_unsaved(self) -> bool:
        return bool(self._changes_in(self._form.typed))

    def present(self, loaded: FormData) -> None:
        """Show the stored settings, except in fields where the user has typed something else."""
        if loaded != self._stored:
            changes = self._changes_in(self._form.typed)
            self._stored = loaded
            self._form.fill({**loaded, **changes})
        self._show_whether_saved()

    def advise(self, advice: str) -> None:
        """Replace the advice under the form."""
        self._advice.setText(advice)

    def begin(self) -> None:
        self._form.focus()

    def _show_whether_saved(self) -> None:
        self._unsaved_label.setText("Not saved yet" if self.is_unsaved else "")

    def _changes_in(self, typed: FormData) -> dict[str, str]:
        return {
            name: text
            for name, text in typed.items()
            if name in self._stored and text != self._stored[name]
        }

    def _submit(self) -> None:
        warnings = self._form.attempt(lambda typed: self.save(self._changes_in(typed)))
        if warnings is not None:
            self._stored = {}  # So that the reload fills every field with what was stored.
            self.announce("Saved.", warnings)
