"""The race desk's window, used with real clicks and keys. Race day is in `test_day_window`."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QMenu

from clubroom.common.domain.cancellation import CancelledError
from clubroom.common.domain.catalogue import RACE
from clubroom.common.domain.money import Money
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.paper.printing import print_on
from clubroom.race.cli.wiring import Wiring, sheet_at, start_session
from clubroom.race.views.results.certificates.document import Certificates
from clubroom.race.views.window.main import TASKS, RaceWindow
from tests.race.helpers import (
    ENTRIES,
    enter,
    entry_from,
    finish,
    form_of,
    names,
    pay,
    sponsor,
    wearer_of,
)
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.user import User


@pytest.fixture
def open_race_window(theme_for, open_window):
    """A function that opens the window, on a race if it is given one, and returns its user."""

    def open_at(location=None):
        user = open_window(
            RaceWindow(theme_for(RACE), Wiring(None).opener, sheet_at, start_session, location)
        )
        user.window.resize(1280, 700)
        QApplication.processEvents()
        return user

    return open_at


@pytest.fixture
def open_task(open_race_window, desk, import_file, race_file):
    """A function that opens a race of three runners at a task, and returns the window's user."""
    import_file("runners", ENTRIES)

    def turn_to(task):
        user = open_race_window(str(race_file))
        user.choose(task)
        return user

    return turn_to


def save_as_pdf(user, button, path):
    """Click a button that previews a document, save that, and return the text of each page."""

    def save(preview):
        preview.give_file(lambda: preview.click("Save as PDF…"), path)

    user.use_dialog(lambda: user.click(button), save)
    return pages_of(path)


def test_a_new_race_is_made_and_comes_back_among_the_recent_ones(open_race_window, tmp_path):
    """R10"""

    def describe(dialog):
        dialog.enter("Spring")
        assert "“Date” is missing" in dialog.text
        dialog.type("18/4/2027")
        dialog.give_file(lambda: dialog.press("Return"), tmp_path / "new")

    user = open_race_window()
    user.use_dialog(lambda: user.click("New race…"), describe)
    assert "No runners yet" in user.text
    assert (tmp_path / "new.race").exists()
    user.choose("Close the race")
    user.click(user.find("Spring, 18 April 2027"))
    assert user.window.windowTitle() == "Spring – Race desk"


def test_a_file_that_is_no_race_is_named_and_left_alone(open_race_window, tmp_path):
    path = tmp_path / "notes.race"
    path.write_text("Some notes. " * 20)
    user = open_race_window()
    user.give_file(lambda: user.click("Open…"), path)
    assert "notes.race is damaged" in user.text
    assert path.read_text() == "Some notes. " * 20


def test_every_task_of_the_sample_fits_the_smallest_window_and_works_by_keyboard(open_race_window):
    """R10"""
    user = open_race_window()
    user.click("Try a sample race")
    user.window.resize(user.window.minimumSize())
    for number, task in enumerate(TASKS, start=1):
        user.press(f"Ctrl+{number}" if number < 10 else "Ctrl+PgDown")
        assert task in user.text.splitlines()
        assert not user.has_to_scroll(), task
        usable, reached = user.tab_stops()
        if task == "Finish line":  # There, Tab ends a scanned number and must not move the focus.
            assert reached == {user.find("Number")}
        else:
            assert usable <= reached, task


def test_a_queue_is_entered_by_keyboard_with_a_warning_of_duplicates(open_task, desk):
    """R1, R3, R7"""
    user = open_task("Runners")
    user.type("Pat Lee\t30/2/1990")
    user.press("Return")
    assert "not a real date" in user.text
    assert user.find("Name").text() == "Pat Lee"
    assert user.focus.accessibleName() == "Date of birth"
    user.enter("3/2/1990")
    assert "Pat Lee is Runner 407." in user.text
    user.enter("ines ruiz")
    assert "This may be Inés Ruiz (number 10)" in user.text
    assert len(names(desk)) == 4
    user.press("Return")
    assert [row[0] for row in user.rows("Runners")] == [
        "Runner 10",
        "Runner 200 (Ranking 6)",
        "Runner 406 (Snow White)",
        "Runner 407",
        "Runner 408",
    ]


def test_runners_are_searched_sorted_corrected_and_removed(open_task, desk):
    sponsor(desk, 406, "Ann", "5")
    user = open_task("Runners")
    user.sort("Runners", "Age")
    assert [row[3] for row in user.rows("Runners")] == ["28", "37", "48"]
    user.press("Ctrl+F")
    user.type("orla 40")
    assert "1 of 3 runners" in user.text
    user.submit("Edit…", Name="Orla <b>Finch")
    user.submit("Pass the number on…", Their_present_number="10")
    assert names(desk) == {"10": "Orla <b>Finch", "200": "Tom Vale", "406": "Inés Ruiz"}
    user.pick("Runners", "Orla <b>Finch")
    assert "1 sponsor will be lost" in user.answer("Keep", lambda: user.press("Delete"))
    assert "1 sponsor will be lost" in user.answer("Keep", lambda: user.press("Backspace"))
    user.answer("Remove", lambda: user.click("Remove"))
    assert list(names(desk)) == ["200", "406"]


