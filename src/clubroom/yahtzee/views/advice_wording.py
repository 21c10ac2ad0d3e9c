"""The sentences of hints, the coach's remarks and reviews, for the window and the console alike."""

from collections.abc import Callable

from clubroom.yahtzee.controller.coaching import CoachRemark, Hint
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import FACES, Dice
from clubroom.yahtzee.model.review import Review
from clubroom.yahtzee.model.steps import Move, Score
from clubroom.yahtzee.views import chance_wording, wording

NO_MISTAKES = "No mistakes at all."
KEY_TO_REVIEW = (
    "Par is what the best play averages. Luck is what the dice added or took away, "
    "and mistakes are what the choices cost."
)

_MOST_AIMS_NAMED = 3
_LEAST_CHANCE_NAMED = 0.03
# A joker's bonus is so large that even a small chance of it can decide a move.
_LEAST_JOKER_CHANCE_NAMED = 0.01


def move_in_words(move: Move) -> str:
    """Describe a move as the window does: "Hold 6 6 6". The console shows one as it is typed."""
    if isinstance(move, Score):
        return f"Score {move.box}"
    if move.dice:
        return wording.unbroken(f"Hold {wording.faces(move.dice)}")
    return "Roll all again"


def worth_heading(hint: Hint) -> str:
    """Return the heading over the worths of suggested moves."""
    return "Estimated points to come" if hint.is_estimate else "Points to come"


def reason(hint: Hint) -> str:
    """Explain a suggested move: where a keep may lead, or what a box pays and gives up."""
    if hint.play_to_win:
        return chance_wording.reason_to_play_to_win(hint.play_to_win)
    if hint.ignores_the_win:
        return f"{_reason_for_points(hint)} This is for points only, until the chances are ready."
    return _reason_for_points(hint)


def _reason_for_points(hint: Hint) -> str:
    move = hint.advice.move
    if isinstance(move, Score):
        return _reason_to_score(hint, move.box)
    aims = [
        f"{aim.box} {aim.chance:.0%}"
        for aim in hint.aims[:_MOST_AIMS_NAMED]
        if aim.chance >= _LEAST_CHANCE_NAMED
    ]
    text = f"Ends in {', '.join(aims)}." if aims else "Will most likely end in a zero."
    if hint.joker_chance >= _LEAST_JOKER_CHANCE_NAMED:
        sheet = hint.turn.sheet
        extra = sheet.offer(Dice([1] * sheet.rules.dice)).extra
        text += (
            f" Another {sheet.rules.joker.box}, for its bonus of {extra}, "
            f"comes {hint.joker_chance:.0%} of the time."
        )
    return text


def remark(coach_remark: CoachRemark, describe: Callable[[Move], str] = str) -> str:
    """Say what a move cost and which was best. `describe` puts each of the two into words."""
    mistake = coach_remark.mistake
    cost = f"{mistake.cost:.1f}"
    if coach_remark.is_estimate:
        cost = f"an estimated {cost}"
    name = wording.short_name(coach_remark.player)
    best = f"Best was “{describe(mistake.best)}”"
    if coach_remark.play_to_win:
        best += f" for points, and “{describe(coach_remark.play_to_win.for_the_win.move)}” to win"
    return f"Coach: {name}'s “{describe(mistake.played)}” cost {cost} points. {best}."


def review_sum(review: Review) -> str:
    """Write a review as a sum: "Par 254.59 + luck 10.00 − mistakes 4.59 = 260"."""
    sign = "+" if review.luck >= 0 else "−"
    text = (
        f"Par {review.par:.2f} {sign} luck {abs(review.luck):.2f} "
        f"− mistakes {review.cost:.2f} = {review.total}"
    )
    return f"{text} (estimates)" if review.is_estimate else text


def _reason_to_score(hint: Hint, box: Box) -> str:
    sheet = hint.turn.sheet
    options = sheet.offer(hint.turn.dice)
    points = options.points[box]
    scores = f"Scores {points + options.extra}"
    if options.extra:
        scores += f" with the joker's {options.extra}"
    if len(sheet.open_boxes) == 1:
        return f"{scores}, in the last box."
    text = f"{scores}, from a box that is worth {hint.worth_if_open:.0f} if left open."
    threshold = sheet.rules.bonus.threshold
    if box.face and sheet.upper_total < threshold:
        # The bonus is just reached when each upper box holds its face's part of the threshold.
        share = round(box.face * threshold / sum(FACES))
        text += f" That is {_over_or_under(points - share)} its share of the bonus."
    return text


def _over_or_under(difference: int) -> str:
    if difference > 0:
        return f"{difference} over"
    if difference < 0:
        return f"{-difference} under"
    return "just"
