"""Places, prizes and certificates, worked out from the runners' times and never stored.

`placings` puts the finishers in order and gives them their places, `unknown_finishers` too. The
rest follows from those:

- `field_sizes`, `age_grades` and `other_time` say more about one finisher's result. The
  grades come from `age_grade_tables`.
- `arrivals` finds who crossed the line last, and `power_of_10` makes the UK ranking list's rows,
  with each runner's `name_parts`.
- `prizes` picks the winners and the `teams`, by each event's `prize_rules`. `clubs` has the
  spellings of a club, and `judged_prize` a prize that no time decides.
- `line_survey` and `start_notices` make the `notices` of what the results may lack, and
  `prize_notices` those of the prize list.
- `certificate` words each runner's certificate, as well as each volunteer's, and `place_wording`
  has the words for a place.
"""
