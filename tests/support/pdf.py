"""Reading a PDF back, as whoever is handed it would."""

import re
import subprocess

from tests.support.system import needs_program

needs_pdf_reader = needs_program("pdftotext")


def _run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def pages_of(path):
    """Each page's text, on one line."""
    return [
        " ".join(each.split()) for each in _run("pdftotext", "-layout", path, "-").split("\f")[:-1]
    ]


def paper_of(path):
    """Width and height in points."""
    return tuple(
        round(float(each))
        for each in re.search(r"size: +(\S+) x (\S+) pts", _run("pdfinfo", path)).groups()
    )


def extent_of_text(path):
    """From the leftmost word to the rightmost, in points."""
    boxes = re.findall(r'xMin="(\S+)".*xMax="(\S+)"', _run("pdftotext", "-bbox", path, "-"))
    return min(float(left) for left, _ in boxes), max(float(right) for _, right in boxes)
