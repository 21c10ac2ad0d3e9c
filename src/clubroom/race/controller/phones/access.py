"""Giving out and revoking the phones' codes, at the laptop."""

from collections.abc import Callable, Mapping, Sequence
from secrets import token_urlsafe
from typing import NamedTuple

from clubroom.common.domain.errors import PasswordError, UnreachableError
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.ports import StoredValue
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.phones.access import AccessCode, Job, Phone, PhoneRegister

_BYTES_IN_A_SECRET = 16


class _JobAtPlace(NamedTuple):
    """A job that needs a code, with its checkpoint if it has one."""

    job: Job
    checkpoint: str | None = None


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

        A renamed checkpoint keeps its code. That of one that has gone is revoked, so that none
        works unlisted.
        """
        jobs, new_names = self._jobs_and_new_names()
        register = self.register()
        if _with_codes_for(jobs, new_names, register) != register:
            # Asked again in this program's turn, or it might undo another's newer change.
            self.amend(lambda stored: _with_codes_for(*self._jobs_and_new_names(), stored))
            register = self.register()
        return [code for job in jobs if (code := register.code_for(*job))]

    def former_names(self) -> dict[str, list[str]]:
        """Give each name that checkpoints had and none has now, with what they are now called."""
        with self._store.reading() as work:
            events = work.settings.race().events
            renamings = [pair for each in events for pair in work.splits.former_names(each).items()]
        in_use = {each.key for event in events for each in event.checkpoints}
        successors: dict[str, dict[str, str]] = {}
        for former, checkpoint in renamings:
            if checkpoint_key(former) not in in_use:
                successors.setdefault(former, {})[checkpoint.key] = checkpoint.name
        return {former: list(by_key.values()) for former, by_key in successors.items()}

    def revoke_code(self, code: AccessCode) -> AccessCode:
        """Shut out every phone that has a code, and return the one that takes its place."""
        new = _new_code(code.job, code.checkpoint)
        self.amend(lambda register: register.with_replacement(new))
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

    def _jobs_and_new_names(self) -> tuple[list[_JobAtPlace], dict[str, str]]:
        """List the jobs, and give each renamed checkpoint's name by the key that it had."""
        new_names = {}
        try:
            with self._store.reading() as work:
                events = work.settings.race().events
            names = [each.name for event in events for each in event.checkpoints]
            for former, successors in self.former_names().items():
                if len(successors) == 1:
                    new_names[checkpoint_key(former)] = successors[0]
                else:  # Events now call it different things, and only its old code serves them all.
                    names.append(former)
        except (UnreachableError, PasswordError):
            names = [code.checkpoint for code in self.register().codes if code.checkpoint]
        by_key = {checkpoint_key(name): name for name in names}
        jobs = [_JobAtPlace(Job.FINISH)]
        jobs += [_JobAtPlace(Job.CHECKPOINT, name) for name in by_key.values()]
        jobs += [_JobAtPlace(job) for job in (Job.CHECK_IN, Job.ENTER, Job.SHIFTS)]
        return jobs, new_names


def _with_codes_for(
    jobs: Sequence[_JobAtPlace], new_names: Mapping[str, str], register: PhoneRegister
) -> PhoneRegister:
    """Return a register with codes for these jobs and no others.

    A checkpoint that was renamed one event at a time may have two. Revoking it replaces both.
    """
    codes = []
    for code in register.codes:
        name = new_names.get(checkpoint_key(code.checkpoint or ""), code.checkpoint)
        renamed = code._replace(checkpoint=name)
        if any(renamed.is_for(*job) for job in jobs):
            codes.append(renamed)
    missing = [job for job in jobs if not any(code.is_for(*job) for code in codes)]
    return register._replace(codes=(*codes, *(_new_code(*job) for job in missing)))


def _new_code(job: Job, checkpoint: str | None) -> AccessCode:
    return AccessCode(job, checkpoint, token_urlsafe(_BYTES_IN_A_SECRET))
