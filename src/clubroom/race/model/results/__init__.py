"""Places, prizes and certificates, worked out from the runners' times and never stored.

`placings` puts the finishers in order and gives them their places. From those, `prizes` picks the
winners, and `certificate` words each runner's certificate, as well as each volunteer's.
"""
