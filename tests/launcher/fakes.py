"""Stand-ins for the desktop and the search for an unfinished game."""

from clubroom.launcher.desktop import WindowState


class FakeDesktop:
    """A desktop that starts nothing, and notes what it is asked to go to."""

    def __init__(self, opened=()):
        self.opened = list(opened)
        self.asked = []
        self.failure = None

    def state_of(self, application):
        return WindowState.OPEN if application in self.opened else WindowState.CLOSED

    def go_to(self, application, *arguments):
        self.asked.append((application.name, *arguments))


def no_game():
    return None
