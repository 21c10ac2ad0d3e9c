"""Text that something might mistake for a formula, markup or a command, and data full of it."""

from datetime import date

from clubroom.race.cli.wiring import Wiring as RaceWiring
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.entries import read_entry
from clubroom.race.forms.fundraising import read_pledge_terms
from clubroom.race.forms.settings import read_race
from clubroom.race.forms.time_of_day import read_start_time
from clubroom.race.forms.timing import read_wave
from clubroom.race.forms.volunteers import read_shift, read_volunteer, read_volunteer_type
from clubroom.race.model.timing.waves import Start
from clubroom.sign import forms as sign_forms
from clubroom.sign.cli.wiring import Wiring as SignWiring

# A spreadsheet's formula, rich's and Qt's markup, a mnemonic, formats, SQL, Hebrew and an emoji.
AWKWARD = "=[/i]<b>&A{0}%s'\" שלום 🏃"
ESCAPES = "A\x1b[2J\x1b]0;B\x07"


def stock_a_race():
    """The one that commands use with no `--db`. Runner 1 has finished, and runner 2 has not."""
    desk = RaceWiring(None).desk
    desk.settings.create(read_race({"name": AWKWARD, "date": str(date.today())}))
    texts = dict.fromkeys(("name", "club", "charity", "costume", "emergency_contact"), AWKWARD)
    runner = desk.registration.register(
        read_entry(texts | {"number": "1", "sex": "F", "age": "30"}, date.today())
    )
    desk.registration.register(
        read_entry(texts | {"number": "2", "sex": "M", "age": "60"}, date.today())
    )
    desk.sponsorship.add_sponsor(runner, read_pledge_terms({"sponsor": AWKWARD, "amount": "5"}))
    desk.wave_setup.add_wave(read_wave({"name": AWKWARD, "race_class": "wheelchair"}))
    desk.volunteering.save_type(read_volunteer_type({"name": AWKWARD}))
    desk.volunteering.save_volunteer(read_volunteer({"name": AWKWARD}, date.today()))
    desk.volunteering.save_shift(
        read_shift(
            {"type": AWKWARD, "place": AWKWARD, "start": "9:00", "end": "10:00"}, date.today()
        )
    )
    StartControl(desk.day.line_session).start_at(Start(), read_start_time("-12000"))
    recorder = FinishRecorder(desk.day.line_session)
    recorder.tap()
    recorder.add_number("1")
    desk.day.line_session.catch_up()
    return desk


def stock_a_shop():
    shop = SignWiring(None).shop
    shop.planning.change_settings(
        sign_forms.read_settings_changes({"name": AWKWARD, "idle_text": AWKWARD})
    )
    texts = dict.fromkeys(("name", "address", "phone"), AWKWARD)
    for client_id in ("A", AWKWARD):
        shop.clients.add(sign_forms.read_new_client(texts | {"id": client_id, "credit": "2"}))
        booking = sign_forms.read_booking({"client": client_id, "text": AWKWARD, "days": "5"})
        shop.bookings.book(booking)
    shop.planning.save_holiday(sign_forms.read_holiday({"first": "2099-01-01", "name": AWKWARD}))
    shop.days.close(shop.today())
