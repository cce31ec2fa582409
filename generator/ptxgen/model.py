"""What the generator makes of the catalog: instructions, which say what is legal, and families, which ship."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ptxrt.isa.form import Form
from ptxrt.isa.places import Place
from ptxrt.isa.syntax import Syntax


@dataclass(frozen=True, slots=True, eq=False)
class Instruction:
    """One file of the grammar."""

    place: Place
    name: str
    entries: tuple[Syntax, ...]

    @property
    def first_words(self) -> list[str]:
        return sorted({word for syntax in self.entries for word in syntax.first_words})


@dataclass(frozen=True, slots=True, eq=False)
class Reject:
    """A form that ptxas must refuse on every target."""

    place: Place
    form: Form
    because: str


@dataclass(frozen=True, slots=True, eq=False)
class Family:
    place: Place
    name: str
    doc: str
    forms: tuple[Form, ...]
    rejects: tuple[Reject, ...] = ()


class Selected(NamedTuple):
    """One case of a selector, and the name of the form that it calls."""

    selector: str
    parameters: Sequence[str]
    arguments: Sequence[str]
    form: str


@dataclass(frozen=True)
class Outline:
    """What the files that span all families need to know of one.

    `meanings` has a hash of what each form emits, by its name, and `hint_groups` names the family's .pyi files.
    """

    name: str
    doc: str
    meanings: Mapping[str, str]
    selected: Sequence[Selected]
    hint_groups: Sequence[str]
