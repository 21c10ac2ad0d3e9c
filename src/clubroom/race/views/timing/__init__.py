"""The views of race day: the start, the finish line, and who is still on the course.

The window has three pages here: `starting_page`, `finish_page` and `course_page`. The Results page
opens `stopwatch_dialog` and `conflicts_dialog`, and the Race menu opens `settling_dialogs`.

The finish line and the stopwatch dialog are both built round `pairing_panel`, which sets a list of
times beside a list of numbers in a `live_table`, and has a `key_pad` for mending them. `space_bar`
catches the key that takes a time, and `away_bar` keeps it working on other pages. `clock_panel` has
the clocks, and `scanner_input` is the check-in's field. `unsaved_printer` is the last resort for
times that no disk will take.

`columns`, `wording` and `reports` serve the commands too.
"""
