"""The bundled typeface, so that drawn and printed text looks the same everywhere."""

import font_source_sans_pro
from PySide6.QtGui import QFont, QFontDatabase

_FAMILY = "Source Sans Pro"
_FACES = ("SourceSansPro", "SourceSansProSemibold", "SourceSansProBold")


def load_typeface() -> None:
    for face in _FACES:
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[face])


def typeface(pixels: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """The system's fonts supply whatever it lacks."""
    font = QFont(_FAMILY, weight=weight)
    font.setPixelSize(max(1, round(pixels)))
    return font
