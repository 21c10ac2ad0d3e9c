"""The sentences about the chance of winning, for the window and the console alike."""

from collections.abc import Callable, Mapping

from clubroom.yahtzee.controller.coaching import NeedHint
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.chances import PlayToWin, PlayToWinDecision
from clubroom.yahtzee.model.course import TurningPoint
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.steps import Keep, Move, Score
from clubroom.yahtzee.views import wording

HEADING = "Chance of winning"
PREPARING = "The chances are being worked out. That happens once for each set of rules."
ASSUMPTION = "If everyone plays their best from here. It marks nobody as assisted."

# Chances come from sums of 32-bit numbers, so a sure thing can be this far from 0 or 1.
_ROUNDING_ERROR = 1e-6


def percent(chance: float) -> str:
    """Write a chance in whole percent, but never 0% or 100% for one that is only close to it."""
    if _ROUNDING_ERROR < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - _ROUNDING_ERROR:
        return ">99%"
    return f"{abs(chance):.0%}"


def chances_in_a_line(chances: Mapping[Player, float]) -> str:
    each = [f"{wording.short_name(player)} {percent(chance)}" for player, chance in chances.items()]
    return f"{HEADING}: {', '.join(each)}."


def reason_to_play_to_win(play: PlayToWin) -> str:
    """Explain a move for the win: "You need 31, so go for Large straight. It wins …"."""
    return (
        f"{_situation(play)}, so {_tactic(play)}. It wins {percent(play.for_the_win.chance)} "
        f"of the time, and playing for points {percent(play.for_points.chance)}."
    )


def verdict_on(judged: PlayToWinDecision, describe: Callable[[Move], str] = str) -> str:
    """Say in a review what the win called for, and how the move that was made compares."""
    play = judged.play_to_win
    played = f"“{describe(judged.decision.move)}”"
    position = f"and needing {_need(play)} to win" if play.need > 0 else "and well ahead"
    dice = wording.faces(judged.decision.turn.dice)
    needed = f"In round {judged.round}, with {dice} {position}"
    if judged.was_for_the_win:
        kind = "gamble" if play.is_gamble else "caution"
        return (
            f"{needed}, {played} was a sound {kind}. It wins {percent(judged.chance)} of the time, "
            f"and playing for points {percent(play.for_points.chance)}."
        )
    return (
        f"{needed}, the best move for the win would have been "
        f"“{describe(play.for_the_win.move)}”, to {_tactic(play)}. It wins "
        f"{percent(play.for_the_win.chance)} of the time, and {played} {percent(judged.chance)}."
    )


def turning_point(point: TurningPoint) -> str:
    """Describe a turning point: "Round 7: Ada scored 50 in Yahtzee, from 31% to 74%"."""
    change = "rose" if point.after > point.before else "fell"
    return (
        f"Round {point.round}: {turning_point_caption(point)}. Their chance {change} "
        f"from {percent(point.before)} to {percent(point.after)}."
    )


def turning_point_caption(point: TurningPoint) -> str:
    """Say just what happened at a turning point: "Ada scored 50 in Yahtzee"."""
    player, box, points, bonus = point.filled_box
    scored = f"scored {points} in {box}" if points else f"took a zero in {box}"
    if bonus:
        scored += f" and a bonus of {bonus}"
    return f"{wording.short_name(player)} {scored}"


def reason_for_need(hint: NeedHint) -> str:
    """Explain a move's chance of making the points that are needed."""
    move = hint.prospect.move
    if isinstance(move, Score):
        gain = hint.turn.score(move.box).total - hint.turn.sheet.total
        if gain >= hint.need:
            return f"Makes {gain}, which is enough."
        return f"Makes {gain}, which leaves {hint.need - gain}."
    if not hint.prospect.chance:
        return "Has no chance worth counting."
    if hint.hope:
        return f"Its best hope is {_hope(hint.hope, hint.hope in hint.turn.sheet.filled)}."
    if hint.prospect.chance < 1:
        return "Rests on later turns."
    return "Should be enough." if hint.is_estimate else "Is sure to be enough."


def _hope(box: Box, is_joker: bool) -> str:
    return f"another {box}, for its bonus" if is_joker else str(box)


def _situation(play: PlayToWin) -> str:
    return f"You need {_need(play)}" if play.need > 0 else "You are well ahead"


def _need(play: PlayToWin) -> str:
    return str(play.need) if play.is_need_known else f"about {play.need} more"


def _tactic(play: PlayToWin) -> str:
    move = play.for_the_win.move
    if not play.is_gamble:
        return "play safe"
    if isinstance(move, Keep) and play.hope:
        return f"go for {_hope(play.hope, play.hopes_for_joker)}"
    return "gamble on a big score later"
