"""A drop-down list for all of a race's clubs or costumes."""

from clubroom.common.qt.choice_input import ChoiceInput


def long_choice(options: dict[str, str]) -> ChoiceInput:
    """Make a drop-down list that does not measure each of what may be thousands of options."""
    choice = ChoiceInput({})
    choice.setSizeAdjustPolicy(ChoiceInput.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.offer(options)
    return choice
