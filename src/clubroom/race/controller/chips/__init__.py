"""The use cases of chip timing.

`allocation` says which chips a number has, and `importing` reads a list of them. `reader_inputs`
imports readers' files and shows what came of them, and `following` keeps up with files that are
still growing. Both store their reads through `storing`. No use case here works out a time: that
happens whenever a runner is read. `ports` says what they need of this computer's files.
"""
