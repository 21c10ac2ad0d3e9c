"""The style sheet, which finds our own widgets by the names of their classes."""

import re

from PySide6 import QtWidgets

from clubroom.common.domain.catalogue import LAUNCHER
from clubroom.common.qt import choice_input, options, widgets
from clubroom.common.qt.desk import inputs, tasks
from clubroom.common.qt.look.colours import light_colours
from clubroom.common.qt.look.style import style_sheet


def test_every_class_that_the_style_sheet_names_exists():
    """D9"""
    sheet = style_sheet(light_colours(LAUNCHER), em=16)
    rules_and_comments = r"\{.*?\}|/\*.*?\*/"
    selectors = re.sub(rules_and_comments, " ", sheet, flags=re.DOTALL)
    named = set(re.findall(r"\b[A-Z]\w+", selectors))
    existing = {"QTableCornerButton"}  # Qt has it, but keeps it private.
    for module in (QtWidgets, widgets, options, choice_input, inputs, tasks):
        existing.update(dir(module))
    assert named - existing == set()
