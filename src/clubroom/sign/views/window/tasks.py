"""The sidebar of an open shop's tasks, with the page of each."""

from collections.abc import Sequence
from functools import partial

from clubroom.common.domain.dates import date_in_words
from clubroom.common.qt.desk.tasks import TaskSwitcher
from clubroom.sign.views.window.books.accounts_page import AccountsPage
from clubroom.sign.views.window.books.days_page import DaysPage
from clubroom.sign.views.window.page import PageContext
from clubroom.sign.views.window.selling.clients_page import ClientsPage
from clubroom.sign.views.window.selling.messages_page import MessagesPage
from clubroom.sign.views.window.selling.week_page import WeekPage
from clubroom.sign.views.window.settings_page import SettingsPage
from clubroom.sign.views.window.today_page import TodayPage

# In the order of their titles in `main.TASKS`.
_PAGES = (TodayPage, ClientsPage, MessagesPage, WeekPage, DaysPage, AccountsPage, SettingsPage)


def shop_tasks(context: PageContext, titles: Sequence[str]) -> TaskSwitcher:
    """Make the sidebar and its pages, which reload when the books or the date change."""
    shop = context.shop

    def read_state() -> tuple[str, str, int]:
        """Read the sidebar's heading and date, and the revision of the books."""
        return shop.planning.settings().name, date_in_words(shop.today()), shop.revision

    page_makers = {
        title: partial(page, context, title) for title, page in zip(titles, _PAGES, strict=True)
    }
    return TaskSwitcher(context.theme, page_makers, read_state)
