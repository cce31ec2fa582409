"""Groups a library's forms by instruction, and orders them for when a query prefers none."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from ptxgen.lookup.manual import Manual
from ptxrt.isa.form import Form, Status


@cache
def _names_in(title: str) -> list[list[str]]:
    """`cp.async.wait_group, cp.async.wait_all` names two instructions, and `add (float)` one."""
    return [name.split(".") for name in title.partition(" (")[0].split(", ")]


def instruction_of(form: Form, manual: Manual | None) -> str:
    """The instruction that a form belongs to: the one that titles its section of the manual, or else its opcode."""
    parts = form.spelling.split(".")
    if manual and (section := manual.sections.get(form.isa)):
        for name in _names_in(section.title):
            if name[0] == parts[0] and all(f".{part}" in form.spelling for part in name[1:]):
                return ".".join(name)
    written = form.entry.syntax.partition(".")[0]
    return written if written.startswith("%") else parts[0]  # `%envreg<n>` is one instruction, not 32.


def _usual_first(forms: Sequence[Form], usual: Mapping[str, int], spread: Mapping[str, int]) -> list[Form]:
    """The usual forms, as they are listed, and then the others by how few words set them apart from one of those.

    Between equals, the form that keeps more of a usual one comes first, then that which is near an earlier one, then
    the shorter name, then the form on more targets, and then that with commoner qualifiers.
    `usual` has the place of each usual form in its list, and `spread` says how many instructions have each word.
    """
    models = [(set(form.name.split("_")), usual[form.name]) for form in forms if form.name in usual]

    def oddness(form: Form) -> tuple[bool, int, tuple[int, ...], int, int, int]:
        words = form.name.split("_")
        own = set(words)
        distances = [(max(len(own - model), len(model - own)), len(model - own), place) for model, place in models]
        distance = min(distances, default=())
        commonness = sum(map(spread.__getitem__, words))
        listed = usual.get(form.name, len(usual))
        return form.status is Status.DEPRECATED, listed, distance, len(words), -len(form.floors), -commonness

    return sorted(forms, key=oddness)


def grouped(forms: Sequence[Form], manual: Manual | None, usual: Sequence[str]) -> dict[str, list[Form]]:
    """The forms by instruction. Instructions with fewer dots come first, and among those the ones with more forms."""
    groups: dict[str, list[Form]] = {}
    for form in forms:
        groups.setdefault(instruction_of(form, manual), []).append(form)
    spread = Counter[str]()
    for own in groups.values():
        spread.update({word for form in own for word in form.name.split("_")})
    places = {name: place for place, name in enumerate(dict.fromkeys(usual))}
    order = sorted(groups, key=lambda name: (name.count("."), -len(groups[name]), name))
    return {name: _usual_first(groups[name], places, spread) for name in order}