def test_a_list_is_sorted_without_a_menu_key(open_task):
    user = open_task("Runners")
    user.pick("Runners", "Tom Vale")
    user.press("Alt+Down")
    (menu,) = user.visible(QMenu)
    (by_name,) = (action for action in menu.actions() if action.text() == "Sort by name")
    user.click(menu, menu.actionGeometry(by_name).center())
    assert [row[1] for row in user.rows("Runners")] == ["Inés Ruiz", "Órla Finch", "Tom Vale"]


def test_a_change_made_elsewhere_is_caught_and_then_shown(open_task, desk, qtbot):
    user = open_task("Runners")

    def edit_too_late(dialog):
        desk.registration.correct(wearer_of(desk, 10), entry_from(desk, {"name": "Inés Vale"}))
        dialog.enter("Mine")
        return dialog.text, dialog.find("Name").text()

    dialog_text, typed_name = user.use_dialog(lambda: user.click("Edit…"), edit_too_late)
    assert "changed elsewhere" in dialog_text
    assert typed_name == "Mine"
    qtbot.waitUntil(lambda: user.rows("Runners")[0][1] == "Inés Vale")


def test_times_are_typed_and_results_filtered_and_exported(open_task, tmp_path):
    """R2"""
    user = open_task("Results")
    for entry in ("406\t3:45:11.2", "200\t2:10:00", "10\tdns"):
        user.enter(entry)
    assert [(row[0], row[1], row[5]) for row in user.rows("Results")] == [
        ("1", "200", "2:10:00"),
        ("2", "406", "3:45:12"),
        ("", "10", "DNS"),
    ]
    user.submit("Edit…", Time="3:00:00")
    user.select("Sex", "Women")
    assert [row[1] for row in user.rows("Results")] == ["10", "406"]
    user.use_dialogs(
        lambda: user.click("Export…"),
        lambda dialog: dialog.click("Next"),
        lambda dialog: (dialog.press("Ctrl+A"), dialog.enter(tmp_path / "women")),
    )
    page = (tmp_path / "women.html").read_text("utf-8")
    assert "Inés Ruiz" in page
    assert "Tom Vale" not in page


def test_an_import_is_previewed_remapped_and_settled(open_task, desk, tmp_path):
    path = tmp_path / "times.csv"
    path.write_text("Kilpailija,time\n10,3:45")

    def import_it(dialog):
        assert dialog.rows("Rows")[1] == ["10", "3:45"]
        dialog.click("Import")
        assert "No column was recognised as the number" in dialog.text
        dialog.select("Read Kilpailija as", "Number")
        dialog.click("Import")
        assert "Line 2: “3:45” could be" in dialog.find("Report").toPlainText()
        dialog.select("Short times are in", "Hours")
        dialog.click("Import")
        assert "“Kilpailija” as number" in dialog.find("Report").toPlainText()
        dialog.click("Close")

    user = open_task("Results")
    user.use_dialogs(lambda: user.click("Import…"), lambda files: files.enter(path), import_it)
    assert "1 added, 0 changed, 0 unchanged" in user.text
    assert user.rows("Results")[0][5] == "3:45:00"


def test_an_import_names_what_it_ignores_groups_its_faults_and_remembers_choices(
    open_task, tmp_path
):
    rows = "".join(f"Pat,{name},Fun\n" for name in ("Lee", "Ray", "Roe"))
    path = tmp_path / "late.csv"
    path.write_text(f"Participant First Name,Your surname,Kind\n{rows}")

    def first_try(dialog):
        assert "Ignored: “Kind”." in dialog.text
        dialog.select("Read Kind as", "Class")
        dialog.click("Import")
        return dialog.find("Report").toPlainText()

    def in_import_dialog(use):
        _, result = user.use_dialogs(
            lambda: user.click("Import…"), lambda files: files.enter(path), use
        )
        return result

    user = open_task("Runners")
    assert in_import_dialog(first_try).startswith("Lines 2, 3 and 4: ")
    assert in_import_dialog(lambda dialog: dialog.find("Read Kind as").currentText()) == "Class"


def test_a_column_gets_its_field_back_when_the_column_that_took_it_moves_on(open_task, tmp_path):
    path = tmp_path / "late.csv"
    path.write_text("Name,Notes\nPat Lee,Striders\n")

    def choose_name_and_then_club(dialog):
        dialog.select("Read Notes as", "Name")
        assert dialog.find("Read Name as").currentText() == "Ignore"
        assert "Ignored: “Name”." in dialog.text
        dialog.select("Read Notes as", "Club")
        assert dialog.find("Read Name as").currentText() == "Name"
        assert "Ignored" not in dialog.text
        dialog.click("Import")
        dialog.click("Close")

    user = open_task("Runners")
    user.use_dialogs(
        lambda: user.click("Import…"), lambda files: files.enter(path), choose_name_and_then_club
    )
    assert user.rows("Runners")[-1][1] == "Pat Lee"


