"""What the Phones page shows in place of the codes, while phones are off."""

from clubroom.common import network
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.forms import FormField, read_form, whole_number
from clubroom.common.qt.choice_input import ChoiceInput
from clubroom.common.qt.desk.form import Form
from clubroom.common.qt.layout import GAP, SNUG, column, group, row, scrolling
from clubroom.common.qt.widgets import Card, Label, Paragraph
from clubroom.race.controller.timing.ports import ServerNote
from clubroom.race.views.phones.addresses import USUAL_PORT

_FIELDS = (
    FormField("host", "This computer's address"),
    FormField("port", "Port", whole_number(1, 65535)),
)
_STEPS = {
    "Put this computer and the phones on one Wi-Fi": "A hotspot will do, with no internet. Give it "
    "a password, because what phones send is not encrypted.",
    "Turn phones on": "If this computer asks about its firewall, allow private networks. If it has "
    "several addresses, choose the one on that Wi-Fi.",
    "Show or print the codes": "Each job has its own. A phone's camera opens it, with no app.",
}


class FirstSteps(Card):
    """The card that says how to begin with phones, and asks where to serve them.

    It suggests the address and port that were `last_used`, since printed codes hold those.
    """

    def __init__(self, last_used: ServerNote | None) -> None:
        self._hosts = ChoiceInput({})
        self._offered: list[str] | None = None
        self.form = Form(_FIELDS, ["host:3 port"], {"host": self._hosts})
        self.offer_addresses()
        if last_used:
            self.form.fill({"host": last_used.host, "port": str(last_used.port)})
        else:
            self.form.fill({"port": str(USUAL_PORT)})
        steps = column(Label("To use volunteers' phones as desks", "heading"), spacing=SNUG)
        for position, (step, advice) in enumerate(_STEPS.items(), start=1):
            title = Label(f"{position}.  {step}", "strong")
            steps.addLayout(column(title, Paragraph(advice, ink="muted"), spacing=0))
        steps.addWidget(self.form)
        centred = column(None, row(None, (steps, 4), None), None)
        super().__init__(column(scrolling(group(centred))), GAP)

    def offer_addresses(self) -> None:
        """Offer the addresses that this computer has now."""
        addresses = network.addresses()
        if addresses != self._offered:
            self._offered = addresses
            self._hosts.offer({each: each for each in addresses} or {"No network": ""})

    def chosen_address(self) -> tuple[str, int] | None:
        """Return the host and the port, or else flag what is wrong with them and return None."""
        self.offer_addresses()
        if not self._offered:
            raise ClubroomError(
                "This computer is on no network, so phones can't reach it.",
                "Join a Wi-Fi or start a hotspot, and try again. It needs no internet.",
            )
        chosen = self.form.attempt(lambda typed: read_form(_FIELDS, typed, port=USUAL_PORT))
        return (chosen["host"], chosen["port"]) if chosen else None
