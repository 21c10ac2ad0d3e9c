"""What the simulation's operators do, and what befalls them. Each action is given one desk."""

from contextlib import suppress

from clubroom.common.db.location import location_digest
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.controller.timing.undo_history import UndoHistory
from clubroom.race.model.timing.marks import Change
from clubroom.race.model.timing.waves import Start
from tests.race.day import HOUR
from tests.race.simulation import checks
from tests.race.simulation.world import MOST_SERVERS, RUNNERS, Confirmed


def tap(desk):
    return FinishRecorder(desk.session).tap()


def number(desk):
    return FinishRecorder(desk.session).add_number(_any_number(desk))


def mend(desk):
    recorder = FinishRecorder(desk.session)
    row = desk.world.chance.randrange(len(recorder.pairing) or 1)
    mends = (
        lambda: recorder.add_number(_any_number(desk), row),
        lambda: recorder.change_number(_any_number(desk), row),
        lambda: recorder.remove_number(row),
        lambda: recorder.swap(row),
        lambda: recorder.insert_time(None, row),
        lambda: recorder.remove_time(row),
    )
    return desk.world.chance.choice(mends)()


def undo(desk):
    return UndoHistory(desk.session).undo()


def start(desk):
    return StartControl(desk.session).start_now(Start())


def clear(desk):
    return StartControl(desk.session).clear()


def catch_up(desk):
    desk.world.loses_answers = True
    desk.session.catch_up()
    desk.world.loses_answers = False


def pull_or_replace_cable(desk):
    desk.is_plugged_in = not desk.is_plugged_in


def restart(desk):
    desk.open(desk.server)


def reboot(desk):
    desk.computer.restart()
    desk.open(desk.server)


def set_own_clock(desk):
    desk.computer.day_clock += desk.world.chance.choice((-HOUR, -45_000, 45_000, HOUR))


def set_servers_clock(desk):
    """Put the server's clock wrong or, if it is wrong, right."""
    world = desk.world
    world.server_clock_error = 0 if world.server_clock_error else world.chance.choice((-HOUR, HOUR))


def back_up(desk):
    desk.race.backups.make()


def restore(desk):
    desk.race.backups.restore(_any_backup(desk))


def lose_server_and_restore(desk):
    backup = _any_backup(desk)
    new_server = _spare_server(desk)
    desk.world.server.is_alive = False
    desk.race_at(new_server).backups.restore(backup)
    servers = desk.world.servers
    (new_server.made_from,) = (
        each for each in servers if location_digest(each.path) == backup.source
    )
    desk.world.moves += 1
    desk.open(new_server)


def move_to_new_server(desk):
    """The old server stays up, and other desks go on using it until they hear of the move."""
    if desk.server is desk.world.server:
        new_server = _spare_server(desk)
        desk.race.backups.copy_to(str(new_server.path))
        new_server.made_from = desk.server
        desk.world.moves += 1
        desk.open(new_server)


def connect_to_new_server(desk):
    if desk.is_plugged_in and desk.server is not desk.world.server:
        desk.open(desk.world.server)


def ask_for_results(desk):
    """As a command does, in a program of its own."""
    checks.check_results(desk, desk.race_at(desk.server).standings.current())


_WEIGHTS = {
    tap: 16,
    number: 16,
    mend: 12,
    undo: 4,
    start: 6,
    clear: 2,
    catch_up: 22,
    pull_or_replace_cable: 5,
    restart: 4,
    reboot: 1,
    set_own_clock: 1,
    set_servers_clock: 1,
    back_up: 4,
    restore: 1,
    lose_server_and_restore: 3,
    move_to_new_server: 1,
    connect_to_new_server: 3,
    ask_for_results: 3,
}


def take_a_step(world):
    """Let some time pass, and have something happen at one desk. A refusal changes nothing."""
    world.wait(world.chance.randrange(500, 30_000))
    desk = world.chance.choice(world.desks)
    (action,) = world.chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    with suppress(ClubroomError):
        outcome = action(desk)
        world.tally[action.__name__] += 1
        if isinstance(outcome, Change):
            world.confirmed.append(Confirmed(outcome, desk, desk.server, world.now))
        words = outcome.words if outcome else action.__name__
        world.story.append(f"{desk.computer.name}: {words}")


def reconnect_everyone(world):
    """Bring every desk to the race's present server, in a random order, and let all catch up."""
    for desk in world.chance.sample(world.desks, len(world.desks)):
        desk.is_plugged_in = True
        connect_to_new_server(desk)
        desk.session.catch_up()
    for desk in world.desks * 2:
        world.wait(500)
        desk.session.catch_up()
    # Each desk may overrule another's clock once, and the rest hear of that in the next round.
    for _ in world.desks:
        clocks = [desk.session.clock.now() for desk in world.desks]
        if max(clocks) - min(clocks) <= 2000:
            break
        for desk in world.desks:
            world.wait(500)
            desk.session.catch_up()


def _any_number(desk):
    return str(desk.world.chance.randint(1, RUNNERS))


def _any_backup(desk):
    backups = desk.race.backups.all()
    if not backups:
        raise ClubroomError("There is no backup.", "Make one.")
    return desk.world.chance.choice(backups)


def _spare_server(desk):
    if not desk.is_plugged_in or desk.world.moves + 1 == MOST_SERVERS:
        raise ClubroomError("No new server can be had.", "Carry on.")
    return desk.world.servers[desk.world.moves + 1]
