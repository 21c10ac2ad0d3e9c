"""Importing many namesakes again (R1): the work grows with the rows, and not with their square."""

import sys
from contextlib import suppress
from datetime import date, timedelta

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.matching import MatchPrecedence, NamesakeAnswer, RunnerMatcher
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.volunteers.matching import VolunteerKey, VolunteerMatcher
from clubroom.race.model.volunteers.volunteer import ContactDetails, Volunteer
from tests.race.helpers import counts, faults

EMAIL = {"email": "ann@example.org"}


def born(days):
    return {"birth_date": date(1960, 1, 1) + timedelta(days=days)}


# What the nth runner has on record, and what the nth line gives.
SHAPES = {
    "one email": lambda _: (EMAIL, EMAIL),
    "one email, changed": lambda n: (EMAIL, EMAIL | {"club": f"Club {n}"}),
    "one email, other dates": lambda n: (EMAIL | born(n), EMAIL | born(n + 1000)),
    "one date, other emails": lambda n: (born(0), born(0) | {"email": f"{n}@x"}),
    "only the name": lambda _: ({}, {}),
    "only the name, changed": lambda n: ({}, {"club": f"Club {n}"}),
    "other emails": lambda n: ({"email": f"a{n}@x"}, {"email": f"b{n}@x"}),
    "half have emails": lambda n: ({"email": f"a{n}@x"} if n % 2 else {}, {"email": f"b{n}@x"}),
    "relatives": lambda n: (EMAIL | born(n), EMAIL | born(-n) | {"number": RaceNumber("", n * 2)}),
}


def lines_run(work):
    """Count the lines of Python that some work runs, which no busy computer can change."""
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return count


@pytest.mark.parametrize("choices", [(None, None), (MatchPrecedence.PERSON, NamesakeAnswer.SAME)])
@pytest.mark.parametrize("shape", SHAPES)
def test_ten_times_the_runners_take_at_most_twelve_times_the_work(shape, choices):
    def work_for(rows):
        runners, lines = [], {}
        for n in range(1, rows + 1):
            known, given = SHAPES[shape](n)
            runners.append(Runner(Entry(RaceNumber("", n), "Ann Lee", **known)))
            lines[n] = {"name": "Ann Lee"} | given
        return lines_run(lambda: RunnerMatcher(runners, lines).settle(*choices))

    assert work_for(300) <= 12 * work_for(30)


@pytest.mark.parametrize("known", ["a{}@x", "b{}@x", ""])
def test_so_do_ten_times_the_volunteers(known):
    def match_all(rows):
        volunteers = [Volunteer(ContactDetails("Ann", known.format(n))) for n in range(rows)]
        keys = {VolunteerKey.of("Ann", f"a{n}@x") for n in range(rows)}
        matcher = VolunteerMatcher(volunteers, keys)
        for key in keys:
            with suppress(ClubroomError):
                matcher.match(*key)

    assert lines_run(lambda: match_all(300)) <= 12 * lines_run(lambda: match_all(30))


def test_namesakes_whose_lines_fill_different_columns_are_still_matched_in_order(import_file):
    entries = "name,age\nAnn Lee,31\nAnn Lee,\nAnn Lee,\n"
    import_file("runners", entries)
    assert counts(import_file("runners", entries, match="person")) == (0, 0, 3)


def test_two_pairs_of_lines_cannot_share_a_runner(import_file):
    headings = "name,dob,email\n"
    by_date, by_email = "Ann Lee,1990-03-04,\n", "Ann Lee,,ann@example.org\n"
    import_file("runners", f"{headings}{by_date}{by_email}Ann Lee,1990-03-04,ann@example.org\n")
    assert len(faults(import_file, "runners", headings + by_date * 2 + by_email * 2)) == 4
