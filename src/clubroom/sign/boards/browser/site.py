"""All that a browser can ask of the board: the page, its typeface, the logo, and the turn."""

from collections.abc import Callable
from zlib import crc32

import font_source_sans_pro
from flask import Flask, Response, abort, jsonify, request, send_file

from clubroom.sign.boards.browser.turns import TurnTracker
from clubroom.sign.model.display.logo import Logo

MOST_REPORT_BYTES = 256
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def sign_site(
    turns: TurnTracker, logo: Callable[[], Logo | None], time_of_day: Callable[[], str]
) -> Flask:
    """Make the web application. It has nothing of the books but what passers-by would see."""
    site = Flask(__name__, static_folder="page", static_url_path="/page")

    @site.get("/")
    def page() -> Response:
        return site.send_static_file("sign.html")

    @site.get("/typeface.ttf")
    def typeface() -> Response:
        path = font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]
        return send_file(path, "font/ttf")

    @site.get("/logo.png")
    def logo_picture() -> Response:
        current = logo() or abort(404)
        return Response(current.png, mimetype="image/png")

    @site.post("/report")
    def report() -> Response:
        """Hear from a page, and answer with all that it is to show."""
        said = request.get_json()  # Another site's page can't send JSON here without asking.
        match said:
            case {"page": str(page_id), "finished": str(finished_id)}:
                turn = turns.report(page_id, finished_id)
            case _:
                abort(400)
        return jsonify(
            turn=turn._asdict() if turn else None,
            logo=_logo_url(logo()),
            time=time_of_day(),
        )

    @site.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return site


def _logo_url(logo: Logo | None) -> str:
    """Give the logo an address that changes when it does, so that pages fetch it again."""
    return f"logo.png?{crc32(logo.png)}" if logo else ""
