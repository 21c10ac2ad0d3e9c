"""Who has raised what (R4), and the event and distance on a sponsorship form (R6)."""

import json

import pytest

from clubroom.common.qt.paper.printing import save_pdf
from clubroom.race.cli.wiring import desk_at
from clubroom.race.forms.events import read_event
from clubroom.race.views.fundraising.reports import FundraisingReports
from clubroom.race.views.letterhead import Letterhead
from tests.race.helpers import enter, finish, form_of, sponsor
from tests.race.test_import_window import drop, import_and_close
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import clubroom


@pytest.fixture
def half_runner(desk):
    desk.event_setup.save(read_event({"name": "Riverside Half", "distance": "half"}))
    enter(desk, "Hal Frost", number=900, event="Riverside Half", charity="Animal Rescue")
    sponsor(desk, 900, "Bo Ray", "1", per_mile="yes")


def test_the_list_shows_each_forms_total_and_sorts_by_it(open_task, desk):
    enter(desk, "No Sponsors", number=1)
    enter(desk, "Drop Out", number=2)
    sponsor(desk, 2, "Ann Lee", "1", per_mile="yes")
    finish(desk, 2, "DNF", miles="9")
    sponsor(desk, 406, "Ann Lee", "100")
    for name in ("Bo Ray", "Cy Ash", "Di Elm"):  # Each 52.4p is rounded by itself.
        sponsor(desk, 10, name, "0.02", per_mile="yes")
    sponsor(desk, 10, "Ed Oak", "10")
    assert str(form_of(desk, 10).total) == "£11.56"
    user = open_task("Sponsorship")
    user.sort("Amateurs", "Raised")
    user.sort("Amateurs", "Raised")
    assert [row[2] or "" for row in user.rows("Amateurs")] == ["£100.00", "£11.56", "£9.00", ""]
    assert "Órla Finch, Runner 406 (Snow White), for Animal Rescue" in user.text
    assert "the full distance is 26.2 miles" in user.text
    user.fill("Sponsor's name", "Flo Yew")
    user.fill("Amount", "5")
    user.press("Return")
    assert user.rows("Amateurs")[0][2] == "£105.00"


def test_with_several_events_the_pages_and_the_command_name_it(open_task, half_runner, race_file):
    user = open_task("Sponsorship")
    user.pick("Amateurs", "Hal Frost")
    assert "Hal Frost, Runner 900, Riverside Half, for Animal Rescue" in user.text
    assert "the full distance is 13.1 miles" in user.text
    user.choose("Charities")
    assert user.rows("Its runners")[0][:3] == ["900", "Hal Frost", "Riverside Half"]
    listed = clubroom("race", "--db", race_file, "collection-list", "900", "--format", "json")
    form = json.loads(listed.stdout)
    assert (form["event"], form["miles"], form["total"]) == ("Riverside Half", "13.1", "13.10")


@needs_pdf_reader
def test_paper_names_the_event_and_its_distance(qapp, desk, half_runner, tmp_path):
    reports = FundraisingReports(Letterhead(desk.settings.race(), desk.settings.print_settings()))

    def printed(document):
        save_pdf(document, tmp_path / "paper.pdf")
        return " ".join(pages_of(tmp_path / "paper.pdf")[0].split())

    form = form_of(desk, 900)
    for document in (reports.collection_list(form), reports.blank_form(form)):
        assert "Runner 900, Riverside Half" in printed(document)
        assert "the full distance is 13.1 miles." in printed(document)
    anyones = printed(reports.blank_form(None))
    assert "26.2 miles (Marathon) or 13.1 miles (Riverside Half)" in anyones
    assert "Riverside Half" in printed(reports.statements(desk.charity_accounts.accounts()))


def test_either_database_gives_the_forms_totals(either_database):
    desk = desk_at(either_database)
    desk.create_sample()
    forms = [form for account in desk.charity_accounts.accounts() for form in account.forms]
    totals = desk.sponsorship.totals_of(desk.roster.refresh().runners)
    assert totals == {form.runner.identity: form.total for form in forms}


def test_the_user_can_say_that_a_file_is_a_giving_sites(open_task, desk, tmp_path):
    (path := tmp_path / "gifts.csv").write_text("Bib,Name,Amount,Payment ID\n10,Bo Reed,5,p1\n")

    def answer(dialog):
        assert "taken for a club's sheet" in dialog.find("Report").toPlainText()
        dialog.select("Sort of file", "A giving site's file")
        assert dialog.find("Read Payment ID as").currentText() == "Site's reference"
        import_and_close(dialog)

    user = open_task("Sponsorship")
    user.use_dialog(lambda: drop(user, path), answer)
    assert form_of(desk, 10).pledges[0].online_reference == "p1"
