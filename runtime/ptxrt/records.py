"""The line-per-record files of the ledger, the evidence and the tables.

The first line is a header with the format version. Each later line is one JSON object. A long value that many
records hold is written once, as `{"shared": ID, "value": ...}`, and its ID is a hash of the value, so that
lines from two branches merge without renumbering.
"""

import json
from collections.abc import Callable, Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from ptxrt.isa.digest import digest

FORMAT = 2
"""What is written. Format 1, of release 0.1.0, has fewer fields and is read by the same code."""
Record = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class RecordError(ValueError):
    """A stored file can't be read."""

    def __init__(self, path: Path, line: int, rule: str, problem: str) -> None:
        super().__init__(f"{path}:{line}: {problem}")
        self.path, self.line, self.rule, self.problem = path, line, rule, problem


_shared_id = cache(digest)


def dump(header: Record, records: Iterable[Record], shared: Collection[str] = ()) -> str:
    """The text of a file. Empty fields are left out, and the `shared` ones are stored once."""
    values: dict[str, str] = {}
    lines = []
    for record in records:
        stored = {field: value for field, value in record.items() if value}
        for field in shared:
            if value := stored.get(field):
                stored[field] = key = _shared_id(value)
                values[key] = value
        lines.append(_encode(stored))
    head = [{"format": FORMAT, **header}, *({"shared": key, "value": values[key]} for key in sorted(values))]
    return "\n".join([*map(_encode, head), *lines, ""])


def _check_format(path: Path, number: int, stated: object) -> None:
    if isinstance(stated, int) and stated > FORMAT:
        problem = f"this file has format {stated}, and this ptx-catalog reads formats up to {FORMAT}"
        raise RecordError(path, number, "newer-format", f"{problem}; upgrade ptx-catalog")
    if stated not in range(1, FORMAT + 1):
        raise RecordError(path, number, "damaged-file", f"the format version is not a number from 1 to {FORMAT}")


def parse(
    path: Path, data: bytes, shared: Collection[str] = (), dispensable: Callable[[Record], bool] = lambda _: False
) -> tuple[Record, list[tuple[int, Record]]]:
    """The header, and each record with its line number.

    A merge can leave a record without a shared value that the other branch dropped. A `dispensable` one is left out.
    """
    header: Record | None = None
    values: dict[str, str] = {}
    records = []
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").split(b"\n"), 1):
        if not line.strip():
            continue
        record = _record(path, number, line)
        if "format" in record:
            _check_format(path, number, record["format"])
            header = header or record
        elif header is None:
            break
        elif "shared" in record:
            if not isinstance(value := record.get("value"), str) or _shared_id(value) != record["shared"]:
                raise RecordError(path, number, "damaged-file", "this shared value no longer matches its ID")
            values[record["shared"]] = value
        else:
            records.append((number, record))
    if header is None:
        raise RecordError(path, 1, "damaged-file", "the header line with the format version is missing")
    whole = []
    for number, record in records:
        missing = _fill_shared(record, shared, values)
        if missing is None:
            whole.append((number, record))
        elif not dispensable(record):
            raise RecordError(path, number, "damaged-file", f"`{missing}` names a shared value that is missing")
    return header, whole


def _fill_shared(record: Record, shared: Collection[str], values: dict[str, str]) -> str | None:
    """Replaces the record's IDs with their values. It stops at a field whose value is missing, and names that."""
    for field in shared:
        if field in record:
            if (value := values.get(str(record[field]))) is None:
                return field
            record[field] = value
    return None


def _record(path: Path, number: int, line: bytes) -> Record:
    try:
        record = json.loads(line.decode())
        if b"\\u" in line:
            _encode(record).encode()  # Half a surrogate pair could never be written again.
    except (ValueError, RecursionError):
        record = None
    if isinstance(record, dict):
        return record
    if line.startswith((b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")):
        raise RecordError(path, number, "merge-conflict", "a merge-conflict marker is left in this file")
    raise RecordError(path, number, "damaged-file", "this line is not a JSON object")
