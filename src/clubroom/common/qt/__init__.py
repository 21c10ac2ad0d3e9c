"""The Qt code that all the applications' windows share, so that they look and behave alike (D9).

A window opens in three steps. `display` checks that Qt can load, `startup` starts it, and the
application fills in a `main_window`, which brings the menus, a `warning_bar` and the guard
against `held_keys`. The launcher then finds it through its `window_socket`. An unexpected
error, or an upgrade of the data, is told in one of the `unprompted_dialogs`.

Pages are put together with `layout`, from `widgets`, `name_field`, `options`, `choice_input` and
`table` (whose rows come through `table_model`), or are painted with `drawing`, `animation` and
`confetti`. They ask through `dialogs` and `file_dialogs`, and do long work through `background`,
which `garbage` makes safe. `keys` spells their shortcuts, and `command_process` runs a command
beside the window.

`look` has the theme, `paper` has printing, and `desk` has the pages and forms of the race desk and
the shop sign. They also share `imports`, the dialog that previews a spreadsheet. Nothing is
imported here, so that a window loads only what it shows.
"""
