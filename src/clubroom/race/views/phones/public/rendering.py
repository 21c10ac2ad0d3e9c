"""The public pages as HTML, in which all that users have typed is escaped."""

from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import jinja2

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.text import counted
from clubroom.race.model.results.placings import Results
from clubroom.race.views.checkpoints.wording import finish_pace
from clubroom.race.views.phones.public.snapshot import (
    ROWS_OF_ONE_LIST,
    ListPage,
    ResultsSnapshot,
    Search,
)
from clubroom.race.views.phones.wording import RESULTS_ARE_STALE

PAGE_FOLDER = Path(__file__).with_name("page")

_MOST_MATCHES_SHOWN_IN_FULL = 3


def render_results(snapshot: ResultsSnapshot, search: Search, is_stale: bool) -> bytes:
    """Make the page that answers a search (R2)."""
    results = snapshot.results
    list_pages = snapshot.list_pages(search)
    found = sum(each.found for each in list_pages)
    notices = results.published_notices
    if is_stale:
        notices = [f"{RESULTS_ARE_STALE} Ask at the race's desk.", *notices]
    html = (
        _templates()
        .get_template("results.html")
        .render(
            race=results.race,
            date=date_in_words(results.race.date),
            notices=notices,
            search=search,
            summary=_summary(results, search, found),
            sections=[(each, _links(each, search)) for each in list_pages],
            way_back=_address(Search(search.words)) if search.kind else None,
            shows_in_full=bool(search.words) and found <= _MOST_MATCHES_SHOWN_IN_FULL,
            has_certificate=snapshot.certificate_holder,
            impossible_times=results.impossible_times,
            pace_of=finish_pace,
        )
    )
    return html.encode()


def render_message(message: str) -> bytes:
    """Make a page that says why a request has no other answer."""
    return _templates().get_template("message.html").render(message=message).encode()


def _summary(results: Results, search: Search, found: int) -> str:
    if search.words:
        if found:
            return f"{counted(found, 'runner')} found"
        return "Nobody matches. Try just a surname or a number, or widen the choices."
    if search.event and not found:
        return "Nobody has finished this event yet."
    if results.placings:
        return f"{counted(len(results.placings), 'finisher')}. Tap a name for more."
    if entrants := len(results.unplaced()):
        entered = counted(entrants, "runner has", "runners have")
        return f"Nobody has finished yet. {entered} entered: find one, and follow them here."
    return "Nobody has finished yet. The results will appear here."


def _links(list_page: ListPage, search: Search) -> dict[str, str]:
    """Give the address of each other page of a list that is on offer, by the link's words."""
    alone = search._replace(event=list_page.source.event.name, kind=list_page.source.kind)
    page = list_page.skipped // ROWS_OF_ONE_LIST + 1
    links = {}
    if list_page.skipped:
        links["Previous"] = _address(alone._replace(page=page - 1))
    if list_page.has_more and len(list_page.rows) == ROWS_OF_ONE_LIST:
        links["Next"] = _address(alone._replace(page=page + 1))
    elif list_page.has_more:
        links[f"See all {list_page.found:,}"] = _address(alone._replace(page=1))
    return links


def _address(search: Search) -> str:
    fields = {"q": search.words, "event": search.event, "list": search.kind, "page": search.page}
    return "/?" + urlencode({name: value for name, value in fields.items() if value})


@cache
def _templates() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(PAGE_FOLDER),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
