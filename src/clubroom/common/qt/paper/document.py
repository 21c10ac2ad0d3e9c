"""The base class of printed documents, and the check that their names can be printed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter

from clubroom.common.domain.text import quoted
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker

# One page of a document: a function that draws it.
Page = Callable[[QPainter], None]

FONT_REMEDY = "Install one for its script, such as a Noto font, and print again."
UNITS_PER_INCH = 72 * POINT

_MARGIN = 48 * POINT
_COUNTRIES_USING_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada)


class Document(ABC):
    """Something that can be previewed, printed or saved as a PDF. A subclass supplies its pages.

    `paper` is a size such as "A4" or "Letter". With None, it is whichever is usual in the user's
    country. A printer with larger paper fills it, unless `may_be_enlarged` is off.
    """

    title: str
    paper: str | None = None
    is_landscape = False
    may_be_enlarged = True

    @property
    @abstractmethod
    def names(self) -> Iterable[str]:
        """The users' own text in the document, for which there may be no font."""

    @abstractmethod
    def pages(self, area: QRectF) -> Sequence[Page]:
        """Set the pages within `area`, the part of the sheet that is inside the margins."""

    @property
    def layout(self) -> QPageLayout:
        """The paper's size and orientation, with no margins."""
        size = QPageSize(QPageSize.PageSizeId[self.paper or _usual_paper()])
        if self.is_landscape:
            return QPageLayout(size, QPageLayout.Orientation.Landscape, QMarginsF())
        return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF())

    @property
    def sheet(self) -> QRectF:
        """The whole sheet of paper, in tenths of a point."""
        return QRectF(self.layout.fullRectPixels(UNITS_PER_INCH))

    def laid_out(self) -> Sequence[Page]:
        """Set the pages within the usual margins. This is done afresh at each call."""
        return self.pages(self.sheet.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))


def font_warnings(document: Document) -> list[str]:
    """List a warning for each name in a document that can't be printed in full."""
    return [
        f"No installed font can print all of {quoted(name)}. {FONT_REMEDY}"
        for name in GlyphChecker().unprintable(document.names)
    ]


def _usual_paper() -> str:
    return "Letter" if QLocale().territory() in _COUNTRIES_USING_LETTER else "A4"
