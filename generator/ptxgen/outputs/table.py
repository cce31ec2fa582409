"""The table of forms, which the Python front ends and the look-up commands read."""

from collections.abc import Iterator
from itertools import groupby

from ptxgen.files import banner
from ptxgen.model import Family, Form
from ptxgen.outputs.facts import Catalog
from ptxgen.shapes import selector_call
from ptxrt import records
from ptxrt.library import SHARED_FIELDS
from ptxrt.records import Record


def _common(catalog: Catalog, form: Form) -> Record:
    facts, entry = catalog.facts[form], form.entry
    return {
        "group": True,
        "effects": form.effects,
        "converges": form.converges,
        "doc": entry.doc,
        "isa": entry.isa,
        "omits": entry.omits,
        "equivalents": entry.equivalents,
        "warnings": facts.warnings,
        "evidence": facts.level,
        "gpus": facts.gpus,
        "status": facts.status,
        "use": facts.use,
    }


def _rows(catalog: Catalog, family: Family) -> Iterator[Record]:
    """A group's line holds what the forms after it have in common."""
    for common, forms in groupby(family.forms, lambda form: _common(catalog, form)):
        yield common
        for form in forms:
            yield {
                "name": form.name,
                "ptx": "" if form.text.partition(" ")[0].rstrip(";") == form.spelling else form.spelling,
                "text": form.text,
                "operands": form.signature,
                "floors": catalog.facts[form].floors,
                "selector": selector_call(form.selection),
                "sass": catalog.facts[form].sass,
            }
    for reject in family.rejects:
        yield {"ptx": reject.form.spelling, "because": reject.because, "equivalents": reject.form.entry.equivalents}


def tables(catalog: Catalog) -> dict[str, str]:
    files = {}
    for family in catalog.families:
        path = f"{catalog.project.package}/forms/{family.name}.jsonl"
        header = {"banner": banner(path), "doc": family.doc, "known": catalog.known}
        files[path] = records.dump(header, _rows(catalog, family), SHARED_FIELDS)
    return files
