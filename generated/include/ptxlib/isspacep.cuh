// Written by `catalog gen` as include/ptxlib/isspacep.cuh. Do not edit.
// Tests which space a generic pointer lies in.
#ifndef PTXLIB_FAMILY_ISSPACEP_CUH
#define PTXLIB_FAMILY_ISSPACEP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_3daa6f
#define PTXLIB_NEEDS_sm_75_3daa6f "sm_75 and later, PTX 7.7"
PTXLIB_GATE(sm_75_3daa6f,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<77, since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Tells whether a generic pointer lies in the space. Kernel parameters also count as `global`, and this block's
// shared memory also as `shared::cluster`.

// isspacep.global inside, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool isspacep_global(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_global, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.global _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

// isspacep.shared inside, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool isspacep_shared(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_shared, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.shared _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

// isspacep.shared::cluster inside, pointer;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN bool isspacep_shared_cluster(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_shared_cluster, sm_90_9fb93f)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.shared::cluster _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

// isspacep.local inside, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool isspacep_local(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_local, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.local _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

// isspacep.const inside, pointer;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool isspacep_const(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_const, sm_75_348112)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.const _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

// isspacep.param inside, pointer;  [sm_75 and later, PTX 7.7]
template <class Late = void>
PTXLIB_FN bool isspacep_param(arg::const_generic<1> pointer) {
  PTXLIB_CHECK(pointer);
  uint32_t inside{};
  PTXLIB_REQUIRE(isspacep_param, sm_75_3daa6f)
  asm(
    "{\n"
    ".reg .pred _inside;\n"
    "isspacep.param _inside, %1;\n"
    "selp.u32 %0, 1, 0, _inside;\n"
    "}"
    : "=r"(inside)
    : "l"(pointer.bits));
  return inside != 0;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(isspacep_global, sm_75_348112)
PTXLIB_HAS(isspacep_shared, sm_75_348112)
PTXLIB_HAS(isspacep_shared_cluster, sm_90_9fb93f)
PTXLIB_HAS(isspacep_local, sm_75_348112)
PTXLIB_HAS(isspacep_const, sm_75_348112)
PTXLIB_HAS(isspacep_param, sm_75_3daa6f)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
