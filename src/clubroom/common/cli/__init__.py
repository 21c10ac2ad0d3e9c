"""The parts that the applications' commands are made of.

- `commands` builds click's groups and options, and `printing` saves a command's PDF.
- `console` says and asks things in a terminal, and `listing` prints lists as tables, CSV or JSON.
- `importing` has the options and the output of a command that imports a spreadsheet.
- `processes` gives the command line that starts another copy of Clubroom.

Qt and rich are imported only when they are used, so that `--help` is quick.
"""
