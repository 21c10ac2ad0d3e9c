"""Qt's palette and style sheet, made from the theme's colours and size of text.

The style sheet finds our own widgets by the names of their classes, such as `Card`, and by their
`role` and `ink` properties. Renaming one of those classes means renaming it here too.
"""

from PySide6.QtGui import QColor, QPalette

from clubroom.common.qt.look.colours import BrightColour, Colours, mix

# The colours that a label can ask for by name.
INKS = ("muted", "accent", "cool", "warm", "good", "caution", "bad")


def palette(colours: Colours) -> QPalette:
    """Make the palette, for what a style sheet can't reach, such as ticks and placeholder text."""
    roles = QPalette.ColorRole
    result = QPalette(QColor(colours.surface), QColor(colours.background))
    for role in (roles.WindowText, roles.Text, roles.ButtonText, roles.ToolTipText):
        result.setColor(role, QColor(colours.text))
    for role in (roles.Base, roles.ToolTipBase, roles.HighlightedText):
        result.setColor(role, QColor(colours.surface))
    for role in (roles.Highlight, roles.Link, roles.Accent):
        result.setColor(role, QColor(colours.accent))
    result.setColor(roles.PlaceholderText, QColor(colours.muted))
    for role in (roles.WindowText, roles.Text, roles.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.outline))
    return result


