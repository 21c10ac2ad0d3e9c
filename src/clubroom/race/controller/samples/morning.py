"""A morning of three events to try things on. Everyone and everything in it is invented (R10)."""

from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from clubroom.common.domain.money import Money
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.samples.names import InventedNames
from clubroom.race.model.entries.extra import ExtraColumn, ExtraDetail
from clubroom.race.model.entries.numbers import RaceNumber, read_number_span
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import read_categories
from clubroom.race.model.events.distance import HALF_MARATHON, read_distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms
from clubroom.race.model.race import Race
from clubroom.race.model.results.judged_prize import JudgedPrize
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType

_EVENTS = (
    Event("Marathon", categories=read_categories("UK"), numbers=read_number_span("1-199")),
    Event("Half", HALF_MARATHON, read_categories("UK"), 17, read_number_span("200-499")),
    Event(
        "Fun run",
        read_distance("2k"),
        read_categories("U9, U12, U16"),
        4,
        read_number_span("500-599"),
    ),
)


class _Entrants(NamedTuple):
    """How many have entered one event, and the youngest and the oldest that they may be."""

    how_many: int
    youngest: int
    oldest: int


_ENTRANTS = (_Entrants(24, 20, 64), _Entrants(36, 18, 72), _Entrants(18, 5, 14))
# The first has two spellings, so that there are some to merge.
_CLUBS = ("Millbrook Harriers", "Millbrook H", "Eastfold Striders", "Lantern Road Runners", None)
_COSTUMES = {7: "Teapot", 212: "Lighthouse", 503: "Dinosaur", 510: "Bumblebee"}
_MEDICAL_NOTES = {4: "Asthma: carries an inhaler", 220: "Type 1 diabetes", 506: "Allergic to nuts"}
_SHIRT = ExtraColumn("Shirt size")
_MEDICAL = ExtraColumn("Medical notes", is_medical=True)
_DAYS_IN_A_YEAR = 365


def create_sample_morning(store: RaceStore, today: date) -> None:
    """Create a race for today, in which everyone has entered and nobody has yet started."""
    with store.create(Race("Millbrook Running Festival (invented)", today, _EVENTS)) as work:
        _MorningBuilder(work, today).build()


class _MorningBuilder:
    """The maker of the morning's runners, sponsors and rota, the same every time."""

    def __init__(self, work: UnitOfWork, race_day: date) -> None:
        self._work = work
        self._race_day = race_day
        self._random = Random(131)
        self._names = InventedNames(self._random)

    def build(self) -> None:
        work = self._work
        charity = work.fundraising.save(Charity("Millbrook Hospice"))
        work.entries.save_all([_SHIRT, _MEDICAL])
        for event, entrants in zip(work.settings.race().events, _ENTRANTS, strict=True):
            assert event.numbers
            first = event.numbers.first.digits
            numbers = range(first, first + entrants.how_many)
            entries = [self._entry(digits, event, entrants, charity) for digits in numbers]
            work.entries.save_all([Runner(entry) for entry in entries])

        sponsored = [runner for runner in work.entries.runners() if runner.details.charity]
        work.fundraising.save_all([self._pledge(runner) for runner in sponsored * 3])
        work.results.save(JudgedPrize("Best fancy dress"))
        self._add_shift("Registration", "Town hall", start_hour=7, end_hour=10)
        self._add_shift("Finish line", "The park", start_hour=10, end_hour=15)

    def _entry(self, digits: int, event: Event, entrants: _Entrants, charity: Charity) -> Entry:
        random = self._random
        sex = Sex.FEMALE if digits % 2 else Sex.MALE
        days_old = random.randint(
            entrants.youngest * _DAYS_IN_A_YEAR, entrants.oldest * _DAYS_IN_A_YEAR
        )
        extra = [ExtraDetail(_SHIRT.heading, random.choice(("S", "M", "L")))]
        if digits in _MEDICAL_NOTES:
            extra.append(ExtraDetail(_MEDICAL.heading, _MEDICAL_NOTES[digits]))
        return Entry(
            number=RaceNumber("", digits),
            name=self._names.unused(sex),
            sex=sex,
            birth_date=self._race_day - timedelta(days_old),
            club=random.choice(_CLUBS),
            email=f"runner{digits}@example.org",
            emergency_phone=f"07700 900{digits:03}",  # A range that is kept for fiction.
            charity=charity if digits % 6 == 1 else None,
            costume=_COSTUMES.get(digits),
            event=event,
            extra=tuple(extra),
        )

    def _pledge(self, runner: Runner) -> Pledge:
        per_mile = self._random.random() < 0.5
        amount = Money(self._random.choice((50, 100) if per_mile else (500, 1000, 2000)))
        return Pledge(PledgeTerms(self._names.unused(), amount, per_mile), runner=runner)

    def _add_shift(self, type_name: str, place: str, start_hour: int, end_hour: int) -> None:
        repository = self._work.volunteers
        role = repository.save(VolunteerType(type_name))
        crew = []
        for _ in range(3):
            contact = ContactDetails(self._names.unused(), f"helper{len(self._names)}@example.org")
            crew.append(repository.save(Volunteer(contact, roles=(role,))))
        start = datetime.combine(self._race_day, time(start_hour))
        end = datetime.combine(self._race_day, time(end_hour))
        repository.save(Shift(role, place, start, end, len(crew), tuple(crew)))
