"""The errors that a user is meant to read."""

from collections.abc import Mapping, Sequence


class ClubroomError(Exception):
    """A refusal that is shown to the user as it is: its cause, and then its remedy.

    Any other exception is a fault in Clubroom, and goes to the crash log.
    """

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


class StorageError(ClubroomError):
    """A failure to read or write a file or a database, which is left as it was."""


class DamagedError(StorageError):
    """A finding that a database is damaged, which only a backup can mend."""


class BackupError(StorageError):
    """A failure to write a backup.

    `outcome` says what has become of the work that called for the backup.
    """

    def __init__(self, cause: str, outcome: str = "Nothing was changed.") -> None:
        super().__init__(
            cause, f"{outcome} Check that you may write there and that the disk has room."
        )


class UnreachableError(StorageError):
    """A failure to reach a database server, which may yet come back."""


class PasswordError(StorageError):
    """A database server's refusal of a missing or wrong password."""


class AmbiguousInputError(ClubroomError):
    """A refusal of input that could mean two things.

    `choice` names the option that would settle it. `answers` lists that option's values, where
    only the input can tell what they are, as with the names of a workbook's sheets.
    `or_choice` names another option that would do instead.
    """

    def __init__(
        self, cause: str, remedy: str, choice: str, answers: Sequence[str] = (), or_choice: str = ""
    ) -> None:
        super().__init__(cause, remedy)
        self.choice = choice
        self.answers = answers
        self.or_choice = or_choice


class UnknownValueError(AmbiguousInputError):
    """A refusal of a word that only the user can explain, such as K in a column of sexes.

    `text` is the word, and `answers` are what it could mean. `field` names the field whose column
    holds it, where the one who refuses knows that.
    """

    def __init__(
        self, cause: str, remedy: str, text: str, answers: Sequence[str], field: str = ""
    ) -> None:
        super().__init__(cause, remedy, "meanings", answers)
        self.text = text
        self.field = field


class FormError(ClubroomError):
    """A refusal of some of a form's fields, with a separate error for each by its name."""

    def __init__(self, errors: Mapping[str, ClubroomError]) -> None:
        causes = " ".join(error.cause for error in errors.values())
        remedies = " ".join(error.remedy for error in errors.values())
        super().__init__(causes, remedies)
        self._errors = errors

    def __str__(self) -> str:
        return "\n".join(self.problems.values())

    @property
    def problems(self) -> dict[str, str]:
        """The message to show beside each refused field."""
        return {field: str(error) for field, error in self._errors.items()}


def field_error(field: str, cause: str, remedy: str) -> FormError:
    """Make the refusal of one field, so that a form can show it beside that field."""
    return FormError({field: ClubroomError(cause, remedy)})
