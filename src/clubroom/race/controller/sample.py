"""A race to try things on. Everyone and everything in it is invented (R10)."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from random import Random

from clubroom.common.domain.money import Money
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass, Runner, Sex
from clubroom.race.model.fundraising.charity import Charity, Handover
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgeTerms
from clubroom.race.model.race import AgeBands, Race
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType

_FIRST_NAMES = {
    Sex.FEMALE: "Amara Bethan Chloé Daisy Esther Freya Hana Ingrid Maeve Nadia Priya Rosa Tamsin",
    Sex.MALE: "Aled Bruno Callum Dawit Emeka Felix Hugo Idris Kenji Łukasz Mateo Owen Tomás",
    Sex.NON_BINARY: "Alex Robin Sasha",
}
_SURNAMES = (
    "Ashgrove Birtle Calloway Dunmore Eskdale Farrowby Garside Hollins Ibarra Järvi Kestrel "
    "Lindqvist Marchetti Nwosu Oakden Pellam Quill Rowntree Sandoval Thackray Upton Varga Yarrow"
)
_CLUBS = ("Millbrook Harriers", "Eastfold Striders", "Lantern Road Runners", None, None)
_CHARITIES = ("Millbrook Hospice", "Eastfold Animal Rescue", "Lantern Youth Trust")
_COSTUMES = {406: "Snow White", 412: "Rhinoceros", 431: "Teapot", 447: "Lighthouse"}
_NUMBERS = (*range(10, 50), *range(200, 208), *range(400, 472))
_STREETS = ("Mill Lane", "Orchard Close", "Station Road", "Weir Street")
_SHIFTS = (
    ("Registration", "Town hall", 7, 9, 4, 4),
    ("Baggage", "Town hall", 8, 15, 2, 2),
    ("Drink station", "Mile 6", 9, 11, 4, 4),
    ("Marshalling", "Mill bridge", 9, 12, 3, 1),
    ("Drink station", "Mile 13", 10, 13, 4, 3),
    ("Drink station", "Mile 20", 11, 14, 4, 4),
    ("Finish line", "The park", 11, 16, 5, 5),
    ("Marshalling", "Mill bridge", 12, 15, 2, 0),
)


def create_sample(store: RaceStore, today: date) -> None:
    last_sunday = today - timedelta(today.isoweekday())
    with store.create(Race("Millbrook Marathon (invented)", last_sunday, AgeBands())) as work:
        _Inventor(work, last_sunday).invent()


class _Inventor:
    def __init__(self, work: UnitOfWork, day: date) -> None:
        self._work = work
        self._day = day
        self._chance = Random(262)
        self._names: set[str] = set()

    def invent(self) -> None:
        charities = [self._work.fundraising.save(Charity(name)) for name in _CHARITIES]
        self._work.entries.save_all([Runner(self._entry(each, charities)) for each in _NUMBERS])
        runners = [self._after_the_race(each) for each in self._work.entries.runners()]
        self._work.timing.record_outcomes(runners)
        sponsored = [each for each in runners if each.is_amateur and each.number.digits % 3 == 1]
        self._work.fundraising.save_all(
            [self._pledge(each, n) for each in sponsored for n in range(6)]
        )
        self._work.fundraising.save(
            Handover(charities[0], Money(15_000), self._day, "First cheque")
        )
        self._invent_rota()

    def _name(self, sex: Sex | None = None) -> str:
        first_names = _FIRST_NAMES[sex or self._chance.choice((Sex.FEMALE, Sex.MALE))].split()
        name = f"{self._chance.choice(first_names)} {self._chance.choice(_SURNAMES.split())}"
        if name in self._names:
            return self._name(sex)
        self._names.add(name)
        return name

    def _entry(self, digits: int, charities: list[Charity]) -> Entry:
        chance, is_professional = self._chance, 200 <= digits < 206
        sex = Sex.NON_BINARY if digits % 53 == 0 else (Sex.MALE, Sex.FEMALE)[digits % 2]
        days_old = chance.randint(8000, 12_000 if is_professional else 24_000)
        return Entry(
            RaceNumber("", digits),
            self._name(sex),
            sex,
            self._day - timedelta(days_old),
            race_class=RaceClass.WHEELCHAIR if digits in (206, 207) else RaceClass.RUNNER,
            club=chance.choice(_CLUBS),
            email=f"runner{digits}@example.org",
            emergency_phone=f"07700 900{digits:03}",  # A range that is kept for fiction.
            ranking=6 + 9 * (digits - 200) if is_professional else None,
            charity=None if is_professional else chance.choice(charities),
            costume=_COSTUMES.get(digits),
        )

    def _after_the_race(self, runner: Runner) -> Runner:
        digits, entry = runner.number.digits, runner.details
        outcome = Outcome(source=TimeSource.IMPORTED, order=digits)
        if digits in (17, 425):
            return runner.with_outcome(outcome._replace(reason=NonFinishReason.DID_NOT_START))
        if digits in (31, 440):
            stopped = outcome._replace(reason=NonFinishReason.DID_NOT_FINISH, miles=Decimal("18.5"))
            return runner.with_outcome(stopped)
        if digits > 467:  # Left for the user to type.
            return runner.with_outcome(Outcome())
        quickest, spread = (128 + 14 * (digits % 2), 8) if entry.ranking else (170, 170)
        minutes = 100 if entry.race_class is RaceClass.WHEELCHAIR else quickest
        gun = minutes * 60_000 + self._chance.randrange(spread * 60_000)
        chip = gun - (0 if entry.ranking else self._chance.randrange(90_000))
        return runner.with_outcome(outcome._replace(time=RaceTime(gun), chip_time=RaceTime(chip)))

    def _pledge(self, runner: Runner, position: int) -> Pledge:
        chance, per_mile = self._chance, position % 3 == 2
        terms = PledgeTerms(
            self._name(),
            Money(chance.choice((25, 50, 100) if per_mile else (500, 1000, 2000, 2500, 5000))),
            per_mile,
            f"{chance.randint(1, 90)} {chance.choice(_STREETS)}, Millbrook",
            f"ZZ{chance.randint(1, 9)} {chance.randint(1, 9)}ZZ" if chance.random() < 0.9 else None,
            gift_aid=chance.random() < 0.7,
        )
        pledge = Pledge(terms, runner=runner)
        paid = pledge.due * Decimal(chance.choice(("0", "0.5", "1", "1", "1")))
        payment = Payment(paid, self._day, is_direct=chance.random() < 0.2)
        return Pledge(terms, payments=(payment,) * bool(paid), runner=runner)

    def _invent_rota(self) -> None:
        work = self._work
        types = {
            name: work.volunteers.save(VolunteerType(name))
            for name in dict.fromkeys(s[0] for s in _SHIFTS)
        }
        for kind, place, start, end, needed, filled in _SHIFTS:
            crew = tuple(self._volunteer(types[kind]) for _ in range(filled))
            hours = (datetime.combine(self._day, time(each)) for each in (start, end))
            work.volunteers.save(Shift(types[kind], place, next(hours), next(hours), needed, crew))
        for _ in range(3):  # Free to fill the gaps.
            self._volunteer(types["Marshalling"])

    def _volunteer(self, role: VolunteerType) -> Volunteer:
        name, serial = self._name(), len(self._names)
        contact = ContactDetails(name, f"helper{serial}@example.org", f"07700 900{serial + 500}")
        return self._work.volunteers.save(Volunteer(contact, roles=(role,)))
