"""The use cases of checkpoints.

- `setup` keeps each event's checkpoints, and `split_keeping` records splits by hand.
- `importing` takes the splits from a file of times, whose `split_columns` fill its `import_fields`.
- `course_watch` says where the runners are, and `refereeing` rules on flagged finishers.
"""
