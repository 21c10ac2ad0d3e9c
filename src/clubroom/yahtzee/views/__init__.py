"""The window, the console and the printed sheet. They show and ask, and decide nothing.

`window` and `terminal` are the two interfaces. Both take their sentences from `wording` and the
modules named after it, and get the chances of winning ready through `preparation`. `sheet_table`
arranges score sheets as rows and columns, which `terminal` types out and `sheet_painter` draws,
for the window and for `printed_sheet`.
"""
