"""The parts of a desk tool's window, which the race desk and the shop sign share.

The `window` holds a `sidebar` of `tasks`, and each task is a `page`. A `change_watcher` reloads the
page in view when another desk changes the data.

A page is made of searchable lists of `records` (each a `record_table` in a `sort_order`) and of
a `form` with its `inputs`, among them the `date_input` with its calendar. A `form_page` is a page
that is one form of settings. What a page prints is shown in a `preview` first, and its less common
actions are in a `more_menu`. `backup_dialog` asks which backup to restore.
"""
