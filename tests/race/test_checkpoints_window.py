"""Checkpoints, splits and the referee in the window, and on paper (R2)."""

import pytest

from clubroom.common.qt.paper.printing import save_pdf
from clubroom.race.model.results.placings import EVERYONE
from clubroom.race.views.letterhead import Letterhead
from clubroom.race.views.results.reports import ResultReports
from tests.race.checkpoints import add_bridge_and_mill, splits_of
from tests.race.helpers import order, wearer_of
from tests.support.pdf import pages_of

TIMES = "Bib,Bridge,Old Mill,Time\n10,0:48:10,2:31:00,3:35:00\n200,,1:32:00,2:10:00\n"


@pytest.fixture
def with_times(open_task, desk, import_file):
    add_bridge_and_mill(desk)
    import_file("times", TIMES)


def test_a_checkpoint_is_added_in_settings_and_a_split_typed_on_the_course(open_task, desk):
    def add_and_rename(dialog):
        dialog.type("Weir")
        dialog.press("Tab")
        dialog.enter("50k")
        assert "is not before the finish" in dialog.text
        dialog.enter("10k")
        dialog.submit("Edit…", Name_of_the_checkpoint="Bridge")
        assert dialog.rows("Checkpoints") == [["Bridge", "10 km"]]

    def remove(dialog):
        assert "1 split will go with it" in dialog.answer("Remove", dialog.button("Remove").click)

    user = open_task("Course")
    assert not user.has("Seen at")
    user.choose("Settings")
    user.use_dialog(user.button("Checkpoints…").click, add_and_rename)

    user.choose("Course")
    user.fill("Runner", "406")
    user.fill("Split", "soon")
    user.press("Return")
    assert "“soon” is not a time" in user.text
    user.fill("Split", "58:00")
    user.press("Return")
    assert user.rows("On the course")[0][:3] == ["406", "Órla Finch", "Bridge after 0:58:00"]
    user.fill("Number", "406")
    user.press("Return")
    assert "with the 6.2 miles to Bridge" in user.text

    user.choose("Settings")
    user.use_dialog(user.button("Checkpoints…").click, remove)
    assert desk.settings.race().checkpoint_names == []


@pytest.mark.usefixtures("with_times")
def test_splits_are_shown_and_corrected_under_results(open_task, desk):
    user = open_task("Results")
    user.select("What to show", "Splits")
    assert user.rows("Results")[1][3:] == ["0:48:10", "2:31:00", "3:35:00", "8:12 per mile"]
    user.pick("Results", "Tom Vale")
    user.submit("Splits…", Bridge="30:30")
    assert splits_of(desk, 200) == {"Bridge": "0:30:30", "Old Mill": "1:32:00"}
    assert user.has_button("Referee…")


@pytest.mark.usefixtures("with_times")
def test_the_referee_sees_why_and_rules(open_task, desk):
    def accept(dialog):
        assert "Not seen at Bridge." in dialog.text
        dialog.click("Accept")

    def disqualify(dialog):
        assert "finished in 2:10:00" in dialog.answer(
            "Disqualify", dialog.button("Disqualify…").click
        )

    user = open_task("Results")
    user.use_dialog(user.button("1 flagged…").click, accept)
    assert order(desk) == ["200", "10"]
    user.use_dialog(user.button("Referee…").click, disqualify)
    assert order(desk) == ["10"]

    user.pick("Results", "Tom Vale")
    user.click("Reinstate")
    assert "Reinstated Tom Vale (number 200), with 2:10:00." in user.text
    assert not user.has_button("Reinstate")
    assert order(desk) == ["200", "10"]


@pytest.mark.usefixtures("with_times", "qapp")
def test_results_and_slips_print_splits_and_no_flags(desk, tmp_path):
    reports = ResultReports(Letterhead(desk.settings.race(), desk.settings.print_settings()))
    results = desk.standings.current()
    save_pdf(reports.results(results, EVERYONE, False), tmp_path / "results.pdf")
    save_pdf(reports.slips(results, [wearer_of(desk, 10)]), tmp_path / "slip.pdf")
    places, splits = pages_of(tmp_path / "results.pdf")
    (slip,) = pages_of(tmp_path / "slip.pdf")
    assert "2:31:00" in splits
    assert "8:12 per mile" in splits
    assert "0:48:10 (7:45)" in slip
    assert "flagged" not in places + splits + slip