def style_sheet(colours: Colours, em: int, is_compact: bool = False) -> str:
    """Make the style sheet. Every length follows from `em`, the height of body text in pixels."""
    # Three lengths, for padding and corners.
    small = round(em * 0.4)
    gap = round(em * 0.6)
    wide = round(em * 1.1)
    # Above and below the text of a control, and beside that of a button.
    upright = round(em * 0.1) if is_compact else small
    sideways = gap if is_compact else wide
    fine_print = round(em * 0.93)
    inks = "".join(f'QLabel[ink="{ink}"] {{ color: {getattr(colours, ink)}; }}' for ink in INKS)
    return f"""
    /* Labels and cards */
    QLabel[role="giant"] {{ font-size: {round(em * 3)}px; font-weight: 700; }}
    QLabel[role="display"] {{ font-size: {round(em * 2)}px; font-weight: 700; }}
    QLabel[role="title"] {{ font-size: {round(em * 1.4)}px; font-weight: 700; }}
    QLabel[role="heading"] {{ font-size: {round(em * 1.1)}px; font-weight: 600; }}
    QLabel[role="strong"] {{ font-weight: 600; }}
    QLabel[role="notice"] {{
        color: {colours.caution};
        background: {colours.tint(BrightColour.YELLOW, 0.18)};
        border-radius: {gap}px;
        padding: {upright}px {gap}px;
    }}
    {inks}
    Card {{
        background: {colours.surface};
        border: 1px solid {colours.border};
        border-radius: {em}px;
    }}
    Card[role="prominent"] {{
        border-color: {colours.accent};
        background: {colours.tint(colours.accent, 0.05)};
    }}

    /* Buttons */
    QPushButton, OptionButtons QRadioButton {{
        color: {colours.text};
        background: {colours.tint(colours.muted, 0.13)};
        font-weight: 600;
        border: 2px solid transparent;
        border-radius: {gap}px;
        padding: {upright}px {sideways}px;
        outline: none;
    }}
    OptionButtons QRadioButton {{ padding: {upright}px {gap}px; spacing: 0; }}
    OptionButtons QRadioButton::indicator {{ width: 0; height: 0; border: none; }}
    QPushButton:hover, OptionButtons QRadioButton:hover {{
        background: {colours.tint(colours.accent, 0.2)};
    }}
    QPushButton:pressed {{ background: {colours.tint(colours.accent, 0.3)}; }}
    QPushButton[role="primary"], OptionButtons QRadioButton:checked {{
        color: {colours.surface};
        background: {colours.accent};
    }}
    QPushButton[role="primary"]:hover {{ background: {mix(colours.accent, colours.text, 0.2)}; }}
    QPushButton[role="quiet"] {{
        color: {colours.accent};
        background: transparent;
        padding: {upright}px {gap}px;
    }}
    QPushButton[role="quiet"]:hover {{ background: {colours.tint(colours.accent)}; }}
    QPushButton[role="card"] {{
        background: {colours.surface};
        border-color: {colours.border};
        border-radius: {em}px;
        padding: 0;
    }}
    QPushButton[role="card"]:hover {{ background: {colours.tint(colours.accent, 0.08)}; }}
    QPushButton[role="key"] {{ font-size: {fine_print}px; padding: {upright}px 0; }}
    QPushButton[role="alert"] {{
        color: {colours.surface};
        background: {colours.bad};
        border-color: {colours.bad};
    }}
    QPushButton[role="alarm"] {{
        color: {colours.surface};
        background: {colours.bad};
        font-size: {round(em * 1.6)}px;
        padding: {upright}px 0;
    }}
    QPushButton:focus, OptionButtons QRadioButton:focus {{ border-color: {colours.text}; }}
    QPushButton[role="card"]:focus {{ border-color: {colours.accent}; }}
    QPushButton::menu-indicator {{ width: 0; image: none; }}
    QPushButton:disabled {{
        color: {colours.outline};
        background: {colours.tint(colours.muted, 0.08)};
    }}

    /* Text fields */
    QLineEdit {{
        background: {colours.surface};
        border: 1px solid {colours.outline};
        border-radius: {gap}px;
        padding: {upright + 1}px {gap + 1}px;
    }}
    QLineEdit:focus {{ border: 2px solid {colours.accent}; padding: {upright}px {gap}px; }}
    QLineEdit[role="giant"] {{ font-size: {round(em * 3)}px; font-weight: 700; }}
    QLineEdit[role="large"] {{ font-size: {round(em * 1.3)}px; font-weight: 600; }}

    /* Forms */
    QLabel[role="caption"] {{
        color: {colours.muted};
        font-size: {fine_print}px;
        font-weight: 600;
    }}
    QLabel[role="problem"] {{ color: {colours.bad}; font-size: {fine_print}px; }}
    ChoiceInput, TextAreaInput {{
        color: {colours.text};
        background: {colours.surface};
        border: 1px solid {colours.outline};
        border-radius: {gap}px;
        padding: {upright + 1}px {gap + 1}px;
    }}
    ChoiceInput:focus, TextAreaInput:focus {{
        border: 2px solid {colours.accent};
        padding: {upright}px {gap}px;
    }}
    ChoiceInput {{ combobox-popup: 0; }}  /* Or its list would ignore the rules below. */
    ChoiceInput::drop-down {{ border: none; width: {wide + small}px; }}
    ChoiceInput QListView {{
        background: {colours.surface};
        border: 1px solid {colours.outline};
        outline: none;
    }}
    ChoiceInput QListView::item {{ padding: {small // 2}px; border: none; }}
    ChoiceInput QListView::item:selected {{
        color: {colours.text};
        background: {colours.tint(colours.accent, 0.2)};
    }}
    LineInput[flagged="yes"], TextAreaInput[flagged="yes"], ChoiceInput[flagged="yes"] {{
        border: 2px solid {colours.bad};
        padding: {upright}px {gap}px;
    }}
    CheckBoxInput {{
        spacing: {small}px;
        padding: {upright}px 2px;
        outline: none;
        border: 2px solid transparent;
        border-radius: {gap}px;
    }}
    CheckBoxInput:focus {{ border-color: {colours.accent}; }}
    CheckBoxInput::indicator {{
        width: {wide}px;
        height: {wide}px;
        background: {colours.surface};
        border: 1px solid {colours.outline};
        border-radius: {small - 1}px;
    }}
    CheckBoxInput::indicator:checked {{
        background: {colours.accent};
        border-color: {colours.accent};
    }}

    /* The calendar of a date's field */
    QFrame[role="calendar"] {{
        background: {colours.surface};
        border: 1px solid {colours.outline};
    }}
    #qt_calendar_navigationbar {{ background: {colours.surface}; }}
    QCalendarWidget QToolButton {{
        color: {colours.text};
        font-weight: 600;
        border: none;
        border-radius: {small}px;
        padding: {upright}px {gap}px;
    }}
    QCalendarWidget QToolButton:hover {{ background: {colours.tint(colours.accent, 0.2)}; }}
    QCalendarWidget QToolButton::menu-indicator {{ width: 0; image: none; }}
    QCalendarWidget QTableView {{ alternate-background-color: {colours.surface}; }}
    QCalendarWidget QTableView:focus {{ border-color: transparent; }}
    QCalendarWidget QTableView::item {{ padding: 0; }}
    QCalendarWidget QTableView::item:selected {{
        color: {colours.surface};
        background: {colours.accent};
        border-radius: {small}px;
    }}

    /* The sidebar of tasks */
    Sidebar {{ background: transparent; border: none; outline: none; font-weight: 600; }}
    Sidebar::item {{
        color: {colours.text};
        padding: 0 {small}px;
        border: 2px solid transparent;
        border-radius: {gap}px;
    }}
    Sidebar::item:hover {{ background: {colours.tint(colours.accent, 0.2)}; }}
    Sidebar::item:selected {{ color: {colours.surface}; background: {colours.accent}; }}
    Sidebar::item:disabled {{
        color: {colours.muted};
        background: transparent;
        border-width: 0 2px;
    }}
    Sidebar::item:focus {{ border-color: {colours.text}; }}

    /* Progress bars */
    QProgressBar {{
        background: {colours.border};
        border: none;
        border-radius: {small // 2}px;
        max-height: {gap}px;
    }}
    QProgressBar::chunk {{ background: {colours.accent}; border-radius: {small // 2}px; }}

    /* Tables */
    QTableView[role="large"] {{ font-size: {round(em * 1.15)}px; }}
    QTableView {{ background: transparent; border: 1px solid transparent; outline: none; }}
    QTableView:focus {{ border-color: {colours.accent}; border-radius: {small}px; }}
    QTableView::item {{ padding: 0 {small}px; border: none; }}
    QTableView::item:selected {{
        color: {colours.text};
        background: {colours.tint(colours.accent, 0.16)};
    }}
    QHeaderView, QTableCornerButton::section {{ background: transparent; border: none; }}
    QTableView ChoiceInput {{ margin-right: {small}px; }}
    QHeaderView::section {{
        color: {colours.muted};
        background: transparent;
        font-weight: 600;
        padding: {upright}px {small}px;
        border: none;
        border-bottom: 1px solid {colours.border};
    }}

    /* Scroll bars */
    QScrollArea, QScrollBar {{ background: transparent; }}
    QTableView::corner {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: {gap + 4}px; }}
    QScrollBar:horizontal {{ height: {gap + 4}px; }}
    QScrollBar::handle {{
        background: {colours.outline};
        border-radius: {gap // 2 - 1}px;
        margin: 2px;
        min-height: {2 * em}px;
        min-width: {gap}px;
    }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    /* Menus */
    QMenu {{ background: {colours.surface}; border: 1px solid {colours.outline}; padding: 2px; }}
    QMenu::item {{ padding: {small // 2}px {wide}px {small // 2}px {gap}px; }}
    QMenu::item:selected {{
        color: {colours.text};
        background: {colours.tint(colours.accent, 0.2)};
    }}
    QMenu::item:disabled {{ color: {colours.outline}; }}
    QMenu::separator {{ height: 1px; background: {colours.outline}; margin: 3px {gap}px; }}
    QMenuBar {{ background: {colours.background}; border: none; padding: 2px {small}px; }}
    QMenuBar::item {{ padding: {small // 2}px {gap}px; border-radius: {small}px; }}
    QMenuBar::item:selected {{
        color: {colours.text};
        background: {colours.tint(colours.accent, 0.2)};
    }}
    """
