"""What has been paid and charged.

Every change of credit is an entry in the `ledger`, and money that changes hands has a `receipt`.
`purchases` knows what was paid for each unit. From these, a `statement` explains one client's past,
and `accounts` adds up a month.

`auto_close` says when days must not be closed unattended, and `reversal` undoes a closing. `loss`
says what going back to a backup would cost.
"""
