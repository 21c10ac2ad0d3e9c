"""The commands for results, prizes and certificates.

`results` lists, publishes and declares the results, and has the prize list and a finisher's slip.
`certificates` prints the runners' and volunteers' certificates.
"""
