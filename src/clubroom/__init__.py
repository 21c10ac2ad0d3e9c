"""Desktop games and working tools for a club and the shop next door.

- `guess`, `tictactoe`, `yahtzee`, `race` and `sign` are the five applications. None imports
  another. Each has a `model`, `storage`, a `controller` and `views`, which its `cli` joins.
- `common` holds what at least two of them use.
- `__main__` starts `cli`, the `clubroom` command. That hands over to an application, to the
  `launcher` if none is named, or to `extras` for the few commands about Clubroom as a whole.
"""

__version__ = "0.1.0"
