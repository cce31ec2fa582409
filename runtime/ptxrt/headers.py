"""Reads generated headers back: the stubs in them, and one self-contained text of chosen stubs.

A family header is a run of blocks with a blank line between them, and none inside.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from ptxrt.library import Form, Library
from ptxrt.records import digest

_STUB = re.compile(r"^\w+_HAS\((\w+), (\w+)\)$", re.MULTILINE)
_NOT_CODE = re.compile(r"\n(?: *//|\[\[deprecated| *[A-Z0-9_]+_(?:HAS|REQUIRE)\().*")
_GUARD = re.compile(r"^#ifndef (\w+)$", re.MULTILINE)
_INCLUDE = re.compile(r"^#include <(.+)>\n", re.MULTILINE)


def code_hash(stub: str) -> str:
    """What `emitted` and `executed` evidence is tied to: the stub less its comments, gate and status."""
    return digest(_NOT_CODE.sub("", f"\n{stub}")[1:])


def stubs(header: str) -> dict[str, str]:
    """The text of each stub in a family header, by name."""
    return {match[1]: block for block in header.split("\n\n") if (match := _STUB.search(block))}


def _inlined(include_dir: Path, header: str, seen: set[str]) -> str:
    if header in seen:
        return ""
    seen.add(header)
    text = (include_dir / header).read_text(encoding="utf-8").partition("\n")[2]
    return _INCLUDE.sub(lambda match: _inlined(include_dir, match[1], seen), text)


def source(library: Library, forms: Iterable[Form]) -> str:
    """C++ that defines these stubs and includes nothing.

    Several such texts may share a translation unit, and may follow the library's own headers there.
    """
    by_header: dict[str, list[str]] = {}
    for form in forms:
        by_header.setdefault(form.header, []).append(form.name)
    gates: dict[str, str] = {}
    chosen = []
    for header, names in by_header.items():
        text = (library.include_dir / header).read_text(encoding="utf-8")
        blocks, available = text.split("\n\n"), stubs(text)
        family = _GUARD.findall(text)[0]
        for name in names:
            match = _STUB.search(available[name])
            assert match
            gates[match[2]] = next(block for block in blocks if f"_NEEDS_{match[2]}\n" in block)
            guard = f"{library.name.upper()}_EXPORTED_{name}"
            chosen.append(f"#if !defined({guard}) && !defined({family})\n#define {guard}\n{available[name]}\n#endif")
    core = _inlined(library.include_dir, f"{library.name}/core.cuh", set()).rstrip("\n")
    opening, closing = f"namespace {library.name} {{", f"}}  // namespace {library.name}\n"
    banner = f"// Chosen stubs of {library.name}, from ptx-catalog. Export them again rather than edit them."
    return "\n\n".join([banner, core, opening, *gates.values(), *chosen, closing])
