"""The sentences that the window and the console share, so that both say things alike (D9)."""

from datetime import date
from typing import NamedTuple

from clubroom.common.domain.text import counted, left_to_right, listed, shortened
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.boxes import Box
from clubroom.yahtzee.model.dice import Dice
from clubroom.yahtzee.model.game import FilledBox, Game
from clubroom.yahtzee.model.players import Player
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.turn import Turn

NO_UNFINISHED = "No unfinished games. One that you leave waits here for you."
NO_RESULTS = "No finished games yet. Play one to the end, and it is kept here."
NO_MATCHES = "Nobody of that name is in any of these games."
NO_HIGH_SCORES = "No high scores yet. Assisted results and computers' don't count."
NO_AVERAGES = "No averages yet. Assisted results don't count."
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"

_LONGEST_NAME_IN_A_SENTENCE = 20


class BoxRule(NamedTuple):
    """A row of the rules page's table: a box, the dice that it needs, and what it scores."""

    box: str
    needs: str
    scores: str


BOX_RULE_HEADINGS = BoxRule("Box", "Needs", "Scores")


def short_name(player: Player) -> str:
    """Return a player's name, cut short enough to stand in a sentence."""
    return shortened(str(player), _LONGEST_NAME_IN_A_SENTENCE)


def day(when: date) -> str:
    """Write a date as "3 May 2026"."""
    return f"{when.day} {when:%b %Y}"


def faces(dice: Dice) -> str:
    """Write dice as "1 1 6 6 6"."""
    return " ".join(map(str, dice))


def unbroken(text: str) -> str:
    """Join words with spaces at which no line is broken."""
    return text.replace(" ", NO_BREAK_SPACE)


def progress(game: Game) -> str:
    """Say how far a game has come: "Yatzy · round 2 of 15"."""
    rounds = len(game.rules.boxes)
    return f"{game.rules.title} · round {min(game.round, rounds)} of {rounds}"


def rerolls(turn: Turn) -> str:
    """Say how many rolls are left, and how many of those were saved from earlier turns."""
    if not turn.rolls_made:
        text = f"{counted(turn.rerolls_left + 1, 'roll')} left"
    elif turn.rerolls_left:
        text = f"{counted(turn.rerolls_left, 'reroll')} left"
    else:
        text = "No rerolls left"
    if turn.saved_rolls_left:
        text += f", {turn.saved_rolls_left} of them saved"
    return text


def rerolls_and_stake(game: Game) -> str:
    """Say how many rerolls are left, and in the last round what is at stake."""
    stake = _stake(game)
    return f"{rerolls(game.turn)} · {stake}" if stake else rerolls(game.turn)


def _stake(game: Game) -> str:
    need = game.points_to_win
    if need is not None:
        most = game.turn.most_possible()
        if most >= need:
            return f"{need} needed to win"
        if most == need - 1:
            return f"{most} needed to share the win" if most else "sharing the win"
        return "the win is out of reach, but every point counts"
    if game.lead is None:
        return ""
    if game.lead == 0:
        return "level with the lead"
    return f"{game.lead} ahead" if game.lead > 0 else f"{-game.lead} behind"


def filled_box(filled: FilledBox) -> str:
    """Report the end of a turn: "Ada scored 25 in Full house."."""
    bonus = f", and a bonus of {filled.bonus}" if filled.bonus else ""
    return f"{short_name(filled.player)} scored {filled.points} in {filled.box}{bonus}."


def joker(turn: Turn) -> str:
    """Say what a joker earns and where it must go. For ordinary dice, return no text."""
    options = turn.sheet.offer(turn.dice)
    extra = f"A joker, worth {options.extra} extra! " if options.extra else ""
    return (extra + options.restriction).strip()


def winners(game: Game) -> str:
    """Announce who has won a finished game, or the total of someone who played alone."""
    first = game.winners()
    names = listed([short_name(player) for player in first])
    if len(game.players) == 1:
        return f"{names} scores {first[0].sheet.total}!"
    if len(first) == 1:
        return f"{names} wins!"
    return f"{names} share the win!"


def marked_if_assisted(text: str, is_assisted: bool) -> str:
    return f"{text} (assisted)" if is_assisted else text


def totals(game: GameSummary, separator: str = ", ") -> str:
    """List a game's players with their totals, for its row in the compact list (Y5)."""
    texts = []
    for player in game.players:
        text = f"{left_to_right(shortened(player.name))}: {player.total}"
        texts.append(marked_if_assisted(text, player.is_assisted))
    return separator.join(texts)


def heading(game: GameSummary) -> str:
    """Return the heading over a stored game's sheet: its number, rules and date."""
    unfinished = "" if game.is_finished else " · unfinished"
    return f"Game {game.number} · {game.rules.title} · {day(game.date)}{unfinished}"


def delete_question(game: GameSummary) -> str:
    return f"Delete game {game.number} ({totals(game)})? This can't be undone."


def undo_warning(game: Game) -> str:
    """Warn that an undo would mark the player to move as assisted."""
    return (
        f"{short_name(game.player)} has seen their next dice. Taking the box back marks their "
        "result as assisted, which keeps it out of the high scores."
    )


def rules_paragraphs(rules: RuleSet) -> list[str]:
    """Return the paragraphs of the rules page, which go with the table of `box_rules`."""
    paragraphs = [
        f"Roll {rules.dice} dice. {rules.rerolls} Then fill one open box, with zero if need be.",
        f"{rules.bonus} Groups in one box must be of different faces.",
        str(rules.joker),
        "When all boxes are filled, the highest total wins. Equal totals share the win.",
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def box_rule(box: Box) -> str:
    """Explain a box in a line: "Full house: 3 + 2 alike. Scores 25 points."."""
    return f"{box}: {str(box.pattern).lower()}. Scores {str(box.payout).lower()}."


def box_rules(rules: RuleSet) -> list[BoxRule]:
    """Return the rules page's table, with a row for each box."""
    return [BoxRule(str(box), str(box.pattern), str(box.payout)) for box in rules.boxes]
