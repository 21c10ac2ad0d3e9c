"""Giving out and revoking the phones' codes, at the laptop."""

from collections.abc import Callable, Iterable
from secrets import token_urlsafe

from clubroom.common.domain.errors import PasswordError, UnreachableError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import StoredValue
from clubroom.race.model.phones.access import AccessCode, Job, Phone, PhoneRegister

_BYTES_IN_A_SECRET = 16


class PhoneAccess:
    """The use cases that list and revoke codes and phones (R10).

    Both are kept on this computer, so no copy or backup of the race has a code.
    """

    def __init__(
        self, store: RaceStore, open_file: Callable[[], StoredValue[PhoneRegister]]
    ) -> None:
        self._store = store
        self._open_file = open_file

    def codes(self) -> list[AccessCode]:
        """List a code for each job and each checkpoint, making any that is missing.

        The code of a checkpoint that has gone is revoked, so that none works unlisted.
        """
        jobs = self._jobs()
        register = self.register()
        if len(register.codes) > len(jobs) or not all(register.code_for(*job) for job in jobs):
            self.amend(lambda stored: _with_codes_for(jobs, stored))
            register = self.register()
        return [code for job in jobs if (code := register.code_for(*job))]

    def revoke_code(self, code: AccessCode) -> AccessCode:
        """Shut out every phone that has a code, and return the one that takes its place."""
        new = _new_code(code.job, code.checkpoint)
        self.amend(lambda register: register.with_code(new))
        return new

    def phones(self) -> list[Phone]:
        """List the phones that have used a code, by job and name."""
        jobs = list(Job)
        return sorted(self.register().phones, key=lambda each: (jobs.index(each.job), each.name))

    def revoke_phone(self, phone: Phone) -> None:
        """Shut out one phone, whichever code it has. What it has sent stays."""
        self.amend(lambda register: register.with_revoked(phone))

    def readmit_phone(self, phone: Phone) -> None:
        """Let a revoked phone back in, so that it can send what it still holds."""
        self.amend(lambda register: register.with_readmitted(phone))

    def register(self) -> PhoneRegister:
        """Read the codes and phones afresh, since another program may have changed them."""
        return self._open_file().read() or PhoneRegister()

    def amend(self, change: Callable[[PhoneRegister], PhoneRegister]) -> None:
        """Change the codes and phones, while other programs wait their turn."""
        self._open_file().update(lambda stored: change(stored or PhoneRegister()))

    def _jobs(self) -> list[tuple[Job, str | None]]:
        jobs: list[tuple[Job, str | None]] = [(Job.FINISH, None)]
        jobs += [(Job.CHECKPOINT, name) for name in self._checkpoint_names()]
        return [*jobs, (Job.CHECK_IN, None), (Job.ENTER, None), (Job.SHIFTS, None)]

    def _checkpoint_names(self) -> list[str]:
        try:
            with self._store.reading() as work:
                events = work.settings.race().events
        except (UnreachableError, PasswordError):
            return [code.checkpoint for code in self.register().codes if code.checkpoint]
        by_key = {each.key: each.name for event in events for each in event.checkpoints}
        return list(by_key.values())


def _with_codes_for(
    jobs: Iterable[tuple[Job, str | None]], register: PhoneRegister
) -> PhoneRegister:
    return register._replace(
        codes=tuple(register.code_for(*job) or _new_code(*job) for job in jobs)
    )


def _new_code(job: Job, checkpoint: str | None) -> AccessCode:
    return AccessCode(job, checkpoint, token_urlsafe(_BYTES_IN_A_SECRET))
