"""How standard widgets look, given the colours and the size of text."""

from PySide6.QtGui import QColor, QPalette

from clubroom.common.qt.look.colours import BrightColour, Colours, mix

INKS = ("muted", "accent", "cool", "warm", "good", "caution", "bad")


def palette(colours: Colours) -> QPalette:
    """For what the style sheet does not reach, such as menus' ticks and placeholder text."""
    role = QPalette.ColorRole
    result = QPalette(QColor(colours.surface), QColor(colours.background))
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.surface, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (colours.accent, (role.Highlight, role.Link, role.Accent)),
        (colours.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.outline))
    return result


def style_sheet(colours: Colours, em: int) -> str:
    """`em` is the height of body text in pixels. Everything else is measured from it."""
    c = colours
    small, gap, wide = round(em * 0.4), round(em * 0.6), round(em * 1.1)
    fine = round(em * 0.93)
    inks = "".join(f'QLabel[ink="{ink}"] {{ color: {getattr(c, ink)}; }}' for ink in INKS)
    return f"""
    QLabel[role="giant"] {{ font-size: {round(em * 3)}px; font-weight: 700; }}
    QLabel[role="display"] {{ font-size: {round(em * 2)}px; font-weight: 700; }}
    QLabel[role="title"] {{ font-size: {round(em * 1.4)}px; font-weight: 700; }}
    QLabel[role="heading"] {{ font-size: {round(em * 1.1)}px; font-weight: 600; }}
    QLabel[role="strong"] {{ font-weight: 600; }}
    QLabel[role="notice"] {{
        color: {c.caution}; background: {c.tint(BrightColour.YELLOW, 0.18)};
        border-radius: {gap}px; padding: {small}px {gap}px;
    }}
    {inks}
    Card {{ background: {c.surface}; border: 1px solid {c.border}; border-radius: {em}px; }}
    Card[role="prominent"] {{ border-color: {c.accent}; background: {c.tint(c.accent, 0.05)}; }}

    QPushButton, OptionButtons QRadioButton {{
        color: {c.text}; background: {c.tint(c.muted, 0.13)}; font-weight: 600;
        border: 2px solid transparent; border-radius: {gap}px; padding: {small}px {wide}px;
        outline: none;
    }}
    OptionButtons QRadioButton {{ padding: {small}px {gap}px; spacing: 0; }}
    OptionButtons QRadioButton::indicator {{ width: 0; height: 0; border: none; }}
    QPushButton:hover, OptionButtons QRadioButton:hover {{ background: {c.tint(c.accent, 0.2)}; }}
    QPushButton:pressed {{ background: {c.tint(c.accent, 0.3)}; }}
    QPushButton[role="primary"], OptionButtons QRadioButton:checked {{
        color: {c.surface}; background: {c.accent};
    }}
    QPushButton[role="primary"]:hover {{ background: {mix(c.accent, c.text, 0.2)}; }}
    QPushButton[role="quiet"] {{
        color: {c.accent}; background: transparent; padding: {small}px {gap}px;
    }}
    QPushButton[role="quiet"]:hover {{ background: {c.tint(c.accent)}; }}
    QPushButton[role="card"] {{
        background: {c.surface}; border-color: {c.border}; border-radius: {em}px; padding: 0;
    }}
    QPushButton[role="card"]:hover {{ background: {c.tint(c.accent, 0.08)}; }}
    QPushButton[role="key"] {{ font-size: {fine}px; padding: {small}px 0; }}
    QPushButton[role="alarm"] {{
        color: {c.surface}; background: {c.bad}; font-size: {round(em * 1.6)}px; padding: {em}px 0;
    }}
    QPushButton:focus, OptionButtons QRadioButton:focus {{ border-color: {c.text}; }}
    QPushButton[role="card"]:focus {{ border-color: {c.accent}; }}
    QPushButton::menu-indicator {{ width: 0; image: none; }}
    QPushButton:disabled {{ color: {c.outline}; background: {c.tint(c.muted, 0.08)}; }}

    QLineEdit {{
        background: {c.surface}; border: 1px solid {c.outline}; border-radius: {gap}px;
        padding: {small + 1}px {gap + 1}px;
    }}
    QLineEdit:focus {{ border: 2px solid {c.accent}; padding: {small}px {gap}px; }}
    QLineEdit[role="giant"] {{ font-size: {round(em * 3)}px; font-weight: 700; }}
    QTableView[role="large"] {{ font-size: {round(em * 1.15)}px; }}
    QLineEdit[role="large"] {{ font-size: {round(em * 1.3)}px; font-weight: 600; }}

    QLabel[role="caption"] {{ color: {c.muted}; font-size: {fine}px; font-weight: 600; }}
    QLabel[role="problem"] {{ color: {c.bad}; font-size: {fine}px; }}
    ChoiceInput, TextAreaInput {{
        color: {c.text}; background: {c.surface}; border: 1px solid {c.outline};
        border-radius: {gap}px; padding: {small + 1}px {gap + 1}px;
    }}
    ChoiceInput:focus, TextAreaInput:focus {{
        border: 2px solid {c.accent}; padding: {small}px {gap}px;
    }}
    ChoiceInput {{ combobox-popup: 0; }}
    ChoiceInput::drop-down {{ border: none; width: {wide + small}px; }}
    ChoiceInput QListView {{
        background: {c.surface}; border: 1px solid {c.outline}; outline: none;
    }}
    ChoiceInput QListView::item {{ padding: {small // 2}px; border: none; }}
    ChoiceInput QListView::item:selected {{ color: {c.text}; background: {c.tint(c.accent, 0.2)}; }}
    LineInput[flagged="yes"], TextAreaInput[flagged="yes"], ChoiceInput[flagged="yes"] {{
        border: 2px solid {c.bad}; padding: {small}px {gap}px;
    }}
    CheckBoxInput {{
        spacing: {small}px; padding: {small}px 2px; outline: none;
        border: 2px solid transparent; border-radius: {gap}px;
    }}
    CheckBoxInput:focus {{ border-color: {c.accent}; }}
    CheckBoxInput::indicator {{
        width: {wide}px; height: {wide}px; background: {c.surface};
        border: 1px solid {c.outline}; border-radius: {small - 1}px;
    }}
    CheckBoxInput::indicator:checked {{ background: {c.accent}; border-color: {c.accent}; }}
    Sidebar {{ background: transparent; border: none; outline: none; font-weight: 600; }}
    Sidebar::item {{
        color: {c.text}; padding: {small}px; margin-bottom: 2px;
        border: 2px solid transparent; border-radius: {gap}px;
    }}
    Sidebar::item:hover {{ background: {c.tint(c.accent, 0.2)}; }}
    Sidebar::item:selected {{ color: {c.surface}; background: {c.accent}; }}
    Sidebar::item:focus {{ border-color: {c.text}; }}
    QProgressBar {{
        background: {c.border}; border: none; border-radius: {small // 2}px; max-height: {gap}px;
    }}
    QProgressBar::chunk {{ background: {c.accent}; border-radius: {small // 2}px; }}

    QTableView {{ background: transparent; border: 1px solid transparent; outline: none; }}
    QTableView:focus {{ border-color: {c.accent}; border-radius: {small}px; }}
    QTableView::item {{ padding: 0 {small}px; border: none; }}
    QTableView::item:selected {{ color: {c.text}; background: {c.tint(c.accent, 0.16)}; }}
    QHeaderView, QTableCornerButton::section {{ background: transparent; border: none; }}
    QTableView ChoiceInput {{ margin-right: {small}px; }}
    QHeaderView::section {{
        color: {c.muted}; background: transparent; font-weight: 600; padding: {small}px;
        border: none; border-bottom: 1px solid {c.border};
    }}

    QScrollArea, QScrollBar {{ background: transparent; }}
    QTableView::corner {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: {gap + 4}px; }}
    QScrollBar:horizontal {{ height: {gap + 4}px; }}
    QScrollBar::handle {{
        background: {c.outline}; border-radius: {gap // 2 - 1}px; margin: 2px;
        min-height: {2 * em}px; min-width: {gap}px;
    }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    QMenu {{ background: {c.surface}; border: 1px solid {c.outline}; padding: 2px; }}
    QMenu::item {{ padding: {small // 2}px {wide}px {small // 2}px {gap}px; }}
    QMenu::item:selected {{ color: {c.text}; background: {c.tint(c.accent, 0.2)}; }}
    QMenu::item:disabled {{ color: {c.outline}; }}
    QMenuBar {{ background: {c.background}; border: none; padding: 2px {small}px; }}
    QMenuBar::item {{ padding: {small // 2}px {gap}px; border-radius: {small}px; }}
    QMenuBar::item:selected {{ color: {c.text}; background: {c.tint(c.accent, 0.2)}; }}
    """
