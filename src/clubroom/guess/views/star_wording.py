"""The sentences about stars, streaks and bests that the window and the terminal share."""

from clubroom.common.domain.text import counted
from clubroom.guess.model.achievements import Achievements, Award
from clubroom.guess.model.game import Game
from clubroom.guess.model.modes import Mode
from clubroom.guess.model.numbers import NumberRange
from clubroom.guess.model.stars import FEWEST_RATED_NUMBERS, MOST_STARS, StarScale, stars_of
from clubroom.guess.views.wording import guesses


def scale(mode: Mode, numbers: NumberRange) -> str:
    """Explain in one sentence what earns stars."""
    stars = StarScale(numbers, mode)
    if stars.is_warm_up:
        return (
            f"Fewer than {FEWEST_RATED_NUMBERS} numbers make a warm-up: "
            "a win earns one star, and your streak is safe."
        )
    if stars.most_for_two_stars == stars.par:
        return "Any win earns three stars."
    return (
        f"Win within {guesses(stars.par)} for three stars, or {stars.most_for_two_stars} for two."
    )


def at_stake(game: Game) -> str:
    """Say how many more guesses an unfinished game may take without costing a star."""
    stars = StarScale(game.range, game.mode)
    in_reach = stars_of(game)
    if in_reach == 1:
        return "A win earns a star"
    limit = stars.par if in_reach == MOST_STARS else stars.most_for_two_stars
    left = limit - len(game.guesses)
    if left == 1:
        return f"Last chance for {in_reach} stars"
    allowed = f"{left} more guesses" if game.guesses else guesses(left)
    return f"Find it within {allowed} for {in_reach} stars"


def earned(award: Award) -> str:
    """Write the stars that a game earned."""
    return f"{counted(award.stars, 'star')} of {MOST_STARS}"


def news(award: Award, game: Game) -> str:
    """Say what a finished game did for the player's best and their streak, a line for each."""
    before, after = award.before, award.after
    sentences = []
    if award.is_new_best:
        best = guesses(after.bests[award.kind])
        sentences.append(f"New best: {best}, down from {before.bests[award.kind]}!")
    elif after.bests != before.bests:
        sentences.append("That sets your best.")
    elif award.stars == MOST_STARS and len(game.guesses) == 1:
        sentences.append("First go! That is too lucky to count as a best.")
    elif award.stars:
        sentences.append(_shortfall(award, game))
    if award.is_longest_streak:
        sentences.append(f"{after.streak} in a row, your longest streak!")
    elif after.streak > before.streak:
        sentences.append(f"{after.streak} in a row!" if before.streak else "A streak begins.")
    elif after.streak < before.streak:
        sentences.append(f"That ends your streak of {before.streak}.")
    return "\n".join(sentence for sentence in sentences if sentence)


def totals(achievements: Achievements) -> str:
    """Write a player's stars and streaks on one line."""
    streaks = f"streak {achievements.streak:,} (longest {achievements.longest_streak:,})"
    return f"{counted(achievements.stars, 'star')} · {streaks}"


def _shortfall(award: Award, game: Game) -> str:
    """Say why a win earned fewer than three stars, if it did."""
    stars = StarScale(game.range, game.mode)
    if stars.is_warm_up:
        return "A warm-up earns one star."
    return f"Three stars take {stars.par} guesses or fewer." if award.stars < MOST_STARS else ""
