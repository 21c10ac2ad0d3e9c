"""The use cases about the results as a whole.

`standings` works out the placings and their notices, and everything else takes them from there.
`prizegiving` makes the prize list, and `live_page` keeps a published page up to date. The
certificates come from `RaceDesk.certificates`.
"""
