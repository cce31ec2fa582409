"""The source files under some paths, less those that git would ignore."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pathspec import GitIgnoreSpec

from ptxgen.findings import Finding
from ptxrt.isa.places import Place

PYTHON = ".py"
SUFFIXES = {PYTHON, *".cu .cuh .c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .h++ .inl .impl .inc .ipp .tpp .tcc".split()}  # noqa: SIM905

Ignores = tuple[tuple[str, GitIgnoreSpec], ...]
"""Each list of patterns with the folder that it is relative to, outermost first."""


def _is_pattern(line: str) -> bool:
    """git passes over a line that it can't read."""
    try:
        GitIgnoreSpec.from_lines([line])
    except (ValueError, re.error):
        return False
    return True


def _with_file(ignores: Ignores, folder: Path, name: str = ".gitignore") -> Ignores:
    if not os.path.isfile(folder / name):
        return ignores
    lines = (folder / name).read_text(encoding="utf-8-sig", errors="surrogateescape").splitlines()
    return (*ignores, (os.path.join(folder, ""), GitIgnoreSpec.from_lines(filter(_is_pattern, lines))))


def _inherited(folder: Path) -> Ignores:
    """From the folders above, as far as the root of the repository."""
    chain = [folder, *folder.parents]
    root = next((each for each in chain if os.path.exists(each / ".git")), None)
    if root is None:
        return ()
    ignores = _with_file((), root, ".git/info/exclude")
    for above in reversed(chain[1 : chain.index(root) + 1]):
        ignores = _with_file(ignores, above)
    return ignores


def _is_ignored(path: str, ignores: Ignores) -> bool:
    verdicts = (patterns.check_file(path.removeprefix(folder)).include for folder, patterns in reversed(ignores))
    return next((each for each in verdicts if each is not None), False)


def _walk(named: Path, findings: list[Finding]) -> Iterator[Path]:
    top = named.resolve()
    inherited = _inherited(top)
    if _is_ignored(f"{top}/", inherited):  # Whoever names an ignored folder wants what is in it.
        inherited = ()
    pending = [(top, inherited)]
    while pending:
        folder, ignores = pending.pop()
        try:
            ignores = _with_file(ignores, folder)
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError as error:
            place = Place(str(named / folder.relative_to(top)))
            findings.append(Finding(place, "unreadable", f"this folder can't be read: {error.strerror}"))
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git" and not _is_ignored(f"{entry.path}/", ignores):
                    pending.append((Path(entry.path), ignores))
            elif os.path.splitext(entry.name)[1].lower() in SUFFIXES and not _is_ignored(entry.path, ignores):
                yield named / Path(entry.path).relative_to(top)


def source_files(paths: Sequence[Path], findings: list[Finding]) -> list[Path]:
    """Each once, and no link that was not named. A file that is named is taken whatever it is called."""
    files: dict[str, Path] = {}
    for named in paths:
        found = [each for each in _walk(named, findings) if not each.is_symlink()] if named.is_dir() else [named]
        for path in found:
            files.setdefault(os.path.realpath(path), path)
    return sorted(files.values())
