"""Holding the class and sequence diagrams to the code (D3, D5).

`code_model` reads the classes from the source, and `class_diagrams` writes them into the diagrams.
`call_recorder` records a scenario's real calls, and `sequence_diagrams` matches a diagram to them.
`citations` finds which element of a diagram each requirement is tied to.
"""
