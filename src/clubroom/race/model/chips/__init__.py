"""Timing by the chips that runners wear.

`reads` has a `RawRead`, which is what a reader's file says of one chip at one moment.
`read_parser` turns a file's lines into reads, by the `ipico_layout` or by a `column_layout` that
the `column_finder` works out. Both read their chips, dates and times with `read_fields`.

What is stored is `assignments` of chips to numbers, and `inputs` with their raw reads. Times are
worked out from those afresh by the `chip_timer`. It counts each `reader_time` from the runner's
gun, and `passings` chooses one read at each of the `course_mats`, which gives their `mat_times`.
`chip_survey` and `missed_laps` say what is amiss.
"""
