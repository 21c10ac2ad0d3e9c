"""The use cases about the results as a whole.

`standings` works out the placings and their notices, and everything else takes them from there.
`prizegiving` makes the prize list, with `judging` and `club_merging` beside it. `live_page` keeps a
published page up to date. The certificates come from `RaceDesk.certificates`.
"""
