"""The codes that let phones do a job, and the phones that have used them."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.timing.marks import PHONE_DESK_PREFIX

MOST_PHONES_TO_A_CODE = 200
_MILLISECONDS_OF_SILENCE_BEFORE_MAKING_WAY = 600_000
_MILLISECONDS_OF_A_RACE_DAY = 12 * 3_600_000
_DIGITS_IN_A_PHONE_ID = 16
_DIGITS_IN_AN_ACTION_KEY = 32


class NotAdmittedError(ClubroomError):
    """A refusal of a wrong or revoked code, or of a revoked phone."""


class TooManyPhonesError(ClubroomError):
    """A refusal of one more phone, because so many are using its code."""


class Job(StrEnum):
    """What a code lets a phone do."""

    FINISH = "finish"
    CHECKPOINT = "checkpoint"
    CHECK_IN = "check-in"
    ENTER = "enter"
    SHIFTS = "shifts"

    def title_at(self, checkpoint: str | None) -> str:
        """Name the job for people, with its checkpoint if it has one."""
        return f"{_TITLES[self]}: {checkpoint}" if checkpoint else _TITLES[self]


_TITLES = {
    Job.FINISH: "Finish",
    Job.CHECKPOINT: "Checkpoint",
    Job.CHECK_IN: "Check-in",
    Job.ENTER: "Enter on the day",
    Job.SHIFTS: "My shifts",
}


class AccessCode(NamedTuple):
    """The secret that lets a phone do one job, at one checkpoint if that is the job (R10)."""

    job: Job
    checkpoint: str | None
    secret: str

    def __repr__(self) -> str:
        return f"AccessCode({self.title!r})"  # So that no log or traceback has the secret.

    @property
    def title(self) -> str:
        return self.job.title_at(self.checkpoint)

    def is_for(self, job: Job, checkpoint: str | None) -> bool:
        """Whether this is the code of a job, however its checkpoint is spelt."""
        is_same_place = checkpoint_key(self.checkpoint or "") == checkpoint_key(checkpoint or "")
        return self.job is job and is_same_place

    def link(self, address: str) -> str:
        """Make the link for a QR code, from a server's address such as http://10.0.0.2:8642/."""
        return f"{address.rstrip('/')}/phone#{self.secret}"


class Phone(NamedTuple):
    """A phone that has used a code, with that code's job (R10).

    `last_heard` is a moment on the race clock, and `waiting` how many actions it then still held.
    `address` is where it then found the laptop, such as 10.0.0.2:8642. One that
    `needs_new_code` has not been heard from since its code was revoked.
    """

    id: str
    name: str
    job: Job
    checkpoint: str | None
    last_heard: int
    waiting: int = 0
    is_revoked: bool = False
    address: str | None = None
    needs_new_code: bool = False

    @property
    def is_admitted(self) -> bool:
        """Whether neither it nor its code has been revoked."""
        return not (self.is_revoked or self.needs_new_code)

    @property
    def title(self) -> str:
        return self.job.title_at(self.checkpoint)

    @property
    def desk_id(self) -> str:
        """What tells this phone's changes from other desks' in the finish line's log."""
        return PHONE_DESK_PREFIX + self.id

    def is_cut_off_from(self, addresses: Collection[str], now: int) -> bool:
        """Whether it was lately recording for the laptop at an address that is none of these."""
        return (
            self.job in (Job.FINISH, Job.CHECKPOINT, Job.CHECK_IN)
            and not self.is_revoked
            and now - self.last_heard < _MILLISECONDS_OF_A_RACE_DAY
            and self.address is not None
            and self.address not in addresses
        )

    def key_of(self, action_id: str) -> str:
        """Make the key under which an action is stored, which no other phone's action can have."""
        return sha256(f"{self.id} {action_id}".encode()).hexdigest()[:_DIGITS_IN_AN_ACTION_KEY]


def phone_id_for(token: str) -> str:
    """Make a phone's id from its own token. The id can be shown, since it can't be sent instead."""
    return sha256(token.encode()).hexdigest()[:_DIGITS_IN_A_PHONE_ID]


class PhoneRegister(NamedTuple):
    """A race's codes that are in force, and every phone that has used one (R10)."""

    codes: tuple[AccessCode, ...] = ()
    phones: tuple[Phone, ...] = ()

    def code_with(self, secret: str) -> AccessCode | None:
        """Find the code that has a secret, in a time that does not tell how near a guess was."""
        offered = secret.encode(errors="replace")
        found = [code for code in self.codes if compare_digest(code.secret.encode(), offered)]
        return found[0] if found else None

    def code_for(self, job: Job, checkpoint: str | None) -> AccessCode | None:
        return next((code for code in self.codes if code.is_for(job, checkpoint)), None)

    def phone_with(self, phone_id: str) -> Phone | None:
        return next((phone for phone in self.phones if phone.id == phone_id), None)

    def with_code(self, new: AccessCode) -> "PhoneRegister":
        """Return this register with a code, in place of any other for the same job."""
        others = [code for code in self.codes if not code.is_for(new.job, new.checkpoint)]
        return self._replace(codes=(*others, new))

    def with_replacement(self, new: AccessCode) -> "PhoneRegister":
        """Return this register with a job's code revoked, and its phones in need of the new one."""
        phones = [
            each._replace(needs_new_code=True) if new.is_for(each.job, each.checkpoint) else each
            for each in self.phones
        ]
        return self.with_code(new)._replace(phones=tuple(phones))

    def with_revoked(self, phone: Phone) -> "PhoneRegister":
        """Return this register with a phone shut out."""
        others = [each for each in self.phones if each.id != phone.id]
        return self._replace(phones=(*others, phone._replace(is_revoked=True)))

    def with_readmitted(self, phone: Phone) -> "PhoneRegister":
        """Return this register with a revoked phone let back in."""
        others = [each for each in self.phones if each.id != phone.id]
        return self._replace(phones=(*others, phone._replace(is_revoked=False)))

    def with_news_of(self, heard: Iterable[Phone]) -> "PhoneRegister":
        """Return this register with when some phones were heard from, and what they held."""
        by_id = {phone.id: phone for phone in heard}
        phones = []
        for phone in self.phones:
            news = by_id.get(phone.id, phone)
            phones.append(phone._replace(last_heard=news.last_heard, waiting=news.waiting))
        return self._replace(phones=tuple(phones))

    def with_arrival(self, phone: Phone) -> "PhoneRegister":
        """Return this register with a phone that is new, or has a new job or name.

        If its code has no room, the phone that has long been silent makes way, or it is refused.
        So a crowd with one job's code can't keep out another job's phones.
        """
        known = self.phone_with(phone.id)
        if known and known.is_revoked:
            return self
        others = [each for each in self.phones if each.id != phone.id]
        with_same_code = [
            each for each in others if each.title == phone.title and not each.is_revoked
        ]
        if len(with_same_code) >= MOST_PHONES_TO_A_CODE:
            quietest = min(with_same_code, key=lambda each: each.last_heard)
            if phone.last_heard - quietest.last_heard < _MILLISECONDS_OF_SILENCE_BEFORE_MAKING_WAY:
                raise TooManyPhonesError(
                    "Too many phones are using this code.", "Try again soon, or ask at the desk."
                )
            others.remove(quietest)
        return self._replace(phones=(*others, phone))
