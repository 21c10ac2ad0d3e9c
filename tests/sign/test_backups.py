"""Backing up, and restoring over whole or damaged books (S10)."""

import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from clubroom.common.db.sqlite import SqliteFile
from clubroom.common.domain.errors import ClubroomError, DamagedError, StorageError
from clubroom.sign.controller.ports import UnusableBooksError
from clubroom.sign.model.requests import TopUpRequest
from clubroom.sign.storage.tables import TABLES
from tests.sign.helpers import MONDAY, FakeBoard, Shopkeeper, day, nothing_changes
from tests.support.databases import execute
from tests.support.system import SAMPLES

PAGE = 4096
DAMAGE = {
    "garbage": lambda whole: b"Dear diary" * 999,
    "cut short": lambda whole: whole[: 3 * PAGE],
    "a byte short": lambda whole: whole[:-1],
    "one byte": lambda whole: whole[:1],
    "zero bytes": lambda whole: b"",
    "a page in the middle": lambda whole: whole[: 12 * PAGE] + b"\xff" * PAGE + whole[13 * PAGE :],
}


def trade_and_back_up(keeper):
    keeper.add_client("A", 20)
    keeper.book("A", "Buns", 5, cost=2)
    keeper.close(0)
    return keeper.shop.backups.make().location


def receipts(keeper):
    return [(line.number, line.kind) for line in keeper.shop.accounts.of_month(MONDAY).lines]


def remove_books(location):
    if location.startswith("postgresql"):
        for table in ["clubroom_schema", *TABLES.tables]:
            execute(location, f"DROP TABLE {table} CASCADE")
    else:
        Path(location).unlink()


