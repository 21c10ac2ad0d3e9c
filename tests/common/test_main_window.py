import pytest
from PySide6.QtGui import QColor, QFont, QFontInfo

from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.preferences import Appearance, Preferences, preferences_file
from clubroom.common.qt.look.colours import INK_ON_BRIGHT, BrightColour, dark_colours, light_colours
from clubroom.common.qt.look.style import INKS
from clubroom.common.qt.startup import CrashDialog
from clubroom.launcher.window import LauncherWindow


@pytest.fixture
def visit(open_window, theme_for):
    return lambda: open_window(LauncherWindow(theme_for(LAUNCHER), start=print))


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("application", [LAUNCHER, *APPLICATIONS], ids=lambda each: each.name)
@pytest.mark.parametrize("palette", [light_colours, dark_colours])
def test_every_ink_is_legible_on_every_ground(application, palette):
    """G17 D9"""
    colours = palette(application)
    for ink in (getattr(colours, name) for name in ("text", *INKS)):
        for ground in (colours.background, colours.surface, colours.tint(ink, 0.13)):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert all(contrast(INK_ON_BRIGHT, paint) >= 4.5 for paint in BrightColour)


def test_zoom_keys_change_the_text_and_are_remembered(visit, home):
    user = visit()
    usual = user.focus.font().pixelSize()
    user.press("Ctrl++", "Ctrl+=")
    assert user.focus.font().pixelSize() > usual
    assert preferences_file(home).read().zoom == 125
    user.press(*["Ctrl+-"] * 9)
    assert user.focus.font().pixelSize() < usual
    user.press("Ctrl+0")
    assert user.focus.font().pixelSize() == usual


def test_a_zoom_chosen_in_another_window_is_taken_over_on_return(visit):
    user = visit()
    usual = user.focus.font().pixelSize()
    visit().press("Ctrl++")
    user.activate()
    user.press("Ctrl+-")
    assert user.focus.font().pixelSize() == usual


def test_appearance_and_animation_are_chosen_from_the_menu(visit, home):
    user = visit()
    user.choose("Dark")
    user.choose("Animation")
    assert user.window.grab().toImage().pixelColor(3, 100).lightness() < 50
    assert preferences_file(home).read() == Preferences(Appearance.DARK, 100, animation=True)


def test_the_bundled_font_is_used_in_each_weight(theme_for):
    for weight in (QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.Bold):
        found = QFontInfo(theme_for(LAUNCHER).font(1, weight))
        assert (found.family(), found.weight()) == ("Source Sans Pro", weight)


def test_damaged_preferences_are_reported_and_stop_nothing(visit, home):
    home.mkdir()
    (home / "preferences.json").write_text("{")
    assert "preferences.json is damaged" in visit().text


def test_an_unexpected_error_is_logged_and_explained_once(visit, home):
    user, hook = visit(), CrashDialog(CrashLog(home))

    def fail_twice():
        for _ in range(2):
            hook(KeyError, KeyError("the cause"), None)

    said = user.answer("Close", fail_twice)
    assert str(home / "errors.log") in said
    assert "KeyError" not in said
    assert (home / "errors.log").read_text().count("KeyError: 'the cause'") == 1
    assert user.window.isVisible()
