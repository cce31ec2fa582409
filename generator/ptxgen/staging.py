"""Changes many files of a project as one. What a killed command left half done, the next one takes back.

The staging folder holds each file as it is to be and as it was, and while files are being moved, a manifest.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from ptxgen.findings import problem
from ptxgen.project import GENERATED, SCRATCH, Project
from ptxgen.writing import write_whole
from ptxrt.isa.places import Place

_STAGING = "staging"
_MANIFEST = "manifest.json"


def scratch(project: Project) -> Path:
    """A folder that git ignores, on the project's own file system."""
    folder = project.root / SCRATCH
    for path in (folder, *folder.glob("*")):
        if path.is_symlink():
            raise problem(
                Place(project.relative(path)), "unsafe-path", "a link stands among scratch files", "remove it"
            )
    folder.mkdir(exist_ok=True)
    if not (ignore := folder / ".gitignore").is_file() or not ignore.stat().st_size:
        ignore.write_text("*\n")
    return folder


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _own_path(project: Project, name: str) -> Path:
    path = project.root / name
    if os.path.realpath(path.parent) != str(path.parent) or not path.is_relative_to(project.root) or path.is_dir():
        raise problem(Place(name), "unsafe-path", "a link or a folder stands where this file belongs", "remove it")
    return path


def _stage(staging: Path, index: int, path: Path, data: bytes | None, *, sync: bool) -> None:
    if os.path.lexists(path):
        shutil.copy2(path, staging / f"old-{index}", follow_symlinks=False)
    if data is None:
        return
    with (staging / f"new-{index}").open("wb") as stream:
        stream.write(data)
        if sync:
            stream.flush()
            os.fsync(stream.fileno())
    path.parent.mkdir(parents=True, exist_ok=True)


def replace_all(project: Project, contents: Mapping[str, bytes | None]) -> None:
    """Gives these files these contents, in this order. None removes a file."""
    paths = [_own_path(project, name) for name in contents]
    staging = scratch(project) / _STAGING
    take_back(project)
    staging.mkdir()
    try:
        for index, (name, data) in enumerate(contents.items()):
            _stage(staging, index, paths[index], data, sync=not name.startswith(GENERATED))
        write_whole(staging / _MANIFEST, json.dumps({name: _digest(data) for name, data in contents.items()}).encode())
        for index, data in enumerate(contents.values()):
            if data is None:
                paths[index].unlink()
            else:
                (staging / f"new-{index}").replace(paths[index])
        (staging / _MANIFEST).unlink()
    finally:
        take_back(project)


def take_back(project: Project) -> bool:
    """Undoes an unfinished `replace_all`, and tells whether there was one. A file that was edited since stays."""
    if not (project.root / SCRATCH / _STAGING).exists():
        return False
    staging = scratch(project) / _STAGING
    unfinished = (staging / _MANIFEST).is_file()
    digests = json.loads((staging / _MANIFEST).read_bytes()) if unfinished else {}
    for index, name in reversed(list(enumerate(digests))):
        path, old = _own_path(project, name), staging / f"old-{index}"
        if _digest(path.read_bytes() if path.is_file() else None) != digests[name]:
            continue
        if os.path.lexists(old):
            old.replace(path)
        else:
            path.unlink(missing_ok=True)
    shutil.rmtree(staging)
    return unfinished
