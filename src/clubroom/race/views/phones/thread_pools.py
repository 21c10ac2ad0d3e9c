"""Sharing the server's threads, so that nobody can keep the finish line's phones waiting."""

from clubroom.common.web_server import ReservedThreads
from clubroom.race.controller.phones.gate import PhoneGate
from clubroom.race.model.phones.access import Job
from clubroom.race.views.phones.api import CLOCK_PATH, secret_in

_THREADS = {"clock": 1, "finish": 4, "course": 3, "self-service": 2, "pages": 2}
# A code for entering is on a poster, so those who have it are kept apart from the marshals.
_POOLS_OF_JOBS = {
    Job.FINISH: "finish",
    Job.CHECKPOINT: "course",
    Job.CHECK_IN: "course",
    Job.ENTER: "self-service",
    Job.SHIFTS: "self-service",
}


def threads_for_phones(gate: PhoneGate) -> ReservedThreads:
    """Give threads of their own to the clock, the page's files, and each kind of job (R10)."""

    def pool_for(path: str, authorization: str) -> str | None:
        if path == "/phone" or path.startswith("/page/"):
            return "pages"
        if path == CLOCK_PATH:
            return "clock"
        job = gate.likely_job(secret_in(authorization))
        if job is None or not path.startswith("/api/"):
            return None
        # A search waits for the database, which a tap must never do.
        return "course" if path == "/api/runners" else _POOLS_OF_JOBS[job]

    return ReservedThreads(_THREADS, pool_for)
