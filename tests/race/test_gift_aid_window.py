"""Exporting a claim for HMRC, marking it and taking it back, by window and by command (R4)."""

import json

import pytest

from tests.race.helpers import form_of, pay, sponsor
from tests.support.system import assert_refused, clubroom


@pytest.fixture
def gifts(desk):
    home = {"address": "4 Mill Lane", "postcode": "ZZ1 1ZZ", "gift_aid": "y"}
    for name in ("Ann Church", "Acme Ltd"):
        pay(desk, sponsor(desk, 406, name, "20", **home), "20")


def test_a_claim_is_exported_marked_and_taken_back(open_task, gifts, tmp_path):
    user = open_task("Charities")
    path = tmp_path / "claim.csv"

    def claim(dialog):
        assert "looks like a company" in dialog.rows("Donations")[1][-1]
        dialog.give_file(lambda: dialog.click("Export for HMRC…"), path)
        assert "Ann,Church,4,ZZ1 1ZZ,,," in path.read_text("utf-8")
        dialog.give_file(lambda: dialog.click("Mark as claimed…"), path)
        assert "£0.00 ready, £20.00 held back, £20.00 claimed" in dialog.text
        dialog.pick("Donations", "Ann Church")
        dialog.answer("Take back", lambda: dialog.click("Take back its claim…"))
        assert dialog.rows("Donations")[0][-1] == "Ready to claim"
        dialog.click("Close")

    user.use_dialog(lambda: user.click("Claims…"), claim)


def test_the_commands_do_the_same(open_task, gifts, race_file, tmp_path):
    def charity(command, *arguments):
        return clubroom("race", "--db", race_file, "charity", command, "Animal Rescue", *arguments)

    path = tmp_path / "claim.csv"
    assert "looks like a company" in charity("gift-aid", "--hmrc", "--output", path).stderr
    assert "1 gift of £20.00" in charity("mark-claimed", path, "--date", "1/6/2027").stderr
    claims = json.loads(charity("claims", "--format", "json").stdout)
    assert claims == [{"date": "2027-06-01", "count": 1, "total": "20.00"}]
    assert "claimed already" in charity("gift-aid").stderr
    charity("take-back-claim")
    assert "Church" in charity("gift-aid").stdout


def test_a_file_that_may_have_been_marked_is_asked_about(
    open_task, desk, gifts, race_file, tmp_path
):
    path = tmp_path / "claim.csv"
    charity = ("race", "--db", race_file, "charity")
    clubroom(*charity, "gift-aid", "Animal Rescue", "--hmrc", "--output", path)
    mark = (*charity, "mark-claimed", "Animal Rescue", path)
    clubroom(*mark)
    for _ in range(2):
        pay(desk, form_of(desk, 406).pledges[0], "20")
    assert_refused(clubroom(*mark), "add --again")
    clubroom(*mark, "--again")
    user = open_task("Charities")

    def claim(dialog):
        def name_the_file(asked):
            asked.press("Ctrl+A")
            asked.enter(path)

        dialog.use_dialogs(
            lambda: dialog.click("Mark as claimed…"),
            name_the_file,
            lambda asked: asked.click("Mark those"),
        )
        assert "£60.00 claimed" in dialog.text
        dialog.click("Close")

    user.use_dialog(lambda: user.click("Claims…"), claim)


@pytest.mark.parametrize("answer", ["Cancel", "Go on"])
def test_files_beside_an_export_are_touched_only_if_agreed(open_task, gifts, tmp_path, answer):
    beside = [tmp_path / "claim (schedule 2).csv", tmp_path / "claim incomplete.csv"]
    for each in beside:
        each.write_text("Earlier")
    user = open_task("Charities")

    def name_the_file(asked):
        asked.press("Ctrl+A")
        asked.enter(tmp_path / "claim.csv")

    def reply(asked):
        assert "claim (schedule 2).csv\nclaim incomplete.csv" in asked.text
        asked.click(answer)

    user.use_dialogs(lambda: user.click("Gift Aid export…"), name_the_file, reply)
    is_cancelled = answer == "Cancel"
    assert (beside[0].exists(), beside[1].read_bytes() == b"Earlier") == (is_cancelled,) * 2
    assert (tmp_path / "claim.csv").exists() != is_cancelled
