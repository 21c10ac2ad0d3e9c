"""The list of a race's events: its `columns`, and the `event_list` that Settings shows."""