class TestOnEitherDatabase:
    @pytest.fixture
    def location(self, either_database):
        return either_database

    def test_a_restore_says_what_it_loses_and_can_itself_be_taken_back(self, keeper):
        backup = trade_and_back_up(keeper)
        backups = keeper.shop.backups
        keeper.add_client("B", 5)
        keeper.book("B", "Pies", 9)
        keeper.close(1)
        with nothing_changes(keeper):
            preview = backups.preview_restore(backup)
        loss, kept_at = backups.restore(backup)
        assert loss == preview
        assert [sale.receipt.number for sale in loss.sales] == [2]
        assert [client.id for client in loss.clients] == ["B"]
        assert [message.text for message in loss.messages] == ["Pies"]
        assert (loss.reopens_after, loss.next_receipt_number) == (day(0), 3)
        assert (keeper.credit("A"), keeper.days_left()) == (18, {"Buns": 4})
        keeper.shop.days.reverse()
        assert (keeper.credit("A"), keeper.days_left()) == (20, {"Buns": 5})
        backups.restore(kept_at)
        assert (keeper.credit("A"), keeper.credit("B")) == (16, 4)
        assert receipts(keeper) == [(1, "top-up"), (2, "top-up")]

    def test_a_lost_receipts_number_is_void_and_never_used_again(self, keeper):
        backup = trade_and_back_up(keeper)
        for expected in (2, 3):
            assert keeper.top_up("A", 1).receipt.number == expected
            keeper.shop.backups.restore(backup)
        assert receipts(keeper) == [(1, "top-up"), (2, "void"), (3, "void")]
        keeper.top_up("A", 1)
        assert receipts(keeper) == [(1, "top-up"), (2, "void"), (3, "void"), (4, "top-up")]
        with pytest.raises(ClubroomError, match="Receipt 2 is void"):
            keeper.shop.accounts.sale_with_receipt(2)

    def test_a_void_number_stays_in_the_month_of_the_restore_that_lost_it(self, keeper):
        backup = trade_and_back_up(keeper)
        keeper.top_up("A", 1)
        for offset in (31, 61):
            keeper.clock.go_to(offset)
            keeper.shop.backups.restore(backup)
        months = [keeper.shop.accounts.of_month(day(offset)) for offset in (0, 31, 61)]
        assert [month.void_numbers for month in months] == [[], [2], []]

    @pytest.mark.parametrize("way_on", ["restore", "start afresh"])
    def test_books_that_are_gone_are_not_made_again_unasked(self, keeper, location, way_on):
        backup = trade_and_back_up(keeper)
        keeper.top_up("A", 1)
        remove_books(location)
        keeper = Shopkeeper(location)
        for use in (keeper.shop.clients.all, keeper.shop.backups.make, lambda: keeper.close(0)):
            with pytest.raises(UnusableBooksError, match=r"is missing|is empty") as refusal:
                use()
            assert refusal.value.backup.location == backup
        if way_on == "restore":
            assert keeper.shop.backups.restore(backup).kept_at is None
            expected = [(1, "top-up"), (2, "void"), (3, "top-up")]
        else:
            (kept,) = keeper.shop.backups.start_afresh()
            assert (Path(kept) / Path(backup).name).is_file()
            assert keeper.shop.backups.all() == []
            expected = [(3, "top-up")]
        keeper.add_client("B", 5)
        assert receipts(keeper) == expected

    def test_whole_books_are_not_given_up(self, keeper):
        trade_and_back_up(keeper)
        with nothing_changes(keeper), pytest.raises(ClubroomError, match="neither damaged nor"):
            keeper.shop.backups.start_afresh()

    def test_another_desks_edit_from_before_a_restore_is_refused(self, keeper, location):
        backup = trade_and_back_up(keeper)
        other = Shopkeeper(location)
        seen = other.shop.clients.find("A")
        revision = other.shop.revision
        keeper.shop.backups.restore(backup)
        assert other.shop.revision > revision
        with pytest.raises(ClubroomError, match="changed elsewhere"):
            other.shop.clients.top_up(seen, TopUpRequest(1))

    def test_a_running_board_follows_and_counts_no_stale_showing(self, keeper, location):
        backup = trade_and_back_up(keeper)
        keeper.book("A", "Pies", 5)
        keeper.clock.go_to(1)

        def restore_during_pies(text):
            if text == "Pies":
                other = Shopkeeper(location)
                other.shop.backups.restore(backup)
                other.book("A", "Tarts", 5, start=2)  # It takes the row that Pies had.

        board = keeper.run_board(FakeBoard(keeper.clock, during=restore_during_pies), cycles=2)
        assert board.texts == ["Buns", "Pies", "Buns"]
        shown = [(line.note, line.showings) for line in keeper.statement("A") if not line.entry]
        assert shown == [("Buns", 1)]
        assert keeper.notices == []

    def test_a_backup_of_an_older_format_restores_and_is_left_as_it_was(self, keeper, tmp_path):
        old = Path(shutil.copy(SAMPLES / "sign-1.db", tmp_path))
        assert keeper.shop.backups.restore(str(old)).kept_at is None
        assert [client.credit for client in keeper.shop.clients.all()] == [68, 15, 30, 5, -1]
        assert old.read_bytes() == (SAMPLES / "sign-1.db").read_bytes()
        assert list(tmp_path.glob("sign-1*")) == [old]

    def test_books_with_a_spoilt_value_are_restored(self, keeper, location):
        backup = trade_and_back_up(keeper)
        execute(location, "UPDATE ledger SET kind = 'odd'")
        with pytest.raises(UnusableBooksError, match="Restore a backup"):
            keeper.statement("A")
        keeper.shop.backups.restore(backup)
        assert len(keeper.statement("A")) == 2


def test_days_that_a_restore_opens_are_left_to_the_shopkeeper(keeper):
    backup = trade_and_back_up(keeper)
    keeper.shown_on(1)
    keeper.clock.go_to(2)
    keeper.shop.backups.restore(backup)
    keeper.run_board(auto_close=True)
    assert "A backup was restored, in which 2 March 2027 is open" in keeper.notices[0]
    keeper.close(1)
    keeper.shown_on(3, auto_close=True)
    assert keeper.credit("A") == 14


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_books_name_the_backup_and_are_kept_aside(keeper, books, damage):
    backup = trade_and_back_up(keeper)
    keeper.top_up("A", 1)
    revision = keeper.shop.revision
    damaged = damage(books.read_bytes())
    books.write_bytes(damaged)
    reopened = Shopkeeper(books)
    for use in (reopened.shop.clients.all, reopened.shop.backups.make):
        with pytest.raises(DamagedError, match="is damaged") as refusal:
            use()
        assert refusal.value.backup.location == backup
    assert books.read_bytes() == damaged
    loss, kept_at = reopened.shop.backups.restore(backup)
    assert (loss.is_known, list(loss.unknown_receipts)) == (False, [2])
    assert Path(kept_at).read_bytes() == damaged
    assert keeper.shop.revision > revision
    assert keeper.credit("A") == 18
    assert keeper.top_up("A", 1).receipt.number == 3


