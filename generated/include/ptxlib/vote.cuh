// Written by `catalog gen` as include/ptxlib/vote.cuh. Do not edit.
// Combining a predicate across a warp.
#ifndef PTXLIB_FAMILY_VOTE_CUH
#define PTXLIB_FAMILY_VOTE_CUH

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
// Tells whether `a` is true in `all` lanes of `membermask`, in `any`, or alike in all (`uni`). The lanes in
// `membermask`, the caller among them, must all call it with that mask.

// vote.sync.all.pred d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool vote_sync_all_pred(arg::pred a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(vote_sync_all_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "vote.sync.all.pred _d, _a, %2;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(membermask.bits));
  return d != 0;
}

// vote.sync.any.pred d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool vote_sync_any_pred(arg::pred a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(vote_sync_any_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "vote.sync.any.pred _d, _a, %2;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(membermask.bits));
  return d != 0;
}

// vote.sync.uni.pred d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN bool vote_sync_uni_pred(arg::pred a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(vote_sync_uni_pred, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _d;\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "vote.sync.uni.pred _d, _a, %2;\n"
    "selp.u32 %0, 1, 0, _d;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(membermask.bits));
  return d != 0;
}

// ----------------------------------------------------------------------------------------------------
// The mask of lanes in `membermask` where `a` is true, with lane 0 in bit 0. The lanes in `membermask`, the caller
// among them, must all call it with that mask.

// vote.sync.ballot.b32 d, a, membermask;  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t vote_sync_ballot_b32(arg::pred a, arg::b32 membermask) {
  uint32_t d{};
  PTXLIB_REQUIRE(vote_sync_ballot_b32, sm_75_348112)
  asm volatile(
    "{\n"
    ".reg .pred _a;\n"
    "setp.ne.u32 _a, %1, 0;\n"
    "vote.sync.ballot.b32 %0, _a, %2;\n"
    "}"
    : "=r"(d)
    : "r"(a.bits), "r"(membermask.bits));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(vote_sync_all_pred, sm_75_348112)
PTXLIB_HAS(vote_sync_any_pred, sm_75_348112)
PTXLIB_HAS(vote_sync_uni_pred, sm_75_348112)
PTXLIB_HAS(vote_sync_ballot_b32, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
