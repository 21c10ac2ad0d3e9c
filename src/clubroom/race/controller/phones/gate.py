"""Admitting phones by their codes, and noting when each was last heard from."""

from threading import Lock

from clubroom.race.controller.phones.access import PhoneAccess
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.model.phones.access import Job, NotAdmittedError, Phone, phone_id_for

# The count is the phone's own word, and a wild one would make the file of phones unreadable.
_MOST_WAITING_BELIEVED = 999_999
_DIGITS_IN_A_STAND_IN_NAME = 4


class PhoneGate:
    """The server's check of each request's code and phone (R10). Any thread may use it.

    It reads the register for each, so a revocation holds at once. Hearing from a phone is noted in
    memory until `save_news`, so that a tap does not wait for one more file to be written.
    """

    def __init__(self, access: PhoneAccess, clock: RaceClock) -> None:
        self._access = access
        self._clock = clock
        self._last_read = access.register()
        self._lock = Lock()
        self._news: dict[str, Phone] = {}

    def likely_job(self, secret: str) -> Job | None:
        """Tell a code's job as last read, without reading the disk. It admits nobody."""
        code = self._last_read.code_with(secret)
        return code.job if code else None

    def admit(
        self, secret: str, token: str, name: str | None = None, address: str | None = None
    ) -> Phone:
        """Return the phone with this token, with this code's job and any new name, or refuse."""
        register = self._last_read = self._access.register()
        code = register.code_with(secret)
        if code is None:
            raise NotAdmittedError(
                "This code is wrong, or has been revoked.", "Scan a new one at the desk."
            )
        phone_id = phone_id_for(token)
        stored = register.phone_with(phone_id)
        if stored and stored.is_revoked:
            raise NotAdmittedError("This phone has been revoked.", "Ask at the desk.")

        if name is None:
            name = stored.name if stored else f"Phone {phone_id[:_DIGITS_IN_A_STAND_IN_NAME]}"
        latest = self._news.get(phone_id, stored)
        waiting = latest.waiting if latest else 0
        phone = Phone(phone_id, name, code.job, code.checkpoint, self._clock.now(), waiting)
        phone = phone._replace(address=address)
        if stored is None or _listing_of(stored) != _listing_of(phone):
            self._access.amend(lambda register: register.with_arrival(phone))
        self.note_waiting(phone, waiting)
        return phone

    def revoked_phone(self, secret: str, token: str) -> Phone | None:
        """Find a phone that has a right code but is itself revoked, as heard from just now."""
        phone = self._last_read.phone_with(phone_id_for(token))
        if phone and phone.is_revoked and self._last_read.code_with(secret):
            return phone._replace(last_heard=self._clock.now())
        return None

    def note_waiting(self, phone: Phone, waiting: int) -> None:
        """Note how many actions a phone still holds."""
        with self._lock:
            self._news[phone.id] = phone._replace(waiting=min(waiting, _MOST_WAITING_BELIEVED))

    def save_news(self) -> None:
        """Store what has been heard from phones, for the laptop to show."""
        with self._lock:
            news, self._news = self._news, {}
        if news:
            self._access.amend(lambda register: register.with_news_of(news.values()))
        self._last_read = self._access.register()


def _listing_of(phone: Phone) -> tuple[str, str, str | None, bool]:
    """Give what is stored of a phone as soon as it changes."""
    return phone.name, phone.title, phone.address, phone.needs_new_code
