"""One finisher's certificate as a PDF in memory."""

from clubroom.common.qt.paper.printing import render_pdf
from clubroom.race.controller.settings import RaceSettings
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import CertificateWriter
from clubroom.race.model.results.placings import Placing
from clubroom.race.views.results.certificates.document import Certificates


def certificate_pdf(settings: RaceSettings, race: Race, finisher: Placing) -> bytes:
    """Paint a finisher's certificate, or refuse if no font can print all of it (R9)."""
    print_settings = settings.print_settings()
    certificate = CertificateWriter(print_settings).for_finisher(finisher)
    document = Certificates(race, print_settings, [certificate]).split_by_fonts().document
    return render_pdf(document, document.laid_out())
