"""Adds a pattern to a list of what ships, and leaves the rest of the file as its author wrote it."""

import json
import re
from typing import Any

import yaml

from ptxgen.findings import problem
from ptxgen.project import FORMAT
from ptxgen.reading.source import LOADER, decode
from ptxrt.isa.places import Place

NEW_LIST = f"""\
# yaml-language-server: $schema=../../generated/shipped.schema.json
format: {FORMAT}
ships: {{}}
""".encode()


def _value(mapping: Any, key: str) -> Any:
    return next((value for name, value in mapping.value if name.value == key), None)


def _last_line(node: Any) -> int:
    """The line of a node's last scalar or bracket. A block's own end mark is where the next thing starts."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.line if node.end_mark.column else node.end_mark.line - 1)
    return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _appended(text: str, container: Any, addition: Any) -> str:
    """The text with one more item in a YAML list or mapping. `addition` is a list or mapping of just that item."""
    lines = text.split("\n")
    start = container.start_mark
    line = lines[start.line]
    code_follows = line[container.end_mark.column :].partition("#")[0].strip()
    if container.flow_style and (container.value or code_follows):
        item = json.dumps(addition)[1:-1] + (", " if container.value else "")
        lines[start.line] = line[: start.column + 1] + item + line[start.column + 1 :]
        return "\n".join(lines)
    indent = start.column
    if container.flow_style:  # Empty brackets give way to a block.
        lines[start.line] = line[: start.column].rstrip() + line[container.end_mark.column :]
        indent = len(line) - len(line.lstrip()) + 2
    block = re.sub(r"(?m)^( +)- ", r"\1  - ", yaml.safe_dump(addition, width=10_000))
    after = _last_line(container) + 1
    lines[after:after] = [" " * indent + each for each in block.splitlines()]
    return "\n".join(lines)


def _edited(text: str, family: str, pattern: str) -> str:
    ships = _value(yaml.compose(text, LOADER), "ships")
    if (own := _value(ships, family)) is None:
        return _appended(text, ships, {family: {"forms": [pattern]}})
    if (forms := _value(own, "forms")) is None:
        return _appended(text, own, {"forms": [pattern]})
    return _appended(text, forms, [pattern])


def _patterns(text: str) -> list[tuple[str, str]] | None:
    """Each family's plain patterns. None for text that is no such list."""
    try:
        ships = yaml.load(text, LOADER)["ships"]
        return sorted((family, pattern) for family, own in ships.items() for pattern in own.get("forms", ()))
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        return None


def with_pattern(data: bytes, file: str, family: str, pattern: str) -> bytes:
    """The file, in its own encoding and line ends, with one more pattern under the family."""
    text = decode(data, file)
    before = _patterns(text)
    if before is not None and (family, pattern) in before:
        return data
    if before is None or _patterns(edited := _edited(text, family, pattern)) != sorted([*before, (family, pattern)]):
        fix = f"add `{pattern}` by hand to the `forms` of `{family}`, under `ships`, and run `catalog gen`"
        raise problem(Place(file), "unsafe-path", "this file is not laid out so that a pattern can be added", fix)
    encoding = json.detect_encoding(data)
    return (edited.replace("\n", "\r\n") if "\r\n" in data.decode(encoding) else edited).encode(encoding)