def test_enter_adds_a_runner_whose_charity_was_typed_in_full(open_task, desk):
    user = open_task("Runners")
    user.type("Pat Lee")
    user.fill("Charity", "animal rescue")
    assert not QApplication.activePopupWidget()
    user.press("Return")
    assert wearer_of(desk, 407).details.charity.name == "Animal Rescue"


@needs_pdf_reader
def test_sponsors_are_added_paid_and_printed(open_task, desk, tmp_path):
    """R4, R5, R6"""
    user = open_task("Sponsorship")
    user.pick("Amateurs", "Órla Finch")
    user.press("Return")
    user.enter("Ann Lee\t10")
    user.enter("Bo Ray\t0.50\t ")
    assert "2 sponsors: £23.10 pledged, £0.00 collected, £23.10 still owed" in user.text
    assert "Bo Ray: £13.10 due, £3.00 paid" in user.submit("Payments…", Amount="3")
    assert form_of(desk, 406).owed == Money(2010)
    (page,) = save_as_pdf(user, "Collection list…", tmp_path / "list.pdf")
    assert "Bo Ray £0.50 £13.10 £3.00" in page


def test_charities_are_merged_and_accounted_to(open_task, desk, tmp_path):
    pay(desk, sponsor(desk, 406, "Ann", "20", gift_aid="y"), "20")
    user = open_task("Charities")
    user.submit("Handovers…", Amount="15")
    assert "No charity is chosen" in user.submit("Merge…")

    def merge(dialog):
        dialog.select("Is another spelling of", "Millbrook Hospice")
        dialog.click("Merge")

    user.use_dialog(lambda: user.click("Merge…"), merge)
    assert user.rows("Charities") == [
        ["Millbrook Hospice", "£20.00", "£0.00", "£20.00", "£0.00", "£15.00", "£5.00"]
    ]
    user.give_file(lambda: user.click("Gift Aid export…"), tmp_path / "claim.csv")
    assert "1 lacks a detail" in user.text
    assert "UK postcode" in (tmp_path / "claim incomplete.csv").read_text("utf-8")


def test_shifts_are_planned_and_staffed(open_task):
    """R1, R8"""
    user = open_task("Volunteers")
    user.submit("Add a type…", Name="Drinks")
    user.submit("Add…", Name="Ann Lee")
    user.choose("Rota")
    user.submit(
        "Add a shift…",
        Type="Marshalling",
        Place="Bridge",
        Start="9",
        End="11",
        People_needed="2",
    )
    user.click("Put on the shift")
    assert user.rows("Shifts") == [
        ["Bridge", "Marshalling", "Sun 18, 09:00–11:00", "1 of 2: 1 short"]
    ]
    duties = user.use_dialog(
        lambda: user.click("Who is where…"), lambda dialog: dialog.rows("On duty")
    )
    assert [row[:2] for row in duties] == [["Bridge", "Ann Lee"]]
    user.click("Take off")
    assert "1 shift, with 2 places still to fill" in user.text


@needs_pdf_reader
def test_certificates_are_reworded_and_printed_singly_or_all(open_task, desk, tmp_path):
    """R9"""
    finish(desk, 200, "2:10:00")
    user = open_task("Certificates")
    user.submit("Wording…", For_a_finisher="flew round in {time}")
    user.give_file(lambda: user.click("Logo…"), RACE.icon)
    assert desk.settings.print_settings().logo.startswith(b"\x89PNG")
    (page,) = save_as_pdf(user, "Print selected…", tmp_path / "one.pdf")
    assert "Tom Vale flew round in 2:10:00" in page
    assert len(save_as_pdf(user, "Print all…", tmp_path / "all.pdf")) == 3


@needs_pdf_reader
def test_a_printer_gets_the_pages_that_were_asked_for(open_task, desk, tmp_path):
    """R9"""
    open_task("Certificates")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 2)
    print_on(
        printer,
        Certificates(
            desk.settings.race(), desk.settings.print_settings(), desk.certificates().batch
        ),
    )
    (page,) = pages_of(tmp_path / "printed.pdf")
    assert "Tom Vale took part" in page


def test_a_name_with_no_font_is_held_back(open_task, desk):
    enter(desk, "Zed \U0010fffd")
    user = open_task("Certificates")
    question = user.answer("Cancel", lambda: user.click("Print all…"))
    assert "No installed font can print all of “Zed" in question


def test_settings_change_the_bands_everywhere(open_task):
    user = open_task("Settings")
    user.fill("Age bands", "18, 30")
    assert "not saved" in user.answer("Go back", user.window.close)
    user.click("Save")
    user.choose("Results")
    assert [row[4] for row in user.rows("Results")] == ["F 30+", "M 18–29", "F 30+"]


def test_long_work_runs_off_the_interface_thread_and_can_be_cancelled(open_race_window):
    def endless(progress):
        assert threading.current_thread() is not threading.main_thread()
        while not threading.Event().wait(0.01):
            progress(0.5)

    window = open_race_window().window
    QTimer.singleShot(0, lambda: User(QApplication.activeModalWidget()).click("Cancel"))
    with pytest.raises(CancelledError):
        run_in_background(window, "Working…", endless)
