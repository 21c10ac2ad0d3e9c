"""The race desk: a marathon's paperwork (R1–R10)."""
