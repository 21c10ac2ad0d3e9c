"""The web application for phones, with the guards that every request passes."""

from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.race.controller.phones.service import PhoneService
from clubroom.race.views.phones.addresses import OwnHosts
from clubroom.race.views.phones.api import PhoneApi

MOST_BODY_BYTES = 64_000

_PAGE_FOLDER = Path(__file__).with_name("page")
# The types are stated, since Windows' registry may have wrong ones. No other file is served.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def create_app(service: PhoneService, hosts: OwnHosts, public: Blueprint | None = None) -> Flask:
    """Make the site: the phones' page and API, and the `public` results if they are given (R10)."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_BODY_BYTES
    app.before_request(lambda: _refuse_other_sites(hosts))
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _answer_http_error)
    app.register_error_handler(ClubroomError, _answer_refusal)
    app.add_url_rule("/phone", "phone", _page_file, defaults={"name": "index.html"})
    app.add_url_rule("/page/<name>", "page", _page_file)
    app.register_blueprint(PhoneApi(service).blueprint())
    if public:
        app.register_blueprint(public)
    return app


def _refuse_other_sites(hosts: OwnHosts) -> None:
    host = request.headers.get("Host", "")
    if not hosts.includes(host):
        abort(HTTPStatus.FORBIDDEN, "That is not this laptop's address. Scan the code again.")
    if request.method in ("GET", "HEAD"):
        return
    own_origin = f"http://{host}".lower()
    is_own_origin = request.headers.get("Origin", own_origin).lower() == own_origin
    is_own_site = request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"
    if not (is_own_origin and is_own_site):
        abort(HTTPStatus.FORBIDDEN, "Another site can't change this race.")


def _page_file(name: str) -> Response:
    mimetype = _TYPES.get(Path(name).suffix)
    if mimetype is None:
        abort(HTTPStatus.NOT_FOUND)
    return send_from_directory(_PAGE_FOLDER, name, mimetype=mimetype)


def _with_headers(response: Response) -> Response:
    for header, value in _HEADERS.items():
        response.headers.setdefault(header, value)
    return response


def _answer_http_error(error: HTTPException) -> tuple[Response, int]:
    return jsonify(error=error.description), error.code or HTTPStatus.INTERNAL_SERVER_ERROR


def _answer_refusal(error: ClubroomError) -> tuple[Response, int]:
    if isinstance(error, StorageError):  # Its words are for the organiser, and name files.
        words = "The laptop can't reach the race's records just now. Try again soon."
        return jsonify(error=words), HTTPStatus.SERVICE_UNAVAILABLE
    return jsonify(error=str(error)), HTTPStatus.BAD_REQUEST
