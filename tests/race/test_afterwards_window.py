"""Next year's race and erasing personal details (R10), in the window with real clicks and keys."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from clubroom.race.cli.wiring import desk_at
from tests.race.helpers import wearer_of


def test_next_years_race_is_made_and_opened(open_task, desk, tmp_path):
    user = open_task("Runners")

    def create(dialog):
        offered = dialog.find("Date").text()
        dialog.fill("Date", "1/1/2027")
        dialog.press("Return")
        assert "must come after" in dialog.text
        dialog.fill("Date", offered)
        dialog.give_file(lambda: dialog.click("Create…"), tmp_path / "next.race")

    user.use_dialogs(
        lambda: user.choose("Next year's race…"), create, lambda news: news.click("Open it")
    )
    assert "16 April 2028" in user.text
    assert desk_at(str(tmp_path / "next.race")).roster.refresh().runners == []
    assert len(desk.roster.refresh().runners) == 3


def test_next_years_race_is_offered_a_place_beside_this_one(open_task, location):
    user = open_task("Runners")

    def look(file_dialog):
        assert Path(QApplication.activeModalWidget().directory().path()) == Path(location).parent
        file_dialog.click("Cancel")

    def create(dialog):
        dialog.use_dialog(lambda: dialog.click("Create…"), look)
        dialog.click("Cancel")

    user.use_dialog(lambda: user.choose("Next year's race…"), create)


def test_erasing_asks_first_and_enter_keeps_everything(open_task, desk):
    user = open_task("Runners")

    def press_enter(dialog):
        assert "can't be undone" in dialog.text
        dialog.press("Return")

    user.use_dialog(lambda: user.choose("Erase personal details…"), press_enter)
    assert wearer_of(desk, 10).details.email


def test_the_user_says_which_kept_columns_go(open_task, desk, import_file):
    entries = "number,name,Medical,Home address,Town,Shirt\n7,Ann Lee,Asthma,1 Mill Lane,Ash,M\n"
    import_file("runners", entries, keep_rest=True)
    user = open_task("Runners")

    def tick(dialog):
        assert [dialog.find(name).isChecked() for name in ("Home address", "Town")] == [True, False]
        dialog.find("Town").setFocus()
        dialog.press("Space")
        dialog.click("Next…")

    def agree(dialog):
        assert "all that is in “Medical”, “Home address” and “Town”" in dialog.text
        dialog.click("Erase")

    said = user.use_dialogs(
        lambda: user.choose("Erase personal details…"), tick, agree, lambda dialog: dialog.text
    )[-1]
    assert "Erased the details of 4 runners" in said
    assert "can't reach other computers" in said
    assert wearer_of(desk, 7).details.extra == (("Shirt", "M"),)
    assert wearer_of(desk, 10).details.email is None
