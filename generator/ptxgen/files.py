"""Makes the tree match what was rendered, or says how it differs. One comparison serves both."""

import difflib
import fcntl
import os
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from ptxgen.findings import Finding, problem
from ptxgen.project import CONFIG, EVIDENCE, GENERATED, LEDGER, SCRATCH, Project
from ptxrt.isa.places import Place

DIFF_LINES = 40

_OWNED_RECORDS = (LEDGER, f"{EVIDENCE}/families")


def banner(path: str) -> str:
    """In the first line of each generated file. It holds the file's own path, so that a copy is never an orphan."""
    return f"Written by `catalog gen` as {path.removeprefix(f'{GENERATED}/')}. Do not edit."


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


@contextmanager
def locked(project: Project, *, shared: bool = False) -> Iterator[None]:
    """One writer at a time. The lock goes with the process, however that ends."""
    mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    with (project.root / CONFIG).open("rb") as handle:
        try:
            fcntl.flock(handle, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another `catalog` command in this project.", file=sys.stderr, flush=True)
            fcntl.flock(handle, mode)
        yield


@dataclass(frozen=True)
class Change:
    """`old` is None for a new file, and `new` for an orphan."""

    path: str
    old: bytes | None
    new: bytes | None

    def finding(self) -> Finding:
        fix = "run `catalog gen`"
        if self.old is None or self.new is None:
            message = "this file is missing" if self.old is None else "this file is no longer generated"
            return Finding(Place(self.path), "drift", message, fix)
        old, new = (data.decode(errors="replace").split("\n") for data in (self.old, self.new))
        same = next((i for i, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]), 0)
        window = slice(0, same + 10 * DIFF_LINES)
        diff = difflib.unified_diff(old[window], new[window], self.path, "expected", lineterm="", n=1)
        detail = "\n".join(line[:400] for line in islice(diff, DIFF_LINES))
        return Finding(Place(self.path, same + 1), "drift", "this file differs from the catalog", fix, detail=detail)


def _orphans(project: Project, wanted: Collection[str]) -> Iterator[str]:
    for folder, _, names in os.walk(project.root / GENERATED):
        for path in (Path(folder, name) for name in names):
            if (name := project.relative(path)) not in wanted and path.is_file() and not path.is_symlink():
                with path.open("rb") as stream:
                    if banner(name).encode(errors="replace") in stream.read(600):
                        yield name
                        # The one generated file without a banner goes with its package.
                        if path.name == "__init__.py" and (marker := path.with_name("py.typed")).is_file():
                            yield project.relative(marker)
    for folder in _OWNED_RECORDS:
        yield from (
            name for p in (project.root / folder).glob("*.jsonl") if (name := project.relative(p)) not in wanted
        )


def changes(
    project: Project, wanted: Mapping[str, str], kept: Collection[str] = (), *, orphans: bool = True
) -> list[Change]:
    """`kept` names more files that are no orphans. Line ends don't count, since git may have converted them."""
    found = []
    for name, text in wanted.items():
        path, new = project.root / name, text.encode()
        old = path.read_bytes() if path.is_file() else None
        if old != new and (old is None or (old := old.replace(b"\r\n", b"\n")) != new):
            found.append(Change(name, old, new))
    if orphans:
        found += [Change(name, b"", None) for name in sorted(_orphans(project, {*wanted, *kept}))]
    return found


def _move_in(project: Project, staging: Path, planned: list[Change]) -> None:
    """The new files are in `staging`, by their index. If one can't be moved in, the old ones are all put back."""
    with ExitStack() as undo:
        for index, change in enumerate(planned):
            path, old = project.root / change.path, staging / f"old-{index}"
            if existed := os.path.lexists(path):
                shutil.copy2(path, old, follow_symlinks=False)
            if change.new is None:
                path.unlink()
            else:
                (staging / str(index)).replace(path)
            undo.callback(partial(old.replace, path) if existed else path.unlink)
        undo.pop_all()


def apply(project: Project, planned: list[Change]) -> None:
    """Writes everything aside first, so that a full disk changes nothing, then moves each file in whole."""
    for change in planned:
        path = project.root / change.path
        if os.path.realpath(path.parent) != str(path.parent) or path.is_dir():
            message = "a link or a folder stands where this file belongs"
            raise problem(Place(change.path), "unsafe-path", message, "remove it")
    if not planned:
        return
    staging = scratch(project) / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        written = [change for change in planned if change.new is not None]
        for index, change in enumerate(written):
            with (staging / str(index)).open("wb") as stream:
                stream.write(change.new or b"")
                if not change.path.startswith(GENERATED):
                    stream.flush()
                    os.fsync(stream.fileno())
            (project.root / change.path).parent.mkdir(parents=True, exist_ok=True)
        _move_in(project, staging, [*written, *(change for change in planned if change.new is None)])
    finally:
        shutil.rmtree(staging, ignore_errors=True)
