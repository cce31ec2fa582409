"""Reads catalog/manual.yaml, the list of the PTX manual's sections."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ptxgen.findings import Finding, did_you_mean, first_of, refuse
from ptxgen.project import MANUAL, Project
from ptxgen.reading import source
from ptxgen.reading.source import Map, Text
from ptxrt.records import FORMAT

_TEXT = (r"(?s).*\S.*", "some text")
# For each key that holds text: the pattern of its value, and that in words.
_TOP = {"format": (str(FORMAT), str(FORMAT)), "manual": _TEXT, "url": (r"https?://[^\s#]+", "an http or https address")}
_SECTION = {"title": _TEXT, "anchor": (r"[\w.:-]+", "the part of a link after its #"), "left_out": _TEXT}


def _check(node: Any, subject: str, texts: Mapping[str, tuple[str, str]], required: set[str]) -> Iterator[Finding]:
    if not isinstance(node, Map):
        yield Finding(node.place, "wrong-type", f"{subject} must be a mapping")
        return
    for key in sorted(required - node.keys()):
        yield Finding(node.place, "missing-key", f"{subject} lacks `{key}`", f"add `{key}:`")
    for key, value in node.items():
        if key in texts:
            if not (isinstance(value, Text) and re.fullmatch(texts[key][0], value)):
                yield Finding(value.place, "bad-value", f"`{key}` must be {texts[key][1]}")
        elif key not in required:
            fix = did_you_mean(key, {*texts, *required}, "inside { }, text with a comma needs quotes")
            yield Finding(key.place, "unknown-key", f"`{key}` is not a key of {subject}", fix)


def _check_all(document: Any) -> Iterator[Finding]:
    yield from _check(document, "the manual", _TOP, {*_TOP, "sections"})
    if isinstance(document, Map) and isinstance(sections := document.get(Text("sections"), Map()), Map):
        for number, section in sections.items():
            if not number.strip():
                yield Finding(number.place, "bad-value", "this section has no number")
            yield from _check(section, f"section {number}", _SECTION, {"title"})
    elif isinstance(document, Map):
        yield Finding(sections.place, "wrong-type", "`sections` must be a mapping from numbers to sections")


def read_manual(project: Project) -> Map | None:
    """The document, or None for a project without one. Raises FindingsError."""
    if not (path := project.root / MANUAL).exists():
        return None
    findings: list[Finding] = []
    document = source.read(path, MANUAL, findings)
    refuse(findings + first_of(_check_all(document)))
    assert isinstance(document, Map)
    return document
