"""The views of runners and their entries.

`runners_page` is the window's page, made of `runner_list` and `runner_form`. Other subjects' pages
use that list too, and they and the commands pick from `columns`. `reports` makes the printed
start list and the numbers to pin on, which `race_numbers` draws.
"""
