"""The views of runners and their entries.

`runners_page` is the window's page, made of `runner_list` and `new_runner_card`, which holds a
`runner_form`. Other subjects' pages use that list too, and they and the commands pick from
`columns`. `column_choice` says which of those the page offers in `columns_dialog`.

`extra_columns` lists what a race keeps besides the desk's own fields, and `extra_columns_dialog`
adds, counts and removes those.

`reports` makes the printed start list, the numbers to pin on, which `race_numbers` draws, and the
sheets for collecting them, from `collection_dialog` and `collection_columns`.
"""
