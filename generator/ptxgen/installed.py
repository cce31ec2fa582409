"""The library that is installed with the generator, whose grammar every other project may draw on."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ptxgen.project import Project
from ptxrt.grammar_tables import StoredGrammar
from ptxrt.isa.grammar import Grammar

SHIPPED = "ptxlib"

_stored = cache(StoredGrammar)


def installed_package() -> Path | None:
    spec = find_spec(SHIPPED)
    return Path(spec.origin).parent if spec and spec.origin else None


def installed_grammar(project: Project) -> Grammar:
    """Empty for the project that the installed library is generated from."""
    package = None if project.name == SHIPPED else installed_package()
    return _stored(package) if package else Grammar(lambda _: ())
