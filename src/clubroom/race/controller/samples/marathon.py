"""A marathon to try things on. Everyone and everything in it is invented (R10)."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

from clubroom.common.domain.money import Money
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.samples.names import InventedNames
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgeTerms
from clubroom.race.model.race import Race
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType

_CLUBS = ("Millbrook Harriers", "Eastfold Striders", "Lantern Road Runners", None, None)
_CHARITIES = ("Millbrook Hospice", "Eastfold Animal Rescue", "Lantern Youth Trust")
_STREETS = ("Mill Lane", "Orchard Close", "Station Road", "Weir Street")

# The numbers include the customer's own examples: 10, 200 with ranking 6, and 406 as Snow White.
_NUMBERS = (*range(10, 50), *range(200, 208), *range(400, 472))
_PROFESSIONALS = range(200, 206)
_WHEELCHAIR_ATHLETES = (206, 207)
_NON_STARTERS = (17, 425)
_DROP_OUTS = (31, 440)
_LEFT_FOR_THE_USER_TO_TIME = range(468, 472)
_COSTUMES = {406: "Snow White", 412: "Rhinoceros", 431: "Teapot", 447: "Lighthouse"}

_SPONSORS_EACH = 6
_PENCE_PER_MILE = (25, 50, 100)
_PENCE_FIXED = (500, 1000, 2000, 2500, 5000)
_SHARES_PAID = ("0", "0.5", "1", "1", "1")
_MINUTE = 60_000


class _ShiftPlan(NamedTuple):
    """One shift of the sample's rota, with its hours and how many of its places are filled."""

    type_name: str
    place: str
    start_hour: int
    end_hour: int
    needed: int
    filled: int


_SHIFTS = (
    _ShiftPlan("Registration", "Town hall", 7, 9, needed=4, filled=4),
    _ShiftPlan("Baggage", "Town hall", 8, 15, needed=2, filled=2),
    _ShiftPlan("Drink station", "Mile 6", 9, 11, needed=4, filled=4),
    _ShiftPlan("Marshalling", "Mill bridge", 9, 12, needed=3, filled=1),
    _ShiftPlan("Drink station", "Mile 13", 10, 13, needed=4, filled=3),
    _ShiftPlan("Drink station", "Mile 20", 11, 14, needed=4, filled=4),
    _ShiftPlan("Finish line", "The park", 11, 16, needed=5, filled=5),
    _ShiftPlan("Marshalling", "Mill bridge", 12, 15, needed=2, filled=0),
)


def create_sample(store: RaceStore, today: date) -> None:
    """Create the sample race, which was run last Sunday."""
    last_sunday = today - timedelta(today.isoweekday())
    with store.create(Race("Millbrook Marathon (invented)", last_sunday)) as work:
        _SampleBuilder(work, last_sunday).build()


