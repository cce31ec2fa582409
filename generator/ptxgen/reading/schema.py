"""Holds a file of the catalog against its JSON Schema, and words each error for its author."""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ptxgen.findings import MAX_FINDINGS, Finding, first_of
from ptxgen.project import FORMAT
from ptxgen.reading.source import Text
from ptxrt.isa.places import Place, did_you_mean

SCHEMAS = Path(__file__).with_name("schemas")

_TYPES = {"string": "text", "array": "a list", "object": "a mapping"}
_SAMPLES = {"format": "1", "family": "my_family", "effects": "pure", "ptx": "opcode.type $d, $a"}


@cache
def _stored(file: str) -> Any:
    return json.loads((SCHEMAS / file).read_text(encoding="utf-8"))


def _inlined(part: Any, file: str) -> Any:
    """With what each reference points to in its place, which halves the time that validation takes."""
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        other, _, pointer = part["$ref"].partition("#/")
        return _inlined(reduce(getitem, pointer.split("/"), _stored(other or file)), other or file)
    return {key: _inlined(value, file) for key, value in part.items() if key != "$defs"}


@cache
def _validator(name: str) -> Draft202012Validator:
    file = f"{name}.schema.json"
    return Draft202012Validator(_inlined(_stored(file), file))


def check(document: Any, schema: str) -> tuple[list[Finding], set[int] | None]:
    """The findings, and the positions of the entries that they spoil: None if they spoil the whole file."""
    stated: Any = document.get("format") if isinstance(document, dict) else None
    if isinstance(stated, Text) and re.fullmatch(r"[0-9]{1,9}", stated) and int(stated) > FORMAT:
        message = f"this file has format {stated}, and this ptx-catalog reads format {FORMAT}"
        return [Finding(stated.place, "newer-format", message, "upgrade ptx-catalog")], None
    errors = list(islice(_validator(schema).iter_errors(document), MAX_FINDINGS + 1))
    findings = first_of(finding for error in errors for finding in _worded(error))
    outside = any(len(error.absolute_path) < 2 or error.absolute_path[0] != "entries" for error in errors)
    if outside or len(errors) > MAX_FINDINGS:
        return findings, None
    return findings, {int(error.absolute_path[1]) for error in errors}


def _what(node: Any) -> str:
    if isinstance(node, dict):
        return "a mapping"
    if isinstance(node, list):
        return "a list"
    return "text" if node else "empty"


def _worded(error: ValidationError) -> Iterator[Finding]:
    node: Any = error.instance
    schema: Any = error.schema
    expected: Any = error.validator_value
    place: Place = node.place
    subject = next((f"`{step}`" for step in reversed(error.absolute_path) if isinstance(step, str)), "this file")
    if error.absolute_path and isinstance(error.absolute_path[-1], int):
        subject = f"an item of {subject}"
    known = schema.get("properties", {})
    if error.validator == "additionalProperties":
        for key in (key for key in node if key not in known):
            fix = did_you_mean(key, known, f"the keys here are {', '.join(known)}")
            if node[key] == "":
                fix += " (inside { }, text with a comma needs quotes)"
            yield Finding(key.place, "unknown-key", f"`{key}` is not a key of {subject}", fix)
    elif error.validator == "required":
        for key in (key for key in expected if error.message.startswith(repr(key))):
            fix = f"add `{key}: {_SAMPLES.get(key, '...')}`. {known[key]['description']}"
            yield Finding(place, "missing-key", f"{subject} lacks `{key}`", fix)
    elif error.validator == "type":
        wanted = " or ".join(text for name, text in _TYPES.items() if name in expected)
        fix = schema.get("description", "")
        if wanted == "text":
            fix += " Quote text that starts with [ or {."
        yield Finding(place, "wrong-type", f"{subject} must be {wanted}, not {_what(node)}", fix)
    elif error.validator in ("maxLength", "maxProperties"):
        yield Finding(place, "limit", f"{subject} is longer than the limit of {expected}")
    else:
        empty = not (node.strip() if isinstance(node, str) else node)
        message = f"{subject} is empty" if empty else f"{str(node)[:80]!r} is not allowed in {subject}"
        yield Finding(place, "bad-value", message, schema.get("description", ""))
