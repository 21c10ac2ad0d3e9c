"""The dialog that asks for a database server's address and password."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from clubroom.common.db.location import with_password
from clubroom.common.domain.errors import field_error
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput

Result = TypeVar("Result")

_FIELDS = (FormField("address", "Address"), FormField("password", "Password"))
_ADVICE = "A PostgreSQL database lets several desks work on one race."


def ask_for_server(
    parent: QWidget,
    title: str,
    button: str,
    use_location: Callable[[str], Result],
    address: str = "",
) -> Result | None:
    """Ask for a server until `use_location` accepts it, and return what that gives.

    Returns None if the user cancels. `address` is filled in to begin with. The password is
    neither shown nor kept (R10).
    """
    inputs = {"address": LineInput("postgresql://USER@HOST/DATABASE"), "password": LineInput()}
    inputs["password"].setEchoMode(LineInput.EchoMode.Password)
    form = Form(_FIELDS, ["address", "password"], inputs)
    form.fill({"address": address})
    if address:  # Once the dialog is open, since that gives the focus to its first field.
        QTimer.singleShot(0, form, lambda: form.focus("password"))

    def submit(typed: FormData) -> Result:
        typed_address = typed["address"].strip()
        if not typed_address.lower().startswith("postgres"):
            raise field_error(
                "address", "That is no server's address.", "Begin it with postgresql://"
            )
        return use_location(with_password(typed_address, typed["password"]))

    return ask_form(parent, title, form, submit, button, _ADVICE)
