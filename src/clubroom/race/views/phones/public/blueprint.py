"""The addresses of the public results, which need no code and change nothing."""

from contextlib import suppress
from http import HTTPStatus
from io import BytesIO

from flask import Blueprint, Response, abort, request, send_file
from werkzeug.wsgi import wrap_file

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.views.phones.public.certificate_queue import CertificateQueue, QueueFullError
from clubroom.race.views.phones.public.live_results import LiveResults, Publication, TaggedBody
from clubroom.race.views.phones.public.rendering import PAGE_FOLDER, render_message
from clubroom.race.views.phones.public.snapshot import ResultsSnapshot, Search

_LONGEST_SEARCH = 200
_SECONDS_BEFORE_TRYING_AGAIN = 3
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def public_results(live: LiveResults, certificates: CertificateQueue) -> Blueprint:
    """Make the public part of the phones' site. It has only what is published anyway (R2)."""
    site = Blueprint("public", __name__)

    def latest() -> Publication:
        return live.latest or abort(_try_again("The results can't be read just now."))

    @site.get("/")
    def page() -> Response:
        return _unless_unchanged(latest().page(_search_asked_for()), "text/html")

    @site.get("/results.json")
    def rows() -> Response:
        return _unless_unchanged(latest().json, "application/json")

    @site.get("/results/certificate/<number>.pdf")
    def certificate(number: str) -> Response:
        return _certificate(latest().snapshot, number, certificates)

    # The types are stated, since Windows' registry may have wrong ones.
    @site.get("/results/live.css")
    def style() -> Response:
        return send_file(PAGE_FOLDER / "live.css", "text/css")

    @site.get("/results/live.js")
    def script() -> Response:
        return send_file(PAGE_FOLDER / "live.js", "text/javascript")

    @site.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["Cache-Control"] = "no-cache"  # A phone may keep it, but must ask first.
        return response

    return site


def _certificate(
    snapshot: ResultsSnapshot, number: str, certificates: CertificateQueue
) -> Response:
    """Answer with the certificate of the finisher who wore a number, or say why not (R9)."""
    finisher = None
    with suppress(ClubroomError):
        worn = read_number(number)
        if snapshot.is_time_doubted(worn):
            return _message("That time is being checked. Try again later.", HTTPStatus.NOT_FOUND)
        finisher = snapshot.certificate_holder(worn)
    if finisher is None:
        return _message("No finisher has that number yet.", HTTPStatus.NOT_FOUND)
    try:
        pdf = certificates.pdf_for(snapshot.results.race, finisher)
    except QueueFullError as error:
        return _try_again(str(error))
    except ClubroomError:  # Its words are for the organiser, and may name files or servers.
        words = "This certificate can't be made here. Ask for it at the race's desk."
        return _message(words, HTTPStatus.SERVICE_UNAVAILABLE)
    name = f"certificate-{finisher.runner.number}.pdf"
    return send_file(BytesIO(pdf), "application/pdf", download_name=name)


def _search_asked_for() -> Search:
    asked = request.args
    return Search(
        words=asked.get("q", "")[:_LONGEST_SEARCH].strip(),
        event=asked.get("event", ""),
        kind=asked.get("list", ""),
        page=max(1, asked.get("page", 1, type=int)),
    )


def _unless_unchanged(content: TaggedBody, mimetype: str) -> Response:
    """Answer with some content, or with 304 if the phone has it already."""
    if request.if_none_match.contains_weak(content.etag):
        response = Response(status=HTTPStatus.NOT_MODIFIED)
    else:
        gzipped = content.gzipped if request.accept_encodings["gzip"] else None
        body = gzipped or content.body
        # As a file, it is sent with no copy made, and a slow phone keeps no thread waiting.
        file = wrap_file(request.environ, BytesIO(body))
        response = Response(file, mimetype=mimetype, direct_passthrough=True)
        response.content_length = len(body)
        if gzipped:
            response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.set_etag(content.etag, weak=True)
    return response


def _message(words: str, status: HTTPStatus) -> Response:
    return Response(render_message(words), status, mimetype="text/html")


def _try_again(words: str) -> Response:
    """Say that there is no answer yet, on a page that soon asks again by itself."""
    response = _message(words, HTTPStatus.SERVICE_UNAVAILABLE)
    for header in ("Retry-After", "Refresh"):
        response.headers[header] = str(_SECONDS_BEFORE_TRYING_AGAIN)
    return response
