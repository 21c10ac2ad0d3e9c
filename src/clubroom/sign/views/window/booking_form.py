"""The forms for a message, with what it will cost and how it will look."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QTimer

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.domain.text import counted, shortened
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import ChoiceInput, FormInput, LineInput
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Paragraph, WarningLabel
from clubroom.sign.controller.fields import MESSAGE_FIELDS
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Quote
from clubroom.sign.model.message import LONGEST_TEXT, Message
from clubroom.sign.model.settings import Settings
from clubroom.sign.views import wording
from clubroom.sign.views.window.board_preview import BoardPreview, alphabet_of

_UNQUOTED = "The total cost and the last day will appear here."


class Quoting(NamedTuple):
    today: date
    settings: Settings
    quote: Callable[[FormData], Quote]


class QuotingForm(Form):
    """Says what is being typed would cost, and when it would end."""

    def __init__(
        self,
        fields: Sequence[FormField],
        rows: Sequence[str],
        inputs: Mapping[str, FormInput],
        quoting: Quoting,
    ) -> None:
        super().__init__(fields, rows, inputs)
        self._today, self._settings, self._quote = quoting
        self._terms, self._warnings = Paragraph(_UNQUOTED, "strong", "muted"), WarningLabel()
        self.add_below(self._terms, self._warnings)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._look_ahead)
        self.edited.connect(self._pause.start)
        self._pause.start()

    def _look_ahead(self, *others: str) -> None:
        typed, warnings = self.typed, list(others)
        try:
            quote = run_in_background(self, "Working it out…", lambda _: self._quote(typed))
            self._terms.show_text(wording.terms(quote, self._settings.price), "")
            warnings += wording.booking_warnings(quote, self._today)
        except ClubroomError as error:
            # What has not been typed yet is no problem yet.
            problems = error.problems if isinstance(error, FormError) else {}
            reasons = (text for name, text in problems.items() if typed.get(name))
            self._terms.show_text(next(reasons, _UNQUOTED), "muted")
        self._warnings.warn("\n".join(warnings))


class BookingForm(QuotingForm):
    """Books a message (S3, S5). With None for `clients` it is the shop's own, and free (S9)."""

    def __init__(
        self,
        theme: Theme,
        quoting: Quoting,
        clients: Sequence[Client] | None,
        seen: Message | None,
    ) -> None:
        choices = {
            f"{c.id}: {shortened(c.name)}, {counted(c.credit, 'unit')}": c.id for c in clients or ()
        }
        inputs: dict[str, FormInput] = {
            "client": ChoiceInput({"Choose…": ""} | choices),
            "cost": LineInput(str(quoting.settings.usual_cost)),
            "start": LineInput("First open day"),
            "last_date": LineInput("Optional"),
        }
        terms = "days start last_date" if clients is None else "days cost start last_date"
        fields = [
            each._replace(label="Days left") if seen and each.name == "days" else each
            for each in MESSAGE_FIELDS
        ]
        has_choice = clients is not None and not seen
        super().__init__(fields, [*["client"] * has_choice, "text", terms], inputs, quoting)
        self._preview = BoardPreview(theme, 4.5)
        self.add_below(self._preview)

    def _look_ahead(self, *others: str) -> None:
        text = " ".join(self.typed["text"].split())[:LONGEST_TEXT]
        self._preview.show_texts([text], self._settings)
        super()._look_ahead(*others, *wording.alphabet_warnings(alphabet_of(self._settings), text))
