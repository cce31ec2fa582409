"""The `#include` lines that a rewritten file needs."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ptxgen.asm.cpp_source import CppSource
from ptxgen.scanning.files import LINE_END, SourceFile
from ptxgen.scanning.layout import Edit, line_end

_CUDA_ONLY = "#if defined(__CUDACC__) || defined(__CUDA__)"


def _top(file: SourceFile, source: CppSource) -> int:
    """The start of the first line of code, after any `#pragma once` and include guard. No macro is set yet."""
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


def include_edit(file: SourceFile, headers: Sequence[str], *, only_for_cuda: bool) -> Edit | None:
    """`headers` are as they follow `#include`. The first is always there, and always first."""
    assert file.source
    at, end = _top(file, file.source), line_end(file, 0)
    lines = [f"#include {header}" for header in headers]
    present = re.compile(rf"(?:\s*+{re.escape(_CUDA_ONLY)})?(?:\s*+#include [^\r\n]*)*").match(file.text, at)
    assert present
    if not (missing := [line for line in lines if line not in present[0]]):
        return None
    if lines[0] in present[0]:
        at += present[0].index(lines[0]) + len(lines[0])
        return Edit(at, at, "".join(end + line for line in missing))
    block = [_CUDA_ONLY, *missing, "#endif"] if only_for_cuda else missing
    return Edit(at, at, "".join(line + end for line in block))
