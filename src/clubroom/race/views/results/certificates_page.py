"""Everyone's certificate, with a preview."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QTableView

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, searchable
from clubroom.common.parsing.forms import form_data_of
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import ChoiceInput
from clubroom.common.qt.desk.preview import PageView
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_which_file
from clubroom.common.qt.layout import TIGHT, column, row
from clubroom.common.qt.paper.printing import font_warnings
from clubroom.common.qt.widgets import WarningLabel
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.print_settings import PaperSize, PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.results.certificates import Certificates
from clubroom.race.views.results.columns import CERTIFICATE_COLUMNS
from clubroom.race.views.results.logo import logo_from
from clubroom.race.views.window.page import PageContext, RacePage

_WORDING = ("finisher_wording", "starter_wording", "volunteer_wording", "signatory:3 paper")
_GAPS = (
    "Each follows the name. A finisher's can hold {time}, {place} and {number}, and a "
    "volunteer's {roles} and {hours}. A blank brings back the usual words."
)


class _Loaded(NamedTuple):
    race: Race
    print_settings: PrintSettings
    certificates: Sequence[Certificate]


class CertificatesPage(RacePage):
    """Previews and prints one certificate, a selection or all of them (R9)."""

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._settings = self._desk.settings
        self._list = RecordList(
            self._theme,
            title,
            CERTIFICATE_COLUMNS,
            identify=lambda each: (type(each.holder), each.holder.identity),
            search_text=self._search_text,
        )
        self._list.table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self._list.selection_changed.connect(self._show_preview)
        self._preview, self._fonts = PageView(self._theme), WarningLabel()
        self._no_logo = self.button("Remove the logo", partial(self._set_logo, b""))
        some = self.button_for(
            self._list, "Print selected…", lambda _: self._print(self._list.selection)
        )
        self._list.activated.connect(some.click)
        design = (self.button("Wording…", self._reword), self.button("Logo…", self._choose_logo))
        preview = column(
            self._fonts, (self._preview, 1), row(None, *design, self._no_logo, None, spacing=TIGHT)
        )
        self.set_contents(
            (row((self.list_card(self._list, some), 3), (preview, 5)), 1),
            self.button("Print all…", lambda: self._print(self._batch()), "primary"),
        )

    def load(self, progress: Progress) -> _Loaded:
        certificates = self._desk.certificates(progress)
        return _Loaded(self._desk.roster.race, self._settings.print_settings(), certificates)

    def present(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        self._no_logo.setVisible(bool(loaded.print_settings.logo))
        self._list.show_items(loaded.certificates, "Each runner and volunteer will have one here.")
        batch = len(self._batch())
        left_out = len(loaded.certificates) - batch
        others = f", leaving out {left_out:,} who did not start or were disqualified" * bool(
            left_out
        )
        self.summarise(f"{counted(batch, 'certificate')}{others}")

    def _search_text(self, certificate: Certificate) -> str:
        holder = certificate.holder
        text = (
            self._desk.roster.search_text(holder)
            if isinstance(holder, Runner)
            else searchable(holder.name)
        )
        return f"{text} {certificate.kind.lower()}"

    def _batch(self) -> list[Certificate]:
        return [each for each in self._loaded.certificates if each.is_in_batch]

    def _document(self, certificates: Sequence[Certificate]) -> Certificates:
        return Certificates(self._loaded.race, self._loaded.print_settings, certificates)

    def _show_preview(self) -> None:
        if selected := self._list.selected:
            document = self._document([selected])
            self._preview.show_page(document.sheet, document.laid_out()[0])
            self._fonts.warn(" ".join(font_warnings(document)))
        else:
            self._preview.show_page(QRectF(), None)
            self._fonts.warn(None)

    def _print(self, certificates: Sequence[Certificate]) -> None:
        if not certificates:
            raise ClubroomError(
                "Nobody has earned a certificate yet.", "Enter runners or volunteers."
            )
        document, problem = self.run(self._document(certificates).split_by_fonts)
        if not problem or confirm(self, "Missing font", str(problem), "Print the others", "Cancel"):
            self.print_document(document)

    def _reword(self) -> None:
        print_settings = self._loaded.print_settings
        form = Form(
            PRINT_SETTINGS_FIELDS,
            _WORDING,
            {"paper": ChoiceInput({each: each for each in PaperSize})},
        )
        form.fill(form_data_of(print_settings, PRINT_SETTINGS_FIELDS))
        save = partial(self._settings.correct, seen=print_settings)
        if ask_form(self, "Wording", form, save, advice=_GAPS, ems=40) is not None:
            self.announce("Saved the wording.")

    def _choose_logo(self) -> None:
        if path := ask_which_file(self, "Choose a logo", {"Pictures": "png jpg jpeg svg gif"}):
            self._set_logo(self.run(partial(logo_from, path)))

    def _set_logo(self, logo: bytes) -> None:
        self.run(partial(self._settings.correct, {}, self._loaded.print_settings, logo))
        self.announce("Saved the logo." if logo else "Removed the logo.")
