"""A quick test of whether families collide. Where they do, the full checks on their forms say where and why."""

from collections.abc import Sequence
from itertools import combinations

from ptxgen.model import Outline
from ptxgen.reading.selectors import in_another_order
from ptxrt.isa.selection import is_number


def clash(outlines: Sequence[Outline]) -> bool:
    """Whether two forms share a name, a meaning or a selector's case, or a selector has two shapes or a form's name."""
    count = sum(len(each.meanings) for each in outlines)
    names = {name for each in outlines for name in each.meanings}
    meanings = {meaning for each in outlines for meaning in each.meanings.values()}
    cases = [(selector, *arguments) for each in outlines for selector, _, arguments, _ in each.selected]
    shapes = {(case[0], *map(is_number, case[1:])) for case in cases}
    selectors = {shape[0] for shape in shapes}
    repeated = len(names) < count or len(meanings) < count or len(set(cases)) < len(cases)
    return repeated or len(selectors) < len(shapes) or not selectors.isdisjoint(names)


def disordered(outlines: Sequence[Outline]) -> set[str]:
    """The selectors that are given their parameters in two orders."""
    orders: dict[str, set[tuple[str, ...]]] = {}
    for outline in outlines:
        for selector, parameters, _, _ in outline.selected:
            orders.setdefault(selector, set()).add(tuple(parameters))
    return {name for name, own in orders.items() if any(in_another_order(*pair) for pair in combinations(own, 2))}
