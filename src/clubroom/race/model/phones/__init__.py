"""The rules for volunteers' phones.

`access` has the codes that say who may do which job, and `actions` what each job can send. Actions
leave `sightings` at checkpoints, a `waiting_entry` to approve, or a volunteer's `sign_in`.
"""
