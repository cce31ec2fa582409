"""Every combination of options that the cache layers take, and the instruction that each must give."""

import re
from itertools import product

SIZES = (1, 2, 4, 8, 16)
HINTS = ("evict_normal", "evict_first", "evict_last", "no_allocate")


def _cases(plain, ordered):
    orderings = [*product(plain, [""]), *product(ordered, ("cta", "cluster", "gpu", "sys"))]
    return [(hint, *ordering, policy) for ordering, hint, policy in product(orderings, HINTS, (False, True))]


LOADS = _cases(("weak", "read_only"), ("relaxed", "acquire"))
STORES = _cases(("weak",), ("relaxed", "release"))


def spelling(opcode, case, size):
    hint, ordering, scope, policy = case
    parts = [opcode, *[ordering, scope] * bool(scope), "global", *["nc"] * (ordering == "read_only")]
    parts += [f"L1::{hint}"] * (hint != "evict_normal") + ["L2::cache_hint"] * policy
    return ".".join([*parts, "v4.b32" if size == 16 and not scope else f"b{8 * size}"])


def accesses(ptx):
    """The loads and stores of global memory, in order."""
    return re.findall(r"^\s*((?:ld|st)\S*\.global\S*)", ptx, re.MULTILINE)
