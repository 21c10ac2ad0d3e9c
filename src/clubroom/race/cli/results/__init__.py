"""The commands for results, prizes and certificates.

`results` lists, publishes and declares the results, and prints finishers' slips. `prizes` lists
the winners, `judged_prizes` keeps the prizes that are judged, and `clubs` merges clubs' spellings.
`certificates` prints the runners' and volunteers' certificates.
"""
