"""A whole morning of three events in the window, with real clicks and keys (R1, R2, R4, R7)."""

import time

from clubroom.race.cli.wiring import Wiring
from tests.race.helpers import wearer_of

LATE_ENTRIES = """\
Name,Category,Club,Shirt size
Una Late,FV45,Unatt.,L
Vic Late,M Sen,Millbrook Harriers,S
"""


def test_a_second_event_is_added_under_settings(open_task, desk):
    user = open_task("Runners")
    assert not user.has("Event")
    user.choose("Settings")
    assert not user.has("Events")
    add = "Add another event, such as a fun run…"
    assert "For miles, write mi" in user.submit(add, Name_of_the_event="Ten", Distance="10m")
    user.submit(add, Name_of_the_event="Ten", Distance="10k", Numbers="900-999")
    assert [row[:2] for row in user.rows("Events")] == [["Marathon", "marathon"], ["Ten", "10 km"]]
    assert not user.has("Age bands")
    user.pick("Events", "Ten")
    user.answer("Remove", lambda: user.click("Remove"))
    assert user.has("Age bands")
    assert not desk.settings.race().has_several_events


def test_the_sample_morning_from_entries_to_the_prize_list(open_task, tmp_path):
    user = open_task("Runners")
    user.choose("Try a sample of three events")
    desk = Wiring(None).opener.open_sample_morning()

    take_late_entries(user, tmp_path)
    assert [wearer_of(desk, number).name for number in (236, 237, 518)] == [
        "Una Late",
        "Vic Late",
        "Wyn Small",
    ]
    assert wearer_of(desk, 236).details.club is None

    user.choose("Start")
    for event, seconds_ago in (("Marathon", 10_800), ("Half", 5400), ("Fun run", 600)):
        user.pick("Waves", event)
        user.submit("Set the time…", Time_of_day=f"-{seconds_ago}")

    user.choose("Finish line")
    for number in (518, 236, 1, 503, 237, 200, 2):
        user.press("Space")
        user.enter(number)
        time.sleep(0.002)  # So that no two times are equal.

    user.choose("Results")
    finishers = [row for row in user.rows("Results") if row[0]]
    assert [(row[0], row[1], row[3], row[5][:3]) for row in finishers] == [
        ("1", "1", "Marathon", "3:0"),
        ("2", "2", "Marathon", "3:0"),
        ("1", "236", "Half", "1:3"),
        ("2", "237", "Half", "1:3"),
        ("3", "200", "Half", "1:3"),
        ("1", "518", "Fun run", "0:1"),
        ("2", "503", "Fun run", "0:1"),
    ]

    user.choose("Prizes")
    judge_the_fancy_dress(user)
    assert user.rows("Prizes")[-1][:3] == ["Best fancy dress", "1st", "503"]
    user.select("Event", "Half")
    assert ["FV45", "1st", "236", "Una Late"] in [row[:4] for row in user.rows("Prizes")]
    user.select("Event", "Fun run")
    assert ["MU9", "1st", "518", "Wyn Small"] in [row[:4] for row in user.rows("Prizes")]


def take_late_entries(user, folder):
    """Import two more for the half, and type one for the fun run."""
    path = folder / "late.csv"
    path.write_text(LATE_ENTRIES)

    def put_in_the_half(dialog):
        dialog.select("Lines with no event go", "In Half")
        dialog.click("Import")
        dialog.click("Close")

    user.use_dialogs(
        lambda: user.click("Import…"),
        lambda dialog: (dialog.press("Ctrl+A"), dialog.enter(path)),
        put_in_the_half,
    )
    user.select("Event", "Fun run")
    user.select("Sex", "Male")
    user.fill("Age", "7")
    user.fill("Name", "Wyn Small")
    user.press("Return")


def judge_the_fancy_dress(user):
    def choose(form):
        costumes = form.find("Runners in costume")
        names = [costumes.itemText(index) for index in range(costumes.count())]
        form.select("Runners in costume", next(name for name in names if "Dinosaur" in name))
        form.click("Save")

    user.use_dialog(
        lambda: user.click("Judged prizes…"),
        lambda panel: panel.use_dialog(lambda: panel.click("Choose the winner…"), choose),
    )
