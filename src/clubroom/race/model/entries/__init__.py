"""The runners who have entered the race.

`runner` has the `Runner` and their entry form, with their `sex`. `numbers` has the number that they
wear, which `number_issuer` gives out and `number_ranges` checks.
When a file is imported, `matching` decides which of its lines are runners on record, by the
evidence that `identity_checks` weighs and `runner_index` looks up.
`extra` has the columns that a race keeps besides the desk's own, and `extra_counts` counts by them.
`collection_tables` shares the runners among the tables that hand out numbers, by their `surnames`.
"""
