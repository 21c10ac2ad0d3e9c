"""The Prizes page and its dialogs, with real clicks and keys (R2, R7)."""

import pytest

from clubroom.race.forms.events import read_event
from clubroom.race.forms.prizes import read_judged_prize
from clubroom.race.model.results.prize_notices import prize_notices
from tests.race.helpers import enter, finish, wearer_of


@pytest.fixture
def user(open_task, desk):
    """At the Prizes page of a marathon that two women have finished."""
    finish(desk, 10, "3:00:00")
    finish(desk, 406, "3:10:00")
    return open_task("Prizes")


@pytest.fixture
def half(desk):
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    enter(desk, "Hal Reed", number=900, event="Half")
    finish(desk, 900, "1:30:00")


def lines(user):
    return [(prize, place, name) for prize, place, _, name, *_ in user.rows("Prizes")]


def test_a_prize_is_named_once_and_read_up_to_its_winner(user):
    assert lines(user)[:2] == [("Overall", "2nd", "Órla Finch"), ("", "1st", "Inés Ruiz")]
    assert not user.has("Event")
    assert not user.has("Overall")  # The rules are out of view.
    user.fill("Search prizes", "45 orla")
    assert lines(user) == [("Women 45–49", "1st", "Órla Finch")]


def test_a_rule_is_refused_beside_its_field_or_saved(user):
    assert "not a whole number" in user.submit("Rules…", Overall="many")
    user.submit("Rules…", Overall="1")
    assert lines(user)[0] == ("Overall", "1st", "Inés Ruiz")


def test_several_events_have_headings_and_their_own_rules(half, user, desk):
    def set_both(dialog):
        dialog.fill("Overall", "x")
        dialog.find("Event").setFocus()
        dialog.press("Down")
        assert dialog.find("Event").currentText() == "Marathon"
        dialog.fill("Overall", "1")
        dialog.select("Event", "Half")
        assert dialog.find("Overall").text() == "3"
        dialog.fill("Overall", "2")
        dialog.click("Save")

    user.use_dialog(lambda: user.click("Rules…"), set_both)
    assert [rules.overall for rules in desk.prizegiving.rules().by_event] == [1, 2]
    assert lines(user)[0] == ("Marathon", "", "")
    user.select("Event", "Half")
    assert lines(user) == [("Half", "", ""), ("Overall", "1st", "Hal Reed")]


def test_a_judged_prize_is_added_and_then_given_to_a_runner_in_costume(user):
    def choose(form):
        form.select("Runners in costume", "Snow White: Órla Finch (number 406)")
        form.click("Save")

    def open_panel():
        user.click("Judged prizes…")

    user.use_dialog(open_panel, lambda panel: panel.submit("Add…", Title="Best fancy dress"))
    assert lines(user)[-1] == ("Best fancy dress", "", "Not yet judged")
    user.use_dialog(
        open_panel,
        lambda panel: panel.use_dialog(lambda: panel.click("Choose the winner…"), choose),
    )
    assert lines(user)[-1] == ("Best fancy dress", "1st", "Órla Finch")


def test_with_nobody_in_costume_the_winners_number_is_typed_at_once(user, desk, monkeypatch):
    judging = desk.prizegiving.judging
    judging.save(*read_judged_prize({"title": "Best smile"}))
    monkeypatch.setattr(type(judging), "runners_in_costume", lambda _self: [])

    def choose(panel):
        panel.use_dialog(lambda: panel.click("Choose the winner…"), lambda form: form.enter("406"))

    user.use_dialog(lambda: user.click("Judged prizes…"), choose)
    assert lines(user)[-1] == ("Best smile", "1st", "Órla Finch")


def test_a_club_is_merged_and_separated(user, desk):
    enter(desk, "Ann", number=1, club="Aldby AC")
    enter(desk, "Bob", number=2, club="Aldby Athletic")

    def keep_aldby(form):
        form.select("Is another spelling of", "Aldby AC")
        form.click("Merge")

    def merge_and_separate(panel):
        panel.pick("Clubs", "Aldby Athletic")
        panel.use_dialog(lambda: panel.click("Merge…"), keep_aldby)
        assert wearer_of(desk, 2).details.club == "Aldby AC"
        panel.answer("Separate", lambda: panel.click("Separate…"))

    user.use_dialog(lambda: user.click("Clubs…"), merge_and_separate)
    assert wearer_of(desk, 2).details.club == "Aldby Athletic"


def test_the_hint_about_clubs_can_be_dismissed_and_ends_with_final_results(
    desk, import_file, open_task
):
    field = "number,name,sex,age,club,time\n1,Al,M,30,Dale AC,2:50:00\n2,Bo,F,30,Dale A.C.,3:00:00"
    import_file("runners", field)
    import_file("times", field)
    user = open_task("Prizes")
    user.answer("Close", lambda: user.click("What to do…"))
    assert "may be one club" in user.text
    user.answer("Dismiss", lambda: user.click("What to do…"))
    user.choose("Results")
    user.choose("Prizes")
    assert "may be one club" not in user.text
    assert prize_notices(desk.prizegiving.prizes())

    user.choose("Results")
    user.answer("Make them final", lambda: user.click("Make final"))
    assert prize_notices(desk.prizegiving.prizes()) == []
