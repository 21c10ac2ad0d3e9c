"""Undoing an import (R1), in the window with real clicks and keys."""

from tests.race.helpers import finish, names

UNDO = "Undo the latest import…"


def test_it_asks_first_and_the_list_follows(open_task, desk, import_file):
    user = open_task("Runners")

    def press_enter(dialog):
        assert "runners from “import.csv”? That removes 3 runners and 2 charities." in dialog.text
        dialog.press("Return")

    user.use_dialog(lambda: user.choose(UNDO), press_enter)
    assert len(names(desk)) == 3

    said = user.use_dialogs(
        lambda: user.choose(UNDO), lambda dialog: dialog.click("Undo it"), lambda news: news.text
    )[-1]
    assert "Removed 3 runners" in said
    assert names(desk) == {}
    assert "Tom Vale" not in user.text
    assert "no import to undo" in user.use_dialog(lambda: user.choose(UNDO), lambda news: news.text)


def test_it_says_what_is_in_the_way(open_task, desk):
    finish(desk, 200, "2:30:00")
    user = open_task("Runners")
    said = user.use_dialog(lambda: user.choose(UNDO), lambda news: news.text)
    assert "Tom Vale (number 200) has been given a time or a status." in said
