"""The joining of the public results to a race, for the phones' server."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial

from flask import Blueprint

from clubroom.common.cli.console import warn
from clubroom.common.cli.printing import start_printing
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.repeater import Repeater
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.views.phones.public.blueprint import public_results
from clubroom.race.views.phones.public.certificate_queue import CertificatePainter, CertificateQueue
from clubroom.race.views.phones.public.live_results import LiveResults

_SECONDS_BETWEEN_REFRESHES = 1
_SECONDS_TO_WAIT_FOR_A_REFRESH = 2


@contextmanager
def publishing(desk: RaceDesk, live: LiveResults) -> Iterator[Blueprint]:
    """Give the public results' blueprint, and keep them fresh until the block ends.

    Call it on the main thread, which is where Qt must start.
    """
    live.refresh()
    with ExitStack() as stack:
        certificates = stack.enter_context(closing(CertificateQueue(_painter_for(desk))))
        refreshing = Repeater(live.refresh, _SECONDS_BETWEEN_REFRESHES)
        stack.callback(refreshing.stop, _SECONDS_TO_WAIT_FOR_A_REFRESH)
        yield public_results(live, certificates)


def _painter_for(desk: RaceDesk) -> CertificatePainter | None:
    """Start Qt to paint certificates. Where it can't start, the results do without them."""
    try:
        start_printing()
    except ClubroomError as error:
        warn(f"Phones can't get certificates. {error}")
        return None
    from clubroom.race.views.results.certificates.single import certificate_pdf  # It loads Qt.

    return partial(certificate_pdf, desk.settings)
