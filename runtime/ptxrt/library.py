"""A generated library: its table of forms, read a family at a time, and its headers."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from ptxrt import records
from ptxrt.lowering import Asm, Dialect, lower
from ptxrt.operands import Operand, parse_signature
from ptxrt.targets import Floors, Version, describe, dotted, parse_floors

SHARED_FIELDS = ("doc", "operands", "floors", "equivalents", "omits", "warnings", "sass", "gpus")


def name_of(spelling: str, suffix: str = "") -> str:
    """The name of a form, in every language."""
    text = f"{spelling.replace('%', 'sreg.', 1)}.{suffix}".replace(":", ".").replace("_", ".")
    return "_".join(part for part in text.split(".") if part)


@dataclass(frozen=True)
class Form:
    """One instruction with one operand list.

    `ptx` is its spelling and `text` what it emits, with `$name` for each operand. `evidence` is `emitted`, `ran`
    or `executed`, and `gpus` says where. `status` is `draft`, `released` or `deprecated`.
    """

    library: str
    family: str
    known: str
    name: str
    ptx: str
    text: str
    effects: str
    floors_text: str
    doc: str
    evidence: str
    status: str
    signature: str = ""
    converges: str = ""
    use: str = ""
    selector: str = ""
    isa: str = ""
    omits: str = ""
    equivalents: str = ""
    warnings: str = ""
    sass: str = ""
    gpus: str = ""

    @property
    def operands(self) -> tuple[Operand, ...]:
        return parse_signature(self.signature)

    @property
    def floors(self) -> Floors:
        return parse_floors(self.floors_text)

    @property
    def header(self) -> str:
        return f"{self.library}/{self.family}.cuh"

    @property
    def needs(self) -> str:
        return describe(self.floors_text, self.known)

    def asm(self, dialect: Dialect) -> Asm:
        return lower(self.text, self.signature, self.effects, dialect)

    def refusal(self, target: str, ptx: Version | None = None) -> str | None:
        """Why a compiler that emits this PTX version can't use the form there. A target without evidence passes."""
        if target not in parse_floors(self.known):
            return None
        if target not in self.floors:
            return f"{self.name} is not available on {target}: it needs {self.needs}"
        if ptx is not None and ptx < self.floors[target]:
            needed = dotted(self.floors[target])
            return f"{self.name} needs PTX {needed} on {target}, and this compiler emits PTX {dotted(ptx)}"
        return None


@dataclass(frozen=True)
class Reject:
    """A spelling that ptxas refuses everywhere, and why."""

    ptx: str
    because: str
    equivalents: str = ""


@dataclass(frozen=True)
class Family:
    name: str
    doc: str
    forms: dict[str, Form]
    rejects: tuple[Reject, ...]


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
            self._families[name] = self._read(name)
        return self._families[name]

    def _read(self, name: str) -> Family:
        header, rows = records.parse(self.package / "forms" / f"{name}.jsonl", self._tables[name], SHARED_FIELDS)
        forms, rejects = {}, []
        common: records.Record = {}
        for _, row in rows:
            if "because" in row:
                rejects.append(Reject(**row))
                continue
            if row.pop("group", False):
                common = row
                continue
            row = common | row
            row.setdefault("ptx", row["text"].partition(" ")[0].rstrip(";"))
            row["signature"], row["floors_text"] = row.pop("operands", ""), row.pop("floors")
            forms[row["name"]] = Form(self.name, name, header["known"], **row)
        return Family(name, header["doc"], forms, tuple(rejects))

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
        hint = " or ".join(self.nearest(name))
        raise UnknownFormError(f"{self.name} has no form {name!r}" + f"; did you mean {hint}?" * bool(hint))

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
