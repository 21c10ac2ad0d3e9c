"""One transaction on the shop's books, as its repositories."""

from clubroom.common.db.transaction import Transaction
from clubroom.sign.storage.clients import SqlClientRepository
from clubroom.sign.storage.ledger import SqlLedgerRepository
from clubroom.sign.storage.messages import SqlMessageRepository
from clubroom.sign.storage.planning import SqlPlanningRepository


class SqlUnitOfWork:
    """A repository for each subject of the shop's books, all sharing one SQL transaction.

    It fulfils `controller.ports.UnitOfWork`, where each repository's methods are described.
    """

    def __init__(self, transaction: Transaction) -> None:
        self.revision = transaction.revision
        self.planning = SqlPlanningRepository(transaction)
        self.clients = SqlClientRepository(transaction)
        self.messages = SqlMessageRepository(transaction, self.clients, self.planning)
        self.ledger = SqlLedgerRepository(transaction, self.clients, self.messages)
