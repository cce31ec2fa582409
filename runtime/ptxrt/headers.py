"""One self-contained C++ text of chosen stubs."""

import re
from collections.abc import Iterable
from pathlib import Path

from ptxrt.emit.stub import gate_of, has_list, includes, stub
from ptxrt.emit.typed import typed_functions, typed_includes
from ptxrt.errors import ToolError
from ptxrt.isa.form import Form
from ptxrt.library import Library

BANNER = "// Chosen stubs of {}, from ptx-catalog. Export them again rather than edit them."

_INCLUDE = re.compile(r"^#include <(.+)>\n", re.MULTILINE)
# In a package that 0.1.0 generated, a gate and each target are plain bools.
_FOR_AN_OLDER_CORE = """
#ifndef {NS}_GATE
#define {NS}_GATE(name, ...) namespace detail {{ inline constexpr bool name = __VA_ARGS__; }}
#define {NS}_BEGIN_HAS
#define {NS}_END_HAS
namespace {ns}::detail {{
inline constexpr bool older_unasked = false;
template <class Late> inline constexpr bool waived = false;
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


def _once(form: Form, layer: str, definition: str) -> str:
    """A definition, unless an earlier export or the header of the form's family has made it."""
    exported = f"{layer}_EXPORTED_{form.name}"
    absent = f"!defined({exported})"
    if form.header:
        absent += f" && !defined({layer}_FAMILY_{form.family.upper()}_CUH)"
    return f"#if {absent}\n#define {exported}\n{definition}\n#endif"


def source(library: Library, forms: Iterable[Form], *, typed: bool = False, first: Iterable[str] = ()) -> str:
    """C++ that defines these stubs and includes nothing. With `typed`, it defines their typed functions too.

    It starts with the library's headers that `first` names.
    Several such texts may share a translation unit, and may follow the library's own headers there.
    """
    if typed and not library.has_typed_layer:
        raise ToolError(f"{library.name} was generated without a typed layer; run `catalog gen` in its project")
    by_family: dict[str, list[Form]] = {}
    for form in forms:
        by_family.setdefault(form.family, []).append(form)
    ordered = [form for family in by_family.values() for form in family]
    gates = [each.definition(library.name) for each in dict.fromkeys(map(gate_of, ordered))]
    macro, seen = library.name.upper(), set[str]()
    needed = [*first, *includes(ordered)]
    definitions = [_once(form, macro, f"{stub(form)}\n{has_list([form])}") for form in ordered]
    if typed:
        needed = [*needed, *typed_includes(ordered)]
        definitions += [_once(form, f"{macro}_TYPED", typed_functions([form])) for form in ordered]
    core = "".join(_inlined(library.include_dir, f"{library.name}/{each}", seen) for each in needed).rstrip()
    if f"#define {macro}_GATE" not in core:
        core += _FOR_AN_OLDER_CORE.format(ns=library.name, NS=macro)
    opening, closing = f"namespace {library.name} {{", f"}}  // namespace {library.name}\n"
    return "\n\n".join([BANNER.format(library.name), core, opening, *gates, *definitions, closing])
