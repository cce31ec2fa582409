"""A generated library: its table of forms, read a family at a time, and its headers."""

from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from ptxrt.isa.form import Form
from ptxrt.isa.spelling import name_of
from ptxrt.tables import Family, read_table
from ptxrt.wording import suggestion

__all__ = ["Family", "Form", "Library", "UnknownFormError"]


class UnknownFormError(LookupError):
    """No form has this name or spelling."""


class Library:
    """The generated Python package in `package`, whose folder has the library's name."""

    def __init__(self, package: Path) -> None:
        self.package = package
        self.name = package.name
        self._families: dict[str, Family] = {}

    @property
    def include_dir(self) -> Path:
        """The folder to give a compiler with `-I`: inside an installed package, and beside a generated one."""
        installed = self.package / "include"
        return installed if installed.is_dir() else self.package.parent.parent / "include"

    @cached_property
    def _tables(self) -> dict[str, bytes]:
        return {path.stem: path.read_bytes() for path in sorted((self.package / "forms").glob("*.jsonl"))}

    @property
    def family_names(self) -> list[str]:
        return list(self._tables)

    def family(self, name: str) -> Family:
        if name not in self._families:
            self._families[name] = read_table(self.name, self.package / "forms" / f"{name}.jsonl", self._tables[name])
        return self._families[name]

    def families(self, holding: str = "", *also: str) -> list[Family]:
        """Every family, or those whose table holds all of these texts: a search that parses nothing else."""
        needles = [text.encode(errors="replace") for text in (holding, *also)]
        return [self.family(name) for name, table in self._tables.items() if all(each in table for each in needles)]

    def forms(self) -> list[Form]:
        return [form for family in self.families() for form in family.forms.values()]

    def find(self, name: str) -> Form | None:
        return next((family.forms[name] for family in self.families(f'"{name}"') if name in family.forms), None)

    def nearest(self, name: str, count: int = 3) -> list[str]:
        kin = self.families(f'"name":"{name[:2]}') or self.families()
        return get_close_matches(name, [other for family in kin for other in family.forms], count)

    def form(self, name_or_spelling: str, suffix: str = "") -> Form:
        """The form with this name, or with this spelling and suffix."""
        name = name_of(name_or_spelling, suffix)
        if form := self.find(name):
            return form
        raise UnknownFormError(f"{self.name} has no form {name!r}{suggestion(self.nearest(name))}")

    def select(self, patterns: Iterable[str]) -> list[Form]:
        """The forms whose name or spelling matches a pattern. Each pattern must match one at least."""
        chosen: dict[str, Form] = {}
        for pattern in patterns:
            if any(character in pattern for character in "*?["):
                found = [f for f in self.forms() if fnmatchcase(f.name, pattern) or fnmatchcase(f.ptx, pattern)]
            else:
                found = [self.form(pattern)]
            if not found:
                raise UnknownFormError(f"no form of {self.name} matches {pattern!r}")
            chosen |= {form.name: form for form in found}
        return list(chosen.values())
