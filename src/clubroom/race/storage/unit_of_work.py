"""One transaction on a race's database, as its repositories."""

from clubroom.common.db.transaction import Transaction
from clubroom.race.storage.checkpoints.repository import SqlSplitRepository
from clubroom.race.storage.chips.repository import SqlChipRepository
from clubroom.race.storage.entries.repository import SqlEntryRepository
from clubroom.race.storage.entries.runner_reader import RunnerReader
from clubroom.race.storage.fundraising.repository import SqlFundraisingRepository
from clubroom.race.storage.import_history.repository import SqlImportHistory
from clubroom.race.storage.phones.repository import SqlPhoneRepository
from clubroom.race.storage.results import SqlResultsRepository
from clubroom.race.storage.settings import SqlSettingsRepository
from clubroom.race.storage.timing.log_repository import SqlFinishLogRepository
from clubroom.race.storage.timing.repository import SqlTimingRepository
from clubroom.race.storage.volunteers import SqlVolunteerRepository


class SqlUnitOfWork:
    """A repository for each subject of the race, all sharing one SQL transaction (R10).

    It fulfils `controller.ports.UnitOfWork`, where each repository's methods are described.
    """

    def __init__(self, transaction: Transaction, file_code: str | None) -> None:
        # This comes first, so that it observes all that the other repositories write.
        self.import_history = SqlImportHistory(transaction)
        transaction.observer = self.import_history
        runner_reader = RunnerReader(transaction)
        self.revision = transaction.revision
        self.settings = SqlSettingsRepository(transaction)
        self.entries = SqlEntryRepository(transaction, runner_reader)
        self.timing = SqlTimingRepository(transaction, runner_reader)
        self.splits = SqlSplitRepository(transaction)
        self.chips = SqlChipRepository(transaction)
        self.finish_log = SqlFinishLogRepository(transaction, file_code)
        self.results = SqlResultsRepository(transaction, runner_reader)
        self.fundraising = SqlFundraisingRepository(transaction, runner_reader)
        self.volunteers = SqlVolunteerRepository(transaction)
        self.phones = SqlPhoneRepository(transaction)
