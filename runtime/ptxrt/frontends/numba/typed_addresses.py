"""The addresses of the typed layer, which know what the array that they come from holds."""

from ptxrt.frontends.numba.addresses import addr_function, constructor

addr = addr_function(typed=True)
global_addr, generic_addr, shared_addr, cluster_addr, tmem_addr = (
    constructor(space, typed=True) for space in ("global", "generic", "shared", "cluster", "tmem")
)