class _SampleBuilder:
    """The maker of the sample's runners, times, sponsors and rota, the same every time."""

    def __init__(self, work: UnitOfWork, race_day: date) -> None:
        self._work = work
        self._race_day = race_day
        self._event = work.settings.race().first_event
        self._random = Random(262)
        self._names = InventedNames(self._random)

    def build(self) -> None:
        work = self._work
        charities = [work.fundraising.save(Charity(name)) for name in _CHARITIES]
        work.entries.save_all([Runner(self._entry(digits, charities)) for digits in _NUMBERS])

        runners = work.entries.runners()
        work.timing.record_outcomes([(runner, self._outcome(runner)) for runner in runners])

        pledges = []
        for runner in runners:
            if runner.is_amateur and runner.number.digits % 3 == 1:
                for position in range(_SPONSORS_EACH):
                    pledges.append(self._pledge(runner, per_mile=position % 3 == 2))
        work.fundraising.save_all(pledges)
        work.fundraising.save(Handover(charities[0], Money(15_000), self._race_day, "First cheque"))

        self._build_rota()

    def _entry(self, digits: int, charities: list[Charity]) -> Entry:
        is_professional = digits in _PROFESSIONALS
        sex = _sex_for(digits)
        days_old = self._random.randint(8000, 12_000 if is_professional else 24_000)
        entry = Entry(
            number=RaceNumber("", digits),
            name=self._names.unused(sex),
            sex=sex,
            birth_date=self._race_day - timedelta(days_old),
            race_class=RaceClass.WHEELCHAIR if digits in _WHEELCHAIR_ATHLETES else RaceClass.RUNNER,
            event=self._event,
            club=self._random.choice(_CLUBS),
            email=f"runner{digits}@example.org",
            emergency_phone=f"07700 900{digits:03}",  # A range that is kept for fiction.
        )
        if is_professional:
            return entry._replace(ranking=6 + 9 * _PROFESSIONALS.index(digits))
        return entry._replace(charity=self._random.choice(charities), costume=_COSTUMES.get(digits))

    def _outcome(self, runner: Runner) -> Outcome:
        digits = runner.number.digits
        if digits in _LEFT_FOR_THE_USER_TO_TIME:
            return Outcome()
        outcome = Outcome(source=TimeSource.IMPORTED, order=digits)
        if digits in _NON_STARTERS:
            return outcome._replace(reason=NonFinishReason.DID_NOT_START)
        if digits in _DROP_OUTS:
            return outcome._replace(reason=NonFinishReason.DID_NOT_FINISH, miles=Decimal("18.5"))

        quickest, slowest = _range_of_minutes(runner)
        gun = self._random.randrange(quickest * _MINUTE, slowest * _MINUTE)
        wait_to_cross_the_start = self._random.randrange(90_000) if runner.is_amateur else 0
        chip = gun - wait_to_cross_the_start
        return outcome._replace(time=RaceTime(gun), chip_time=RaceTime(chip))

    def _pledge(self, runner: Runner, per_mile: bool) -> Pledge:
        random = self._random
        sponsor = self._names.unused()
        amount = Money(random.choice(_PENCE_PER_MILE if per_mile else _PENCE_FIXED))
        address = f"{random.randint(1, 90)} {random.choice(_STREETS)}, Millbrook"
        postcode = None
        if random.random() < 0.9:
            postcode = f"ZZ{random.randint(1, 9)} {random.randint(1, 9)}ZZ"
        gift_aid = random.random() < 0.7
        pledge = Pledge(
            PledgeTerms(sponsor, amount, per_mile, address, postcode, gift_aid), runner=runner
        )

        paid = pledge.due * Decimal(random.choice(_SHARES_PAID))
        payment = Payment(paid, self._race_day, is_direct=random.random() < 0.2)
        return pledge.with_payments([payment]) if paid else pledge

    def _build_rota(self) -> None:
        repository = self._work.volunteers
        types: dict[str, VolunteerType] = {}
        for plan in _SHIFTS:
            if plan.type_name not in types:
                types[plan.type_name] = repository.save(VolunteerType(plan.type_name))
            shift_type = types[plan.type_name]
            crew = tuple(self._add_volunteer(shift_type) for _ in range(plan.filled))
            start = datetime.combine(self._race_day, time(plan.start_hour))
            end = datetime.combine(self._race_day, time(plan.end_hour))
            repository.save(Shift(shift_type, plan.place, start, end, plan.needed, crew))
        for _ in range(3):  # These have no shift, so that the user can fill the gaps.
            self._add_volunteer(types["Marshalling"])

    def _add_volunteer(self, role: VolunteerType) -> Volunteer:
        name = self._names.unused()
        serial = len(self._names)
        contact = ContactDetails(name, f"helper{serial}@example.org", f"07700 900{serial + 500}")
        return self._work.volunteers.save(Volunteer(contact, roles=(role,)))


def _sex_for(digits: int) -> Sex:
    if digits % 53 == 0:
        return Sex.NON_BINARY
    return Sex.FEMALE if digits % 2 else Sex.MALE


def _range_of_minutes(runner: Runner) -> tuple[int, int]:
    """Give the quickest and the slowest time that such a runner is given."""
    if runner.details.race_class is RaceClass.WHEELCHAIR:
        return 100, 270
    if runner.is_amateur:
        return 170, 340
    if runner.details.sex is Sex.FEMALE:
        return 142, 150
    return 128, 136
