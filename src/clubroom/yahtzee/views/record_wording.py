"""The sentences about feats and records, for the window and the console alike."""

from typing import NamedTuple

from clubroom.common.domain.text import counted, listed
from clubroom.yahtzee.model.feats import Feat, UpperBonus
from clubroom.yahtzee.model.records import HeadToHead, PersonalBest
from clubroom.yahtzee.views.wording import faces, short_name


class Cheer(NamedTuple):
    """The words of a celebration: a shout, and a sentence that says what it is for."""

    shout: str
    sentence: str

    def __str__(self) -> str:
        return f"{self.shout} {self.sentence}"


def feat_cheer(feat: Feat) -> Cheer:
    name = short_name(feat.player)
    if isinstance(feat, UpperBonus):
        return Cheer("Upper bonus!", f"{name} earns {feat.points} more.")
    if feat.extra:
        return Cheer(f"Another {feat.box}!", f"{name} earns {feat.extra} extra.")
    return Cheer(f"{feat.box}!", f"{name} rolled {faces(feat.dice)}.")


def personal_best_cheer(best: PersonalBest) -> Cheer:
    name, total = short_name(best.player), best.player.sheet.total
    return Cheer("Personal best!", f"{name}'s {total} beats their {best.previous}.")


def head_to_head(record: HeadToHead) -> str:
    """Give some players' record: "Head to head: Ada leads Ben by 3–2, with 1 tie."."""
    players = record.most_wins_first()
    names = [short_name(player) for player in players]
    wins = [record.wins[player] for player in players]
    if not wins[0]:
        standing = "no wins yet"
    elif len(players) > 2:
        shares = [f"{count} to {name}" for name, count in zip(names, wins, strict=True) if count]
        standing = listed([f"{counted(wins[0], 'win')} to {names[0]}", *shares[1:]])
    elif wins[0] == wins[1]:
        standing = f"{names[0]} and {names[1]} are level at {wins[0]}–{wins[1]}"
    else:
        standing = f"{names[0]} leads {names[1]} by {wins[0]}–{wins[1]}"
    ties = f", with {counted(record.ties, 'tie')}" if record.ties else ""
    return f"Head to head: {standing}{ties}."
