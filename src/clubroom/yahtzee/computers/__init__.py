"""The computer players. Each works from the rule set, and its move depends on the turn alone."""
