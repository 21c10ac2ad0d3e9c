"""Making a logo from a picture in a file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageReader

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.whole_files import read_file
from clubroom.sign.model.display.logo import LOGO_HEIGHT, LOGO_WIDTH, Logo

_MOST_PIXELS = 60_000_000
_SAMPLE_PIXELS = 100  # Across and down.
_DIMMEST_SEEN = 0.25
_HALF_CLEAR = 0.5


def read_logo(path: Path) -> Logo:
    """Read any common kind of picture, and keep only its pixels, made small enough for the books.

    So a browser is never handed the file itself, which might hold a script or a photo's location.
    """
    contents = read_file(path)
    if contents is None:
        raise ClubroomError(f"There is no file {path}.", "Check its name.")
    source = QBuffer()
    source.setData(contents)
    reader = QImageReader(source)
    reader.setAutoTransform(True)  # A phone's photo may be stored on its side.
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        raise ClubroomError(f"{path.name} has too many pixels.", "Choose a smaller picture.")
    if reader.format() == QByteArray(b"svg"):  # A drawing's own size may be tiny.
        reader.setScaledSize(
            size.scaled(LOGO_WIDTH, LOGO_HEIGHT, Qt.AspectRatioMode.KeepAspectRatio)
        )
    image = reader.read()
    if image.isNull():
        raise ClubroomError(f"{path.name} can't be read as a picture.", "Choose a PNG or a JPEG.")
    return Logo(_as_png(_small_enough(image)))


def logo_warnings(logo: Logo) -> list[str]:
    """Warn if a logo would be lost against the board's black."""
    sample = QImage.fromData(logo.png).scaled(_SAMPLE_PIXELS, _SAMPLE_PIXELS)
    pixels = [
        sample.pixelColor(x, y) for x in range(sample.width()) for y in range(sample.height())
    ]
    drawn = [pixel for pixel in pixels if pixel.alphaF() > _HALF_CLEAR]
    seen = sum(1 for pixel in drawn if pixel.valueF() > _DIMMEST_SEEN)
    # In a picture with a ground of its own, the dark part may be just that ground.
    has_clear_ground = len(drawn) < len(pixels)
    if not seen or (has_clear_ground and seen < len(drawn) / 2):
        return ["The logo is dark, and the board is black. Choose a light one, or one on white."]
    return []


def _small_enough(image: QImage) -> QImage:
    if image.width() <= LOGO_WIDTH and image.height() <= LOGO_HEIGHT:
        return image
    return image.scaled(
        LOGO_WIDTH,
        LOGO_HEIGHT,
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )


def _as_png(image: QImage) -> bytes:
    pixels = image.convertToFormat(QImage.Format.Format_ARGB32)
    # A new image from the same pixels has none of the old one's comments.
    bare = QImage(pixels.constBits(), pixels.width(), pixels.height(), pixels.format())
    target = QBuffer()
    bare.save(target, "PNG")  # type: ignore[call-overload]  # PySide's stub asks for bytes.
    return bytes(target.data().data())
