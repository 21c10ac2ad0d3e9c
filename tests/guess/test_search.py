"""The rules and the use case of "you think, I guess"."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.guess.controller.game import GameInProgressError
from clubroom.guess.controller.search import SearchController
from clubroom.guess.model.game import GameOverError, Guess, Verdict
from clubroom.guess.model.modes import Standard
from clubroom.guess.model.numbers import LIMIT, USUAL_RANGE, NumberRange
from clubroom.guess.model.search import Search
from tests.guess.fakes import MemoryStore, Rigged, in_memory

HIGHER, LOWER, YES = Verdict.TOO_LOW, Verdict.TOO_HIGH, Verdict.CORRECT


def truth(guess, secret):
    if guess == secret:
        return YES
    return HIGHER if guess < secret else LOWER


def answered(*verdicts):
    controller = SearchController(USUAL_RANGE)
    for verdict in verdicts:
        controller.answer(verdict)
    return controller


@pytest.mark.parametrize(
    ("numbers", "secrets"),
    [
        (USUAL_RANGE, range(1, 101)),
        (NumberRange(1, 2), (1, 2)),
        (NumberRange(-LIMIT, LIMIT), (-LIMIT, -1, 0, LIMIT)),
    ],
)
def test_the_computer_keeps_both_of_its_promises(numbers, secrets):
    for secret in secrets:
        search = Search(numbers)
        while search.found is None:
            most_left = search.most_left_after_next
            search = search.after(truth(search.next_guess, secret))
            assert search.found is not None or search.possible.size <= most_left
        assert search.found == secret
        assert len(search.guesses) <= search.most_needed


@given(st.integers(1, 100), st.lists(st.sampled_from([HIGHER, LOWER]), max_size=7))
def test_after_any_slips_a_contradiction_names_one_and_the_number_is_still_found(secret, careless):
    search = Search(USUAL_RANGE)
    for verdict in careless:
        if search.next_guess is not None:
            search = search.after(verdict)
    for _ in range(100):
        if search.contradiction:
            answers = search.contradiction.answers
            slips = [each for each in answers if each.verdict is not truth(each.number, secret)]
            search = search.without(slips[0])
            assert search.possible.size > 0
        elif search.found is None:
            search = search.after(truth(search.next_guess, secret))
    assert search.found == secret


def test_a_contradiction_names_its_two_answers_and_takes_no_more():
    controller = answered(HIGHER, *[LOWER] * 5)
    assert controller.search.contradiction == (Guess(50, HIGHER), Guess(51, LOWER))
    with pytest.raises(GameOverError):
        controller.answer(YES)
    controller.take_back(Guess(50, HIGHER))
    assert str(controller.search.possible) == "1 to 50"


def test_an_answer_that_leads_out_of_the_range_conflicts_with_no_other():
    assert answered(*[HIGHER] * 7).search.contradiction.answers == (Guess(100, HIGHER),)


def test_every_step_can_be_undone_and_no_more():
    controller = answered(HIGHER, YES)
    asked = []
    for _ in range(3):
        controller.undo()
        asked.append(controller.search.next_guess)
    assert asked == [75, 50, 50]


def test_a_search_waits_for_the_game_to_end_and_changes_no_record():
    store = MemoryStore()
    controller = in_memory(store, Rigged(42))
    controller.sign_in("Ada")
    controller.start("", "", Standard())
    with pytest.raises(GameInProgressError):
        controller.swap_roles(USUAL_RANGE)
    controller.cancel()
    controller.swap_roles(USUAL_RANGE).answer(YES)
    controller.sync()
    assert store.records == []


def test_a_detour_allows_the_guesses_that_the_rest_can_take():
    controller = answered(LOWER, *[HIGHER] * 6)
    assert controller.guesses_allowed == 7
    controller.take_back(Guess(50, LOWER))
    assert controller.search.possible.size == 51
    assert (controller.answers_given, controller.guesses_allowed) == (7, 13)
    while guess := controller.search.next_guess:
        controller.answer(truth(guess, 100))
    assert controller.answers_given == controller.guesses_allowed == 13
