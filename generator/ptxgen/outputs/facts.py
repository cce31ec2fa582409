"""Everything that is known about the catalog once it is probed and in the ledger: what the outputs render."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ptxgen.model import Family, Form
from ptxgen.project import Project


class Facts(NamedTuple):
    """`level` is the form's level of evidence, and `gpus` says where it reached that."""

    floors: str
    warnings: str
    sass: str
    level: str
    gpus: str
    status: str
    use: str


@dataclass(frozen=True)
class Catalog:
    """`known` has every probed target with its own lowest PTX version."""

    project: Project
    known: str
    families: Sequence[Family]
    facts: Mapping[Form, Facts]
