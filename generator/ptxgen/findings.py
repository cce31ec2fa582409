"""What is wrong with a catalog, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

MAX_FINDINGS = 100


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """`file` is relative to the project. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """`old` and `new` are set where a value changed. `detail` holds a diff or a tool's own words."""

    place: Place
    rule: str
    message: str
    fix: str = ""
    old: str = ""
    new: str = ""
    detail: str = ""


class FindingsError(Exception):
    """Stops a command, with everything that was found."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(set(findings))
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(f"{finding.place}: {finding.message} [{finding.rule}]" for finding in self.findings)


def refuse(findings: list[Finding]) -> None:
    if findings:
        raise FindingsError(findings)


def first_of(findings: Iterable[Finding]) -> list[Finding]:
    """Stops looking in a file that is wrong throughout, and says so."""
    found = list(islice(findings, MAX_FINDINGS + 1))
    if len(found) > MAX_FINDINGS:
        found[-1] = Finding(found[-1].place, "limit", f"only the first {MAX_FINDINGS} findings here are shown")
    return found


def problem(place: Place, rule: str, message: str, fix: str = "") -> FindingsError:
    return FindingsError([Finding(place, rule, message, fix)])


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    near = get_close_matches(word[:100], sorted(choices), 1)
    return f"did you mean `{near[0]}`?" if near else otherwise
