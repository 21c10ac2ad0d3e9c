"""The type of the function through which the parts of the game page change the game."""

from collections.abc import Callable

# A call to a game's controller, with its arguments already bound.
UseCase = Callable[[], None]
# The game page's function that makes such a call, and then shows the game or the refusal.
RunUseCase = Callable[[UseCase], None]
