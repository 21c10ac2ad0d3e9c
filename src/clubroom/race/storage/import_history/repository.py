"""The history of a race's imports, in the database."""

from collections.abc import Iterator
from contextlib import contextmanager


class SqlImportHistory:
    """The repository of past imports (R1, R10). It fulfils `ImportHistory`."""

    @contextmanager
    def recording(self, kind: str, file_name: str) -> Iterator[None]:
        yield
