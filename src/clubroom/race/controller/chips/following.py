"""Keeping up with the files that chip readers' software is still writing."""

from collections.abc import Callable, Sequence
from threading import RLock
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.chips.ports import FollowedFile, ReaderFiles
from clubroom.race.controller.chips.storing import store_damaged_lines, store_reads
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.timing.ports import StoredValue
from clubroom.race.model.checkpoints.checkpoint import checkpoint_key
from clubroom.race.model.chips.inputs import ReaderInput, point_named
from clubroom.race.model.chips.read_parser import DamagedLine, ReadParser
from clubroom.race.model.chips.reads import RawRead


class FollowStatus(NamedTuple):
    """How the following of one file stands. `reads` counts those stored since it last began.

    `trouble` says why the file, or the database, has given or taken no more. It `is_waiting` if
    that is only for want of the file or its first line. `last_read` is a reader time.
    """

    followed: FollowedFile
    reads: int = 0
    damaged_lines: int = 0
    notices: tuple[str, ...] = ()
    trouble: str | None = None
    is_waiting: bool = False
    last_read: int | None = None

    @property
    def warning(self) -> str | None:
        """Any trouble, in words that name the file."""
        if not self.trouble or self.followed.file in self.trouble:
            return self.trouble
        return f"{self.followed.file}: {self.trouble}"


class FileFeed:
    """One followed file, whose new reads it stores in the race at each poll (R2, R10).

    It keeps all that it has read, so nothing is lost while the database is out of reach, and the
    reads go in again if a restore takes them away.
    """

    def __init__(
        self, store: RaceStore, files: ReaderFiles, followed: FollowedFile, is_resuming: bool
    ) -> None:
        self.followed = followed
        self._store = store
        self._file = files.follower_of(followed.file)
        self._file_name = files.name_of(followed.file)
        self._is_resuming = is_resuming
        self._parser: ReadParser | None = None
        self._reads: set[RawRead] = set()
        self._unstored: set[RawRead] = set()
        self._latest_read: RawRead | None = None
        self._last_time: int | None = None
        self._damaged: list[DamagedLine] = []
        self._damaged_stored = 0
        self._notices: list[str] = []
        # The input that it feeds, and the last read that it stored there. An earlier read would
        # not show an undo or a restore, since an import of the file may have had that one too.
        self._stored_last: tuple[ReaderInput, RawRead] | None = None

    @property
    def input(self) -> ReaderInput | None:
        """The input that its reads go to, once any have."""
        return self._stored_last[0] if self._stored_last else None

    def poll(self) -> FollowStatus:
        """Store whatever is new. After any trouble, the next poll tries again."""
        try:
            self._catch_up()
        except ClubroomError as error:
            trouble: str | None = str(error)
            is_waiting = False
        else:
            trouble = self._why_there_are_no_reads()
            is_waiting = self._parser is None or not self._file.is_there
        stored = len(self._reads) - len(self._unstored)
        return FollowStatus(
            self.followed,
            stored,
            len(self._damaged),
            tuple(self._notices),
            trouble,
            is_waiting,
            self._last_time,
        )

    def _catch_up(self) -> None:
        with self._store.reading() as work:
            race = work.settings.race()
            is_lost = bool(self._reads) and not self._is_input_intact(work)
        for lines, begins_file in self._file.poll():
            if begins_file or self._parser is None:
                self._parser = ReadParser(race.date)
            parsed = self._parser.parse(lines)
            for read in parsed.reads:
                if read not in self._reads:
                    self._reads.add(read)
                    self._unstored.add(read)
                    self._latest_read = read
            if parsed.reads:
                _, self._last_time = parsed.reads[-1]
            self._damaged += parsed.damaged
            self._notices += [each for each in parsed.notices if each not in self._notices]
        has_news = self._unstored or len(self._damaged) > self._damaged_stored
        if self._latest_read and (has_news or is_lost):
            with self._store.changing() as work:
                reader_input = self._store_news(work)
            self._stored_last = reader_input, self._latest_read
            self._unstored = set()
            self._damaged_stored = len(self._damaged)
            self._is_resuming = True

    def _store_news(self, work: UnitOfWork) -> ReaderInput:
        if self.input and self._is_input_intact(work):
            work.chips.add_reads(self.input, self._unstored)
            if new_lines := self._damaged[self._damaged_stored :]:
                store_damaged_lines(work, self.input, new_lines, keeps_earlier=True)
            return self.input
        point = point_named(self.followed.point, work.settings.race())
        wanted = ReaderInput(point, self._file_name, self.followed.offset)
        # As an import, so that an undo can't pass over these reads to an earlier one.
        with work.import_history.recording("reads", self._file_name):
            return store_reads(
                work, wanted, self._reads, self._damaged, is_resuming=self._is_resuming
            ).input

    def _is_input_intact(self, work: UnitOfWork) -> bool:
        return self._stored_last is not None and work.chips.has_read(*self._stored_last)

    def _why_there_are_no_reads(self) -> str | None:
        if self._parser is None:
            return "The file is not there yet, or has no whole line."
        if not self._file.is_there:
            return "The file is no longer there. Its reads are kept."
        refusal = self._parser.refusal
        return str(refusal) if refusal else None


