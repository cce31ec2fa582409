"""A seeded sample of the grammar's forms that don't ship."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from ptxrt.isa.combinations import draw
from ptxrt.isa.form import Form
from ptxrt.isa.grammar import Reading
from ptxrt.isa.syntax import Syntax
from ptxrt.library import Library
from ptxrt.probing.asking import asked

MOST_DRAWS = 300_000
GUARDED_SHARE = 0.2
"""Of the forms that touch memory."""
FRUITLESS = 30
"""An entry is dropped after this many draws in a row that bring no new form."""


def _of_entry(library: Library, syntax: Syntax, seen: set[str], random: Random) -> Form | None:
    for _ in range(FRUITLESS):
        reading = Reading(syntax, draw(syntax, random))
        form = library.unshipped(reading)
        if form.effects.touches_memory and form.signature and random.random() < GUARDED_SHARE:
            twin = reading._replace(guarded=True)
            form = form if twin.objections else library.unshipped(twin)
        if form.name not in seen:
            seen.add(form.name)
            return form
    return None


def unshipped_forms(library: Library, entries: Sequence[Syntax], seed: int) -> Iterator[Form]:
    """Each entry gives one in turn, so that the few huge entries don't crowd out the others. None comes twice."""
    random, seen = Random(seed), {form.name for form in library.forms()}
    entries = list(entries)
    while entries:
        random.shuffle(entries)
        drawn = {syntax: _of_entry(library, syntax, seen, random) for syntax in entries}
        entries = [syntax for syntax, form in drawn.items() if form]
        yield from filter(None, drawn.values())


def sample(library: Library, forms: Iterator[Form], count: int, target: str) -> list[Form]:
    """The first `count` of the forms that the ptxas in hand takes for the target, or all that it does."""
    taken: list[Form] = []
    while len(taken) < count and (batch := list(islice(forms, count))):
        taken += [form for form in asked(batch, library.toolkit, [target]) if form.floors]
    return taken[:count]
