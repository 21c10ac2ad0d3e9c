"""Certificates, one to a page."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, printable
from clubroom.common.qt.look.typeface import load_serif
from clubroom.common.qt.paper.lettering import GlyphChecker
from clubroom.common.qt.paper.printing import FONT_REMEDY, Document, Page
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.results.certificate_design import Design

_MOST_NAMED = 20


class UnprintableError(ClubroomError):
    def __init__(self, texts: Sequence[str], certificates: Sequence[Certificate]) -> None:
        # The name itself may well show as boxes on the screen too.
        holders = {text: each.holder for each in certificates for text in _words_of(each)}
        named = [
            f"“{printable(each)}”"
            + (
                f" (number {holder.number})"
                if isinstance(holder := holders.get(each), Runner)
                else ""
            )
            for each in texts[:_MOST_NAMED]
        ]
        more = [f"{len(texts) - _MOST_NAMED:,} more"] * (len(texts) > _MOST_NAMED)
        super().__init__(f"No installed font can print all of {listed(named + more)}.", FONT_REMEDY)


class Certificates(Document):
    """Personalised, and fit to frame (R9)."""

    is_landscape = True

    def __init__(
        self, race: Race, print_settings: PrintSettings, certificates: Sequence[Certificate]
    ) -> None:
        self._race = race
        self._print_settings = print_settings
        self._certificates = certificates
        self.paper = print_settings.paper
        self.title = (
            f"Certificate for {certificates[0].name}" if len(certificates) == 1 else "Certificates"
        )
        load_serif()

    @property
    def names(self) -> Iterator[str]:
        yield from (self._race.name, self._print_settings.signatory or "")
        for each in self._certificates:
            yield from _words_of(each)

    def split_by_fonts(self) -> tuple["Certificates", UnprintableError | None]:
        """Those that can be printed, and why the others can't. None ever goes out with boxes."""
        missing = GlyphChecker().unprintable(self.names)
        if not missing:
            return self, None
        spoilt, error = set(missing), UnprintableError(missing, self._certificates)
        sound = [each for each in self._certificates if spoilt.isdisjoint(_words_of(each))]
        if not sound or not spoilt.isdisjoint((self._race.name, self._print_settings.signatory)):
            raise error
        return Certificates(self._race, self._print_settings, sound), error

    def pages(self, area: QRectF) -> Sequence[Page]:
        design = Design(area, self._race, self._print_settings)
        return [partial(design.draw, each) for each in self._certificates]


def _words_of(certificate: Certificate) -> tuple[str, str, str]:
    return certificate.name, certificate.achievement, certificate.particulars
