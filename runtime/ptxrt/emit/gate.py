"""The compile-time test of whether a form exists on the target in hand."""

import textwrap
from dataclasses import dataclass
from functools import cache

from ptxrt.emit.text import WIDTH
from ptxrt.isa.digest import digest
from ptxrt.isa.targets import Version, describe, describe_targets, dotted, parse_floors, target_order


@dataclass(frozen=True)
class Gate:
    """Where some forms assemble: as a C++ name and condition, and in words for a comment and for an error."""

    name: str
    condition: str
    brief: str
    needs: str

    def definition(self, namespace: str) -> str:
        """Any number of headers may define one gate."""
        macro = f"{namespace.upper()}_NEEDS_{self.name}"
        return (
            f'#ifndef {macro}\n#define {macro} "{self.needs}"\n'
            f"namespace detail {{\ninline constexpr bool {self.name} =\n{self.condition};\n}}\n#endif"
        )


def _condition(floors: str, known: str, on_demand: bool) -> str:
    """A target needs a test of the PTX version only where the form wants a later one than the target does."""
    own = parse_floors(known)
    # The ptxas that is asked on demand may know fewer targets than the one that the library was probed with.
    terms = [f"!({' || '.join(own)})" if on_demand else "unprobed"]
    later: dict[Version, list[str]] = {}
    for target, floor in parse_floors(floors).items():
        if floor > own[target]:
            later.setdefault(floor, []).append(target)
        else:
            terms.append(target)
    for (major, minor), targets in sorted(later.items()):
        terms.append(f"(ptx >= {10 * major + minor} && ({' || '.join(targets)}))")
    return textwrap.fill(" || ".join(terms), WIDTH, initial_indent="    ", subsequent_indent="    ")


@cache
def gate(floors: str, known: str, on_demand: bool) -> Gate:
    """`known` has the targets that ptxas was asked about, and `floors` those on which it took the form."""
    if not (mine := parse_floors(floors)):
        return Gate("unasked", "    true", "unasked: the compiler decides where this runs", "a compiler that knows it")
    first = next(iter(mine))
    targets = describe_targets(mine, parse_floors(known))
    brief = targets if targets.count(",") < 2 else f"{first} and {len(mine) - 1} more"
    needs = describe(floors, known)
    if target_order(first)[1]:
        compute = first.replace("sm_", "compute_")
        needs += f". With nvcc write -gencode=arch={compute},code={first}, since -arch also builds for the plain target"
    name = f"{first}_{digest(floors + known if on_demand else floors)[:6]}"
    return Gate(name, _condition(floors, known, on_demand), f"{brief}, PTX {dotted(min(mine.values()))}", needs)
