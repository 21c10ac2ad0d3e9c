"""Where every start begins."""

import gc


def main() -> None:
    # Starting makes many objects and no garbage, so collecting after every 700 only slows it.
    gc.set_threshold(200_000)
    from clubroom import cli

    cli.main()


if __name__ == "__main__":
    main()
