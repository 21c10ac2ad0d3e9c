"""The notices that go with results, to say what they lack."""

from typing import NamedTuple


class Notice(NamedTuple):
    """Something that the results lack or that may make them wrong, and what to do about it (R2).

    Readers of published results are shown the `cause`. If the notice is only a doubt, the club
    settles it for them by declaring the results final. A private notice is never published.
    `command` does in a terminal what the `remedy` says to do in the window.
    """

    cause: str
    remedy: str
    is_only_a_doubt: bool = False
    is_private: bool = False
    command: str = ""

    @property
    def is_settled_by_final_results(self) -> bool:
        """Whether it is dropped once the results are final, as a private doubt is."""
        return self.is_only_a_doubt and self.is_private

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"
