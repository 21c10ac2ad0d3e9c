"""Importing through the window: the preview, its questions, dropping and pasting (R1, R2)."""

from PySide6.QtWidgets import QApplication

from tests.race.helpers import names, wearer_of
from tests.support.dropping import drop

LATE = (
    "Bib,Name,Sex,DOB,Status\n"
    "21,Edda Quill,K,03/04/1990,Paid\n"
    "22,Bram Sedge,male,05/06/1980,Refunded\n"
    "23,Ivo Tansy,male,31/31/1980,Paid\n"
    "24,Wyn Ash,female,,Paid\n"
)


def row_titles(dialog):
    table = dialog.find("Rows")
    return [table.verticalHeaderItem(row).text() for row in range(1, table.rowCount())]


def import_and_close(dialog):
    dialog.click("Import")
    dialog.click("Close")


def test_a_dropped_file_is_shown_as_read_and_put_right_on_one_screen(open_task, desk, tmp_path):
    (path := tmp_path / "late.csv").write_text(LATE)
    saved = tmp_path / "to mend.csv"

    def choose_the_same_file(chooser):
        chooser.press("Ctrl+A")
        chooser.answer("&Yes", lambda: chooser.enter(path))

    def put_right(dialog):
        titles = ["Line 2: faulty", "Line 3: left out", "Line 4: faulty", "Line 5"]
        assert row_titles(dialog) == titles
        assert "4 rows, 2 faulty, 1 left out." in dialog.text
        sex_head = dialog.find("Read Sex as").parentWidget()
        assert sex_head.isAncestorOf(dialog.find("“K” means"))
        assert dialog.find("“K” means").currentText() == "Choose…"
        dialog.select("“K” means", "F")
        assert dialog.rows("Rows")[1] == ["21", "Edda Quill", "F", "3 Apr 1990", "Paid"]
        dialog.select("Dates are", "Month first")
        assert dialog.rows("Rows")[1][3] == "4 Mar 1990"
        assert names(desk).keys() == {"10", "200", "406"}

        dialog.click("Import the rest")
        assert "2 added, 0 changed, 0 unchanged, 1 faulty and skipped" in dialog.text
        assert dialog.find("Report").height() > dialog.window.height() / 2
        dialog.use_dialog(lambda: dialog.click("Save the faulty rows…"), choose_the_same_file)
        assert "would replace the file itself" in dialog.text
        assert path.read_text() == LATE
        dialog.give_file(lambda: dialog.click("Save the faulty rows…"), saved)
        assert "would replace" not in dialog.text
        dialog.click("Close")

    user = open_task("Runners")
    user.use_dialog(lambda: drop(user, path), put_right)
    assert names(desk).keys() == {"10", "21", "24", "200", "406"}
    assert "Ivo Tansy" in saved.read_text("utf-8-sig")

    def forget(dialog):
        assert "“K” means “F”" in dialog.find("Report").toPlainText()
        dialog.click("Forget earlier answers")
        assert dialog.has("“K” means")

    user.use_dialog(lambda: drop(user, path), forget)


def test_a_file_dropped_on_a_page_that_imports_nothing_is_asked_about(open_task, desk, tmp_path):
    (path := tmp_path / "times.txt").write_text("10\t3:45:00\n406\t3:50:00\n")
    user = open_task("Prizes")
    user.use_dialogs(lambda: drop(user, path), lambda asked: asked.click("Times"), import_and_close)
    assert str(wearer_of(desk, 10).outcome) == "3:45:00"
    assert "Imported times.txt: 2 added" in user.text


def test_pasted_cells_are_imported_but_a_pasted_name_is_only_typed(open_task, desk):
    user = open_task("Runners")
    user.click(user.find("Name"))
    QApplication.clipboard().setText("Bib\tName\n31\tEdda Quill\n")
    user.use_dialog(lambda: user.press("Ctrl+V"), import_and_close)
    assert names(desk)["31"] == "Edda Quill"

    QApplication.clipboard().setText("32\tBram Sedge")
    user.use_dialog(lambda: user.choose("Import copied cells…"), import_and_close)
    assert names(desk)["32"] == "Bram Sedge"

    user.click(user.find("Name"))
    QApplication.clipboard().setText("Ivo Tansy\n")
    user.press("Ctrl+V")
    assert user.find("Name").text().strip() == "Ivo Tansy"


def test_a_gift_for_an_unknown_fundraiser_is_asked_about_beside_its_column(open_task, tmp_path):
    text = "Fundraiser Name,Donor Name,Donation Ref,Amount\nOrla F,Rhea Sorrel,701,10\n"
    (path := tmp_path / "gifts.csv").write_text(text)

    def answer(dialog):
        dialog.select("“Orla F” means", "406 Órla Finch")
        import_and_close(dialog)

    def type_a_number(dialog):
        dialog.find("“Nessie” means").setFocus()
        dialog.use_dialog(lambda: dialog.press("End"), lambda asked: asked.enter("10"))
        import_and_close(dialog)

    user = open_task("Sponsorship")
    user.use_dialog(lambda: drop(user, path), answer)
    assert "1 added" in user.text
    path.write_text(text + "Nessie,Piet Marram,702,5\n")
    user.use_dialog(lambda: drop(user, path), type_a_number)
    assert "1 added, 0 changed, 1 unchanged" in user.text


def test_two_columns_can_each_be_read_as_the_entrys_status(open_task, desk, tmp_path):
    path = tmp_path / "late.csv"
    path.write_text(
        "Bib,Name,Site,Desk\n"
        "21,Edda Quill,Refunded,Paid\n"
        "22,Bram Sedge,Paid,Refunded\n"
        "23,Ivo Tansy,Paid,Paid\n"
    )

    def choose_both(dialog):
        dialog.select("Read Site as", "Entry status")
        dialog.select("Read Desk as", "Entry status")
        titles.extend(row_titles(dialog))
        dialog.click("Cancel")

    titles = []
    user = open_task("Runners")
    user.use_dialog(lambda: drop(user, path), choose_both)
    assert titles == ["Line 2: left out", "Line 3: left out", "Line 4"]
