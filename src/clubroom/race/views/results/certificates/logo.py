"""The reading of a picture file as the logo for a race's certificates."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImageReader

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import read_file

_LARGEST_SIZE = QSize(1200, 400)  # Over 300 dots to the inch where it is printed.
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


def logo_from(path: Path) -> bytes:
    """Convert a picture to a PNG of modest size, since it is kept in the race's own file (R9)."""
    source = QBuffer()
    source.setData(QByteArray(read_file(path) or b""))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    is_drawing = bytes(reader.format().data()).startswith(b"svg")
    if is_drawing:  # It is sharp at any size, however small it claims to be.
        reader.setScaledSize(reader.size().scaled(_LARGEST_SIZE, _KEEP_SHAPE))
    image = reader.read()
    if image.isNull():
        raise ClubroomError(
            f"{path} is not a picture that can be used.", "Choose a PNG, JPEG or SVG."
        )
    if image.width() > _LARGEST_SIZE.width() or image.height() > _LARGEST_SIZE.height():
        image = image.scaled(_LARGEST_SIZE, _KEEP_SHAPE, Qt.TransformationMode.SmoothTransformation)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())
