"""The lists of stored games, as tables, CSV or JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import show_json, show_rows
from clubroom.yahtzee.controller.ports import GameList, GameSummary, PlayerResult
from clubroom.yahtzee.controller.stored_games import StoredGames
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.model.sheet import UPPER_BONUS
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.sheet_table import SheetTable
from clubroom.yahtzee.views.terminal.sheets import show_sheet

_GAME_COLUMNS = ("id", "date", "rules")
_PLAYER_COLUMNS = ("name", "total", "level", "assisted")


def show_games(found: GameList, output_format: str, if_empty: str, full: bool = False) -> None:
    """Show games as the compact list (Y5), or with `full` as whole score sheets (Y6)."""
    for warning in found.warnings:
        warn(warning)
    games = found.games
    if output_format == "json":
        show_json([_game_with_players(game, full) for game in games])
    elif output_format == "csv":
        _show_csv(games, full)
    elif full and games:
        for game in games:
            say(f"{wording.heading(game)}\n")
            show_sheet(SheetTable.of_summary(game))
            say()
    elif games or not found.warnings:  # Games that can't be read are not "no games".
        rows = [_game_fields(game) | {"players": wording.totals(game)} for game in games]
        show_rows([*_GAME_COLUMNS, "players"], rows, output_format, if_empty)


def show_high_scores(
    stored_games: StoredGames, rule_sets: Iterable[RuleSet], output_format: str
) -> None:
    """Show the high scores of each of these rule sets, in one list."""
    rows = [
        {"rules": rules.name, **score._asdict(), "date": score.date.isoformat()}
        for rules in rule_sets
        for score in stored_games.high_scores(rules)
    ]
    show_rows(("rules", "name", "total", "date"), rows, output_format, wording.NO_HIGH_SCORES)


def show_averages(
    stored_games: StoredGames, rule_sets: Iterable[RuleSet], output_format: str
) -> None:
    """Show the players' averages in each of these rule sets, in one list."""
    rows = [
        {"rules": rules.name, **average._asdict(), "mean": round(average.mean, 1)}
        for rules in rule_sets
        for average in stored_games.averages(rules)
    ]
    show_rows(("rules", "name", "games", "mean", "best"), rows, output_format, wording.NO_AVERAGES)


def _show_csv(games: Sequence[GameSummary], full: bool) -> None:
    """Write a row for each player of each game, and if `full` a column for each line of a sheet."""
    line_names = _line_names(games) if full else []
    rows = []
    for game in games:
        for player in game.players:
            points = {name: player.sheet.get(name) for name in line_names}
            rows.append(_game_fields(game) | _player_fields(player) | points)
    show_rows([*_GAME_COLUMNS, *_PLAYER_COLUMNS, *line_names], rows, "csv", "")


def _game_with_players(game: GameSummary, full: bool) -> dict[str, Any]:
    players = []
    for player in game.players:
        fields = _player_fields(player)
        if full:
            fields["sheet"] = player.sheet
        players.append(fields)
    return _game_fields(game) | {"players": players}


def _game_fields(game: GameSummary) -> dict[str, Any]:
    return {"id": game.number, "date": game.date.isoformat(), "rules": game.rules.name}


def _player_fields(player: PlayerResult) -> dict[str, Any]:
    return {
        "name": player.name,
        "total": player.total,
        "level": player.level,
        "assisted": player.is_assisted,
    }


def _line_names(games: Iterable[GameSummary]) -> list[str]:
    """Name, once each, the boxes and bonuses of all the rule sets that these games have."""
    names: list[str] = []
    for rules in dict.fromkeys(game.rules for game in games):
        names += [box.name for box in rules.boxes]
        names.append(UPPER_BONUS)
        if rules.joker.bonus_name:
            names.append(rules.joker.bonus_name)
    return list(dict.fromkeys(names))
