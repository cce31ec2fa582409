"""A seeded sample of the grammar's forms that don't ship."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import islice
from random import Random

from ptxgen.processes import on_all_cores
from ptxrt.errors import ToolError
from ptxrt.isa.combinations import draw
from ptxrt.isa.form import Form, Level
from ptxrt.isa.grammar import Reading
from ptxrt.isa.syntax import Syntax
from ptxrt.isa.targets import floors_text, parse_floors
from ptxrt.library import Library
from ptxrt.probing.assembled import Questions
from ptxrt.probing.kernels import Probe
from ptxrt.probing.ptxas import survey
from ptxrt.toolkit import Tool

BATCH = 40
MOST_DRAWS = 300_000
GUARDED_SHARE = 0.2
"""The share of the forms that touch memory whose guarded twin is drawn instead."""
FRUITLESS = 30
"""An entry is dropped after this many draws in a row that bring no new form."""


def _of_entry(library: Library, syntax: Syntax, seen: set[str], random: Random) -> Form | None:
    for _ in range(FRUITLESS):
        reading = Reading(syntax, draw(syntax, random))
        form = library.unshipped(reading)
        if form.effects.touches_memory and form.signature and random.random() < GUARDED_SHARE:
            twin = reading._replace(guarded=True)
            if not twin.objections:
                form = library.unshipped(twin)
        if form.name not in seen:
            seen.add(form.name)
            return form
    return None


def unshipped_forms(library: Library, entries: Sequence[Syntax], seed: int) -> Iterator[Form]:
    """Distinct forms that don't ship. Each entry gives one in turn, so the few huge ones don't crowd out the others."""
    random, seen = Random(seed), {form.name for form in library.forms()}
    entries = list(entries)
    while entries:
        random.shuffle(entries)
        drawn = {syntax: _of_entry(library, syntax, seen, random) for syntax in entries}
        entries = [syntax for syntax, form in drawn.items() if form]
        yield from filter(None, drawn.values())


def _matches(globs: Sequence[str], *texts: str) -> bool:
    return not globs or any(fnmatchcase(text, glob) for glob in globs for text in texts)


def matching(library: Library, globs: Sequence[str], instructions: Sequence[str], seed: int) -> Iterator[Form]:
    """Unshipped forms that match these globs. Such a form has no family, so its instruction stands for one."""
    entries = [each for each in library.grammar.all_entries() if _matches(instructions, each.instruction)]
    drawn = islice(unshipped_forms(library, entries, seed), MOST_DRAWS)
    return (form for form in drawn if _matches(globs, form.name, form.spelling))


def sample(ptxas: Tool, forms: Iterator[Form], count: int, target: str) -> list[Form]:
    """The first `count` of the forms that this ptxas assembles for the target, or all that it does.

    No floor is searched for: each form comes back with the one PTX version that it was asked at.
    """
    toolkit = survey(ptxas)
    if target not in parse_floors(toolkit.known):
        raise ToolError(f"ptxas {ptxas.version} does not know {target}")
    newest = toolkit.ptx_versions[-1]

    def assembled(batch: list[Form]) -> list[Form]:
        questions = Questions(ptxas, toolkit, target, crashes_refuse=True)
        probes = [Probe(form) for form in batch]
        for parse_only in (True, False):
            refused = questions.refused(probes, newest, parse_only=parse_only, apart=not parse_only)
            probes = [probe for probe in probes if probe not in refused]
        return [probe.form for probe in probes]

    taken: list[Form] = []
    while len(taken) < count and (more := list(islice(forms, max(count - len(taken), BATCH)))):
        batches = [more[start : start + BATCH] for start in range(0, len(more), BATCH)]
        taken += [form for batch in on_all_cores(assembled, batches, "Drawing the sample") for form in batch]
    facts = {"known": toolkit.known, "floors_text": floors_text({target: newest}), "evidence": Level.ASSEMBLED}
    return [form.with_facts(**facts) for form in taken[:count]]
