"""The printed QR codes that phones scan, one to a sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter

from clubroom.common.qt.drawing import square
from clubroom.common.qt.look.typeface import SANS
from clubroom.common.qt.paper.document import Document, Page
from clubroom.common.qt.paper.lettering import GlyphChecker
from clubroom.common.qt.paper.text_box import TextBox, TextStyle
from clubroom.race.views import wording
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.phones.window.job_links import JobLink
from clubroom.race.views.phones.window.qr_code import draw_qr_code

_TITLE = TextStyle(SANS, "black", 44, QFont.Weight.Bold)
_TEXT = TextStyle(SANS, "black", 16)
_FOOTNOTE = TextStyle(SANS, "black", 13, QFont.Weight.Bold)

# Where each part begins and ends, as fractions of the way down the page.
_RACE_BAND = (0.0, 0.05)
_TITLE_BAND = (0.05, 0.16)
_CODE_BAND = (0.16, 0.66)
_STEP_BANDS = ((0.67, 0.74), (0.74, 0.81), (0.81, 0.9))
_FOOTNOTE_BAND = (0.93, 1.0)


class CodeSheets(Document):
    """A printed document with a sheet for each job: its QR code, and how to use it."""

    title = "Codes for phones"

    def __init__(self, letterhead: Letterhead, links: Sequence[JobLink]) -> None:
        self.paper = letterhead.print_settings.paper
        self._race = letterhead.race
        self._links = links
        self._glyphs = GlyphChecker()

    @property
    def names(self) -> Iterator[str]:
        yield self._race.name
        yield from (link.title for link in self._links)

    def pages(self, area: QRectF) -> Sequence[Page]:
        return [partial(self._draw_sheet, area, link) for link in self._links]

    def _draw_sheet(self, area: QRectF, link: JobLink, painter: QPainter) -> None:
        def write(text: str, band: tuple[float, float], style: TextStyle, is_centred: bool) -> None:
            TextBox(_part_of(area, band), style, self._glyphs, is_centred).lay_out(text)(painter)

        write(wording.race_and_date(self._race), _RACE_BAND, _TEXT, is_centred=True)
        write(link.title, _TITLE_BAND, _TITLE, is_centred=True)
        box = _part_of(area, _CODE_BAND)
        draw_qr_code(painter, square(box.center(), box.height()), link.url)
        steps = (
            "1.  Join the race's Wi-Fi. If the phone says that it has no internet, stay on it.",
            "2.  Point the phone's camera at this code, and open the link.",
            f"3.  {link.instruction}",
        )
        for step, band in zip(steps, _STEP_BANDS, strict=True):
            write(step, band, _TEXT, is_centred=False)
        write(link.footnote, _FOOTNOTE_BAND, _FOOTNOTE, is_centred=True)


def _part_of(area: QRectF, band: tuple[float, float]) -> QRectF:
    top, bottom = (area.top() + fraction * area.height() for fraction in band)
    return QRectF(QPointF(area.left(), top), QPointF(area.right(), bottom))
