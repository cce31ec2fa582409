"""What is known to go wrong with a legal form, and where that was seen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Fault:
    """`cuda` has the releases in which it was seen, `fixed` the first that is known to lack it, and `gpus` the targets.

    Most callers never meet a `rare` one, so it is shown, and raises no warning.
    """

    what: str
    cuda: tuple[str, ...] = ()
    fixed: str = ""
    gpus: tuple[str, ...] = ()
    rare: bool = False

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Fault":
        cuda, gpus = (tuple(map(str, record.get(key, ()))) for key in ("cuda", "gpus"))
        return cls(str(record["what"]), cuda, str(record.get("fixed", "")), gpus, bool(record.get("rare")))

    def may_affect(self, targets: Iterable[str]) -> bool:
        """Whether it was seen on one of these, with any suffix, or belongs to no GPU."""
        return not self.gpus or any(target.rstrip("af") in self.gpus for target in targets)

    def __str__(self) -> str:
        seen = [f"with CUDA {' and '.join(self.cuda)}"] if self.cuda else []
        seen += [f"on {' and '.join(self.gpus)}"] if self.gpus else []
        sentences = [self.what]
        if seen:
            sentences.append(f"Seen {' '.join(seen)}.")
        if self.fixed:
            sentences.append(f"CUDA {self.fixed} does not have it.")
        return " ".join(sentences)


def in_words(faults: Iterable[Fault]) -> str:
    return " ".join(map(str, faults))


def common(faults: Iterable[Fault]) -> str:
    """In words, those that a caller is warned of."""
    return in_words(each for each in faults if not each.rare)
