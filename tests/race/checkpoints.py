"""Helpers that set out checkpoints and take splits."""

from clubroom.race.forms.checkpoints import read_checkpoint, read_split
from tests.race.helpers import wearer_of


def add_checkpoint(desk, name, at, event=None):
    race = desk.settings.race()
    owner = race.event_named(event) if event else race.first_event
    desk.checkpoint_setup.add(owner, read_checkpoint({"name": name, "distance": at}))


def rename_checkpoint(desk, old, new):
    """In the first event that has it."""
    seen = next(each for each in desk.checkpoint_setup.checkpoints() if each.checkpoint.name == old)
    desk.checkpoint_setup.correct(seen, seen.checkpoint._replace(name=new))


def add_bridge_and_mill(desk):
    add_checkpoint(desk, "Old Mill", "30k")
    add_checkpoint(desk, "Bridge", "10k")


def split(desk, number, name, time):
    runner = wearer_of(desk, number)
    checkpoint = runner.event.checkpoint_named(name)
    time = read_split(time, [checkpoint.distance]) if time else None
    return desk.split_keeping.record(runner, {checkpoint: time})


def splits_of(desk, number):
    """As the roster has them, which reads again only the runners who have changed."""
    (runner,) = (each for each in desk.roster.refresh().runners if each.number.digits == number)
    return {each.checkpoint.name: each.time.unrounded for each in runner.splits}
