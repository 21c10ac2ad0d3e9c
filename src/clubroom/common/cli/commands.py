"""What the applications' commands share."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.domain.catalogue import Application
from clubroom.common.domain.text import counted
from clubroom.common.qt.display import has_display, require_qt

if TYPE_CHECKING:
    from clubroom.common.parsing.forms import FormField
    from clubroom.common.qt.paper.printing import Document

Function = TypeVar("Function", bound=Callable[..., Any])


class LazyGroup(click.Group):
    """Loads a command's module only when it is asked for. `modules` lists each one's commands."""

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._homes = {name: module for module, names in modules.items() for name in names.split()}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._homes)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._homes:
            return None
        members = vars(importlib.import_module(self._homes[cmd_name])).values()
        return next(c for c in members if isinstance(c, click.Command) and c.name == cmd_name)


def list_commands(context: click.Context, name: str, group: click.Group) -> None:
    """Those that need neither a display nor a terminal."""
    for each in group.list_commands(context):
        if each != "play" and (command := group.get_command(context, each)):
            say(f"  {f'clubroom {name} {each}':32}{command.get_short_help_str(66)}")


def open_or_list(
    context: click.Context,
    application: Application,
    group: click.Group,
    open_window: Callable[[], None],
) -> None:
    if has_display():
        require_qt()
        open_window()
    else:
        say("There is no display here, so the window can't open. These commands work:")
        list_commands(context, application.name, group)


def options_for(
    fields: Sequence["FormField"], flags: Sequence[str] = (), is_new: bool = False, **names: str
) -> Callable[[Function], Function]:
    """An option for each field of a form. `names` gives any that differ from the field's own."""

    def decorate(function: Function) -> Function:
        for field in reversed(fields):
            option = names.get(field.name, field.name.replace("_", "-"))
            settings: dict[str, Any] = {"help": f"{field.label}."}
            if field.name in flags:
                option += "" if is_new else f"/--no-{option}"
                settings |= {"is_flag": True, "default": None}
            elif is_new and field.is_required:
                settings["required"] = True
            function = click.option(f"--{option}", field.name, **settings)(function)
        return function

    return decorate


def form_data_from(options: Mapping[str, object]) -> dict[str, str]:
    """The options that were given, as a form would hold them."""
    return {
        name: {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)
        for name, value in options.items()
        if value is not None
    }


def output_option(kinds: str, required: bool = False) -> Callable[[Function], Function]:
    path = click.Path(path_type=Path)
    return click.option("--output", type=path, required=required, help=f"Save it as {kinds}.")


def start_printing() -> None:
    """Call before importing anything that is printed."""
    require_qt()
    from clubroom.common.qt.paper.printing import start_without_screen

    start_without_screen()


def save_document(document: "Document", path: Path) -> None:
    from clubroom.common.qt.paper.printing import font_warnings, save_pdf

    pages = save_pdf(document, path)
    for warning in font_warnings(document):
        warn(warning)
    warn(f"Saved {counted(pages, 'page')} to {path}.")
