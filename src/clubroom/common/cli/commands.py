"""The groups and options that the applications' commands share."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from clubroom.common.cli.console import say
from clubroom.common.domain.catalogue import Application
from clubroom.common.qt.display import has_display, require_qt

if TYPE_CHECKING:
    from clubroom.common.parsing.forms import FormField

Function = TypeVar("Function", bound=Callable[..., Any])

# In a list of commands, in characters.
_COMMAND_WIDTH = 32
SUMMARY_WIDTH = 66


class LazyGroup(click.Group):
    """A group of commands that imports a command's module only when that command is asked for.

    `modules` maps each module's name to the names of its commands, separated by spaces.
    """

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._module_by_command: dict[str, str] = {}
        for module_name, command_names in modules.items():
            for command_name in command_names.split():
                self._module_by_command[command_name] = module_name

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._module_by_command)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._module_by_command:
            return None
        module = importlib.import_module(self._module_by_command[cmd_name])
        for member in vars(module).values():
            if isinstance(member, click.Command) and member.name == cmd_name:
                return member
        raise LookupError(f"{module.__name__} has no command {cmd_name}.")


def list_commands(context: click.Context, name: str, group: click.Group) -> None:
    """Print the commands of the application `name` that need neither a display nor a terminal."""
    for command_name in group.list_commands(context):
        if command_name == "play":
            continue
        command = group.get_command(context, command_name)
        assert command
        usage = f"clubroom {name} {command_name}"
        say(f"  {usage:{_COMMAND_WIDTH}}{command.get_short_help_str(SUMMARY_WIDTH)}")


def open_or_list(
    context: click.Context,
    application: Application,
    group: click.Group,
    open_window: Callable[[], None],
) -> None:
    """Open an application's window, or list its commands if there is no display."""
    if has_display():
        require_qt()
        open_window()
    else:
        say("There is no display here, so the window can't open. These commands work:")
        list_commands(context, application.name, group)


def options_for(
    fields: Sequence["FormField"], flags: Sequence[str] = (), is_new: bool = False, **names: str
) -> Callable[[Function], Function]:
    """Make a decorator that gives a command an option for each field of a form.

    `flags` names the fields that are yes or no, and `names` gives any option's name that differs
    from its field's. A command that adds something (`is_new`) insists on the required fields. One
    that edits insists on none, and has a `--no-` form of each flag.
    """

    def option_for(field: "FormField") -> Callable[[Function], Function]:
        name = names.get(field.name, field.name.replace("_", "-"))
        help_text = f"{field.label}."
        if field.name in flags:
            spelling = f"--{name}" if is_new else f"--{name}/--no-{name}"
            return click.option(spelling, field.name, is_flag=True, default=None, help=help_text)
        is_required = is_new and field.is_required
        return click.option(f"--{name}", field.name, required=is_required, help=help_text)

    def decorate(function: Function) -> Function:
        for field in reversed(fields):  # The option that is added last is listed first.
            function = option_for(field)(function)
        return function

    return decorate


def form_data_from(options: Mapping[str, object]) -> dict[str, str]:
    """Turn the options that were given into the text that a form would hold."""
    form_data = {}
    for name, value in options.items():
        if isinstance(value, bool):
            form_data[name] = "yes" if value else "no"
        elif value is not None:
            form_data[name] = str(value)
    return form_data


def output_option(kinds: str, required: bool = False) -> Callable[[Function], Function]:
    """Make the `--output` option, whose help says which `kinds` of file can be saved."""
    path = click.Path(path_type=Path)
    return click.option("--output", type=path, required=required, help=f"Save it as {kinds}.")
