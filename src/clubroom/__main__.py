"""The entry point of the `clubroom` command."""

from clubroom.common.speed_tricks import collect_garbage_seldom


def main() -> None:
    collect_garbage_seldom()
    try:
        from clubroom import cli
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
    cli.main()


if __name__ == "__main__":
    main()
