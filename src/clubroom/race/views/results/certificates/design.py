"""The layout and drawing of a certificate's page."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen

from clubroom.common.domain.dates import date_in_words
from clubroom.common.qt.look.typeface import SERIF
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker
from clubroom.common.qt.paper.text_box import TextBox, TextStyle
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate

_INK = "#1B1E26"
_FAINT_INK = "#555B66"
_NAVY = "#1F3354"
_GOLD = "#A9812E"

# How far each border stands outside the page's margins, and the size of the inner one's notches.
_OUTER_BORDER_OFFSET = 16 * POINT
_INNER_BORDER_OFFSET = 7 * POINT
_NOTCH = 14 * POINT

_RACE_NAME = TextStyle(SERIF, _NAVY, 30, QFont.Weight.DemiBold)
_RACE_DATE = TextStyle(SERIF, _FAINT_INK, 14)
_PREAMBLE = TextStyle(SERIF, _FAINT_INK, 15, is_italic=True)
_HOLDER_NAME = TextStyle(SERIF, _INK, 46, QFont.Weight.DemiBold)
_ACHIEVEMENT = TextStyle(SERIF, _INK, 19)
_PARTICULARS = TextStyle(SERIF, _FAINT_INK, 12)
_SIGNATORY = TextStyle(SERIF, _FAINT_INK, 11)


class CertificateDesign:
    """The artwork of one race's certificates, which draws any holder's page (R9).

    What all the pages share is laid out once, here, because a batch has thousands of pages.
    """

    def __init__(self, area: QRectF, race: Race, print_settings: PrintSettings) -> None:
        self._area = area
        self._race = race
        self._glyphs = GlyphChecker()
        self._outer_border = _enlarged(area, _OUTER_BORDER_OFFSET)
        self._inner_border = _notched_rectangle(_enlarged(area, _INNER_BORDER_OFFSET))

        self._logo = QImage.fromData(print_settings.logo) if print_settings.logo else QImage()
        self._logo_box = self._box(top=0.075, height=0.14, width=0.3)
        self._medal = _medal(self._logo_box)

        self._shared_texts = [
            self._text_box(_RACE_NAME, top=0.235, height=0.09).lay_out(race.name),
            self._text_box(_PREAMBLE, top=0.41, height=0.05).lay_out("This is to certify that"),
        ]
        self._date_and_course = self._text_box(_RACE_DATE, top=0.325, height=0.05)
        self._name = self._text_box(_HOLDER_NAME, top=0.46, height=0.135)
        self._achievement = self._text_box(_ACHIEVEMENT, top=0.615, height=0.11)
        self._particulars = self._text_box(_PARTICULARS, top=0.725, height=0.05)

        self._ruled_lines = [self._ruled_line(top=0.605, width=0.5)]
        if print_settings.signatory:
            self._ruled_lines.append(self._ruled_line(top=0.88, width=0.24))
        signatory_box = self._text_box(_SIGNATORY, top=0.885, height=0.04)
        self._shared_texts.append(signatory_box.lay_out(print_settings.signatory or ""))

    def draw(self, certificate: Certificate, painter: QPainter) -> None:
        """Draw the whole page of one certificate."""
        painter.setPen(QPen(QColor(_NAVY), 4 * POINT, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(self._outer_border)
        painter.setPen(QPen(QColor(_GOLD), 0.9 * POINT))
        painter.drawPath(self._inner_border)
        painter.drawLines(self._ruled_lines)
        if self._logo.isNull():
            painter.fillPath(self._medal, QColor(_GOLD))
        else:
            self._draw_logo(painter)
        date_and_course = [date_in_words(self._race.date), certificate.course_in(self._race)]
        own_texts = [
            self._date_and_course.lay_out("  ·  ".join(filter(None, date_and_course))),
            self._name.lay_out(certificate.name),
            self._achievement.lay_out(certificate.achievement),
            self._particulars.lay_out(certificate.particulars),
        ]
        for draw_text in self._shared_texts + own_texts:
            draw_text(painter)

    def _draw_logo(self, painter: QPainter) -> None:
        natural_size = self._logo.size().toSizeF()
        size = natural_size.scaled(self._logo_box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size)
        box.moveCenter(self._logo_box.center())
        painter.drawImage(box, self._logo)

    def _text_box(self, style: TextStyle, top: float, height: float) -> TextBox:
        return TextBox(self._box(top, height, width=0.86), style, self._glyphs, is_centred=True)

    def _ruled_line(self, top: float, width: float) -> QLineF:
        box = self._box(top, 0, width)
        return QLineF(box.topLeft(), box.topRight())

    def _box(self, top: float, height: float, width: float) -> QRectF:
        """Make a box that is centred across the page. Each measure is a fraction of the area."""
        area = self._area
        left = area.center().x() - width * area.width() / 2
        return QRectF(
            left, area.top() + top * area.height(), width * area.width(), height * area.height()
        )


def _enlarged(box: QRectF, offset: float) -> QRectF:
    return box.adjusted(-offset, -offset, offset, offset)


def _notched_rectangle(box: QRectF) -> QPainterPath:
    """Make the outline of a box with a small square cut out of each corner."""
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    path = QPainterPath(QPointF(left, top + _NOTCH))
    path.lineTo(left + _NOTCH, top + _NOTCH)
    path.lineTo(left + _NOTCH, top)

    path.lineTo(right - _NOTCH, top)
    path.lineTo(right - _NOTCH, top + _NOTCH)
    path.lineTo(right, top + _NOTCH)

    path.lineTo(right, bottom - _NOTCH)
    path.lineTo(right - _NOTCH, bottom - _NOTCH)
    path.lineTo(right - _NOTCH, bottom)

    path.lineTo(left + _NOTCH, bottom)
    path.lineTo(left + _NOTCH, bottom - _NOTCH)
    path.lineTo(left, bottom - _NOTCH)
    path.closeSubpath()
    return path


def _medal(box: QRectF) -> QPainterPath:
    """Make a five-pointed star in a ring, which stands in for a logo."""
    path = QPainterPath()
    radius = box.height() / 2
    for fraction in (1, 0.93, 0.85):
        path.addEllipse(box.center(), radius * fraction, radius * fraction)
    star = []
    for tip_angle in range(90, 90 + 360, 72):
        tip = QLineF.fromPolar(radius * 0.66, tip_angle).p2()
        hollow = QLineF.fromPolar(radius * 0.26, tip_angle + 36).p2()
        star += [box.center() + tip, box.center() + hollow]
    path.addPolygon(star)
    return path
