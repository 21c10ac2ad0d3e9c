"""Where every start begins."""

import gc


def main() -> None:
    # Starting makes many objects and no garbage, so collecting after every 700 only slows it.
    gc.set_threshold(200_000)
    try:
        from clubroom import cli
    except KeyboardInterrupt:
        raise SystemExit("Stopped.") from None
    cli.main()


if __name__ == "__main__":
    main()
