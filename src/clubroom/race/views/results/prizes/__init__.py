"""The views of the prizes.

`prize_list` turns the winners into rows, `columns` lays those out, and `reading_order` groups them
as an announcer reads them. The window's `page` shows them in a `table`, and `report` prints them.
`rules_dialog` asks how many prizes there are, `judged_dialog` keeps the judged prizes, and
`clubs_dialog` merges clubs. Those two share a `long_choice`.
"""
