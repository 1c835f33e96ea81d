"""A file that grows, is replaced in one step each time, and is not written whole each time."""

from __future__ import annotations

import contextlib
import os
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

SHORT = 64 * 1024  # bytes: up to here, writing it all costs no more than keeping a spare


@dataclass(frozen=True)
class _Version:
    """A file as we left it."""

    body: int  # how many of its bytes come before the ending
    stamp: tuple[int, ...]


class GrowingFile:
    """A body that is only added to, and an ending that changes.

    Each version is written as a draft, which then takes the file's name. Once the file is long,
    the version that it replaces becomes the next draft, and needs only what it lacks.
    """

    def __init__(self, path: Path, like: Path | None = None) -> None:
        """A new file takes its permissions from `like`."""
        self.path = path
        self.body = bytearray()
        self._like = like
        self._draft, self._held = self.beside("part"), self.beside("old")
        self._current: _Version | None = None
        self._spare: _Version | None = None

    def beside(self, suffix: str) -> Path:
        return self.path.with_name(f".{self.path.name}.{suffix}")

    def write(self, ending: bytes) -> None:
        """Raises OSError, and then the file is as it was."""
        try:
            with self._open_draft() as file:
                file.write(self.body[file.tell() :] + ending)
                file.truncate()
                file.flush()
                os.fsync(file.fileno())
            written = _Version(len(self.body), _stamp(self._draft))
            holding = len(self.body) > SHORT and self._hold()
            os.replace(self._draft, self.path)
        except OSError:
            self.tidy()
            raise
        self._current, self._spare = written, self._current if holding else None
        if holding:
            with contextlib.suppress(OSError):
                os.replace(self._held, self._draft)

    def tidy(self) -> None:
        self._spare = None
        for leftover in (self._draft, self._held):
            with contextlib.suppress(OSError):
                leftover.unlink()

    def _open_draft(self) -> BinaryIO:
        """At the first byte that it lacks, and readable by nobody who cannot read the file."""
        model = self._model()
        mode = 0o666 if model is None else stat.S_IMODE(model.st_mode)
        with contextlib.suppress(OSError):
            if self._spare is not None and self._spare.stamp == _stamp(self._draft):
                _take_permissions(self._draft, model)
                spare = self._draft.open("r+b")
                spare.seek(self._spare.body)
                return spare
        self.tidy()
        fresh = open(self._draft, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
        _take_permissions(self._draft, model)
        return fresh

    def _model(self) -> os.stat_result | None:
        for path in filter(None, (self.path, self._like)):
            with contextlib.suppress(OSError):
                return path.stat()
        return None

    def _hold(self) -> bool:
        """Give the file a second name, so that it outlives being replaced. Not every disk can."""
        try:
            os.link(self.path, self._held)
        except OSError:
            return False
        return True


def _stamp(path: Path) -> tuple[int, ...]:
    """It changes if someone else edits the file, replaces it, or links to it."""
    found = path.stat()
    return found.st_ino, found.st_nlink, found.st_size, found.st_mtime_ns


def _take_permissions(path: Path, model: os.stat_result | None) -> None:
    """As far as the system allows. The umask may have taken some away."""
    if model is not None:
        with contextlib.suppress(OSError):
            if hasattr(os, "chown"):
                os.chown(path, -1, model.st_gid)
        with contextlib.suppress(OSError):
            path.chmod(stat.S_IMODE(model.st_mode))
