"""Binds each application's design into one PDF with a contents page, for handing in (D3).

.venv/bin/pip install weasyprint
.venv/bin/python -m scripts.bind [FOLDER]    by default, dist/design
"""

import re
import sys
from base64 import b64encode
from datetime import date
from pathlib import Path

from markdown_it import MarkdownIt

from clubroom.common.domain.catalogue import APPLICATIONS
from scripts.trace import DESIGN, GROUPS, ROOT

STYLE = Path(__file__).with_name("bind.css")
# The pages that go on from an application's own.
_FURTHER_PAGES = {
    "race": (
        "race-classes.md",
        "race-checkpoints.md",
        "race-chips.md",
        "race-readers.md",
        "race-public-results.md",
        "race-phones.md",
        "race-phones-window.md",
        "race-phone-pages.md",
        "common-imports.md",
        "offline.md",
    ),
    "sign": (
        "sign-hours.md",
        "sign-books.md",
        "sign-boards.md",
        "sign-import.md",
        "common-imports.md",
    ),
}
_HEADING = re.compile(r"<h([123])>(.*?)</h\1>")
_IMAGE = re.compile(r'<p><img src="(?P<path>[^"]*\.svg)" alt="(?P<caption>[^"]*)" /></p>')
_LINK_TO_A_DIAGRAM = re.compile(r'<a href="(diagrams/[^"]*\.svg)">.*?</a>')
_LINK = re.compile(r'<a href="([^"]*)">(.*?)</a>', re.DOTALL)
# So that a diagram's text is the same size on every page that has room for it.
_MILLIMETRES_PER_PIXEL = 0.2


def chapters_of(application: str) -> list[str]:
    """Gather the Markdown of one application's dossier, each chapter under a heading of its own."""
    title = GROUPS[application[0].upper()]
    pages = (f"{application}.md", *_FURTHER_PAGES.get(application, ()))
    _, key, *shared = _sections_of(DESIGN / "README.md")
    glossary = _sections_named(DESIGN / "glossary.md", "All five", title, _glossary_for(title))
    tour = _sections_named(DESIGN.parent / "tour.md", title)
    installing = _sections_named(DESIGN.parent / "using.md", "Installing")
    return [
        _chapter_from("Requirements", DESIGN.parent / "requirements.md", title),
        f"# Notation and words\n{key}{glossary}",
        *(_read(DESIGN / page) for page in pages),
        "# What all five applications share\n" + "".join(shared),
        f"# The executable and the demonstration\n{installing}{tour}",
        _chapter_from("Traceability", DESIGN / "traceability.md", title),
        _chapter_from("Evidence of a test run", DESIGN / "evidence.md", title),
        _read(DESIGN / "report.md"),
    ]


def html_of(application: str) -> str:
    """Make one application's dossier as a web page: a cover, the contents, and the chapters."""
    markdown = MarkdownIt("commonmark").enable("table")
    chapters = [markdown.render(text) for text in chapters_of(application)]
    body = "".join(f"<section>{chapter}</section>" for chapter in chapters[:-1])
    body += f'<section class="report">{chapters[-1]}</section>'
    body, contents = _with_anchors(_with_figures(body))
    title = GROUPS[application[0].upper()]
    return (
        f'<!doctype html><html lang="en-GB"><meta charset="utf-8"><title>{title}: design</title>'
        f"<header><p>Clubroom</p><p class='title'>{title}</p><p>Design dossier</p>"
        f"<p>{date.today():%B %Y}</p></header>"
        f"<nav><p class='heading'>Contents</p>{contents}</nav>{body}</html>"
    )


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _sections_of(path: Path) -> list[str]:
    """Split a page into its introduction and each of its sections."""
    return re.split(r"^(?=## )", _read(path), flags=re.MULTILINE)


def _sections_named(path: Path, *beginnings: str) -> str:
    headings = tuple(f"## {beginning}" for beginning in beginnings)
    return "\n".join(each for each in _sections_of(path) if each.startswith(headings))


def _glossary_for(title: str) -> str:
    """Name the glossary's section on an application. The three games share one."""
    return title if title in (GROUPS["R"], GROUPS["S"]) else "The games"


def _chapter_from(heading: str, path: Path, title: str) -> str:
    """Take a page's introduction, its section on one application, and its section on the design."""
    introduction = _sections_of(path)[0].partition("\n")[2]
    return f"# {heading}\n{introduction}{_sections_named(path, title, GROUPS['D'])}"


def _with_figures(html: str) -> str:
    """Embed and number each diagram, and make each link to one cite its number and page."""
    numbers = {image["path"]: n for n, image in enumerate(_IMAGE.finditer(html), start=1)}

    def figure(image: re.Match[str]) -> str:
        number = numbers[image["path"]]
        svg = _fit_for_weasyprint(_read(DESIGN / image["path"]))
        width = int(re.search(r'viewBox="0 0 (\d+)', svg)[1]) * _MILLIMETRES_PER_PIXEL
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return (
            f'<figure id="figure-{number}">'
            f'<img title="{image["path"]}" src="{source}" style="width: {width:.0f}mm">'
            f"<figcaption>Figure {number}. {image['caption']}</figcaption></figure>"
        )

    def citation(link: re.Match[str]) -> str:
        if link[1] not in numbers:  # It is another application's diagram.
            return link[0]
        number = numbers[link[1]]
        return f'<a class="figure" href="#figure-{number}">Figure {number}</a>'

    return _LINK_TO_A_DIAGRAM.sub(citation, _IMAGE.sub(figure, html))


def _fit_for_weasyprint(svg: str) -> str:
    """Respell the two things in PlantUML's pictures that WeasyPrint 70 gets wrong.

    It misplaces the arcs of no radius in a note's outline, and does not underline static members.
    """

    def underlined(text: re.Match[str]) -> str:
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', text[0]))
        left, baseline = float(attributes["x"]), float(attributes["y"])
        line = f"M{left},{baseline + 2} h{attributes.get('textLength', 0)}"
        return f'<path d="{line}" stroke="black" stroke-width="0.7"/>{text[0]}'

    svg = re.sub(r"A0,0 0 0 [01] ", "L", svg)
    return re.sub(r'<text [^>]*text-decoration="underline"[^>]*>', underlined, svg)


def _with_anchors(html: str) -> tuple[str, str]:
    """Number the headings and list them. A link to another file can't be followed, so it goes."""
    entries = []

    def anchor(heading: re.Match[str]) -> str:
        level, text = heading.groups()
        name = f"heading-{len(entries)}"
        is_a_requirement = re.fullmatch(r"[GTYRSD]\d+", text)
        entry = f'<a class="level-{level}" href="#{name}">{text}</a>'
        entries.append("" if is_a_requirement else entry)
        return f'<h{level} id="{name}">{text}</h{level}>'

    html = _HEADING.sub(anchor, _LINK.sub(r"\2", html))
    return html, "".join(entries)


def main() -> None:
    """Write a PDF for each application."""
    from weasyprint import HTML  # Only this script needs it, so it is in none of the locks.

    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist" / "design"
    folder.mkdir(parents=True, exist_ok=True)
    for application in APPLICATIONS:
        path = folder / f"{application.name}.pdf"
        page = HTML(string=html_of(application.name))
        page.write_pdf(path, stylesheets=[STYLE])
        print(path)


if __name__ == "__main__":
    main()