def test_books_that_were_damaged_while_open_push_out_no_backup(keeper, books):
    trade_and_back_up(keeper)
    backups = keeper.shop.backups.all()
    books.write_bytes(books.read_bytes() + b"!")
    with pytest.raises(DamagedError):
        keeper.close(1)
    assert keeper.shop.backups.all() == backups


def test_an_empty_file_that_never_held_books_is_made_into_some(keeper, books):
    books.touch()
    assert keeper.add_client("A", 1).credit == 1


@pytest.mark.parametrize(
    ("spoil", "refusal"),
    [
        (lambda path: execute(path, "UPDATE clubroom_schema SET version = 99"), "newer Clubroom"),
        (lambda path: shutil.copy(SAMPLES / "race-3.race", path), "another kind of data"),
        (lambda path: execute(path, "UPDATE closings SET day = 'soon'"), "is damaged"),
        (lambda path: Path(path).write_text("Dear diary" * 99), "is damaged"),
        (lambda path: Path(path).write_text(""), "is empty"),
        (lambda path: Path(path).unlink(), "is not there"),
    ],
)
def test_a_file_that_is_no_usable_backup_is_refused(keeper, spoil, refusal):
    backup = trade_and_back_up(keeper)
    spoil(backup)
    with nothing_changes(keeper), pytest.raises(StorageError, match=refusal) as error:
        keeper.shop.backups.restore(backup)
    assert backup in error.value.cause


def test_newer_books_are_not_restored_over(keeper, books):
    backup = trade_and_back_up(keeper)
    execute(str(books), "UPDATE clubroom_schema SET version = 99")
    with pytest.raises(StorageError, match="newer Clubroom"):
        Shopkeeper(books).shop.backups.restore(backup)


def test_a_missing_second_folder_is_a_warning_and_stops_nothing(keeper, tmp_path):
    stick = tmp_path / "stick"
    backups = keeper.shop.backups
    with pytest.raises(StorageError, match="Can't keep backups in"):
        backups.choose_second_folder(str(stick))
    stick.mkdir()
    backups.choose_second_folder(str(stick))
    trade_and_back_up(keeper)
    assert len(list(stick.rglob("*.db"))) == 2
    assert backups.copy_warning() is None
    stick.rename(tmp_path / "pocket")
    stick.mkdir()  # As a mount point is left.
    keeper.shown_on(1)
    keeper.shown_on(2, auto_close=True)
    assert keeper.credit("A") == 16
    assert "which is missing" in keeper.notices[-1]
    assert "which is missing" in keeper.shop.overview().backup_warning
    stick.rmdir()
    (tmp_path / "pocket").rename(stick)
    assert "has not been copied" in backups.copy_warning()
    backups.make()
    assert backups.copy_warning() is None


def test_the_second_folder_is_known_when_the_books_and_their_backups_are_damaged(
    keeper, books, tmp_path
):
    (tmp_path / "stick").mkdir()
    backup = trade_and_back_up(keeper)
    keeper.shop.backups.choose_second_folder(str(tmp_path / "stick"))
    for path in (books, Path(backup)):
        path.write_bytes(DAMAGE["a page in the middle"](path.read_bytes()))
    backups = Shopkeeper(books).shop.backups
    latest = backups.latest_good()
    assert (latest.is_copied, latest.title) == (True, "Made by hand")
    backups.restore(latest.location)
    assert keeper.credit("A") == 18


def test_damaged_notes_are_a_warning_and_stop_nothing(keeper, books):
    books.with_name("shop.db.notes.json").write_text("{")
    trade_and_back_up(keeper)
    assert "notes.json is damaged" in keeper.shop.backups.copy_warning()


def note_receipts_up_to(number, books):
    notes = {"format": "sign-backup-notes", "version": 1, "last_receipt_number": number}
    books.with_name("shop.db.notes.json").write_text(json.dumps(notes))


