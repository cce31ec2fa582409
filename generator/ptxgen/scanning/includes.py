"""The `#include` lines that a rewritten file needs, and the files that can't have any."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from ptxgen.asm.cpp_source import CppSource
from ptxgen.asm.statement import Statement
from ptxgen.findings import FindingsError
from ptxgen.scanning.files import LINE_END, SourceFile, read_bytes
from ptxgen.scanning.layout import Edit, line_end
from ptxgen.scanning.tree import PYTHON

_CUDA_ONLY = "#if defined(__CUDACC__) || defined(__CUDA__)"


def _top(file: SourceFile, source: CppSource) -> int:
    """The start of the first line of code, after any `#pragma once` and include guard. No macro of the file's is set."""
    at = source.include_guard.end() if source.include_guard else 0
    for line in source.directives:
        if line.start() >= at and not source.code[at : line.start()].strip() and line[0].split()[-1] == "once":
            at = line.end()
    if at:
        following = LINE_END.search(source.code, at)
        return following.end() if following else at
    # The comments at the top are the file's own as far as the last empty line, and the first declaration's after it.
    first_code = len(source.code) - len(source.code.lstrip())
    starts = [0, *(each.end() for each in LINE_END.finditer(source.code, 0, first_code))]
    if source.code.startswith("#", first_code):
        return starts[-1]
    return max((end for start, end in pairwise(starts) if not file.text[start:end].strip()), default=0)


def include_edit(file: SourceFile, headers: Sequence[str], rewritten: Iterable[Statement]) -> Edit | None:
    """`headers` are as they follow `#include`. Asm that stands under an `#if` may be hidden from other compilers."""
    assert file.source
    at, end = _top(file, file.source), line_end(file, 0)
    lines = [f"#include {header}" for header in headers]
    plain = [each for each in rewritten if len(each.conditions) <= bool(each.branch)]
    present = re.compile(rf"(?:\s*+{re.escape(_CUDA_ONLY)})?(?:\s*+#include [^\r\n]*)*").match(file.text, at)
    assert present
    if not (missing := [line for line in lines if line not in present[0]]):
        return None
    if lines[0] in present[0]:
        at += present[0].index(lines[0]) + len(lines[0])
        return Edit(at, at, "".join(end + line for line in missing))
    block = missing if plain else [_CUDA_ONLY, *missing, "#endif"]
    return Edit(at, at, "".join(line + end for line in block))


def _included_within_braces(path: Path) -> Iterator[str]:
    data = read_bytes(path)
    if data.find(b"{") not in range(data.rfind(b"include")):
        return
    source, depth, at = CppSource(data.decode(errors="replace")), 0, 0
    for line in source.directives:
        code = source.code[at : line.start()]
        depth, at = depth + code.count("{") - code.count("}"), line.end()
        if line[1] == "include" and depth > 0:
            yield from re.findall(r'["<]([^">]+)[">]', source.text[line.start() : line.end()])[:1]


def fragments(path: Path) -> list[str]:
    """The ends of the paths of the files that this one includes within braces, such as those of a namespace."""
    with suppress(FindingsError):
        names = [] if path.suffix == PYTHON else list(_included_within_braces(path))
        return [re.sub(r"^(\.\.?/)*", "/", os.path.normpath(name)) for name in names]
    return []
