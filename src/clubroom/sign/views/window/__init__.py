"""The shop sign's window, and the parts of it that belong to no one subject.

`main` is the frame, and `tasks` fills it with a page for each task in the sidebar. Those pages
share `page`, and live in their subjects' folders: `selling`, `books` and `display`. `today_page`
and `settings_page` draw on all three, and the settings are laid out by `sectioned_form`.
"""
