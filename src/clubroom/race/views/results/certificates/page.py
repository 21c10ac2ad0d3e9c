"""The window's Certificates page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.domain.text import counted, searchable
from clubroom.common.parsing.forms import FormData, form_data_of
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.more_menu import MoreMenu
from clubroom.common.qt.desk.preview import PageView
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.file_dialogs import ask_which_file, ask_which_folder
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.paper.document import font_warnings
from clubroom.common.qt.widgets import WarningLabel
from clubroom.race.controller.desk import CertificateList
from clubroom.race.forms.settings import PRINT_SETTINGS_FIELDS, read_print_settings
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.print_settings import PaperSize, PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.results.certificates.document import Certificates
from clubroom.race.views.results.certificates.files import save_certificate_files
from clubroom.race.views.results.certificates.logo import logo_from
from clubroom.race.views.results.columns import CERTIFICATE_COLUMNS, certificate_columns
from clubroom.race.views.results.notice_bar import NoticeBar
from clubroom.race.views.window.page import PageContext, RacePage

_WORDING_ROWS = ("finisher_wording", "starter_wording", "volunteer_wording", "signatory:3 paper")
_WORDING_ADVICE = (
    "Each follows the name. A finisher's can hold {time}, {place} and {number}, and a "
    "volunteer's {roles} and {hours}. A blank brings back the usual words."
)
_NO_LOGO = None
_FOLDER_NAME = "Certificates"


class _CertificatesData(NamedTuple):
    """What the Certificates page loads: everyone's certificate, and what is needed to draw one."""

    race: Race
    print_settings: PrintSettings
    everyones: CertificateList
    search_texts: dict[int, str]  # By each certificate's id, made ahead so that typing is quick.


