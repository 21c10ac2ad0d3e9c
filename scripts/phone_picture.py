"""Remake the manual's picture of three phones, with Chromium and an invented race on loopback."""

import os
import subprocess
import tempfile
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter

from clubroom.race.cli.wiring import desk_at
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.settings import read_race
from clubroom.race.model.timing.marks import MAIN_START
from clubroom.race.model.timing.waves import Start
from tests.race.checkpoints import add_checkpoint
from tests.race.handset import Handset, ServingLaptop
from tests.support.browser import chromium
from tests.support.system import CLUBROOM, environment

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "race-phones.png"
WIDTH, HEIGHT, MARGIN = 390, 700, 8
RUNNERS = """number,name,shirt size
4,Owen Rowntree,M
7,Tamsin Garside,S
9,Esther Nwosu,M
12,Dawit Farrowby,L
21,Rosa Yarrow,S
210,Idris Hollins,S
211,Bethan Sandoval,M
"""


def _laptop_in(folder):
    """Make a race that has started, and the laptop that can serve it."""
    desk = desk_at(str(folder / "millbrook.race"))
    desk.settings.create(read_race({"name": "Millbrook Marathon (invented)", "date": "2027-04-18"}))
    runners = folder / "runners.csv"
    runners.write_text(RUNNERS, encoding="utf-8")
    command = ["race", "--db", desk.location, "import", "runners", runners, "--keep-rest"]
    subprocess.run([*CLUBROOM, *command], env=environment(), check=True, capture_output=True)
    add_checkpoint(desk, "Bridge", "10k")
    StartControl(desk.day.line_session).start_now(Start(MAIN_START))
    return ServingLaptop(desk)


def _finish(phone, laptop):
    phone.scan(laptop.link("Finish"), name="Ann")
    for number in ("4", "12", "9"):
        phone.touch("Take time", *number, "Add")
    phone.touch("Take time", *"21")
    phone.sees("All sent", "Esther Nwosu", "no number yet")


def _checkpoint(phone, laptop):
    phone.scan(laptop.link("Bridge"))
    phone.sees("Drop-out", "Clock ±")
    phone.touch(*"21", "Passed", "7", "Drop-out")
    phone.sees("All sent", "Tamsin Garside")
    phone.set_signal(False)
    phone.touch(*"210", "Passed", "2")
    phone.sees("1 waiting", "No signal")


def _check_in(phone, laptop):
    phone.set_signal(True)
    phone.sees("All sent")
    phone.scan(laptop.link("Check-in"))
    phone.type("input", "21")
    phone.sees("Bethan Sandoval")
    phone.touch("Check in")
    phone.sees("✓ Checked in")


def _photograph(laptop):
    with chromium() as driver:
        phone = Handset(driver)
        phone.resize(WIDTH, HEIGHT)
        for scene in (_finish, _checkpoint, _check_in):
            scene(phone, laptop)
            # A key that was just pressed is still flashing.
            phone.run("document.getAnimations().forEach((each) => each.finish())")
            yield QImage.fromData(driver.get_screenshot_as_png())


def _side_by_side(screens):
    step = WIDTH + 2 * MARGIN
    picture = QImage(step * len(screens), HEIGHT + 2 * MARGIN, QImage.Format.Format_RGB32)
    picture.fill(QColor("#b9c4cc"))
    with QPainter(picture) as painter:
        for index, screen in enumerate(screens):
            painter.drawImage(MARGIN + index * step, MARGIN, screen)
    return picture


def main():
    """Write the picture, leaving nothing among the user's own data."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["CLUBROOM_HOME"] = os.environ["CLUBROOM_CACHE"] = folder
        laptop = _laptop_in(Path(folder))
        laptop.start()
        try:
            _side_by_side(list(_photograph(laptop))).save(str(PICTURE))
        finally:
            laptop.kill()


if __name__ == "__main__":
    main()