@pytest.mark.parametrize("number", [-1, 1_000_001])
def test_an_impossible_receipt_number_in_the_notes_is_damage(keeper, books, number):
    keeper.add_client("A", 20)
    note_receipts_up_to(number, books)
    assert keeper.top_up("A", 1).receipt.number == 2
    assert "notes.json is damaged" in keeper.shop.backups.copy_warning()


def test_a_gap_in_the_receipts_is_said_once_and_an_implausible_one_refused(keeper, books):
    keeper.add_client("A", 20)
    note_receipts_up_to(10_002, books)
    with pytest.raises(ClubroomError, match="up to 10002, and the books only up to 1"):
        keeper.top_up("A", 1)
    note_receipts_up_to(19, books)
    void_numbers_before = keeper.shop.clients.void_numbers_before
    assert void_numbers_before(keeper.top_up("A", 1)) == range(2, 20)
    assert not void_numbers_before(keeper.top_up("A", 1))


def test_notes_of_version_1_are_read(keeper, books):
    shutil.copy(SAMPLES / "sign-backup-notes-1.json", books.with_name("shop.db.notes.json"))
    assert keeper.shop.backups.second_folder == "/media/stick"
    assert keeper.store.backups.last_receipt_number == 52


def test_a_fresh_start_keeps_the_damaged_file_and_both_folders_of_backups(keeper, books, tmp_path):
    (tmp_path / "stick").mkdir()
    keeper.shop.backups.choose_second_folder(str(tmp_path / "stick"))
    trade_and_back_up(keeper)
    books.write_text("Dear diary")
    keeper = Shopkeeper(books)
    damaged, *folders = map(Path, keeper.shop.backups.start_afresh())
    keeper.close(0)
    assert damaged.read_text() == "Dear diary"
    assert [len(list(folder.glob("*.db"))) for folder in folders] == [2, 2]
    assert [backup.is_copied for backup in keeper.shop.backups.all()] == [True]


def test_books_put_back_by_hand_reuse_no_number_and_write_over_no_backup(keeper, books):
    keeper.add_client("A", 20)
    earlier = books.read_bytes()
    keeper.top_up("A", 1)
    keeper.close(0)
    backup = Path(keeper.shop.backups.all()[0].location)
    contents = backup.read_bytes()
    books.write_bytes(earlier)
    keeper.top_up("A", 2)
    keeper.close(0)
    assert receipts(keeper) == [(1, "top-up"), (2, "void"), (3, "top-up")]
    assert backup.read_bytes() == contents


def test_an_older_backups_receipts_are_not_lost_because_the_shop_was_renamed(books, tmp_path):
    old = shutil.copy(SAMPLES / "sign-1.db", tmp_path)
    shutil.copy(old, books)
    execute(str(books), "UPDATE settings SET name = 'Renamed'")
    execute(str(books), "UPDATE clients SET name = 'Renamed'")
    assert Shopkeeper(books).shop.backups.preview_restore(old).sales == []


def test_a_backup_names_all_the_days_that_were_closed_after_it(keeper):
    trade_and_back_up(keeper)
    keeper.clock.go_to(3)
    keeper.shop.days.close_through(day(3))
    assert [backup.title for backup in keeper.shop.backups.all()] == [
        "Before closing 2 March 2027 to 4 March 2027",
        "Made by hand",
        "Before closing 1 March 2027",
    ]


@pytest.mark.parametrize("way", ["", "inner", "../shop.db.backups"])
def test_the_backups_own_folder_is_no_second_folder(keeper, way):
    backups = keeper.shop.backups
    folder = Path(backups.make().location).parent / way
    folder.mkdir(exist_ok=True)
    with pytest.raises(StorageError, match="has the backups themselves"):
        backups.choose_second_folder(str(folder))
    assert backups.second_folder is None


def test_a_restore_names_the_temporary_folder_if_that_is_full(keeper, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    backup = keeper.shop.backups.make()
    monkeypatch.setattr(SqliteFile, "copy_to", fail)
    with pytest.raises(StorageError, match="working copy in the temporary folder") as refusal:
        keeper.shop.backups.restore(backup.location)
    assert "scratch" not in str(refusal.value)
