"""The points on the way at which runners are timed, and what follows from those times.

- `checkpoint` has an event's named points, each at a distance.
- `splits` has a runner's time at one, and decides which source's counts.
"""
