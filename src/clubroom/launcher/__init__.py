"""The launcher, which offers the five applications when `clubroom` is run with no command.

`window` offers them as cards, and `terminal` as a menu where there is no display. Both list the
catalogue and import no application: `process` starts the chosen one as a process of its own. Both
offer to resume a game that `unfinished` finds. `desktop` goes to a window that is open already.
"""
