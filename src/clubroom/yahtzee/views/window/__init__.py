"""The window of Yahtzee.

`main` has the frame, which holds the menu's `actions` and shows one of three pages: `setup`, `play`
or `past_games`. `advice` has the dialogs for hints, the coach and reviews. The other modules are
shared parts: `sheet_view`, `compact_list` with its `pager`, `rules_dialog` and `use_cases`.
"""
