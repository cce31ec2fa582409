// Written by `catalog gen` as include/ptxlib/bits.cuh. Do not edit.
// Counting, finding and reversing bits, and bit fields. Bit 0 is the least significant.
#ifndef PTXLIB_FAMILY_BITS_CUH
#define PTXLIB_FAMILY_BITS_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_db4cc3
#define PTXLIB_NEEDS_sm_75_db4cc3 "sm_75 and later, PTX 7.6"
PTXLIB_GATE(sm_75_db4cc3,
    unprobed | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f |
    from_ptx<76, since_sm_70 | sm_75 | sm_80 | sm_86 | sm_87>)
#endif

// ----------------------------------------------------------------------------------------------------
// How many bits of `a` are set.

// popc.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t popc_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(popc_b32, sm_75_348112)
  asm("popc.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// popc.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t popc_b64(arg::b64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(popc_b64, sm_75_348112)
  asm("popc.b64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// How many zeros lie above the highest set bit of `a`. Zero gives the type's width.

// clz.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t clz_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(clz_b32, sm_75_348112)
  asm("clz.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// clz.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t clz_b64(arg::b64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(clz_b64, sm_75_348112)
  asm("clz.b64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The position of the highest set bit of `a`, or of the highest clear bit if `a` is negative. Bit 0 is the least
// significant. Where there is no such bit, the result is 0xffffffff. `.shiftamt` counts from the top bit instead.

// bfind.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_u32(arg::u32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_u32, sm_75_348112)
  asm("bfind.u32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// bfind.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_u64(arg::u64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_u64, sm_75_348112)
  asm("bfind.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// bfind.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_s32(arg::s32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_s32, sm_75_348112)
  asm("bfind.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// bfind.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_s64(arg::s64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_s64, sm_75_348112)
  asm("bfind.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// bfind.shiftamt.u32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_shiftamt_u32(arg::u32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_shiftamt_u32, sm_75_348112)
  asm("bfind.shiftamt.u32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// bfind.shiftamt.u64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_shiftamt_u64(arg::u64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_shiftamt_u64, sm_75_348112)
  asm("bfind.shiftamt.u64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// bfind.shiftamt.s32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_shiftamt_s32(arg::s32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_shiftamt_s32, sm_75_348112)
  asm("bfind.shiftamt.s32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// bfind.shiftamt.s64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfind_shiftamt_s64(arg::s64 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfind_shiftamt_s64, sm_75_348112)
  asm("bfind.shiftamt.s64 %0, %1;" : "=r"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The position of the `offset`-th set bit of `mask`, counting from bit `base`. The count starts at 1 and includes
// `base`, which must be under 32. A negative `offset` searches downwards, and 0 looks at `base` alone. Bit 0 is the
// least significant. Where there is no such bit, the result is 0xffffffff. On Hopper an `offset` of -2^31 gives 0
// instead.

// fns.b32 d, mask, base, offset;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t fns_b32(arg::b32 mask, arg::u32 base, arg::s32 offset) {
  uint32_t d{};
  PTXLIB_REQUIRE(fns_b32, sm_75_348112)
  asm("fns.b32 %0, %1, %2, %3;" : "=r"(d) : "r"(mask.bits), "r"(base.bits), "r"(offset.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// The bits of `a` in the opposite order.

// brev.b32 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t brev_b32(arg::b32 a) {
  uint32_t d{};
  PTXLIB_REQUIRE(brev_b32, sm_75_348112)
  asm("brev.b32 %0, %1;" : "=r"(d) : "r"(a.bits));
  return d;
}

// brev.b64 d, a;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t brev_b64(arg::b64 a) {
  uint64_t d{};
  PTXLIB_REQUIRE(brev_b64, sm_75_348112)
  asm("brev.b64 %0, %1;" : "=l"(d) : "l"(a.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Extracts `length` bits of `a`, from bit `start` upwards. Signed types extend the field's top bit. A `length` of 0
// gives 0. Keep `start` and `length` under 256.

// bfe.u32 d, a, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfe_u32(arg::u32 a, arg::u32 start, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfe_u32, sm_75_348112)
  asm("bfe.u32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// bfe.u64 d, a, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t bfe_u64(arg::u64 a, arg::u32 start, arg::u32 length) {
  uint64_t d{};
  PTXLIB_REQUIRE(bfe_u64, sm_75_348112)
  asm("bfe.u64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// bfe.s32 d, a, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t bfe_s32(arg::s32 a, arg::u32 start, arg::u32 length) {
  int32_t d{};
  PTXLIB_REQUIRE(bfe_s32, sm_75_348112)
  asm("bfe.s32 %0, %1, %2, %3;" : "=r"(d) : "r"(a.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// bfe.s64 d, a, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t bfe_s64(arg::s64 a, arg::u32 start, arg::u32 length) {
  int64_t d{};
  PTXLIB_REQUIRE(bfe_s64, sm_75_348112)
  asm("bfe.s64 %0, %1, %2, %3;" : "=l"(d) : "l"(a.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Returns `base` with the low `length` bits of `field` written at bit `start`. Bits that would fall beyond the top
// are dropped. Keep `start` and `length` under 256.

// bfi.b32 d, field, base, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t bfi_b32(arg::b32 field, arg::b32 base, arg::u32 start, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(bfi_b32, sm_75_348112)
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(d) : "r"(field.bits), "r"(base.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// bfi.b64 d, field, base, start, length;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t bfi_b64(arg::b64 field, arg::b64 base, arg::u32 start, arg::u32 length) {
  uint64_t d{};
  PTXLIB_REQUIRE(bfi_b64, sm_75_348112)
  asm("bfi.b64 %0, %1, %2, %3, %4;" : "=l"(d) : "l"(field.bits), "l"(base.bits), "r"(start.bits), "r"(length.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Extends the low `length` bits of `a` with their sign (`s32`) or with zeros (`u32`). A `length` of 0 gives 0.
// `.clamp` caps `length` at 32, and `.wrap` takes it modulo 32.

// szext.clamp.u32 d, a, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t szext_clamp_u32(arg::u32 a, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(szext_clamp_u32, sm_75_db4cc3)
  asm("szext.clamp.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(length.bits));
  return d;
}

// szext.clamp.s32 d, a, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN int32_t szext_clamp_s32(arg::s32 a, arg::u32 length) {
  int32_t d{};
  PTXLIB_REQUIRE(szext_clamp_s32, sm_75_db4cc3)
  asm("szext.clamp.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(length.bits));
  return d;
}

// szext.wrap.u32 d, a, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t szext_wrap_u32(arg::u32 a, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(szext_wrap_u32, sm_75_db4cc3)
  asm("szext.wrap.u32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(length.bits));
  return d;
}

// szext.wrap.s32 d, a, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN int32_t szext_wrap_s32(arg::s32 a, arg::u32 length) {
  int32_t d{};
  PTXLIB_REQUIRE(szext_wrap_s32, sm_75_db4cc3)
  asm("szext.wrap.s32 %0, %1, %2;" : "=r"(d) : "r"(a.bits), "r"(length.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// A mask of `length` ones, from bit `start` upwards. Ones beyond bit 31 are dropped. `.clamp` caps both operands at
// 32, and `.wrap` takes them modulo 32.

// bmsk.clamp.b32 d, start, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t bmsk_clamp_b32(arg::u32 start, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(bmsk_clamp_b32, sm_75_db4cc3)
  asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(d) : "r"(start.bits), "r"(length.bits));
  return d;
}

// bmsk.wrap.b32 d, start, length;  [sm_75 and later, PTX 7.6]
template <class Late = void>
PTXLIB_FN uint32_t bmsk_wrap_b32(arg::u32 start, arg::u32 length) {
  uint32_t d{};
  PTXLIB_REQUIRE(bmsk_wrap_b32, sm_75_db4cc3)
  asm("bmsk.wrap.b32 %0, %1, %2;" : "=r"(d) : "r"(start.bits), "r"(length.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(popc_b32, sm_75_348112)
PTXLIB_HAS(popc_b64, sm_75_348112)
PTXLIB_HAS(clz_b32, sm_75_348112)
PTXLIB_HAS(clz_b64, sm_75_348112)
PTXLIB_HAS(bfind_u32, sm_75_348112)
PTXLIB_HAS(bfind_u64, sm_75_348112)
PTXLIB_HAS(bfind_s32, sm_75_348112)
PTXLIB_HAS(bfind_s64, sm_75_348112)
PTXLIB_HAS(bfind_shiftamt_u32, sm_75_348112)
PTXLIB_HAS(bfind_shiftamt_u64, sm_75_348112)
PTXLIB_HAS(bfind_shiftamt_s32, sm_75_348112)
PTXLIB_HAS(bfind_shiftamt_s64, sm_75_348112)
PTXLIB_HAS(fns_b32, sm_75_348112)
PTXLIB_HAS(brev_b32, sm_75_348112)
PTXLIB_HAS(brev_b64, sm_75_348112)
PTXLIB_HAS(bfe_u32, sm_75_348112)
PTXLIB_HAS(bfe_u64, sm_75_348112)
PTXLIB_HAS(bfe_s32, sm_75_348112)
PTXLIB_HAS(bfe_s64, sm_75_348112)
PTXLIB_HAS(bfi_b32, sm_75_348112)
PTXLIB_HAS(bfi_b64, sm_75_348112)
PTXLIB_HAS(szext_clamp_u32, sm_75_db4cc3)
PTXLIB_HAS(szext_clamp_s32, sm_75_db4cc3)
PTXLIB_HAS(szext_wrap_u32, sm_75_db4cc3)
PTXLIB_HAS(szext_wrap_s32, sm_75_db4cc3)
PTXLIB_HAS(bmsk_clamp_b32, sm_75_db4cc3)
PTXLIB_HAS(bmsk_wrap_b32, sm_75_db4cc3)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
