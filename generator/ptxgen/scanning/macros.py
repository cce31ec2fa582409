"""What the scanned files define a macro as. They are searched only when a statement has one for a constraint."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ptxgen.findings import FindingsError
from ptxgen.scanning.files import read_bytes

_DEFINITION = re.compile(rb'#[ \t]*+define[ \t]++(\w++)(?:[ \t]++"([=+&\w]++)"(?=[ \t]*+(?:[\r\n]|/[/*]|\Z)))?')


class Macros:
    def __init__(self, files: Sequence[Path] = ()) -> None:
        self._files = files

    @cached_property
    def _definitions(self) -> dict[str, set[str | None]]:
        found: dict[str, set[str | None]] = {}
        for path in self._files:
            with suppress(FindingsError):
                for name, value in _DEFINITION.findall(read_bytes(path)):
                    found.setdefault(name.decode(), set()).add(value.decode() or None)
        return found

    def __call__(self, name: str) -> set[str | None]:
        return self._definitions.get(name, set())
