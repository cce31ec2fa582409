"""The C++ headers: the core, and one for each family."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from ptxgen.findings import Finding, refuse
from ptxgen.model import Family, Form
from ptxgen.outputs.facts import Catalog
from ptxgen.outputs.rendering import TEMPLATES, WIDTH, renamed, render, stamped
from ptxgen.outputs.stub import stub
from ptxgen.project import GENERATED
from ptxrt.records import digest
from ptxrt.targets import Version, describe, describe_targets, dotted, parse_floors, target_order

MAX_HEADER = 512 << 10


@dataclass(frozen=True)
class Gate:
    """Where some forms assemble: as a C++ name and condition, and in words for a comment and for an error."""

    name: str
    condition: str
    brief: str
    needs: str


@cache
def gate(floors: str, known: str) -> Gate:
    mine, own = parse_floors(floors), parse_floors(known)
    groups: dict[Version, list[str]] = {}
    for target, floor in mine.items():
        groups.setdefault(floor if floor > own[target] else (0, 0), []).append(target)
    terms = groups.pop((0, 0), [])
    terms += [
        f"(ptx >= {10 * major + minor} && ({' || '.join(group)}))" for (major, minor), group in sorted(groups.items())
    ]
    condition = textwrap.fill(" || ".join(["unprobed", *terms]), WIDTH, initial_indent="    ", subsequent_indent="    ")
    first = next(iter(mine))
    needs = describe(floors, known)
    targets = describe_targets(mine, own)
    brief = targets if targets.count(",") < 2 else f"{first} and {len(mine) - 1} more"
    brief += f", PTX {dotted(min(mine.values()))}"
    if target_order(first)[1]:
        compute = first.replace("sm_", "compute_")
        needs += f". With nvcc write -gencode=arch={compute},code={first}, since -arch also builds for the plain target"
    return Gate(f"{first}_{digest(floors)[:6]}", condition, brief, needs)


@cache
def core_headers(namespace: str, known: str) -> dict[str, str]:
    """By include name."""
    folder = TEMPLATES / "cpp"
    headers = {
        f"{namespace}/{path.relative_to(folder).as_posix()}": renamed(path.read_text(encoding="utf-8"), namespace)
        for path in sorted(folder.rglob("*.cuh"))
    }
    targets = {target: target_order(target) for target in parse_floors(known)}
    specific = [number for number, variant in targets.values() if variant == "a"]
    oldest = min(targets.values())[0]
    target = render("target.cuh.j2", namespace, targets=targets, specific=specific, oldest=oldest)
    return headers | {f"{namespace}/detail/target.cuh": target}


class Stubs:
    """Renders each stub once. `deprecations` has the warning of each deprecated form."""

    def __init__(self, namespace: str, known: str, floors: Mapping[Form, str], deprecations: Mapping[str, str]) -> None:
        self.namespace, self.known = namespace, known
        self.gates = {form: gate(text, known) for form, text in floors.items()}
        self.texts = {
            form: stub(form, namespace, each.name, each.brief, deprecations.get(form.name, ""))
            for form, each in self.gates.items()
        }

    def family_header(self, name: str, doc: str, forms: Sequence[Form]) -> str:
        gates = sorted({self.gates[form] for form in forms}, key=lambda each: each.name)
        entries = [(entry.doc, [self.texts[f] for f in group]) for entry, group in groupby(forms, lambda f: f.entry)]
        return render("family.cuh.j2", self.namespace, family=name, doc=doc, gates=gates, entries=entries)

    def headers_for(self, forms: Sequence[Form]) -> dict[str, str]:
        """The core, and a header that holds just these forms of one family, none of them with a warning."""
        family = forms[0].entry.family
        text = re.sub(r"(?m)^\[\[deprecated.*\n", "", self.family_header(family, family, forms))
        own = {f"{self.namespace}/{family}.cuh": text}
        return core_headers(self.namespace, self.known) | own


def _check_sizes(sizes: Mapping[Family, int]) -> None:
    message = "the header of `{}` would be at least {} KiB, over the limit of {}"
    fix = "split the family: every caller parses all of it"
    refuse(
        [
            Finding(family.place, "limit", message.format(family.name, size >> 10, MAX_HEADER >> 10), fix)
            for family, size in sizes.items()
            if size > MAX_HEADER
        ]
    )


def check_room(namespace: str, families: Iterable[Family]) -> None:
    """Refuses, before they are probed, families whose stubs overfill a header even without their gates."""
    _check_sizes({family: sum(len(stub(form, namespace, "", "")) for form in family.forms) for family in families})


def headers(catalog: Catalog, stubs: Stubs) -> dict[str, str]:
    project = catalog.project
    files = {f"{GENERATED}/include/{name}": text for name, text in core_headers(project.name, catalog.known).items()}
    texts = {family: stubs.family_header(family.name, family.doc, family.forms) for family in catalog.families}
    _check_sizes({family: len(text) for family, text in texts.items()})
    return stamped(files | {f"{project.include}/{family.name}.cuh": text for family, text in texts.items()})
