"""The rules of selling space on the sign. Nothing here is changed in place.

A `client` books a `message`. The `message_set` holds the current ones, and works out what the board
shows and what closing a day charges, by the shop's `calendar`. `auto_close` says when days must not
be closed unattended, and `reversal` undoes a closing. Every change of credit is an entry in the
`ledger`. A `statement` explains a client's past, and a `forecast` their future.

Money that changes hands has a `receipt`. `purchases` knows what was paid for each unit, `accounts`
adds up a month, and `loss` says what going back to a backup would cost.
A `schedule` limits a message, or the shop's opening, to some weekdays and hours, and the `week`
says which messages share the board at each.

`board` names the displays, `alphabet` says what each can show, and `settings` holds the shop's
choices. `requests` has what the shopkeeper gives to each use case, and `folding` compares texts.
`client_matching` tells which line of an imported file is which client.
"""
