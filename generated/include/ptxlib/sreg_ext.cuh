// Written by `catalog gen` as include/ptxlib/sreg_ext.cuh. Do not edit.
// Special registers for a block's own slice of global memory, and for locality domains.
#ifndef PTXLIB_FAMILY_SREG_EXT_CUH
#define PTXLIB_FAMILY_SREG_EXT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_e81d27
#define PTXLIB_NEEDS_sm_100_e81d27 "sm_100 and later, PTX 9.5"
PTXLIB_GATE(sm_100_e81d27,
    unprobed | from_ptx<95, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_80_e26441
#define PTXLIB_NEEDS_sm_80_e26441 "sm_80 and later, PTX 9.4"
PTXLIB_GATE(sm_80_e26441,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a |
    sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a |
    sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// The address of this block's own slice of global memory. The kernel must have `.minperctamemory`.

// mov.u64 d, %perctamemoryoffset;  [sm_80 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint64_t sreg_perctamemoryoffset() {
  uint64_t d{};
  PTXLIB_REQUIRE(sreg_perctamemoryoffset, sm_80_e26441)
  asm("mov.u64 %0, %%perctamemoryoffset;" : "=l"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The size in bytes of each block's own slice of global memory. It is 0 if the driver provides none. The kernel
// must have `.minperctamemory`.

// mov.u32 d, %perctamemorysize;  [sm_80 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN uint32_t sreg_perctamemorysize() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_perctamemorysize, sm_80_e26441)
  asm("mov.u32 %0, %%perctamemorysize;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The locality domain of the multiprocessor that the thread is on.

// mov.u32 d, %locality_domain_id;  [sm_100 and later, PTX 9.5]
template <class Late = void>
PTXLIB_FN uint32_t sreg_locality_domain_id() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_locality_domain_id, sm_100_e81d27)
  asm volatile("mov.u32 %0, %%locality_domain_id;" : "=r"(d) :);
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Whether this multiprocessor is one of its locality domain's supplemental ones.

// mov.u32 d, %locality_domain_supplemental_sm;  [sm_100 and later, PTX 9.5]
template <class Late = void>
PTXLIB_FN uint32_t sreg_locality_domain_supplemental_sm() {
  uint32_t d{};
  PTXLIB_REQUIRE(sreg_locality_domain_supplemental_sm, sm_100_e81d27)
  asm volatile("mov.u32 %0, %%locality_domain_supplemental_sm;" : "=r"(d) :);
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(sreg_perctamemoryoffset, sm_80_e26441)
PTXLIB_HAS(sreg_perctamemorysize, sm_80_e26441)
PTXLIB_HAS(sreg_locality_domain_id, sm_100_e81d27)
PTXLIB_HAS(sreg_locality_domain_supplemental_sm, sm_100_e81d27)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
