"""Where in the catalog something is written, and the error for a description that can't be used."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """`file` is relative to the project. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("the installed grammar")


def place_of(value: object) -> Place:
    """What was read from YAML knows its place. What was read from a generated package has none."""
    return getattr(value, "place", NOWHERE)


class EntryError(ValueError):
    """An entry of the catalog can't be made into a form. `rule` names the kind of mistake, and `fix` its cure."""

    def __init__(self, place: Place, rule: str, message: str, fix: str = "") -> None:
        super().__init__(place, rule, message, fix)
        self.place, self.rule, self.message, self.fix = place, rule, message, fix

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    near = get_close_matches(word[:100], sorted(choices), 1)
    return f"did you mean `{near[0]}`?" if near else otherwise
