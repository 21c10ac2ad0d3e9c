"""What both the server and the window say about phones."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from clubroom.common.domain.text import counted
from clubroom.race.model.phones.access import Phone

_MOST_PHONES_NAMED = 5

# The window knows the server's warning by these first words.
RESULTS_ARE_STALE = "The live results are not being updated."


def new_address_warning(phones: Iterable[Phone], urls: Iterable[str], now: int) -> str:
    """Warn of the phones that look for the laptop where it no longer is, or else say nothing."""
    addresses = [urlsplit(url).netloc.lower().removesuffix(":80") for url in urls]
    cut_off = [phone for phone in phones if phone.is_cut_off_from(addresses, now)]
    if not cut_off:
        return ""
    who = counted(len(cut_off), "phone")
    names = ", ".join(phone.name for phone in cut_off[:_MOST_PHONES_NAMED])
    if len(cut_off) > _MOST_PHONES_NAMED:
        names += "…"
    old = ", ".join(sorted({str(phone.address) for phone in cut_off}))
    held = counted(sum(phone.waiting for phone in cut_off), "action")
    return (
        f"{who} ({names}) last used another address, {old}, with {held} waiting then and perhaps "
        "more now. Go back to that address, or keep each old page open, press its count of what is "
        "waiting, and copy that to the new page."
    )
