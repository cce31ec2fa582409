"""The Python API: all of ptxlib, and the names of ptxrt and ptxgen that a release documents or imports."""

import ast
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import griffe

SOURCES = ("generator", "runtime", "generated/python")

_USERS = ("examples", "probes/oracles", "generated/python", "generator/ptxgen/starter")
_DOTTED = re.compile(r"(?<![\w/])ptx(?:rt|gen)(?:\.\w+)+")
_IMPORT = re.compile(r"^ *(from ptx(?:rt|gen)\b[\w.]* import (?:\([^)]*\)|.*))", re.MULTILINE)


def _used(text: str) -> Iterator[str]:
    """The names that Python or prose mentions or imports, and the attributes that it takes of what it imports."""
    yield from _DOTTED.findall(text)
    for line in _IMPORT.findall(text):
        [statement] = ast.parse(line).body
        assert isinstance(statement, ast.ImportFrom)
        for alias in statement.names:
            yield (name := f"{statement.module}.{alias.name}")
            yield from (f"{name}.{each}" for each in re.findall(rf"\b{alias.asname or alias.name}\.(\w+)", text))


def _loader(tree: Path, extra: Path) -> griffe.GriffeLoader:
    loader = griffe.GriffeLoader(search_paths=[extra, *(tree / each for each in SOURCES)], allow_inspection=False)
    for package in ("ptxrt", "ptxgen", "ptxlib"):
        loader.load(package, try_relative_path=False)
    return loader


def _find(loader: griffe.GriffeLoader, name: str) -> griffe.Object | None:
    try:
        found: griffe.Object | griffe.Alias = loader.modules_collection[name]
        return found.final_target if isinstance(found, griffe.Alias) else found
    except (KeyError, griffe.AliasResolutionError):
        return None


def _counts(change: griffe.Breakage) -> bool:
    """A value is no promise, and griffe can't see into a function that is assigned. Only the library makes a Form."""
    is_assigned = change.kind is griffe.BreakageKind.OBJECT_CHANGED_KIND and change.new_value is griffe.Kind.ATTRIBUTE
    is_value = change.kind is griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
    return not (is_value or is_assigned or change.obj.path.endswith(".Form.__init__"))


def breaks(released: Path, now: Path) -> Iterator[str]:
    files = [*released.glob("*.md"), *released.glob("docs/*.md")]
    files += [path for folder in _USERS for path in (released / folder).rglob("*.py")]
    used = sorted({name for path in files for name in _used(path.read_text(encoding="utf-8"))})
    with tempfile.TemporaryDirectory() as folder:
        (gathered := Path(folder, "offered.py")).touch()
        old, new = _loader(released, Path(folder)), _loader(now, Path(folder))
        offered = {name: found for name in used if (found := _find(old, name))}
        yield from (f"{name} is gone" for name in offered if not _find(new, name))
        # griffe compares modules, so the classes and functions are gathered into one.
        kept = [name for name, found in offered.items() if not found.is_module and _find(new, name)]
        lines = ["from {} import {} as {}".format(*name.rsplit(".", 1), name.replace(".", "_")) for name in kept]
        lines.append(f"__all__ = {[name.replace('.', '_') for name in kept]}")
        gathered.write_text("\n".join(lines))
        for loader in (old, new):
            loader.load("offered", try_relative_path=False)
    for module in ("ptxlib", "offered"):
        for change in griffe.find_breaking_changes(old.modules_collection[module], new.modules_collection[module]):
            if _counts(change):
                yield f"{change.obj.path}: {change.kind.value} {getattr(change.old_value, 'name', '')}".strip()
