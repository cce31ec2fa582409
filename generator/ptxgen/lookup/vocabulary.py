"""What a catalog says under its `search` keys, as `catalog gen` stores it in a library's package."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ptxrt import records
from ptxrt.library import Library

FILE = "search.jsonl"


@dataclass(frozen=True)
class Vocabulary:
    """The words and intrinsics by which people know a library's forms.

    They are attached to patterns. A pattern is an opcode and some qualifiers, and picks the forms that have those in
    that order. One without an opcode, such as `.e4m3`, is for any.

    `words` has the phrases of each pattern, and `intrinsics` the pattern of each intrinsic. `usual` has names of forms,
    and `conversions` the patterns of forms that turn one type into another. `modules` has names such as `tl`,
    which stand before the name of an operation.

    A phrase that starts with a dot borrows the words of a qualifier: `ld.b16: [.f16]` makes that load one of `half`.
    """

    words: dict[str, list[str]] = field(default_factory=dict)
    intrinsics: dict[str, str] = field(default_factory=dict)
    usual: list[str] = field(default_factory=list)
    conversions: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)

    def called(self, qualifier: str) -> list[str]:
        """A qualifier, which starts with its dot, and the words for it, without those that it borrows."""
        return [qualifier[1:], *(phrase for phrase in self.words.get(qualifier, ()) if not phrase.startswith("."))]

    def borrowed(self, pattern: str) -> list[str]:
        """The words that a pattern borrows from qualifiers."""
        qualifiers = (phrase for phrase in self.words.get(pattern, ()) if phrase.startswith("."))
        return [phrase for qualifier in qualifiers for phrase in self.called(qualifier)]

    def add(self, row: records.Record) -> None:
        """A row has what one file of the catalog says."""
        for patterns, phrases in row.get("words", ()):
            for pattern in patterns:
                self.words.setdefault(pattern, []).extend(phrases)
        for name, pattern in row.get("intrinsics", {}).items():
            self.intrinsics.setdefault(name, pattern)
        self.usual.extend(row.get("usual", ()))
        self.conversions.extend(row.get("conversions", ()))
        self.modules.extend(row.get("modules", ()))


def vocabulary_of(libraries: Sequence[Library]) -> Vocabulary:
    """The vocabulary of all these libraries together. Where two name one intrinsic, the earlier library counts."""
    vocabulary = Vocabulary()
    for library in libraries:
        if (path := library.package / FILE).is_file():
            for _, row in records.parse(path, path.read_bytes())[1]:
                vocabulary.add(row)
    return vocabulary
