"""The list of jobs beside the chosen one's QR code."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QApplication

from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import confirm
from clubroom.common.qt.layout import GAP, SNUG, TIGHT, column, row
from clubroom.common.qt.widgets import Card, Paragraph
from clubroom.race.views.phones.window.code_sheets import CodeSheets
from clubroom.race.views.phones.window.columns import LINK_COLUMNS
from clubroom.race.views.phones.window.job_links import JobLink
from clubroom.race.views.phones.window.qr_code import QrCodeView
from clubroom.race.views.window.page import PageContext, RacePage


class CodesPanel(Card):
    """The card on which a job's code is shown, printed and revoked. It acts through `page`.

    Only one code is in view, so that a camera can't catch another job's.
    """

    def __init__(self, page: RacePage, context: PageContext) -> None:
        self._page = page
        self._access = context.desk.phone_access
        self._links: RecordList[JobLink] = RecordList(
            context.theme, "Codes", LINK_COLUMNS, attrgetter("title")
        )
        self._links.table.horizontalHeader().hide()
        self._title = Paragraph(role="heading")
        self._qr_code = QrCodeView(context.theme)
        self._footnote = Paragraph(ink="muted")
        self._revoke_button = page.button("Revoke…", self._revoke)
        buttons = column(
            page.button_for(self._links, "Print this one…", lambda link: self._print([link])),
            page.button_for(self._links, "Copy the link", self._copy),
            self._revoke_button,
            spacing=TIGHT,
        )
        details = column(None, self._title, self._footnote, buttons, None, spacing=SNUG)
        # Side by side, so that the code has the card's whole height even when text is large.
        super().__init__(row((self._links, 3), (self._qr_code, 4), (details, 3)), GAP)
        self._links.selection_changed.connect(self._show_selected)

    def show_links(self, links: Sequence[JobLink]) -> None:
        self._links.show_items(links, "")

    def print_all(self) -> None:
        self._print(self._links.shown)

    def _show_selected(self) -> None:
        link = self._links.selected
        self._title.setText(link.title if link else "")
        self._qr_code.show_link(link.url if link else "")
        self._footnote.setText(link.footnote if link else "")
        self._revoke_button.setEnabled(link is not None and link.code is not None)

    def _print(self, links: Sequence[JobLink]) -> None:
        self._page.print_report(lambda letterhead: CodeSheets(letterhead, links))

    def _copy(self, link: JobLink) -> None:
        QApplication.clipboard().setText(link.url)
        self._page.show_news(f"Copied the link for {link.title}.")

    def _revoke(self) -> None:
        link = self._links.selected
        if link is None or link.code is None:
            return
        question = (
            f"Revoke the code for {link.title}? Every phone that scanned it is shut out, and its "
            "printed sheets stop working. A new code takes its place."
        )
        if confirm(self, "Revoke a code", question, "Revoke", "Keep"):
            self._page.run(partial(self._access.revoke_code, link.code))
            self._page.announce(f"{link.title} has a new code.")
