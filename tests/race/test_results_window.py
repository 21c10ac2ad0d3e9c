"""The Results and Certificates pages in a race of several events (R2, R9)."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from python_calamine import CalamineWorkbook

from clubroom.common.qt.paper.printing import print_on
from clubroom.race.views.results.slips import Slips
from tests.race.helpers import enter, finish, wearer_of
from tests.race.morning import hold_the_morning
from tests.support.pdf import extent_of_text, needs_pdf_reader


@pytest.fixture
def morning_at(open_task, desk, import_file):
    """A function that opens the morning of three events at a task."""
    for runner in desk.roster.refresh().runners:
        desk.registration.remove(runner)
    hold_the_morning(desk, import_file)
    return open_task


def choosing(contents):
    def choose(dialog):
        dialog.select("What to list", contents)
        dialog.click("Next")

    return choose


def naming(path):
    def name_it(dialog):
        dialog.press("Ctrl+A")
        dialog.enter(path)

    return name_it


def test_one_event_has_no_filter_and_is_made_final_in_plain_view(open_task, desk):
    user = open_task("Results")
    assert not user.has("Event")
    user.answer("Wait", lambda: user.click("Make final"))
    assert not desk.settings.race().are_results_final
    user.answer("Make them final", lambda: user.click("Make final"))
    assert desk.settings.race().are_results_final
    user.click("Make provisional")
    assert not desk.settings.race().are_results_final


def test_an_event_is_chosen_and_brings_its_own_times_and_categories(morning_at):
    user = morning_at("Results")
    assert user.rows("Results")[5][3:7] == ["Half", "FV45", "1:45:00", "gun 1:47:00"]
    user.select("Age band", "35–39")
    user.select("Event", "Half")
    assert [row[1] for row in user.rows("Results")] == ["101", "102", "103", "104"]
    assert user.rows("Results")[0][5:] == ["1:45:00", "1:47:00", "1", "1", "64.84%"]
    assert user.find("Age band").findText("35–39") == -1


def test_export_and_print_offer_those_who_did_not_finish(morning_at, tmp_path):
    user = morning_at("Results")
    user.select("Event", "Marathon")
    everyone = choosing("Finishers, and those who did not finish")
    user.use_dialogs(lambda: user.click("Export…"), everyone, naming(tmp_path / "all.csv"))
    exported = (tmp_path / "all.csv").read_text("utf-8")
    assert ("Bea Holt" in exported, "Pip Oak" in exported) == (True, False)
    _, preview = user.use_dialogs(lambda: user.click("Print…"), everyone, lambda each: each.text)
    assert "Page 1 of 3" in preview


def test_the_spreadsheet_for_power_of_10_is_exported(morning_at, tmp_path):
    def describe(dialog):
        assert dialog.find("Registration numbers").currentText() == "EA URN"
        assert dialog.find("Registration numbers").findText("Medical notes") == -1
        dialog.enter("2027-123")

    user = morning_at("Results")
    *_, told = user.use_dialogs(
        lambda: user.click("Export…"),
        choosing("The spreadsheet for Power of 10"),
        describe,
        naming(tmp_path / "po10"),
        lambda dialog: dialog.text,
    )
    first = CalamineWorkbook.from_path(tmp_path / "po10.xlsx").get_sheet_by_index(0).to_python()[1]
    assert {"Ruiz", "1234567", "2027-123"} < set(first)
    assert "No first name: Kit (number 103)." in told


def test_the_selected_runners_slips_share_a_sheet(morning_at):
    user = morning_at("Results")
    user.pick("Results", "Tom Vale")
    user.press("Ctrl+A")
    told, preview = user.use_dialogs(
        lambda: user.click("Slip…"), lambda dialog: dialog.text, lambda dialog: dialog.text
    )
    assert "No slip was made for 2 runners" in told
    assert "Page 1 of 1" in preview


@needs_pdf_reader
def test_a_single_slip_stays_small_on_a_printer_with_only_a4(open_task, desk, tmp_path):
    finish(desk, 10, "3:10:00")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "slip.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    printer.setFullPage(True)
    open_task("Results")
    print_on(printer, Slips(desk.standings.current(), [wearer_of(desk, 10)], "A4"))
    _, right = extent_of_text(tmp_path / "slip.pdf")
    assert 200 < right < 297  # In points. The slip is 297 wide, and the paper 595.


def test_the_events_take_turns_on_the_leaderboard(morning_at, qtbot):
    user = morning_at("Results")
    user.answer("Show it", lambda: user.click("Live…"))
    board = user.find("Leaderboard")
    qtbot.waitUntil(lambda: "Marathon: Women, Inés Ruiz" in board.accessibleDescription())
    QTest.keyClick(board, Qt.Key.Key_Right)
    assert "Half: Women (chip times), Anna van der Berg" in board.accessibleDescription()


def test_twenty_conflicts_fill_the_windows_height(open_task, desk, import_file):
    numbers = [enter(desk, f"Entrant {n}").number for n in range(20)]
    import_file("times", "number,time\n" + "".join(f"{n},3:00:00\n" for n in numbers))
    for number in numbers:
        finish(desk, number, "3:10:00")

    def rows_in_view(dialog):
        assert not dialog.has_to_scroll()
        table = dialog.find("Conflicts")
        return table.viewport().height() // table.rowHeight(0)

    user = open_task("Results")
    assert user.use_dialog(lambda: user.click("20 conflicts…"), rows_in_view) >= 12


def test_a_file_is_saved_for_each_person_and_replaced_only_by_agreement(morning_at, tmp_path):
    user = morning_at("Certificates")
    user.give_file(lambda: user.click("A file each…"), tmp_path)
    certificate = tmp_path / "Certificates" / "3-orla-finch.pdf"
    assert certificate.read_bytes().startswith(b"%PDF")
    assert "Saved 10 certificates and mail-merge.csv" in user.text
    certificate.write_text("Signed")
    user.use_dialogs(
        lambda: user.click("A file each…"), naming(tmp_path), lambda dialog: dialog.click("Cancel")
    )
    assert certificate.read_text() == "Signed"
