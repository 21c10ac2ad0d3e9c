"""Keys suit Linux, Windows and macOS alike, and are shown as each spells them (D9)."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence

import clubroom
from clubroom.common.domain import catalogue
from clubroom.common.qt import keys
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.views.window.main import SignWindow

# Qt's Ctrl is a Mac's Command, and its Meta is a Mac's Control and the Windows key.
TAKEN_BY_MACOS = {
    *("Ctrl+H", "Ctrl+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+`", "Ctrl+,"),
    *("Ctrl+?", "Ctrl+Shift+/", "Ctrl+F5", "F11"),
    *(f"Ctrl+Shift+{key}" for key in "345QAMLY"),
}
TAKEN_BY_WINDOWS_OR_LINUX = {
    *("Alt+Tab", "Alt+F4", "Alt+Space", "Alt+Esc", "Ctrl+Esc", "Ctrl+Shift+Esc", "F10"),
    *("Ctrl+Shift+0", "Ctrl+Shift+U", "Ctrl+Shift+E"),
}
# Ctrl+Alt is AltGr on Windows, and Alt with a character types another on a Mac.
TYPES_OR_IS_THE_SYSTEMS = re.compile(r"Meta\+|Ctrl\+Alt\+|Alt\+(Shift\+)?.$")
ONE_KEY = re.compile(r"((Ctrl|Alt|Shift|Meta)\+)+\S*|F\d+")
KEY_IN_BRACES = re.compile(r"\{(.+?)\}")
# A terminal's Ctrl-C is the same everywhere, and F1 is also a race number.
SPELT_BY_HAND = re.compile(r"\b(Ctrl|Alt|Shift|Cmd|Meta)\+|[⌘⌥⇧]|\bF([2-9]|1[0-2])\b")


@pytest.fixture(scope="module")
def texts():
    """Every string in the code of the windows, docstrings aside."""
    found = []
    for path in Path(clubroom.__file__).parent.rglob("*.py"):
        if not {"qt", "views", "launcher"} & set(path.parts):
            continue
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        constants = [node for node in nodes if isinstance(node, ast.Constant)]
        found += [
            node.value
            for node in constants
            if isinstance(node.value, str) and node not in docstrings
        ]
    return found


@pytest.fixture
def on_a_mac(monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", True)


def menu_actions(user):
    return [action for action in user.menu_items() if not action.isSeparator()]


def offered(*names):
    return [sequence.toString() for sequence in keys.key_sequences(*names)]


def test_no_sentence_spells_a_key_by_hand(texts):
    sentences = [KEY_IN_BRACES.sub("", text) for text in texts if not ONE_KEY.fullmatch(text)]
    assert [sentence for sentence in sentences if SPELT_BY_HAND.search(sentence)] == []


def test_no_key_is_one_that_a_system_takes(qapp, texts, on_a_mac):
    used = {QKeySequence(text).toString() for text in texts if ONE_KEY.fullmatch(text)}
    assert {"Ctrl+Q", "F12", "Ctrl+Shift+I"} <= used
    assert not used & TAKEN_BY_WINDOWS_OR_LINUX
    assert not set(offered(*used)) & TAKEN_BY_MACOS
    assert not [key for key in used if TYPES_OR_IS_THE_SYSTEMS.search(key)]


def test_a_mac_is_offered_the_keys_that_are_free_and_need_no_fn(qapp, on_a_mac):
    assert offered("F3", "Ctrl+Shift+I") == ["Ctrl+Shift+I", "F3"]
    assert offered("Ctrl+G", "Ctrl+H") == ["Ctrl+G"]


def test_other_platforms_are_offered_every_key(qapp, monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", False)
    assert offered("F11", "Ctrl+G", "Ctrl+H") == ["F11", "Ctrl+G", "Ctrl+H"]


def test_keys_are_spelt_natively(qapp):
    native = QKeySequence("Ctrl+O").toString(QKeySequence.SequenceFormat.NativeText)
    assert keys.spell_keys_in("{Ctrl+O} resumes it.") == f"{native} resumes it."
    assert keys.label_with_key("Resume", "Ctrl+O", "F3") == f"Resume ({native})"


def test_a_mac_moves_only_quit_and_about_to_the_applications_menu(theme_for, open_window):
    user = open_window(SignWindow(theme_for(catalogue.SIGN), Wiring(None).open_shop))
    roles = {action.text(): action.menuRole() for action in menu_actions(user)}
    assert "Settings" in roles
    assert {text: role for text, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "&Quit": QAction.MenuRole.QuitRole,
        "&About": QAction.MenuRole.AboutRole,
    }
