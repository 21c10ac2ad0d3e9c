"""An open shop: its name, its tasks and their pages."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.domain.dates import date_in_words
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.sign.views.window.clients_page import ClientsPage
from clubroom.sign.views.window.days_page import DaysPage
from clubroom.sign.views.window.messages_page import MessagesPage
from clubroom.sign.views.window.page import PageContext
from clubroom.sign.views.window.settings_page import SettingsPage
from clubroom.sign.views.window.takings_page import TakingsPage
from clubroom.sign.views.window.today_page import TodayPage

_PAGES = (TodayPage, ClientsPage, MessagesPage, DaysPage, TakingsPage, SettingsPage)


def workspace(surroundings: PageContext, titles: Sequence[str]) -> TaskSwitcher:
    shop = surroundings.shop

    def look() -> tuple[str, str, int]:
        return shop.planning.settings().name, date_in_words(shop.today()), shop.revision

    pages = {t: partial(page, surroundings, t) for t, page in zip(titles, _PAGES, strict=True)}
    return TaskSwitcher(surroundings.theme, pages, look)
