"""The points on the way at which runners are timed, and what follows from those times.

- `checkpoint` has an event's named points, each at a distance.
- `splits` has a runner's time at one, and decides which source's counts.
- `legs` has the stretches between a runner's splits, which give paces.
- `flags` finds the finishers whom the referee should look at.
- `forecast` says where and when those on the course are due, and `leaders` who went by first.
"""