class ReadFollowing:
    """The use cases that follow readers' files on this computer, through restarts (R2, R10).

    Nothing is read until `poll` is called. Any thread may use it.
    """

    def __init__(
        self,
        store: RaceStore,
        files: ReaderFiles,
        note: Callable[[], StoredValue[Sequence[FollowedFile]]],
    ) -> None:
        """`note` opens this computer's note of what it follows."""
        self._store = store
        self._files = files
        self._note = note
        self._lock = RLock()
        self._feeds: dict[tuple[str, str], FileFeed] = {}
        self._statuses: Sequence[FollowStatus] = ()

    @property
    def statuses(self) -> Sequence[FollowStatus]:
        """How each file stood at the latest `poll`. Reading this never waits."""
        return self._statuses

    def followed(self) -> Sequence[FollowedFile]:
        return self._note().read() or ()

    def follow(self, file: str, point: str, offset: int | None = 0) -> FollowedFile:
        """Follow a file from its first line. It need not exist yet.

        An `offset` of None keeps any that its reads have already.
        """
        with self._store.reading() as work:
            point = point_named(point, work.settings.race())
        followed = FollowedFile(self._files.full_path_of(file), point, offset or 0)
        with self._lock:
            self._change(lambda files: [*_without(followed, files), followed])
            feed = FileFeed(self._store, self._files, followed, is_resuming=offset is None)
            self._feeds[_feed_key(followed)] = feed
        return followed

    def stop(self, file: str, point: str | None = None) -> None:
        """Stop following a file, at one point or at all. Its reads stay."""
        path = self._files.full_path_of(file)
        stopped = [each for each in self.followed() if each.file == path]
        if point:
            key = checkpoint_key(point)
            stopped = [each for each in stopped if checkpoint_key(each.point) == key]
        if not stopped:
            raise ClubroomError(f"This computer is not following {file}.", "Check its name.")
        self._change(lambda files: [each for each in files if each not in stopped])

    def stop_feeding(self, reader_input: ReaderInput) -> None:
        """Stop following whichever file an input's reads come from."""
        if stopped := self._sources_of(reader_input):
            self._change(lambda files: [each for each in files if each not in stopped])

    def note_offset(self, reader_input: ReaderInput) -> None:
        """Remember an input's new offset, for any later file of its reader."""
        if sources := self._sources_of(reader_input):
            offset = reader_input.offset
            self._change(
                lambda files: [
                    each._replace(offset=offset) if each in sources else each for each in files
                ]
            )

    def poll(self) -> Sequence[FollowStatus]:
        """Store the new reads of every followed file, and say how each stands."""
        with self._lock:
            feeds = {}
            for followed in self.followed():
                feed = self._feeds.get(_feed_key(followed))
                feed = feed or FileFeed(self._store, self._files, followed, is_resuming=True)
                feed.followed = followed
                feeds[_feed_key(followed)] = feed
            self._feeds = feeds
            self._statuses = [feed.poll() for feed in feeds.values()]
            return self._statuses

    def _sources_of(self, reader_input: ReaderInput) -> list[FollowedFile]:
        """List the files that feed an input. Until one has been polled, its name must tell."""
        sources = []
        for each in self.followed():
            feed = self._feeds.get(_feed_key(each))
            if feed and feed.input:
                is_source = feed.input.is_same(reader_input)
            else:
                has_its_name = self._files.name_of(each.file) == reader_input.file_name
                is_source = has_its_name and checkpoint_key(each.point) == reader_input.key
            if is_source:
                sources.append(each)
        return sources

    def _change(self, change: Callable[[Sequence[FollowedFile]], Sequence[FollowedFile]]) -> None:
        with self._lock:  # So that no poll is under way with what was followed before.
            self._note().update(lambda files: change(files or ()))
            keys = set(map(_feed_key, self.followed()))
            self._feeds = {key: feed for key, feed in self._feeds.items() if key in keys}


def _feed_key(followed: FollowedFile) -> tuple[str, str]:
    return followed.file, checkpoint_key(followed.point)


def _without(unwanted: FollowedFile, files: Sequence[FollowedFile]) -> list[FollowedFile]:
    return [each for each in files if _feed_key(each) != _feed_key(unwanted)]
