"""Sets the calls that replace a statement into its place: indented as it was, wrapped, and with its comments."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ptxgen.asm.statement import Statement
from ptxgen.scanning.files import LINE_END, SourceFile

WIDTH = 110

_MARK = re.compile(r"""["](?:\\.|[^"\\])*+"|'(?:\\.[^']{0,8}|[^'\\])'|, | = |[(\[{]|[)\]}]""")


@dataclass(frozen=True, order=True)
class Edit:
    start: int
    end: int
    text: str


def line_end(file: SourceFile, offset: int) -> str:
    """That of the line at this offset, or else of the file's first."""
    found = LINE_END.search(file.text, offset) or LINE_END.search(file.text)
    return found[0] if found else "\n"


def _breaks(line: str) -> Iterator[tuple[int, int]]:
    """Where a line may be broken, each with its depth: after a comma, an assignment or the parenthesis of a call."""
    depth = 0
    for mark in _MARK.finditer(line):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if mark[0] in (", ", " = ") or (mark[0] == "(" and depth == 1 and line[mark.end()] != ")"):
            yield mark.end(), depth


def _wrapped(line: str, indent: str, step: str) -> list[str]:
    """Each line ends at the last of the outermost places that keep it within the width."""
    lines, start, lead, breaks = [], 0, indent, list(_breaks(line))
    while len(lead) + len(line) - start > WIDTH and (breaks := [each for each in breaks if each[0] > start]):
        fitting = [each for each in breaks[:WIDTH] if len(lead) + each[0] - start <= WIDTH + 1] or breaks[:1]
        end = min(fitting, key=lambda each: (max(each[1], each[0] - start < WIDTH // 4), -each[0]))[0]
        lines.append(lead + line[start:end].rstrip())
        start, lead = end, indent + 2 * step
    return [*lines, lead + line[start:]]


def _one_statement(statements: Sequence[str], indent: str, step: str) -> list[str]:
    lines, depth = [], 0
    for statement in statements if len(statements) == 1 else ["{", *statements, "}"]:
        depth -= statement == "}"
        lines += _wrapped(statement, indent + depth * step, step)
        depth += statement.endswith("{")
    return lines


def _comments(statement: Statement) -> list[str]:
    """Those of the C++, and those within the PTX. None can reach beyond itself."""
    inner = [f"// {' '.join(each.strip('/*').split())}".rstrip("\\ ") for each in statement.program.comments]
    return [*statement.comments, *(each for each in inner if each != "//")]


def replacement(file: SourceFile, branches: Sequence[tuple[Statement, Sequence[str]]]) -> Edit:
    """`branches` has the statement with its calls, once for each branch of an `#if` inside it."""
    first = branches[0][0]
    place = file.place(first.start)
    before = file.line(place.line)[: place.column - 1]
    indent = before[: len(before) - len(before.lstrip(" \t"))]
    step = "\t" if "\t" in indent else "    " if indent and len(indent) % 4 == 0 else "  "
    comments = dict.fromkeys(each for statement, _ in branches[1:] for each in _comments(statement))
    comments_here = _comments(first)
    lines = [indent + each for each in [*comments_here, *(each for each in comments if each not in comments_here)]]
    for statement, calls in branches:
        lines += [statement.branch] if statement.branch else []
        lines += _one_statement(calls, indent, step)
    if first.branch:
        ends_the_line = re.compile(r"[ \t]*(?:[\r\n]|\Z)").match(file.text, first.end)
        lines += ["#endif"] if ends_the_line else ["#endif", indent]
    text = line_end(file, first.start).join(lines)
    if before == indent:
        return Edit(first.start - len(indent), first.end, text)
    return Edit(first.start, first.end, line_end(file, first.start) + text if text[0] == "#" else text.lstrip(" \t"))


def applied(text: str, edits: Sequence[Edit]) -> str:
    pieces, at = [], 0
    for edit in sorted(edits):
        pieces += [text[at : edit.start], edit.text]
        at = edit.end
    return "".join([*pieces, text[at:]])


def moved(offset: int, edits: Sequence[Edit]) -> int:
    """Where that place is once the edits are made."""
    return offset + sum(len(each.text) - (each.end - each.start) for each in edits if each.end <= offset)
