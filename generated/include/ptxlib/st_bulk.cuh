// Written by `catalog gen` as include/ptxlib/st_bulk.cuh. Do not edit.
// Zeroes a range of shared memory with one instruction.
#ifndef PTXLIB_FAMILY_ST_BULK_CUH
#define PTXLIB_FAMILY_ST_BULK_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Zeroes `size` bytes of this block's shared memory, as a weak store. `addr` must be aligned to 8 bytes, and `size`
// must be a multiple of 8 and at most 16 MiB.

// st.bulk.shared::cta [addr], size, 0;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void st_bulk_shared_cta(arg::shared<8> addr, arg::u64 size) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_bulk_shared_cta, sm_100_0354ec)
  asm volatile("st.bulk.shared::cta [%0], %1, 0;" : : "r"(addr.bits), "l"(size.bits) : "memory");
}

// st.bulk [addr], size, 0;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void st_bulk(arg::generic<8> addr, arg::u64 size) {
  PTXLIB_CHECK(addr);
  PTXLIB_REQUIRE(st_bulk, sm_100_0354ec)
  asm volatile("st.bulk [%0], %1, 0;" : : "l"(addr.bits), "l"(size.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(st_bulk_shared_cta, sm_100_0354ec)
PTXLIB_HAS(st_bulk, sm_100_0354ec)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
