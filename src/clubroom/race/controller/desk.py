"""The object through which windows and commands reach all the use cases of one race."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import counted
from clubroom.common.imports.sheet import SheetSource
from clubroom.race.controller.backups import RaceBackups
from clubroom.race.controller.checkpoints.course_watch import CourseWatch
from clubroom.race.controller.checkpoints.refereeing import Refereeing
from clubroom.race.controller.checkpoints.setup import CheckpointSetup
from clubroom.race.controller.checkpoints.split_keeping import SplitKeeping
from clubroom.race.controller.chips.allocation import ChipAllocation
from clubroom.race.controller.chips.following import ReadFollowing
from clubroom.race.controller.chips.ports import ReaderFiles
from clubroom.race.controller.chips.reader_inputs import ReaderInputs
from clubroom.race.controller.entries.registration import Registration
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.erasure import Erasure
from clubroom.race.controller.event_setup import EventSetup
from clubroom.race.controller.fundraising.charity_accounts import CharityAccounts
from clubroom.race.controller.fundraising.sponsorship import Sponsorship
from clubroom.race.controller.import_undo import ImportUndo
from clubroom.race.controller.phones.entry_approval import EntryApproval
from clubroom.race.controller.phones.signing_in import SigningIn
from clubroom.race.controller.phones.switch import PhoneSwitch
from clubroom.race.controller.ports import RaceStore, RaceStores
from clubroom.race.controller.renewal import Renewal
from clubroom.race.controller.results.prizegiving import Prizegiving
from clubroom.race.controller.results.standings import Standings
from clubroom.race.controller.samples.marathon import create_sample
from clubroom.race.controller.samples.morning import create_sample_morning
from clubroom.race.controller.settings import RaceSettings
from clubroom.race.controller.timing.attendance import Attendance
from clubroom.race.controller.timing.ports import Computer, LocalRaceFiles
from clubroom.race.controller.timing.race_day import RaceDay
from clubroom.race.controller.timing.timekeeping import Timekeeping
from clubroom.race.controller.timing.wave_setup import WaveSetup
from clubroom.race.controller.volunteers.volunteering import Volunteering
from clubroom.race.model.results.certificate import Certificate, CertificateWriter, notices_on_batch
from clubroom.race.model.results.notices import Notice

if TYPE_CHECKING:
    from clubroom.race.controller.imports.import_type import ImportType
    from clubroom.race.controller.imports.importer import RaceImporter
    from clubroom.race.controller.phones.access import PhoneAccess
    from clubroom.race.controller.phones.service import PhoneService


class CertificateList(NamedTuple):
    """Everyone's certificate, with notices of what may be wrong with them or with the batch."""

    certificates: list[Certificate]
    notices: list[Notice]

    @property
    def batch(self) -> list[Certificate]:
        """The certificates that are printed when everyone's are."""
        return [each for each in self.certificates if each.is_in_batch]


class RaceDesk:
    """The facade over all the use cases of one race, in groups such as `registration`.

    Making one opens nothing. `stores` opens other databases, to copy to or to restore from.
    Spreadsheets and phones take long to load, so their use cases are imported when first wanted.
    """

    def __init__(
        self,
        store: RaceStore,
        local_files: LocalRaceFiles,
        computer: Computer,
        stores: RaceStores,
        reader_files: ReaderFiles,
        today: Callable[[], date],
    ) -> None:
        self._store = store
        self.today = today
        self.settings = RaceSettings(store)
        self.roster = Roster(store)
        self.event_setup = EventSetup(store, self.roster)
        self.registration = Registration(store, self.roster)
        self.attendance = Attendance(store, self.roster)
        self.wave_setup = WaveSetup(store, self.roster)
        self.timekeeping = Timekeeping(store)
        self.checkpoint_setup = CheckpointSetup(store)
        self.split_keeping = SplitKeeping(store)
        self.day = RaceDay(store, self.roster, local_files, computer)
        self.chip_allocation = ChipAllocation(store, self.roster, self.day.time_of_day)
        self.read_following = ReadFollowing(store, reader_files, self.day.followed_files)
        self.reader_inputs = ReaderInputs(store, reader_files, self.read_following)
        self.standings = Standings(store, self.roster, self.day)
        self.course_watch = CourseWatch(store, self.roster, self.day)
        self.refereeing = Refereeing(store, self.standings, self.timekeeping)
        self.prizegiving = Prizegiving(store, self.standings)
        self.sponsorship = Sponsorship(store)
        self.charity_accounts = CharityAccounts(store)
        self.volunteering = Volunteering(store)
        self.signing_in = SigningIn(store, self.day.time_of_day)
        self.entry_approval = EntryApproval(store)
        self.phone_switch = PhoneSwitch(lambda: local_files.serving(self.day.race_id), today)
        self.import_undo = ImportUndo(store)
        self.backups = RaceBackups(store, self.day, local_files, computer, stores)
        self.renewal = Renewal(store, stores)
        self.erasure = Erasure(store, local_files, stores)

    @cached_property
    def phone_access(self) -> "PhoneAccess":
        """The use cases of the codes that have been given out, and the phones that use them."""
        from clubroom.race.controller.phones.access import PhoneAccess

        return PhoneAccess(self._store, lambda: self.day.phone_register)

    def phone_service(self) -> "PhoneService":
        """Open the finish line for phones, and return the use cases that a server offers them."""
        from clubroom.race.controller.phones.service import PhoneService

        return PhoneService(self._store, self.roster, self.day, self.phone_access)

    @property
    def location(self) -> str:
        """The race's file or its server's address, without any password."""
        return str(self._store)

    @property
    def password(self) -> str | None:
        """The password of the race's server, for another process that is to open the race."""
        return self._store.password

    @property
    def has_race(self) -> bool:
        """Whether a race has been created at this location."""
        return self._store.has_race

    @property
    def revision(self) -> int:
        """A counter that goes up with every change to the race, at whichever desk it is made."""
        with self._store.reading() as work:
            return work.revision

    def create_sample(self) -> None:
        """Create an invented race here, to try things on (R10)."""
        create_sample(self._store, self.today())

    def create_sample_morning(self) -> None:
        """Create here an invented race of three events, which is about to start (R10)."""
        create_sample_morning(self._store, self.today())

    def importer(self, import_type: "ImportType", source: SheetSource) -> "RaceImporter":
        """Prepare the import of one file, which can then be previewed and run."""
        from clubroom.race.controller.imports.importer import RaceImporter

        return RaceImporter(self._store, import_type, source)

    def unresolved(self) -> list[Notice]:
        """List what may yet change the results, for a warning before they are declared final."""
        notices = list(self.standings.current().notices)
        if still_out := len(self.attendance.on_the_course()):
            cause = f"{counted(still_out, 'runner is', 'runners are')} on the course."
            notices.append(Notice(cause, "Record any drop-outs under Course."))
        return notices

    def certificates(self, progress: Progress = ignore_progress) -> CertificateList:
        """Word everyone's certificate: finishers in order, other runners, then volunteers (R9)."""
        writer = CertificateWriter(self.settings.print_settings())
        results = self.standings.current(progress)
        return CertificateList(
            [*writer.for_runners(results), *writer.for_volunteers(self.volunteering.rota())],
            [*results.notices, *notices_on_batch(results)],
        )
