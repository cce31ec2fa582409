"""The table of forms, which the Python front ends and the look-up commands read."""

from collections.abc import Iterator

from ptxgen.files import banner
from ptxgen.model import Family
from ptxgen.outputs.facts import Catalog
from ptxgen.shapes import selector_call
from ptxrt import records
from ptxrt.library import SHARED_FIELDS
from ptxrt.records import Record


def _rows(catalog: Catalog, family: Family) -> Iterator[Record]:
    for form in family.forms:
        facts, entry = catalog.facts[form], form.entry
        yield {
            "name": form.name,
            "ptx": "" if form.text.partition(" ")[0].rstrip(";") == form.spelling else form.spelling,
            "text": form.text,
            "operands": form.signature,
            "effects": form.effects,
            "converges": form.converges,
            "floors": facts.floors,
            "doc": entry.doc,
            "isa": entry.isa,
            "omits": entry.omits,
            "equivalents": entry.equivalents,
            "selector": selector_call(form.selection),
            "warnings": facts.warnings,
            "sass": facts.sass,
            "evidence": facts.level,
            "gpus": facts.gpus,
            "status": facts.status,
            "use": facts.use,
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
