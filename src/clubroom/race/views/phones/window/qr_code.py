"""QR codes, on the screen and on paper."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from clubroom.common.qt.drawing import DrawnWidget, square
from clubroom.common.qt.look.theme import Theme

# The white border that the standard asks for, in modules: the small squares of a code.
_QUIET_ZONE = 4
_LEAST_SIDE_EMS = 6


def draw_qr_code(painter: QPainter, box: QRectF, text: str) -> None:
    """Fill a square with the QR code of a text. It is black on white, which any camera reads."""
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE))
    modules = QPainterPath()  # One shape, so that no seams show between its squares.
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                modules.addRect(x, y, 1, 1)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box, Qt.GlobalColor.white)
    painter.translate(box.topLeft())
    painter.scale(box.width() / len(rows), box.height() / len(rows))
    painter.fillPath(modules, Qt.GlobalColor.black)
    painter.restore()


class QrCodeView(DrawnWidget):
    """A widget that shows a link as a QR code, as large as there is room for."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, _LEAST_SIDE_EMS, _LEAST_SIDE_EMS)
        self.setAccessibleName("QR code")
        self._link = ""

    def show_link(self, link: str) -> None:
        """Show this link's code, or nothing if it is empty."""
        if link != self._link:
            self._link = link
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._link:
            box = QRectF(self.rect())
            draw_qr_code(painter, square(box.center(), min(box.width(), box.height())), self._link)
