"""Families, entries and forms. They know their place in the YAML, and nothing of any output language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from ptxgen.findings import Place
from ptxrt.operands import Operand, parse_signature
from ptxrt.records import digest


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """What the forms of one line of syntax have in common. `key_places` says where each of its values stands."""

    place: Place
    family: str
    syntax: str
    doc: str
    isa: str
    omits: str
    equivalents: str
    key_places: Mapping[str, Place]


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What a probe needs around an instruction."""

    before: str = ""
    after: str = ""
    directives: str = ""


@dataclass(frozen=True, slots=True)
class Selection:
    """The selector that reaches a form, with the name and value of each of its parameters."""

    name: str
    parameters: tuple[str, ...]
    values: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Form:
    """`spelling` is the instruction without operands. `text` is what it emits, with `$name` for each operand."""

    entry: Entry
    place: Place
    name: str
    spelling: str
    text: str
    signature: str
    effects: str
    converges: str
    surroundings: Surroundings
    selection: Selection | None = None
    guarded: bool = False

    @property
    def operands(self) -> tuple[Operand, ...]:
        return parse_signature(self.signature)

    @cached_property
    def ptx_hash(self) -> str:
        """What `assembled` evidence is tied to."""
        around = self.surroundings
        return digest("\0".join((self.text, self.signature, around.before, around.after, around.directives)))


@dataclass(frozen=True, slots=True, eq=False)
class Reject:
    """A form that ptxas must refuse on every target."""

    form: Form
    because: str


@dataclass(frozen=True, slots=True, eq=False)
class Family:
    place: Place
    name: str
    doc: str
    forms: tuple[Form, ...]
    rejects: tuple[Reject, ...]
