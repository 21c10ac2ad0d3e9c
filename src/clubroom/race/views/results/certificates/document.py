"""The printed document of certificates, and the check that fonts can print them."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import printable, some_of
from clubroom.common.qt.look.typeface import load_serif
from clubroom.common.qt.paper.document import FONT_REMEDY, Document, Page
from clubroom.common.qt.paper.lettering import GlyphChecker
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import Certificate
from clubroom.race.views.results.certificates.design import CertificateDesign

_MOST_TEXTS_LISTED = 20


class UnprintableError(ClubroomError):
    """A refusal to print texts on certificates that have characters which no installed font has."""

    def __init__(
        self, texts: Sequence[str], race: Race, certificates: Sequence[Certificate]
    ) -> None:
        holders = {text: each.holder for each in certificates for text in _texts_of(each, race)}
        descriptions = []
        for text in texts:
            description = f"“{printable(text)}”"
            holder = holders.get(text)
            # The name may well show as boxes on the screen too, so give a number to go by.
            if isinstance(holder, Runner):
                description += f" (number {holder.number})"
            descriptions.append(description)
        named = some_of(descriptions, _MOST_TEXTS_LISTED)
        super().__init__(f"No installed font can print all of {named}.", FONT_REMEDY)


class FontCheck(NamedTuple):
    """The certificates that the installed fonts can print, and why any others were left out."""

    document: "Certificates"
    problem: UnprintableError | None


class Certificates(Document):
    """A printed document of personalised certificates, one to a page and fit to frame (R9)."""

    is_landscape = True

    def __init__(
        self, race: Race, print_settings: PrintSettings, certificates: Sequence[Certificate]
    ) -> None:
        self._race = race
        self._print_settings = print_settings
        self._certificates = certificates
        self.paper = print_settings.paper
        if len(certificates) == 1:
            self.title = f"Certificate for {certificates[0].name}"
        else:
            self.title = "Certificates"
        load_serif()

    @property
    def names(self) -> Iterator[str]:
        yield from self._shared_texts
        for certificate in self._certificates:
            yield from _texts_of(certificate, self._race)

    def pages(self, area: QRectF) -> Sequence[Page]:
        design = CertificateDesign(area, self._race, self._print_settings)
        return [partial(design.draw, each) for each in self._certificates]

    def one_by_one(self) -> list[tuple[Certificate, "Certificates"]]:
        """List each certificate with a document that holds it alone."""
        return [
            (each, Certificates(self._race, self._print_settings, [each]))
            for each in self._certificates
        ]

    def split_by_fonts(self) -> FontCheck:
        """Leave out the certificates that no font can print, so that none goes out with boxes.

        Raises `UnprintableError` if that would leave none.
        """
        texts = GlyphChecker().unprintable(self.names)
        if not texts:
            return FontCheck(self, None)
        problem = UnprintableError(texts, self._race, self._certificates)
        unprintable = set(texts)
        kept = [
            each
            for each in self._certificates
            if unprintable.isdisjoint(_texts_of(each, self._race))
        ]
        if not kept or unprintable.intersection(self._shared_texts):
            raise problem
        return FontCheck(Certificates(self._race, self._print_settings, kept), problem)

    @property
    def _shared_texts(self) -> list[str]:
        """The users' text that is on every page."""
        return [self._race.name, self._print_settings.signatory or ""]


def _texts_of(certificate: Certificate, race: Race) -> tuple[str, ...]:
    course = certificate.course_in(race)
    return certificate.name, course, certificate.achievement, certificate.particulars
