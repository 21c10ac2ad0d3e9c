"""The forms for a message, with what it will cost and how it will look."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QTimer

from clubroom.common.domain.errors import ClubroomError, FormError
from clubroom.common.domain.text import counted, shortened
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.date_input import DateInput
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.desk.inputs import CheckBoxInput, FormInput, LineInput
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.sign import forms
from clubroom.sign.model.display.look import Colour
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import Quote
from clubroom.sign.model.selling.message import LONGEST_TEXT
from clubroom.sign.model.settings import Settings
from clubroom.sign.views import wording
from clubroom.sign.views.window.display.board_preview import BoardPreview, alphabet_of

_NO_QUOTE_YET = "The total cost and the last day will appear here."
_TYPING_PAUSE_MILLISECONDS = 150
_PREVIEW_EMS_HIGH = 4.5
_SELDOM_USED_FIELDS = ("on", "hours", "colour", "still")


class QuoteSource(NamedTuple):
    """What a form needs to price its contents: the date, the settings, and a way to get a quote."""

    today: date
    settings: Settings
    quote: Callable[[FormData], Quote]


class QuotingForm(Form):
    """A form that says, whenever typing pauses, what its message would cost and when it ends."""

    def __init__(
        self,
        fields: Sequence[FormField],
        rows: Sequence[str],
        inputs: Mapping[str, FormInput],
        source: QuoteSource,
    ) -> None:
        super().__init__(fields, rows, inputs)
        self._source = source
        self._quote_summary = Paragraph(_NO_QUOTE_YET, "strong", "muted")
        self._quote_warnings = WarningLabel()
        self.add_below(self._quote_summary, self._quote_warnings)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._on_pause)
        self.edited.connect(self._pause.start)
        self._pause.start()

    def flag(self, error: ClubroomError | None) -> None:
        """Show problems beside their fields, and no longer in the quote's place."""
        super().flag(error)
        if isinstance(error, FormError):
            self._quote_summary.show_text(_NO_QUOTE_YET, "muted")

    def _on_pause(self) -> None:
        self._show_quote(other_warnings=[])

    def _show_quote(self, other_warnings: Sequence[str]) -> None:
        form_data = self.typed
        source = self._source
        warnings = list(other_warnings)
        try:
            quote = run_in_background(self, "Working it out…", lambda _: source.quote(form_data))
        except ClubroomError as error:
            self._quote_summary.show_text(self._why_there_is_no_quote(error), "muted")
        else:
            self._quote_summary.show_text(wording.quote_summary(quote, source.settings.price), "")
            warnings += wording.booking_warnings(quote, source.today)
        self._quote_warnings.warn("\n".join(warnings))

    def _why_there_is_no_quote(self, error: ClubroomError) -> str:
        """Give the first problem that is not flagged already. An empty field is no problem yet."""
        if isinstance(error, FormError):
            for name, problem in error.problems.items():
                if self.typed.get(name) and problem != self._problem_labels[name].text():
                    return problem
        return _NO_QUOTE_YET


class BookingForm(QuotingForm):
    """The form that books or corrects a message, with a preview of the board (S3, S5).

    It asks whose the message is only if there are `clients` to choose from. The shop's own advert
    is free, so its form has no cost (S9).
    """

    def __init__(
        self,
        theme: Theme,
        source: QuoteSource,
        *,
        clients: Sequence[Client] = (),
        is_own_advert: bool = False,
        is_correction: bool = False,
    ) -> None:
        inputs: dict[str, FormInput] = {
            "cost": LineInput(str(source.settings.usual_cost)),
            "start": DateInput("First open day"),
            "last_date": DateInput("Optional"),
            "on": LineInput("Every day, or such as Mon-Fri or weekends"),
            "hours": LineInput("All day, or such as 12-2pm"),
            "colour": ChoiceInput(
                {"The board's own": ""} | {each.title(): each for each in Colour}
            ),
            "still": CheckBoxInput(),
        }
        rows = []
        if clients:
            inputs["client"] = _client_choice(clients)
            rows.append("client")
        rows.append("text")
        rows.append("days start last_date" if is_own_advert else "days cost start last_date")
        rows.append("on hours")
        rows.append("colour still")
        days_field = forms.DAYS_FIELD
        if is_correction:
            days_field = days_field._replace(label="Days left")
        fields = (
            forms.CLIENT_CHOICE_FIELD,
            forms.TEXT_FIELD,
            days_field,
            forms.COST_FIELD,
            *forms.DATE_FIELDS,
            *forms.SCHEDULE_FIELDS,
            *forms.LOOK_FIELDS,
        )
        super().__init__(fields, rows, inputs, source)
        self._preview = BoardPreview(theme, _PREVIEW_EMS_HIGH)
        self.add_below(self._preview)
        self._more_button = Button("More…", self._ask_for_more)
        self._more_button.setToolTip("Weekdays, hours, colour and standing still")
        self.add_to_row_of("days", self._more_button)

    def fill(self, typed: FormData) -> None:
        """Fill the form in, and show the seldom used fields only if one of them is given."""
        super().fill(typed)
        self._show_more(any(self.typed[name] for name in _SELDOM_USED_FIELDS))

    def _ask_for_more(self) -> None:
        self._show_more(True)
        self.focus("on")

    def _show_more(self, is_shown: bool) -> None:
        for name in _SELDOM_USED_FIELDS:
            self.show_row_of(name, is_shown)
        self._more_button.setVisible(not is_shown)

    def _on_pause(self) -> None:
        settings = self._source.settings
        text = " ".join(self.typed["text"].split())[:LONGEST_TEXT]
        look = forms.read_look(self.typed)
        alphabet = alphabet_of(settings)
        self._preview.show_texts([(text, look)], settings)
        warnings = wording.alphabet_warnings(alphabet, text)
        warnings += wording.look_warnings(settings.board.kind, look, alphabet.render(text))
        self._show_quote(other_warnings=warnings)


def _client_choice(clients: Sequence[Client]) -> ChoiceInput:
    ids_by_label = {"Choose…": ""}
    for client in clients:
        label = f"{client.id}: {shortened(client.name)}, {counted(client.credit, 'unit')}"
        ids_by_label[label] = client.id
    return ChoiceInput(ids_by_label)
