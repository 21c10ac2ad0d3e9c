"""The race desk's main window, and the parts of it that belong to no one subject.

`main` is the frame and its Race menu. It shows `welcome_page` until a race is open, and then the
sidebar of pages that `workspace` builds. Those pages share `page`, and live in their subjects'
folders, except for `settings_page`. `session_timer` drives an open race's background work.
A page that opens in a dialog is a `dialog_page`.

The menu's actions are in `backup_actions` and `open_race_actions`, and its dialogs in `race_form`
and the modules whose names end in `_dialog`.
"""
