"""How a certificate looks."""

from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen

from clubroom.common.domain.dates import date_in_words
from clubroom.common.qt.look.typeface import SERIF
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker, PrintFont
from clubroom.common.qt.paper.printing import Page
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate

_SEMIBOLD = QFont.Weight.DemiBold

_INK, _FAINT_INK, _NAVY, _GOLD = "#1B1E26", "#555B66", "#1F3354", "#A9812E"


class _Slot:
    """A place for centred text, which shrinks and then wraps to stay within it."""

    def __init__(self, box: QRectF, colour: str, points: float, **style: Any) -> None:
        self._box = box
        self._colour = QColor(colour)
        self._style = style
        self._sizes = [points * 0.92**step for step in range(24)]
        self._letterings: dict[float, PrintFont] = {}

    def set(self, text: str) -> Page:
        lettering, lines = self._fitted(text)
        centre = self._box.center()
        top = centre.y() - len(lines) * lettering.line_height / 2 + lettering.baseline
        placed = [
            (
                QPointF(centre.x() - lettering.width_of(line) / 2, top + n * lettering.line_height),
                line,
            )
            for n, line in enumerate(lines)
        ]

        def draw(painter: QPainter) -> None:
            painter.setFont(lettering.font)
            painter.setPen(self._colour)
            for place, line in placed:
                painter.drawText(place, line)

        return draw

    def _fitted(self, text: str) -> tuple[PrintFont, list[str]]:
        for size in self._sizes:
            if size not in self._letterings:
                self._letterings[size] = PrintFont(size, family=SERIF, **self._style)
            lettering = self._letterings[size]
            lines = lettering.wrapped(text, self._box.width())
            if len(lines) * lettering.line_height <= self._box.height():
                break
        return lettering, lines


class Design:
    """What all the pages share is worked out once."""

    def __init__(self, area: QRectF, race: Race, print_settings: PrintSettings) -> None:
        self._area = area
        self._glyphs = GlyphChecker()
        self._logo = QImage.fromData(print_settings.logo) if print_settings.logo else QImage()
        self._logo_box = self._box(0.075, 0.14, 0.3)
        self._fixed = [
            _Slot(self._box(top, height), colour, points, **style).set(
                self._glyphs.without_boxes(text)
            )
            for text, top, height, colour, points, style in (
                (race.name, 0.235, 0.09, _NAVY, 30, {"weight": _SEMIBOLD}),
                (f"{date_in_words(race.date)}  ·  26.2 miles", 0.325, 0.05, _FAINT_INK, 14, {}),
                ("This is to certify that", 0.41, 0.05, _FAINT_INK, 15, {"italic": True}),
                (print_settings.signatory or "", 0.885, 0.04, _FAINT_INK, 11, {}),
            )
        ]
        self._name = _Slot(self._box(0.46, 0.135), _INK, 46, weight=_SEMIBOLD)
        self._achievement = _Slot(self._box(0.615, 0.11), _INK, 19)
        self._particulars = _Slot(self._box(0.725, 0.05), _FAINT_INK, 12)
        self._rules = [
            self._rule(0.605, 0.5),
            *[self._rule(0.88, 0.24)] * bool(print_settings.signatory),
        ]
        self._frame = _frame(area)
        self._medal = _medal(self._logo_box)

    def draw(self, certificate: Certificate, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(_NAVY), 4 * POINT, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(self._area.adjusted(-16 * POINT, -16 * POINT, 16 * POINT, 16 * POINT))
        painter.setPen(QPen(QColor(_GOLD), 0.9 * POINT))
        painter.drawPath(self._frame)
        painter.drawLines(self._rules)
        if self._logo.isNull():
            painter.fillPath(self._medal, QColor(_GOLD))
        else:
            size = self._logo.size().toSizeF()
            box = QRectF(
                QPointF(), size.scaled(self._logo_box.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            box.moveCenter(self._logo_box.center())
            painter.drawImage(box, self._logo)
        for text in self._fixed:
            text(painter)
        for slot, words in (
            (self._name, certificate.name),
            (self._achievement, certificate.achievement),
            (self._particulars, certificate.particulars),
        ):
            slot.set(self._glyphs.without_boxes(words))(painter)

    def _box(self, top: float, height: float, width: float = 0.86) -> QRectF:
        """Centred, and measured in parts of the area."""
        area = self._area
        left = area.center().x() - width * area.width() / 2
        return QRectF(
            left, area.top() + top * area.height(), width * area.width(), height * area.height()
        )

    def _rule(self, top: float, width: float) -> QLineF:
        box = self._box(top, 0, width)
        return QLineF(box.topLeft(), box.topRight())


def _frame(area: QRectF) -> QPainterPath:
    """A rectangle whose corners are notched."""
    box, notch = area.adjusted(-7 * POINT, -7 * POINT, 7 * POINT, 7 * POINT), 14 * POINT
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    path = QPainterPath(QPointF(left, top + notch))
    for x, y, inward, downward in (
        (left, top, 1, 1),
        (right, top, -1, 1),
        (right, bottom, -1, -1),
        (left, bottom, 1, -1),
    ):
        corner = [
            (x, y + downward * notch),
            (x + inward * notch, y + downward * notch),
            (x + inward * notch, y),
        ]
        for point in corner if inward == downward else reversed(corner):
            path.lineTo(*point)
    path.closeSubpath()
    return path


def _medal(box: QRectF) -> QPainterPath:
    """A star in a ring, which stands in for a logo."""
    path, radius = QPainterPath(), box.height() / 2
    for part in (1, 0.93, 0.85):
        path.addEllipse(box.center(), radius * part, radius * part)
    star = [
        QLineF.fromPolar(radius * (0.26 if n % 2 else 0.66), 90 + 36 * n).p2() for n in range(10)
    ]
    path.addPolygon([box.center() + each for each in star])
    return path
