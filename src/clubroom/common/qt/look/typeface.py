"""The bundled typefaces, so that drawn and printed text looks the same everywhere."""

import font_source_sans_pro
from PySide6.QtGui import QFont, QFontDatabase

SANS = "Source Sans Pro"
SERIF = "Source Serif Pro"


def load_typeface() -> None:
    """Make the sans-serif family, which all windows and reports use, known to Qt."""
    for face in ("SourceSansPro", "SourceSansProSemibold", "SourceSansProBold"):
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[face])


def load_serif() -> None:
    """Make the serif family, which certificates use, known to Qt."""
    import font_source_serif_pro  # Few windows need it.

    if not QFontDatabase.hasFamily(SERIF):
        for face in ("SourceSerifPro", "SourceSerifProIt", "SourceSerifProSemibold"):
            QFontDatabase.addApplicationFont(font_source_serif_pro.font_files_ttf[face])


def typeface(
    pixels: float, weight: QFont.Weight = QFont.Weight.Normal, family: str = SANS
) -> QFont:
    """Return a bundled font at a size in pixels. The system's fonts supply what it lacks."""
    font = QFont(family, weight=weight)
    font.setPixelSize(max(1, round(pixels)))
    return font
