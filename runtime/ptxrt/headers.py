"""One self-contained C++ text of chosen stubs."""

import re
from collections.abc import Iterable
from pathlib import Path

from ptxrt.emit.stub import gate_of, has_list, includes, stub
from ptxrt.isa.form import Form
from ptxrt.library import Library

_INCLUDE = re.compile(r"^#include <(.+)>\n", re.MULTILINE)
# In a package that 0.1.0 generated, a gate and each target are plain bools.
_FOR_AN_OLDER_CORE = """
#ifndef {NS}_GATE
#define {NS}_GATE(name, ...) namespace detail {{ inline constexpr bool name = __VA_ARGS__; }}
#define {NS}_BEGIN_HAS
#define {NS}_END_HAS
namespace {ns}::detail {{
inline constexpr bool older_unasked = false;
template <int Version, int Targets> inline constexpr int from_ptx = ptx >= Version ? Targets : 0;
}}
#endif"""


def _inlined(include_dir: Path, header: str, seen: set[str]) -> str:
    """A header of the core without its banner, and with the text of each header that it includes."""
    if header in seen:
        return ""
    seen.add(header)
    text = (include_dir / header).read_text(encoding="utf-8").partition("\n")[2]
    return _INCLUDE.sub(lambda match: _inlined(include_dir, match[1], seen), text)


def _defined_once(form: Form) -> str:
    """The stub, unless an earlier export or its family's header has defined it."""
    macro = form.library.upper()
    exported = f"{macro}_EXPORTED_{form.name}"
    absent = f"!defined({exported})"
    if form.header:
        absent += f" && !defined({macro}_FAMILY_{form.family.upper()}_CUH)"
    return f"#if {absent}\n#define {exported}\n{stub(form)}\n{has_list([form])}\n#endif"


def source(library: Library, forms: Iterable[Form]) -> str:
    """C++ that defines these stubs and includes nothing.

    Several such texts may share a translation unit, and may follow the library's own headers there.
    """
    by_family: dict[str, list[Form]] = {}
    for form in forms:
        by_family.setdefault(form.family, []).append(form)
    ordered = [form for family in by_family.values() for form in family]
    gates = [each.definition(library.name) for each in dict.fromkeys(map(gate_of, ordered))]
    seen: set[str] = set()
    core = "".join(_inlined(library.include_dir, f"{library.name}/{each}", seen) for each in includes(ordered)).rstrip()
    if f"#define {library.name.upper()}_GATE" not in core:
        core += _FOR_AN_OLDER_CORE.format(ns=library.name, NS=library.name.upper())
    opening, closing = f"namespace {library.name} {{", f"}}  // namespace {library.name}\n"
    banner = f"// Chosen stubs of {library.name}, from ptx-catalog. Export them again rather than edit them."
    return "\n\n".join([banner, core, opening, *gates, *map(_defined_once, ordered), closing])
