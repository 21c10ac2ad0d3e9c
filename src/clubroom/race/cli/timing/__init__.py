"""The commands for timing the race.

`waves` says who starts in which wave. `finish_line` starts the race, and records and mends the
times and numbers taken at the line. `times` sets one runner's time by hand, and lists the times
that disagree and the runners who are still on the course.

`recording` and `settling` hold three of the `line` commands, which all work on a `line_context`.
`scanner_input` reads the first one's input.
"""
