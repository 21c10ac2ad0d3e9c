"""Taking a picture file as a logo."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImageReader

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import read_file

_LARGEST = QSize(1200, 400)  # Over 300 dots to the inch where it is printed.


def logo_from(path: Path) -> bytes:
    """As a PNG of modest size, since it is kept in the race's own file (R9)."""
    source = QBuffer()
    source.setData(QByteArray(read_file(path) or b""))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()).startswith(b"svg"):
        reader.setScaledSize(reader.size().scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        raise ClubroomError(
            f"{path} is not a picture that can be used.", "Choose a PNG, JPEG or SVG."
        )
    if image.width() > _LARGEST.width() or image.height() > _LARGEST.height():
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio, smooth)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())