class CertificatesPage(RacePage):
    """The window's page on which certificates are previewed, reworded and printed (R9).

    It prints one, a selection or the whole batch, and saves the batch as a file for each person.
    """

    def __init__(self, context: PageContext, title: str) -> None:
        super().__init__(context, title)
        self._settings = self._desk.settings

        self._list = RecordList(
            self._theme,
            title,
            CERTIFICATE_COLUMNS,
            identify=_identity_of,
            search_text=self._search_text,
        )
        self._list.selection_changed.connect(self._show_preview)
        print_selected = self.button_for(
            self._list, "Print selected…", lambda _: self._print(self._list.selection)
        )
        self._list.activated.connect(print_selected.click)

        self._preview = PageView(self._theme)
        self._font_warning = WarningLabel()
        preview = column(self._font_warning, (self._preview, 1))
        more = MoreMenu(self.act)
        more.add("A file each…", self._save_files)
        more.add_separator()
        more.add("Wording…", self._edit_wording)
        more.add("Logo…", self._choose_logo)
        self._remove_logo_item = more.add("Remove the logo", partial(self._save_logo, _NO_LOGO))

        self._notices = NoticeBar()
        list_and_preview = row((self.list_card(self._list), 4), (preview, 5))
        contents = column(self._notices, (list_and_preview, 1))
        self.set_contents(
            (contents, 1),
            print_selected,
            self.button("Print all…", lambda: self._print(self._loaded.everyones.batch), "primary"),
            more,
        )

    def load(self, progress: Progress) -> _CertificatesData:
        certificates = self._desk.certificates(progress)
        self._list.sort_ahead(certificates.certificates)
        print_settings = self._settings.print_settings()
        search_texts = {id(each): self._words_of(each) for each in certificates.certificates}
        return _CertificatesData(self._desk.roster.race, print_settings, certificates, search_texts)

    def present(self, loaded: _CertificatesData) -> None:
        self._loaded = loaded
        self._remove_logo_item.setVisible(bool(loaded.print_settings.logo))
        certificates, notices = loaded.everyones
        self._notices.show_notices(notices)
        self._list.show_columns(certificate_columns(loaded.race))
        self._list.table.allow_multiple_selection()
        self._list.show_items(certificates, "Each runner and volunteer will have one here.")
        in_batch = len(loaded.everyones.batch)
        left_out = len(certificates) - in_batch
        summary = counted(in_batch, "certificate")
        if left_out:
            summary += f", leaving out {left_out:,} who stayed away or were disqualified"
        self.summarise(summary)

    def _search_text(self, certificate: Certificate) -> str:
        return self._loaded.search_texts.get(id(certificate), "")

    def _words_of(self, certificate: Certificate) -> str:
        holder = certificate.holder
        if isinstance(holder, Runner):
            about_holder = self._desk.roster.search_text(holder)
        else:
            about_holder = searchable(holder.name)
        return f"{about_holder} {certificate.kind.lower()}"

    def _document_of(self, certificates: Sequence[Certificate]) -> Certificates:
        return Certificates(self._loaded.race, self._loaded.print_settings, certificates)

    def _show_preview(self) -> None:
        if selected := self._list.selected:
            document = self._document_of([selected])
            self._preview.show_page(document.sheet, document.laid_out()[0])
            self._font_warning.warn(" ".join(font_warnings(document)))
        else:
            self._preview.show_page(QRectF(), None)
            self._font_warning.warn(None)

    def _print(self, certificates: Sequence[Certificate]) -> None:
        if document := self._printable(certificates, "Print the others"):
            self.print_document(document)

    def _save_files(self) -> None:
        """Save a PDF for each person in the batch, in a folder of their own."""
        document = self._printable(self._loaded.everyones.batch, "Save the others")
        if not document:
            return
        folder = ask_which_folder(self, f"Where to make the folder {_FOLDER_NAME}")
        if not folder:
            return
        if folder.name != _FOLDER_NAME:
            folder /= _FOLDER_NAME
        question = f"{folder} is there already. Replace its list, and any files of the same names?"
        if folder.exists() and not confirm(self, "Replace", question, "Replace", "Cancel"):
            return
        saved = run_in_background(
            self, "Saving…", partial(save_certificate_files, document, folder)
        )
        self.announce(saved.news, saved.warnings)

    def _printable(self, certificates: Sequence[Certificate], go_on: str) -> Certificates | None:
        """Make the document, without any that lack a font if the user agrees, or else give None."""
        if not certificates:
            raise ClubroomError(
                "Nobody has earned a certificate yet.", "Enter runners or volunteers."
            )
        checked = self.run(self._document_of(certificates).split_by_fonts)
        if checked.problem:
            question = str(checked.problem)
            if not confirm(self, "Missing font", question, go_on, "Cancel"):
                return None
        return checked.document

    def _edit_wording(self) -> None:
        print_settings = self._loaded.print_settings
        paper_input = ChoiceInput({size: size for size in PaperSize})
        form = Form(PRINT_SETTINGS_FIELDS, _WORDING_ROWS, {"paper": paper_input})
        form.fill(form_data_of(print_settings, PRINT_SETTINGS_FIELDS))

        def save(typed: FormData) -> list[str]:
            return self._settings.correct(print_settings=read_print_settings(typed, print_settings))

        # Saving gives a list of warnings, which may be empty. Only None means Cancel.
        if ask_form(self, "Wording", form, save, advice=_WORDING_ADVICE, ems=40) is not None:
            self.announce("Saved the wording.")

    def _choose_logo(self) -> None:
        if path := ask_which_file(self, "Choose a logo", {"Pictures": "png jpg jpeg svg gif"}):
            self._save_logo(self.run(partial(logo_from, path)))

    def _save_logo(self, logo: bytes | None) -> None:
        with_logo = replace(self._loaded.print_settings, logo=logo)
        self.run(partial(self._settings.correct, print_settings=with_logo))
        self.announce("Saved the logo." if logo else "Removed the logo.")


def _identity_of(certificate: Certificate) -> object:
    """Identify a certificate by its holder. A runner and a volunteer may have the same identity."""
    return type(certificate.holder), certificate.holder.identity
