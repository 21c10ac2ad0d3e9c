"""The runners who have entered the race.

`runner` has the `Runner` and their entry form, and `numbers` has the number that they wear,
which `number_issuer` gives out.
When a file is imported, `matching` decides which of its lines are runners on record, by the
evidence that `identity_checks` weighs.
"""
