"""An open shop: its name, its tasks and their pages."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.dates import spelled
from clubroom.common.qt.desk.tasks import Tasks
from clubroom.sign.views.window.clients_page import ClientsPage
from clubroom.sign.views.window.days_page import DaysPage
from clubroom.sign.views.window.messages_page import MessagesPage
from clubroom.sign.views.window.page import Surroundings
from clubroom.sign.views.window.settings_page import SettingsPage
from clubroom.sign.views.window.takings_page import TakingsPage
from clubroom.sign.views.window.today_page import TodayPage

_PAGES = (TodayPage, ClientsPage, MessagesPage, DaysPage, TakingsPage, SettingsPage)


def workspace(surroundings: Surroundings, titles: Sequence[str]) -> Tasks:
    shop = surroundings.shop

    def look() -> tuple[str, str, int]:
        return shop.planning.settings().name, spelled(shop.today()), shop.revision

    pages = {t: partial(page, surroundings, t) for t, page in zip(titles, _PAGES, strict=True)}
    return Tasks(surroundings.theme, pages, look)
