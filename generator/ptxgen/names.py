"""Names that C++, Python or the library itself has taken."""

import keyword

from ptxrt.identifiers import CPP_KEYWORDS as CPP_KEYWORDS
from ptxrt.identifiers import IN_STUBS
from ptxrt.identifiers import identifier as identifier

_IN_LIBRARY = frozenset({"addr", "fence_registers", "form", "has", "regs", "tag"})
_IN_FRONT_ENDS = frozenset({"Address", "bitcast", "cluster_dims", "generic_addr", "global_addr", "zeros"})

RESERVED_FORMS = CPP_KEYWORDS | IN_STUBS | _IN_LIBRARY | _IN_FRONT_ENDS | set(keyword.kwlist)
RESERVED_FAMILIES = frozenset({"core", "index"})
