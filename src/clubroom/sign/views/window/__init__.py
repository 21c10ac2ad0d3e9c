"""The shop sign's window.

`main` is the frame, and `tasks` fills it with one `..._page` for each task in the sidebar. `page`
has what those share. They open the dialogs in `booking_form`, `credit_dialogs` and
`closing_dialog`. `board_preview` draws the board in miniature, and `board_process` runs the
real one.
"""
