"""Pairing a sheet's lines with the pledges whose sponsor's name was corrected at the desk."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from difflib import SequenceMatcher

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.race.model.entries.matching import NamesakeAnswer
from clubroom.race.model.fundraising.donor import Donor, donor_in_words, share_a_word
from clubroom.race.model.fundraising.eligibility import is_several_people
from clubroom.race.model.fundraising.pledge_line import ASK_IF_SAME, PledgeLine, PledgeMatch
from clubroom.race.model.fundraising.sponsorship import Pledge, PledgeTerms

# "Jon Lee" and "J Lee" are at least this much like "John Lee", and "Mary Lee" is not.
_LIKENESS_OF_A_RESPELLING = 0.75


def match_renamed(
    lines: Iterable[PledgeLine], renamed: Iterable[Pledge], answer: NamesakeAnswer | None
) -> dict[int, PledgeMatch]:
    """Find the lines that are pledges under the name that was corrected at the desk.

    The old name is not kept. So the runner, the sum and the home must agree, and the user is asked
    unless the new name is a respelling, or the old one was a couple's.
    """
    free: dict[Hashable, list[Pledge]] = defaultdict(list)
    for pledge in renamed:
        free[pledge.runner.number, pledge.details.amount].append(pledge)
    pairs = [
        (line, pledge)
        for line in lines
        for pledge in free.get((line.runner.number, line.terms.amount), ())
        if _may_be_one_household(line.terms, pledge.details)
    ]
    pairs.sort(key=_likeliest_first)

    matches: dict[int, PledgeMatch] = {}
    taken = set()
    for line, pledge in pairs:
        if line.line in matches or pledge.identity in taken:
            continue
        old_name = line.terms.sponsor
        corrected = f"{donor_in_words(pledge.details)}, whose name was corrected at the desk"
        is_sure = _likeness(line.terms, pledge.details) >= _LIKENESS_OF_A_RESPELLING
        if is_sure or answer is NamesakeAnswer.SAME:
            matches[line.line] = PledgeMatch(pledge, f"{old_name} was taken for {corrected}.")
            taken.add(pledge.identity)
        elif answer is None:
            remedy = f"Correct the line too, or {ASK_IF_SAME}"
            doubt = AmbiguousInputError(f"{old_name} may be {corrected}.", remedy, "namesakes")
            matches[line.line] = PledgeMatch(None, doubt=doubt)
    return matches


def _likeliest_first(pair: tuple[PledgeLine, Pledge]) -> tuple[float, str]:
    line, pledge = pair
    return -_likeness(line.terms, pledge.details), line.terms.sponsor


def _may_be_one_household(in_file: PledgeTerms, on_record: PledgeTerms) -> bool:
    """Whether two donors have one address or, where that is not known, part of one name."""
    if set(Donor.of(in_file).conflicts_with(Donor.of(on_record))) - {"title"}:
        return False
    has_addresses = bool(in_file.address and on_record.address)
    return has_addresses or share_a_word(in_file.sponsor, on_record.sponsor)


def _likeness(in_file: PledgeTerms, on_record: PledgeTerms) -> float:
    """Rate from 0 to 1 how likely it is that the name on record was made from that in the file."""
    if is_several_people(in_file.sponsor) and share_a_word(in_file.sponsor, on_record.sponsor):
        return _LIKENESS_OF_A_RESPELLING
    old, new = Donor.of(in_file), Donor.of(on_record)
    if "title" in old.conflicts_with(new):
        return 0
    return SequenceMatcher(None, old.name, new.name).ratio()
