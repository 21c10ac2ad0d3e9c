"""The sentences of a review's lesson: how the game went, and how another try compares."""

from collections.abc import Sequence

from clubroom.common.domain.text import listed
from clubroom.yahtzee.controller.coaching import Hint
from clubroom.yahtzee.model.chances import PlayToWin
from clubroom.yahtzee.model.lesson import Attempt, Victory
from clubroom.yahtzee.model.review import Mistake, Review
from clubroom.yahtzee.model.sheet import Sheet
from clubroom.yahtzee.views.advice_wording import move_in_words, reason
from clubroom.yahtzee.views.chance_wording import reason_to_play_to_win
from clubroom.yahtzee.views.wording import rerolls, short_name

# A smaller difference would be shown as 0.0.
_LEAST_DIFFERENCE = 0.05


def how_it_went(reviews: Sequence[Review]) -> str:
    """Sum a game up in one sentence, which says what its winner did well."""
    victory = Victory.among(reviews)
    if victory:
        return _victory(victory)
    if len(reviews) == 1:
        return _game_alone(reviews[0])
    best = max(review.total for review in reviews)
    names = [short_name(review.player) for review in reviews if review.total == best]
    return f"{listed(names)} shared the win, with {best} each."


def invitation(review: Review, exercises: int) -> str:
    """Introduce a player's costliest moves, or praise them for having none."""
    name = short_name(review.player)
    if not exercises and review.mistakes:
        return f"{name} gave up points only to play for the win, so there is nothing to try again."
    if not exercises:
        return f"{name} made no mistakes at all, so there is nothing to try again."
    if exercises == 1:
        return f"{name} made just one mistake. Can you find a better move?"
    return f"These moves cost {name} most. Can you find better ones?"


def cost(mistake: Mistake) -> str:
    """Head a mistake: "Round 4 · cost 8.2"."""
    return f"Round {mistake.round} · cost {_figure(mistake.cost)}"


def position(mistake: Mistake) -> str:
    """Say what matters in a mistake's position, besides its dice and its open boxes."""
    sheet = mistake.turn.sheet
    upper = f"upper total {sheet.upper_total} / {sheet.rules.bonus.threshold}"
    return f"{rerolls(mistake.turn)} · {upper}"


def verdict(attempt: Attempt) -> str:
    """Say how a move that was tried compares with the one played and with the best."""
    move = f"“{move_in_words(attempt.move)}”"
    gain = _figure(abs(attempt.gain))
    if attempt.is_best:
        return f"Yes! {move} makes the most points. It gains {gain} on the move played."
    behind = f"The best is {_figure(attempt.cost)} points better."
    if attempt.move == attempt.mistake.played:
        return f"{move} is the move that was played. {behind}"
    if abs(attempt.gain) < _LEAST_DIFFERENCE:
        return f"{move} is as good as the move played. {behind}"
    if attempt.gain > 0:
        return f"Closer: {move} gains {gain} points on the move played. {behind}"
    return f"{move} is {gain} points worse than the move played. {behind}"


def answer(best: Hint) -> str:
    """Give away the best move, and the reason for it."""
    return f"“{move_in_words(best.advice.move)}” makes the most points. {reason(best)}"


def for_the_win(play: PlayToWin) -> str:
    """Add that the win called for another move than the points did."""
    move = move_in_words(play.for_the_win.move)
    return f"For the win, though, it is “{move}”. {reason_to_play_to_win(play)}"


def _victory(victory: Victory) -> str:
    winner, runner_up = short_name(victory.winner.player), short_name(victory.runner_up.player)
    result = f"{winner} won by {victory.margin} over {runner_up}"
    if not victory.had_better_play:
        return f"{result}, turning the better dice into {_highlights(victory.winner.player.sheet)}."
    if victory.had_better_dice:
        return f"{result}, with the better play as well as the better dice."
    if victory.had_worse_dice:
        return f"{result} in spite of worse dice, by playing better."
    return f"{result} by playing better, since their luck was about even."


def _game_alone(review: Review) -> str:
    return (
        f"{short_name(review.player)} scored {review.total}, with "
        f"{_highlights(review.player.sheet)}, and played with {review.accuracy:.0f}% accuracy."
    )


def _highlights(sheet: Sheet) -> str:
    """Name the best of a sheet: "50 in Yahtzee and the upper bonus"."""
    best_box = max(sheet.filled, key=lambda box: sheet.filled[box])
    highlights = [f"{sheet.filled[best_box]} in {best_box}"]
    if sheet.joker_bonus:
        highlights.append(f"{sheet.joker_bonus} from jokers")
    if sheet.rules.bonus.earned(sheet.upper_total):
        highlights.append("the upper bonus")
    return listed(highlights)


def _figure(points: float) -> str:
    return f"{points:.2f}" if points < _LEAST_DIFFERENCE else f"{points:.1f}"
