"""The views of the prizes.

`prize_list` turns the winners into rows, `columns` lays those out, and `reading_order` groups them
as an announcer reads them. The window's `page` shows them in a `table`, and `report` prints them.
`rules_dialog` asks how many prizes there are, and `dialogs` has the judged prizes and the clubs.
"""
