"""The money that amateurs raise, from a sponsor's promise to its arrival at a charity.

- `sponsorship` has each pledge with its payments, and the form that lists an amateur's pledges.
- `charity` has the charities, and the money that the club has handed over to them.
- `account` adds up one charity's forms and handovers, to say what the club still holds.
- `gift_aid` turns payments into the donations on which a charity can reclaim tax.
- `eligibility` spots the donors who can't give under it, and `claims` knows what has been claimed.
- `matching` decides which pledge on record each `pledge_line` of a club's sheet is, by its `donor`.
  It looks among the `namesakes` first, and then among the `renamed_donors`.
- `online_gifts` does so for a giving site's file, and `fundraisers` finds the runner that it means.
"""
