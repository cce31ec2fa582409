"""The sections of the PTX manual, as `catalog gen` stores them in a library's package."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ptxrt import records
from ptxrt.library import Library

FILE = "manual.jsonl"


@dataclass(frozen=True)
class Section:
    """`left_out` says why the catalog has nothing of it."""

    number: str
    title: str
    anchor: str = ""
    left_out: str = ""


@dataclass(frozen=True)
class Manual:
    """`sections` is by number, in the manual's order."""

    name: str
    url: str
    sections: Mapping[str, Section]

    def link(self, section: Section) -> str:
        return f"{self.url}#{section.anchor}" if self.url and section.anchor else self.url

    def about(self, spelling: str) -> list[Section]:
        """The sections whose title starts with this spelling's opcode and agrees with its qualifiers."""

        def names(section: Section) -> list[str]:
            return section.title.partition(" (")[0].split(", ")

        return [each for each in self.sections.values() if any(f"{spelling}.".startswith(f"{n}.") for n in names(each))]


def manual_of(library: Library) -> Manual | None:
    if not (path := library.package / FILE).is_file():
        return None
    header, rows = records.parse(path, path.read_bytes())
    return Manual(header["manual"], header["url"], {row["number"]: Section(**row) for _, row in rows})


def manuals(libraries: Sequence[Library]) -> dict[str, Manual]:
    """By library, the manual that its forms cite: its own, or else that of a library after it."""
    own = [manual_of(library) for library in libraries]
    cited = {library.name: next(filter(None, own[index:]), None) for index, library in enumerate(libraries)}
    return {name: manual for name, manual in cited.items() if manual}
