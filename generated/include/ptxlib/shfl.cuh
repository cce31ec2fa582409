// Written by `catalog gen` as include/ptxlib/shfl.cuh. Do not edit.
// Moving a register between the lanes of a warp.
#ifndef PTXLIB_FAMILY_SHFL_CUH
#define PTXLIB_FAMILY_SHFL_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_75_348112
#define PTXLIB_NEEDS_sm_75_348112 "sm_75 and later, PTX 6.3"
PTXLIB_GATE(sm_75_348112,
    unprobed | since_sm_50 | sm_75 | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a |
    sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 |
    sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Reads `a` from another lane of the warp. The source is `lane` itself (`idx`), that far below (`up`) or above
// (`down`), or this lane xor `lane` (`bfly`). For segments of `width` lanes, `clamp` is `(32 - width) << 8`, plus
// 31 except for `up`. A lane whose source is out of range keeps its own `a`. All lanes in `membermask` must call it
// with that mask, which includes the caller and its source.

// shfl.sync.up.b32 d, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shfl_sync_up_b32(arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(shfl_sync_up_b32, sm_75_348112)
  asm volatile(
    "shfl.sync.up.b32 %0, %1, %2, %3, %4;"
    : "=r"(d)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return d;
}

// shfl.sync.up.b32 d|in_range, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> shfl_sync_up_b32_pred(
    arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  uint32_t in_range{};
  PTXLIB_REQUIRE(shfl_sync_up_b32_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _in_range;\n"
    "shfl.sync.up.b32 %0|_in_range, %2, %3, %4, %5;\n"
    "selp.u32 %1, 1, 0, _in_range;\n"
    "}"
    : "=r"(d), "=r"(in_range)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return {d, in_range != 0};
}

// shfl.sync.down.b32 d, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shfl_sync_down_b32(arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(shfl_sync_down_b32, sm_75_348112)
  asm volatile(
    "shfl.sync.down.b32 %0, %1, %2, %3, %4;"
    : "=r"(d)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return d;
}

// shfl.sync.down.b32 d|in_range, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> shfl_sync_down_b32_pred(
    arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  uint32_t in_range{};
  PTXLIB_REQUIRE(shfl_sync_down_b32_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _in_range;\n"
    "shfl.sync.down.b32 %0|_in_range, %2, %3, %4, %5;\n"
    "selp.u32 %1, 1, 0, _in_range;\n"
    "}"
    : "=r"(d), "=r"(in_range)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return {d, in_range != 0};
}

// shfl.sync.bfly.b32 d, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shfl_sync_bfly_b32(arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(shfl_sync_bfly_b32, sm_75_348112)
  asm volatile(
    "shfl.sync.bfly.b32 %0, %1, %2, %3, %4;"
    : "=r"(d)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return d;
}

// shfl.sync.bfly.b32 d|in_range, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> shfl_sync_bfly_b32_pred(
    arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  uint32_t in_range{};
  PTXLIB_REQUIRE(shfl_sync_bfly_b32_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _in_range;\n"
    "shfl.sync.bfly.b32 %0|_in_range, %2, %3, %4, %5;\n"
    "selp.u32 %1, 1, 0, _in_range;\n"
    "}"
    : "=r"(d), "=r"(in_range)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return {d, in_range != 0};
}

// shfl.sync.idx.b32 d, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t shfl_sync_idx_b32(arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(shfl_sync_idx_b32, sm_75_348112)
  asm volatile(
    "shfl.sync.idx.b32 %0, %1, %2, %3, %4;"
    : "=r"(d)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return d;
}

// shfl.sync.idx.b32 d|in_range, a, lane, clamp, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, bool> shfl_sync_idx_b32_pred(
    arg::b32 a, arg::u32 lane, arg::b32 clamp, arg::b32 membermask) {
  uint32_t d{};
  uint32_t in_range{};
  PTXLIB_REQUIRE(shfl_sync_idx_b32_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _in_range;\n"
    "shfl.sync.idx.b32 %0|_in_range, %2, %3, %4, %5;\n"
    "selp.u32 %1, 1, 0, _in_range;\n"
    "}"
    : "=r"(d), "=r"(in_range)
    : "r"(a.bits), "r"(lane.bits), "r"(clamp.bits), "r"(membermask.bits));
  return {d, in_range != 0};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(shfl_sync_up_b32, sm_75_348112)
PTXLIB_HAS(shfl_sync_up_b32_pred, sm_75_348112)
PTXLIB_HAS(shfl_sync_down_b32, sm_75_348112)
PTXLIB_HAS(shfl_sync_down_b32_pred, sm_75_348112)
PTXLIB_HAS(shfl_sync_bfly_b32, sm_75_348112)
PTXLIB_HAS(shfl_sync_bfly_b32_pred, sm_75_348112)
PTXLIB_HAS(shfl_sync_idx_b32, sm_75_348112)
PTXLIB_HAS(shfl_sync_idx_b32_pred, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
