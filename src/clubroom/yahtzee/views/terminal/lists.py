"""The lists of stored games, as tables, CSV or JSON."""

from collections.abc import Iterable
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
    """The compact list (Y5), or the full one (Y6)."""
    for warning in found.warnings:
        warn(warning)
    games = found.games
    if output_format == "json":
        players = ([_player(each, full) for each in game.players] for game in games)
        show_json(
            [_game(game) | {"players": each} for game, each in zip(games, players, strict=True)]
        )
    elif output_format == "csv":
        lines = list(_line_names(game.rules for game in games)) if full else []
        rows = [
            _game(game) | _player(each, full=False) | {line: each.sheet.get(line) for line in lines}
            for game in games
            for each in game.players
        ]
        show_rows([*_GAME_COLUMNS, *_PLAYER_COLUMNS, *lines], rows, output_format, if_empty)
    elif full and games:
        for game in games:
            say(f"{wording.heading(game)}\n")
            show_sheet(SheetTable.of_summary(game))
            say()
    else:
        rows = [_game(game) | {"players": wording.totals(game)} for game in games]
        show_rows([*_GAME_COLUMNS, "players"], rows, output_format, if_empty)


def show_high_scores(
    stored_games: StoredGames, rule_sets: Iterable[RuleSet], output_format: str
) -> None:
    rows = [
        {"rules": rules.name, **score._asdict(), "date": score.date.isoformat()}
        for rules in rule_sets
        for score in stored_games.high_scores(rules)
    ]
    show_rows(("rules", "name", "total", "date"), rows, output_format, wording.NO_HIGH_SCORES)


def show_averages(
    stored_games: StoredGames, rule_sets: Iterable[RuleSet], output_format: str
) -> None:
    rows = [
        {"rules": rules.name, **average._asdict(), "mean": round(average.mean, 1)}
        for rules in rule_sets
        for average in stored_games.averages(rules)
    ]
    show_rows(("rules", "name", "games", "mean", "best"), rows, output_format, wording.NO_AVERAGES)


def _game(game: GameSummary) -> dict[str, Any]:
    return {"id": game.number, "date": game.date.isoformat(), "rules": game.rules.name}


def _player(player: PlayerResult, full: bool) -> dict[str, Any]:
    values = (player.name, player.total, player.level, player.is_assisted)
    sheet = {"sheet": player.sheet} if full else {}
    return dict(zip(_PLAYER_COLUMNS, values, strict=True)) | sheet


def _line_names(rule_sets: Iterable[RuleSet]) -> Iterable[str]:
    names = (
        name
        for rules in dict.fromkeys(rule_sets)
        for name in (*(box.name for box in rules.boxes), UPPER_BONUS, rules.joker.bonus_name)
    )
    return dict.fromkeys(filter(None, names))
