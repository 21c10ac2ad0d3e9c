"""Black-box cases for each requirement, from which `scripts.evidence` writes its page (D6).

A test acts only through a window, a terminal or a command. The `case` fixture notes what it does,
and `case.expect` compares what came out with what the requirement calls for.
"""
