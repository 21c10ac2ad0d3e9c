"""The rules for codes, phones, their actions and their sightings."""

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.splits import Split, TimeAtCheckpoint, splits_that_count
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.phones.access import (
    MOST_PHONES_TO_A_CODE,
    AccessCode,
    Job,
    Phone,
    PhoneRegister,
    TooManyPhonesError,
)
from clubroom.race.model.phones.actions import CheckIn, TakeTime, believed_moment, check_allowed
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime

NOW = 1_800_000_000_000


def phone(name, job=Job.ENTER, heard=NOW):
    return Phone(name, name, job, None, heard)


def test_only_a_whole_secret_finds_its_code_and_printing_it_hides_the_secret():
    code = AccessCode(Job.FINISH, None, "long-secret")
    register = PhoneRegister((code,))
    assert register.code_with("long-secret") is code
    for wrong in ("", "long", "long-secret ", "löng-secret", "\ud800"):
        assert register.code_with(wrong) is None
    assert "secret" not in f"{register} {code!r}"


def test_a_crowd_with_one_code_keeps_out_only_its_own_kind_until_one_falls_silent():
    full = PhoneRegister(phones=tuple(phone(str(n)) for n in range(MOST_PHONES_TO_A_CODE)))
    with pytest.raises(TooManyPhonesError):
        full.with_arrival(phone("late"))
    assert full.with_arrival(phone("timer", Job.FINISH)).phone_with("timer")
    later = full.with_arrival(phone("late", heard=NOW + 3_600_000))
    assert later.phone_with("late")
    assert len(later.phones) == MOST_PHONES_TO_A_CODE


def test_nothing_that_a_revoked_phone_sends_lets_it_back():
    register = PhoneRegister().with_revoked(phone("a"))
    register = register.with_arrival(phone("a", Job.FINISH)).with_news_of([phone("a")])
    assert register.phone_with("a").is_revoked


@pytest.mark.parametrize("job", list(Job))
def test_an_action_is_allowed_to_its_own_job_alone(job):
    for action, owner in ((TakeTime(NOW), Job.FINISH), (CheckIn(read_number("1")), Job.CHECK_IN)):
        if job is owner:
            check_allowed(action, job)
        else:
            with pytest.raises(ClubroomError, match="not this phone's job"):
                check_allowed(action, job)


def test_a_moment_is_believed_unless_it_is_absurd():
    assert believed_moment(NOW - 7_200_000, NOW) == NOW - 7_200_000
    assert believed_moment(NOW + 300, NOW) == NOW
    for absurd, words in ((NOW + 60_000, "in the future"), (0, "over a day ago")):
        with pytest.raises(ClubroomError, match=words):
            believed_moment(absurd, NOW)


def test_a_typed_split_beats_a_chips_which_beats_a_phones():
    bridge = Checkpoint("Bridge", read_distance("10k"))
    chip = TimeAtCheckpoint(bridge, 2000, TimeSource.CHIP)
    seen = TimeAtCheckpoint(bridge, 1000, TimeSource.PHONE)
    typed = Split(bridge, RaceTime(3000), TimeSource.TYPED)
    assert splits_that_count([bridge], [typed], [chip, seen]) == (typed,)
    for noticed in ([chip, seen], [seen, chip]):
        assert splits_that_count([bridge], [], noticed)[0].source is TimeSource.CHIP
    assert splits_that_count([bridge], [], [seen])[0].source is TimeSource.PHONE
