"""The link that a phone opens for each job, with the words that go beside its QR code."""

from collections.abc import Sequence
from typing import NamedTuple

from clubroom.race.model.phones.access import AccessCode, Job

_KEEP_AWAKE = "Turn off auto-lock, and keep the page open."
_INSTRUCTIONS = {
    Job.FINISH: f"Tap as each runner crosses, or type their numbers in order. {_KEEP_AWAKE}",
    Job.CHECKPOINT: f"Type each runner's number as they pass. {_KEEP_AWAKE}",
    Job.CHECK_IN: "Find each runner by name or number, and check them in.",
    Job.ENTER: "Fill in your entry, and then go to the desk for your number.",
    Job.SHIFTS: "Find your name, and sign in for your shift.",
}


class JobLink(NamedTuple):
    """What one QR code holds, and how to use it. The public results have no `code`."""

    title: str
    url: str
    instruction: str
    footnote: str
    code: AccessCode | None = None


def job_links(codes: Sequence[AccessCode], server_url: str) -> list[JobLink]:
    """List the link of each code, and last that of the public results."""
    results = JobLink(
        "Results",
        f"{server_url}/",
        "Search by name or number for a time, splits and a certificate.",
        f"For everyone. With no camera, type {server_url}",
    )
    return [*(_link_of(code, server_url) for code in codes), results]


def _link_of(code: AccessCode, server_url: str) -> JobLink:
    if code.job is Job.ENTER:
        footnote = "For any runner. Each entry is checked at the desk."
    else:
        footnote = "For volunteers only: whoever scans this can do the job. Don't put it on show."
    return JobLink(code.title, code.link(server_url), _INSTRUCTIONS[code.job], footnote, code)
