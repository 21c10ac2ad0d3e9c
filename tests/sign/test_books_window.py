"""The accounts and the backups in the window, with real clicks and keys."""

import pytest

from clubroom.common.domain.catalogue import SIGN
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.views.window.main import OpenShop, SignWindow
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.user import User


@pytest.fixture
def open_page(theme_for, open_window, keeper):
    """Open the window on a task's page, for a shop whose client A has bought 20 units."""
    keeper.add_client("A", 20)

    def turn_to(task):
        user = open_window(
            SignWindow(
                theme_for(SIGN), lambda _: OpenShop(keeper.shop, ["unused"], keeper.board_setup)
            )
        )
        user.window.resize(1280, 700)
        user.settle()
        user.choose(task)
        return user

    return turn_to


def start(window, qtbot):
    window.show()
    qtbot.waitUntil(lambda: not window.is_starting)


def reply(button):
    """Make a use of a dialog that clicks a button, and returns what the dialog said."""

    def click(dialog):
        said = dialog.text
        dialog.click(button)
        return said

    return click


@needs_pdf_reader
def test_an_earlier_months_accounts_and_receipt_are_printed(open_page, keeper, tmp_path):
    """S1"""
    keeper.clock.go_to(31)
    keeper.change_settings(address="1 High Street", vat_number="123456789")
    keeper.top_up("A", 6)
    user = open_page("Accounts")
    assert user.rows("Months") == [["April 2027", "£6.00"], ["March 2027", "£20.00"]]
    assert user.rows("Receipts") == [
        ["1 Apr 2027", "2", "A", "Andreas", "top-up", "6", "£6.00", "£1.00"]
    ]
    user.pick("Months", "March 2027")
    for button, words in (("Receipt…", "Paid £20.00"), ("Print…", "Accounts for March 2027")):
        path = tmp_path / f"{button[:-1]}.pdf"
        user.use_dialog(
            lambda button=button: user.click(button),
            lambda preview, path=path: preview.give_file(
                lambda: preview.click("Save as PDF…"), path
            ),
        )
        assert words in pages_of(path)[0]
    user.click("Summary")
    assert ["Owed to clients at the end", "20", "£20.00"] in user.rows("Summary")
    user.click("Credit")
    user.give_file(lambda: user.click("Export…"), tmp_path / "credit.csv")
    assert "A,Andreas,20,20.00" in (tmp_path / "credit.csv").read_text("utf-8")


def test_a_refund_gives_the_price_paid_and_refuses_more(open_page, keeper):
    """S1"""
    keeper.book("A", "Buns", 5, cost=2)
    keeper.close(0)
    keeper.change_settings(price="9")
    user = open_page("Clients")
    user.pick("Statement", "charge")
    said = user.submit("Refund…", Units_to_give_back="500")
    assert "up to the £2.00 they paid" in said
    assert "That charge was 2 units" in said
    assert keeper.credit("A") == 18


def test_a_backup_is_made_and_restored_from_the_menu(open_page, keeper, tmp_path):
    """S10"""
    user = open_page("Clients")
    assert "The backup is" in user.answer("Close", lambda: user.choose("Back up now"))
    keeper.top_up("A", 5)
    _, asked, told = user.use_dialogs(
        lambda: user.choose("Restore a backup…"), reply("Restore"), reply("Restore"), reply("Close")
    )
    assert "lacks 1 receipt: number 2 (A, 5 units, £5.00)" in asked
    assert "are kept as" in told
    assert user.rows("Clients") == [["A", "Andreas", "20"]]
    (tmp_path / "diary.db").write_text("Dear diary")
    user.give_file(lambda: user.choose("Restore from a file…"), tmp_path / "diary.db")
    assert "diary.db is damaged, or is no backup" in user.text


def test_a_failed_backup_is_told_once_and_leaves_no_warning_behind(open_page, tmp_path):
    """S10"""
    user = open_page("Clients")
    (folder := tmp_path / "shop.db.backups").write_text("A file is in the folder's place.")
    assert str(folder) in user.answer("Close", lambda: user.choose("Back up now"))
    assert str(folder) not in user.text


def test_today_warns_while_the_second_folder_is_missing(open_page, tmp_path):
    """S10"""
    stick = tmp_path / "stick"
    stick.mkdir()
    user = open_page("Today")

    def open_dialog():
        user.choose("Second folder for backups…")

    user.use_dialog(open_dialog, lambda each: each.give_file(lambda: each.click("Choose…"), stick))
    stick.rename(tmp_path / "pocket")
    user.press("F5")
    assert f"{stick}, which is missing" in user.text
    user.answer("Stop copying", open_dialog)
    assert "which is missing" not in user.text


def test_damaged_books_offer_the_latest_good_backup(theme_for, qtbot, keeper, books):
    """S10"""
    keeper.add_client("A", 20)
    keeper.shop.backups.make()
    keeper.top_up("A", 5)
    books.write_bytes(b"")
    window = SignWindow(theme_for(SIGN), Wiring(str(books)).open_shop)
    qtbot.addWidget(window)
    user = User(window)
    offer = user.answer("Cancel", lambda: start(window, qtbot))
    assert "Restore the latest good backup" in offer
    assert "lacks receipt 2" in offer
    assert "shop.db is damaged" in user.text
    user.use_dialogs(
        lambda: user.click("Restore a backup…"), reply("Restore"), reply("Restore"), reply("Close")
    )
    user.choose("Clients")
    assert user.rows("Clients") == [["A", "Andreas", "20"]]


def test_missing_books_can_be_started_afresh(theme_for, qtbot, keeper, books):
    """S10"""
    keeper.add_client("A", 20)
    keeper.shop.backups.make()
    books.unlink()
    window = SignWindow(theme_for(SIGN), Wiring(str(books)).open_shop)
    qtbot.addWidget(window)
    user = User(window)
    assert "Restore the latest good backup" in user.answer("Cancel", lambda: start(window, qtbot))
    assert "shop.db is missing" in user.text
    assert user.focus is user.button("Restore a backup…")
    _, told = user.use_dialogs(
        lambda: user.click("Start afresh…"), reply("Start afresh"), reply("Close")
    )
    assert "shop.db.backups.earlier-" in told
    assert keeper.shop.clients.all() == []


def test_a_day_closed_under_days_warns_there_of_a_missing_stick(open_page, keeper, tmp_path):
    """S10"""
    stick = tmp_path / "stick"
    stick.mkdir()
    keeper.shop.backups.choose_second_folder(str(stick))
    keeper.book("A", "Buns", 5)
    keeper.clock.go_to(1)
    user = open_page("Days")
    assert "which is missing" not in user.text
    stick.rename(tmp_path / "pocket")
    user.use_dialog(lambda: user.click("Close it…"), reply("Close it"))
    assert "which is missing" in user.text


@pytest.mark.parametrize(
    ("button", "typed"), [("Top up…", "5"), ("Add…", "B\tBo\t1 Mill Lane\t0123\t5")]
)
def test_a_sale_keeps_the_price_that_its_form_showed(open_page, keeper, button, typed):
    """S1"""

    def sell(form):
        keeper.change_settings(price="3")
        form.enter(typed)

    def check(question):
        assert "Take £5.00 for 5 units" in question.text
        question.click("No receipt")

    user = open_page("Clients")
    user.use_dialogs(lambda: user.click(button), sell, check)
    assert str(keeper.shop.clients.sales().entries[-1].money) == "£5.00"
