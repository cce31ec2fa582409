"""Replaces a file of the user's whole, or not at all."""

import errno
import os
import shutil
import tempfile
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """It keeps the file's permissions, and writes through a link. Raises OSError."""
    target = path.resolve()
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".catalog-") as folder:
        aside = Path(folder, "new")
        with aside.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, aside)
        aside.replace(target)
