"""The use cases about the results as a whole.

`prizegiving` works out the prize list. `live_page` keeps a published page up to date. The placings
themselves come from `entries.roster`, and the certificates from `RaceDesk.certificates`.
"""
