"""The comment that silences findings: `ptx-catalog: ignore`, or `ptx-catalog: ignore[RULE, ...]`."""

import re
from dataclasses import dataclass

from ptxgen.asm.statement import Statement
from ptxgen.scanning.files import SourceFile

_COMMENT = re.compile(r"ptx-catalog\s*:\s*ignore\b(?:\s*\[([^\]]*)\])?")


@dataclass(frozen=True)
class Silence:
    """With `everything`, the statement is also never rewritten."""

    everything: bool = False
    rules: frozenset[str] = frozenset()

    def covers(self, rule: str) -> bool:
        return self.everything or rule in self.rules


def silence(file: SourceFile, statement: Statement) -> Silence:
    """From a comment on a line of the statement, or among the comment lines just above it."""
    first, last = file.place(statement.start).line, file.place(statement.end - 1).line
    while file.line(first - 1).lstrip().startswith(("//", "/*", "*", "# ", "#ptx")):
        first -= 1
    lines = file.text[file.line_starts[first - 1] : file.line_starts[last - 1]] + file.line(last)
    lists = [match[1] for match in _COMMENT.finditer(lines)] if "ptx-catalog" in lines else []
    return Silence(None in lists, frozenset(rule for each in lists for rule in re.findall(r"[\w-]+", each or "")))
