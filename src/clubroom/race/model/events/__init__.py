"""The events of a race's morning, such as a marathon and a fun run, which share one finish line.

`event` has the `Event` itself, and `distance` how far it is. `category` has one age category and
the reading of its name, and `categories` has all that an event offers.
"""
