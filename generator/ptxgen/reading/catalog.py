"""Reads every family of a project, and reports all that is wrong at once."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ptxgen.findings import MAX_FINDINGS, Finding, FindingsError, problem, refuse
from ptxgen.model import Family, Reject
from ptxgen.names import RESERVED_FAMILIES
from ptxgen.project import CATALOG, MANUAL, SUGAR, Project
from ptxgen.reading import rules, schema, source, variants
from ptxgen.reading.expand import expand
from ptxgen.reading.selectors import check_selectors
from ptxrt.isa.form import Form
from ptxrt.isa.places import Place


def _files_under(project: Project, folder: Path) -> Iterator[Path]:
    """A folder that can't be read is an error, or its forms would be dropped in silence."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if not path.is_dir():
            yield path
        elif not path.is_symlink():
            yield from _files_under(project, path)
        elif path != project.root / SUGAR:
            fix = "link each family file, or copy the folder"
            raise problem(Place(project.relative(path)), "unreadable", "a linked folder is not followed", fix)


def family_files(project: Project) -> list[Path]:
    """Hidden files, such as the locks that editors leave, are not families."""
    folder = project.root / CATALOG
    if not folder.is_dir():
        raise problem(Place(CATALOG), "unreadable", "the folder of families is missing")
    paths = _files_under(project, folder)
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path != project.root / MANUAL]


def _document(path: Path, file: str, findings: list[Finding]) -> tuple[Any, list[Any], int]:
    """A family as parsed, those of its entries that the schema passes, and a bound on their forms."""
    document: Any = source.read(path, file, findings)
    errors, spoiled = schema.check(document, schema.FAMILY)
    findings += errors
    if spoiled is None:
        raise FindingsError([])
    entries, total = [], 0
    for index, entry in enumerate(document["entries"]):
        try:
            if index not in spoiled:
                total += variants.count(entry)
                entries.append(entry)
        except FindingsError as error:
            findings += error.findings
    return document, entries, total


def _family(document: Any, entries: list[Any], library: str, findings: list[Finding]) -> Family:
    name = document["family"]
    if name in RESERVED_FAMILIES or name != name.strip():
        findings.append(Finding(name.place, "bad-name", f"{name!r} can't name a family", "choose another name"))
    tables = {}
    for axes, table in document.get("tables", {}).items():
        for axis in map(str.strip, axes.split(",")):
            if axis in tables:
                findings.append(Finding(axes.place, "duplicate-key", f"`{axis}` has two tables", "keep one"))
            tables[axis] = table
    forms: list[Form] = []
    rejects: list[Reject] = []
    allowance, enough = variants.Allowance(), len(findings) + MAX_FINDINGS
    for entry in entries:
        if allowance.left < 0 or len(findings) > enough:
            break
        more_forms, more_rejects = expand(document, tables, entry, allowance, library, findings)
        forms += more_forms
        rejects += more_rejects
    family = Family(name.place, str(name), str(document["doc"]).strip(), tuple(forms), tuple(rejects))
    findings += rules.check_family(family)
    return family


def read_catalog(project: Project, paths: Sequence[Path] | None = None) -> list[Family]:
    """The families in `paths`, or all of the project's, in order of name. Raises FindingsError."""
    findings: list[Finding] = []
    documents, total = [], 0
    for path in family_files(project) if paths is None else paths:
        try:
            document, entries, count = _document(path, project.relative(path), findings)
        except FindingsError as error:
            findings += error.findings
            continue
        documents.append((document, entries))
        if (total := total + count) > variants.MAX_FORMS:
            message = f"with this family the catalog is over the limit of {variants.MAX_FORMS:,} forms"
            refuse([*findings, Finding(document.place, "limit", message)])
    families = sorted((_family(*each, project.name, findings) for each in documents), key=lambda family: family.name)
    refuse([*findings, *rules.check_catalog(families), *check_selectors(families)])
    return families
