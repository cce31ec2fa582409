"""The Markdown reference: a page for each family, and their index."""

from itertools import groupby

from ptxgen.model import Family, Form
from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import render, stamped, summary
from ptxgen.project import GENERATED
from ptxrt.targets import describe

REFERENCE = f"{GENERATED}/reference"


def _groups(catalog: Catalog, forms: list[Form]) -> dict[tuple[str, str, str], list[str]]:
    """The table rows of one entry, under what they have in common."""
    groups: dict[tuple[str, str, str], list[str]] = {}
    above: dict[tuple[str, str, str], str] = {}
    for form in forms:
        facts = catalog.facts[form]
        key = describe(facts.floors, catalog.known), form.effects, form.converges
        operands = f"`{form.signature}`".replace("|", "\\|") if form.signature else "none"
        cell, above[key] = "same" if above.get(key) == operands else operands, operands
        status = " (deprecated)" * (facts.status == "deprecated")
        groups.setdefault(key, []).append(f"| `{form.name}`{status} | {cell} | {facts.level} |")
    return groups


def _page(catalog: Catalog, family: Family) -> str:
    entries = []
    for entry, group in groupby(family.forms, lambda form: form.entry):
        forms = list(group)
        warnings = sorted({line for form in forms for line in catalog.facts[form].warnings.splitlines()})
        rejects = [reject for reject in family.rejects if reject.form.entry is entry]
        because = {text: [each.form.spelling for each in same] for text, same in groupby(rejects, lambda r: r.because)}
        entries.append((entry, _groups(catalog, forms), warnings, because))
    gpus = sorted({catalog.facts[form].gpus for form in family.forms} - {""})
    return render("reference.md.j2", catalog.project.name, family=family, entries=entries, gpus=gpus)


def reference(catalog: Catalog) -> dict[str, str]:
    pages = {f"{REFERENCE}/{family.name}.md": _page(catalog, family) for family in catalog.families}
    families = {family.name: summary(family.doc) for family in catalog.families}
    return stamped(pages | {f"{REFERENCE}/index.md": render("index.md.j2", catalog.project.name, families=families)})
