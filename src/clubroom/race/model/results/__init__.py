"""What follows from the runners' times. Only the rules for prizes are stored.

`placings` puts the finishers in order and gives them their places. From those, `prizes` picks the
winners, and `certificate` words each runner's certificate, as well as each volunteer's.
"""
