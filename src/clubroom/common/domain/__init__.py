"""The bottom layer: values, errors and helpers that know no file, database, window or terminal.

- `errors` has the refusals that users read, which every other layer raises.
- `money`, `names` and `entity` are what the applications' models are built from.
- `only_match` picks the one record that a typed name stands for.
- `text` and `dates` put things into words, and `columns` defines a list once for every view.
- `progress`, `cancellation` and `repeater` serve work that is long, or is done on another thread.
- `upgrade_notice` tells the user that stored data has been upgraded.
- `catalogue` lists the five applications.
"""
