"""Our own symbols are all in the bundled typeface, so no system shows an empty box for one (D9)."""

import ast
from pathlib import Path

import font_source_sans_pro
import pytest
from PySide6.QtGui import QRawFont

import clubroom
from clubroom.tictactoe.views.standing import AT_TOP

SOURCE = Path(clubroom.__file__).parent
SYMBOLS = range(0x2030, 0x2C00)  # From Unicode's rarer punctuation to its last arrows.
# These read what people type, or write in a terminal's own font.
NEVER_IN_A_WINDOW = {"parsing", "terminal"}
DRAWN = {("standing.py", AT_TOP)}


def symbols_in(path):
    """Find the visible symbols in a module's texts, leaving out its docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return {
        character
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings
        for character in node.value
        if ord(character) in SYMBOLS and character.isprintable()
    }


@pytest.mark.usefixtures("qapp")
def test_the_bundled_typeface_has_every_symbol_that_a_window_writes():
    used = {
        (path.name, symbol)
        for path in SOURCE.rglob("*.py")
        if NEVER_IN_A_WINDOW.isdisjoint(path.relative_to(SOURCE).parts)
        for symbol in symbols_in(path)
    }
    for face in ("SourceSansPro", "SourceSansProSemibold", "SourceSansProBold"):
        font = QRawFont(font_source_sans_pro.font_files_ttf[face], 12)
        missing = {
            (name, symbol) for name, symbol in used if not font.supportsCharacter(ord(symbol))
        }
        assert missing == DRAWN
