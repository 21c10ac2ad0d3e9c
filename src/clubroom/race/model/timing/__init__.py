"""How a runner comes to have a time.

`times` has a `RaceTime` and its spellings. `outcome` has a runner's result, which is a time or a
reason for having none. A result arrives in one of three ways:

- It is typed, or comes from a results file, whose lines `imported_times` merges with the record.
  Such a file needs only a little of each runner, which is a `timed_runner`.
- A mat reads their chip, as `model.chips` describes.
- It is worked out at the finish line. `marks` are the taps, numbers and starting guns noted there,
  and `finish_line` is the log of changes to them. `pairing` gives the nth number the nth tap, and
  `waves` counts that moment from the runner's own start. `stopwatch` reads the same two lists from
  files, with `laps` adding up a phone's laps and `token_scans` ordering a scanner's tokens.

The finish line has checks of its own. `row_checker` flags doubtful rows, `timing_desks` catches
two desks taking times at once, and `late_numbers` those that have displaced others. `lineage`
decides which of the changes that a computer has kept belong to this race.

Where a runner has results from several sources, `reported_times` decides which one counts.
`plausible_times` has the limits that show a time to be a mistake, `attendance` tells who is still
on the course, and `wave_summary` lists the starts.
"""
