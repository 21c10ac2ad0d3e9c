"""Hints, the coach's remarks and reviews, in words."""

from collections.abc import Callable

from clubroom.yahtzee.controller.coaching import CoachRemark, Hint
from clubroom.yahtzee.model.dice import FACES
from clubroom.yahtzee.model.review import Review
from clubroom.yahtzee.model.steps import Move, Score
from clubroom.yahtzee.views import wording

_WORTH_NAMING = 0.03
KEY_TO_REVIEW = (
    "Par is what the best play averages. Luck is what the dice added or took away, "
    "and mistakes are what the choices cost."
)


def in_words(move: Move) -> str:
    """For the window. The console shows a move as it is typed."""
    if isinstance(move, Score):
        return f"Score {move.box}"
    return f"Hold {wording.faces(move.dice)}" if move.dice else "Roll all again"


def worth_heading(hint: Hint) -> str:
    return "Estimated points to come" if hint.is_estimate else "Points to come"


def reason(hint: Hint) -> str:
    move, sheet = hint.advice.move, hint.turn.sheet
    if not isinstance(move, Score):
        aims = [f"{a.box} {a.chance:.0%}" for a in hint.aims[:3] if a.chance >= _WORTH_NAMING]
        return f"Ends in {', '.join(aims)}." if aims else "Will most likely end in a zero."
    offer = sheet.offer(hint.turn.dice)
    points, bonus = offer.points[move.box], sheet.rules.bonus
    worth = f"{hint.worth_if_open:.0f}"
    words = f"Scores {points + offer.extra}, from a box that is worth {worth} if left open."
    if move.box.face and sheet.upper_total < bonus.threshold:
        lead = points - round(move.box.face * bonus.threshold / sum(FACES))
        pace = f"{abs(lead)} {'over' if lead > 0 else 'under'}" if lead else "just"
        words += f" That is {pace} its share of the bonus."
    return words


def remark(said: CoachRemark, say: Callable[[Move], str] = str) -> str:
    _, played, best, cost = said.mistake
    cost_text = f"an estimated {cost:.1f}" if said.is_estimate else f"{cost:.1f}"
    whose = f"{wording.name(said.player)}'s"
    return f"Coach: {whose} “{say(played)}” cost {cost_text} points. Best was “{say(best)}”."


def account(review: Review) -> str:
    luck = f"{'+' if review.luck >= 0 else '−'} luck {abs(review.luck):.2f}"
    sums = f"Par {review.par:.2f} {luck} − mistakes {review.cost:.2f} = {review.total}"
    return f"{sums} (estimates)" if review.is_estimate else sums
