"""A page that is one form of settings."""

from functools import partial

from clubroom.common.parsing.forms import FormData
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Card, Label, Paragraph


class FormPage(TaskPage):
    """A subclass loads the settings as they would be typed. Only the changed ones are saved."""

    def __init__(self, theme: Theme, title: str, form: Form, advice: str) -> None:
        super().__init__(theme, title)
        self._form = form
        self._stored: FormData = {}
        form.submitted.connect(partial(self.act, self._submit))
        form.edited.connect(self.clear_news)
        form.edited.connect(self._show_whether_saved)
        self._unsaved = Label(role="strong", ink="caution")
        saving = self.button("Save", self._submit, "primary")
        card = Card(column(form, row((Paragraph(advice, ink="muted"), 1), self._unsaved, saving)))
        self.set_contents((column(card, None), 1))

    def save(self, changes: FormData) -> list[str]:
        """Runs off the interface thread, and returns any warnings."""
        raise NotImplementedError

    @property
    def is_unsaved(self) -> bool:
        return bool(self._changes(self._form.typed))

    def present(self, loaded: FormData) -> None:
        """What is being typed is kept."""
        if loaded != self._stored:
            changes, self._stored = self._changes(self._form.typed), loaded
            self._form.fill({**loaded, **changes})
        self._show_whether_saved()

    def begin(self) -> None:
        self._form.focus()

    def _show_whether_saved(self) -> None:
        self._unsaved.setText("Not saved yet" * self.is_unsaved)

    def _changes(self, typed: FormData) -> dict[str, str]:
        return {name: text for name, text in typed.items() if text != self._stored.get(name, text)}

    def _submit(self) -> None:
        if (
            warnings := self._form.attempt(lambda typed: self.save(self._changes(typed)))
        ) is not None:
            self._stored = {}
            self.announce("Saved.", warnings)
