"""A project's name and layout, and how a command finds it."""

import keyword
import re
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from ptxgen.findings import problem
from ptxrt.frontends.registry import PACKAGES
from ptxrt.isa.identifiers import CPP_KEYWORDS, IN_STUBS
from ptxrt.isa.places import Place
from ptxrt.library import Library

FORMAT = 1
"""The version of the files that people write: the YAML and ptx-catalog.toml."""
CONFIG = "ptx-catalog.toml"
CATALOG = "catalog"
SUGAR = "catalog/sugar"
MANUAL = "catalog/manual.yaml"
GENERATED = "generated"
LEDGER = "abi_ledger"
EVIDENCE = "probes/evidence"
ORACLES = "probes/oracles"
SCRATCH = ".catalog"

SNAKE_CASE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")

_TAKEN = {"ptxgen", "ptxrt", "cuda", "numpy", "std", "has", "tag", "index", "main", *(each.module for each in PACKAGES)}


@dataclass(frozen=True)
class Project:
    """A folder that holds a ptx-catalog.toml.

    `name` is the C++ namespace, the folder of the headers and the Python package.
    """

    root: Path
    name: str
    allow_retiring: bool = True

    @property
    def include(self) -> str:
        return f"{GENERATED}/include/{self.name}"

    @property
    def package(self) -> str:
        return f"{GENERATED}/python/{self.name}"

    @property
    def library(self) -> Library:
        return Library(self.root / self.package)

    def relative(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)


def name_problem(name: object) -> str | None:
    """Why a library can't have this name. None if it can."""
    if not isinstance(name, str) or not SNAKE_CASE.fullmatch(name) or len(name) > 40:
        return f"{name!r} can't name a library: use up to 40 lower-case letters, digits and `_`, a letter first"
    if name in CPP_KEYWORDS | IN_STUBS | _TAKEN or keyword.iskeyword(name) or name in sys.stdlib_module_names:
        return f"{name!r} can't name a library: C++ or Python already uses it"
    return None


def open_project(root: Path) -> Project:
    return parse_project(root, (root / CONFIG).read_bytes())


def parse_project(root: Path, data: bytes) -> Project:
    """`data` is the contents of its ptx-catalog.toml."""
    try:
        config = tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise problem(Place(CONFIG), "bad-config", f"this is not UTF-8 TOML: {error}") from None
    if isinstance(found := config.get("format"), int) and found > FORMAT:
        message = f"this project has format {found}, and this ptx-catalog reads format {FORMAT}"
        raise problem(Place(CONFIG), "newer-format", message, "upgrade ptx-catalog")
    if found != FORMAT:
        raise problem(Place(CONFIG), "bad-config", "`format` is missing or malformed", f"write format = {FORMAT}")
    if unknown := sorted(set(config) - {"format", "name", "allow_retiring"}):
        fix = "the keys are `format`, `name` and `allow_retiring`"
        raise problem(Place(CONFIG), "bad-config", f"`{unknown[0]}` is not a key here", fix)
    if not isinstance(allow_retiring := config.get("allow_retiring", True), bool):
        raise problem(Place(CONFIG), "bad-config", "`allow_retiring` is not a boolean", "write true or false, unquoted")
    if trouble := name_problem(config.get("name", "")):
        raise problem(Place(CONFIG), "bad-config", trouble, 'write, for example, name = "mylib"')
    return Project(root, config["name"], allow_retiring)


def find_project(start: Path) -> Project | None:
    """The nearest project at or above `start`."""
    start = start.resolve()
    return next((open_project(folder) for folder in (start, *start.parents) if (folder / CONFIG).is_file()), None)
