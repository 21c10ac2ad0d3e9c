"""How fast certificates print, beside a bare QPdfWriter loop that draws as many lines of text.

    .venv/bin/python benchmarks/race_certificates.py

Exits with 1 if they print at under half its rate.
"""

import sys
import tempfile
import time
from pathlib import Path

from invented import invented_race
from PySide6.QtGui import QPainter, QPdfWriter

from clubroom.common.qt.look.typeface import SERIF, load_serif, typeface
from clubroom.common.qt.paper.printing import save_pdf, start_without_screen
from clubroom.race.views.results.certificates.document import Certificates

PAGES = 3000
ROUNDS = 5
TARGET = 0.5


def ours(desk, path):
    everyone = Certificates(
        desk.settings.race(), desk.settings.print_settings(), desk.certificates().batch
    )
    save_pdf(everyone.split_by_fonts()[0], path)


def bare(pages, path):
    writer = QPdfWriter(str(path))
    fonts = [typeface(size, family=SERIF) for size in (500, 230, 250, 760, 310, 200, 180)]
    with QPainter(writer) as painter:
        for number, lines in enumerate(pages):
            if number:
                writer.newPage()
            for position, (font, line) in enumerate(zip(fonts, lines, strict=True), start=1):
                painter.setFont(font)
                painter.drawText(500, 1000 * position, line)


def seconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def main(folder):
    start_without_screen()
    load_serif()
    desk, path = invented_race(folder, PAGES), folder / "certificates.pdf"
    fixed = ("Benchmark", "18 April 2027  ·  26.2 miles", "This is to certify that")
    pages = [
        (*fixed, each.name, each.achievement, each.particulars, "Race director")
        for each in desk.certificates().certificates
    ]
    rounds = [(seconds(ours, desk, path), seconds(bare, pages, path)) for _ in range(ROUNDS)]
    rate, bare_rate = (PAGES / min(each) for each in zip(*rounds, strict=True))
    print(f"{rate:,.0f} pages a second, {rate / bare_rate:.2f} × the bare loop's {bare_rate:,.0f}")
    return int(rate / bare_rate < TARGET)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
