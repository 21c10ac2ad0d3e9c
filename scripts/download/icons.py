"""The applications' icons in the formats of Windows and macOS, drawn from their SVG files."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER, Application
from scripts.download.trimming import Entry

_WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
_INSTALLER_PICTURE_SIZE = (164, 314)
_MAC_SIZE = 512


def windows_icons(work: Path) -> list[Entry]:
    """Save every application's icon, and return them as files for the download."""
    entries = []
    for application in (LAUNCHER, *APPLICATIONS):
        path = work / f"{application.name}.ico"
        path.write_bytes(_ico_file(application))
        entries.append((str(Path("icons", path.name)), str(path), "DATA"))
    return entries


def mac_icon(work: Path) -> Path:
    """Save the launcher's icon, and return its path."""
    path = work / "clubroom.icns"
    if not _draw(LAUNCHER, _MAC_SIZE).save(str(path)):
        sys.exit(f"Can't save {path}.")
    return path


def save_installer_picture(path: Path) -> None:
    """Save the picture beside the installer's last page: the five icons, one above another."""
    width, height = _INSTALLER_PICTURE_SIZE
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(QColor("#EAF0FB"))
    step = height // (len(APPLICATIONS) + 1)
    size = step * 3 // 4
    with QPainter(picture) as painter:
        for place, application in enumerate(APPLICATIONS, start=1):
            icon = _draw(application, size)
            painter.drawImage((width - size) // 2, place * step - size // 2, icon)
    picture.save(str(path))


def _ico_file(application: Application) -> bytes:
    """Pack the icon in several sizes. Qt's own writer takes only one, which Windows would blur."""
    pictures = {size: _png_file(_draw(application, size)) for size in _WINDOWS_SIZES}
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in pictures.items():
        side = size % 256  # It has one byte, in which 0 stands for 256.
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def _draw(application: Application, size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(application.icon)).render(painter)
    return image


def _png_file(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())
