// Written by `catalog gen` as include/ptxlib/carry.cuh. Do not edit.
// Additions, subtractions and multiply-adds that chain into arithmetic on many words.
#ifndef PTXLIB_FAMILY_CARRY_CUH
#define PTXLIB_FAMILY_CARRY_CUH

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
// Adds `a` and `b`, and returns the carry as 0 or 1. The carry is that of the unsigned sum, whatever the type. The
// carry flag does not outlive an asm statement, so it travels as an operand. ptxas can fold a chain of additions
// back onto the flag.

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> add_cc_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> add_cc_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits));
  return {d, carry};
}

// add.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> add_cc_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_s32, sm_75_348112)
  asm(
    "{\n"
    "add.cc.s32 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits));
  return {d, carry};
}

// add.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> add_cc_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_s64, sm_75_348112)
  asm(
    "{\n"
    "add.cc.s64 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits));
  return {d, carry};
}

// ----------------------------------------------------------------------------------------------------
// Adds `a`, `b` and a carry, to end a chain. Any `carry_in` but 0 counts as 1. The carry flag does not outlive an
// asm statement, so it travels as an operand. ptxas can fold a chain of additions back onto the flag.

// addc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t addc_u32(arg::u32 a, arg::u32 b, arg::u32 carry_in) {
  uint32_t d{};
  PTXLIB_REQUIRE(addc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %3, 0xffffffff;\n"
    "addc.u32 %0, %1, %2;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(carry_in.bits));
  return d;
}

// addc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t addc_u64(arg::u64 a, arg::u64 b, arg::u32 carry_in) {
  uint64_t d{};
  PTXLIB_REQUIRE(addc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %3, 0xffffffff;\n"
    "addc.u64 %0, %1, %2;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "r"(carry_in.bits));
  return d;
}

// addc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t addc_s32(arg::s32 a, arg::s32 b, arg::u32 carry_in) {
  int32_t d{};
  PTXLIB_REQUIRE(addc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %3, 0xffffffff;\n"
    "addc.s32 %0, %1, %2;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(carry_in.bits));
  return d;
}

// addc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t addc_s64(arg::s64 a, arg::s64 b, arg::u32 carry_in) {
  int64_t d{};
  PTXLIB_REQUIRE(addc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %3, 0xffffffff;\n"
    "addc.s64 %0, %1, %2;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "r"(carry_in.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds `a`, `b` and a carry, and returns the next one as 0 or 1. Any `carry_in` but 0 counts as 1. The carry flag
// does not outlive an asm statement, so it travels as an operand. ptxas can fold a chain of additions back onto the
// flag.

// addc.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> addc_cc_u32(arg::u32 a, arg::u32 b, arg::u32 carry_in) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(addc_cc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "addc.cc.u32 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(carry_in.bits));
  return {d, carry};
}

// addc.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> addc_cc_u64(arg::u64 a, arg::u64 b, arg::u32 carry_in) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(addc_cc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "addc.cc.u64 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "r"(carry_in.bits));
  return {d, carry};
}

// addc.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> addc_cc_s32(arg::s32 a, arg::s32 b, arg::u32 carry_in) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(addc_cc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "addc.cc.s32 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(carry_in.bits));
  return {d, carry};
}

// addc.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> addc_cc_s64(arg::s64 a, arg::s64 b, arg::u32 carry_in) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(addc_cc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "addc.cc.s64 %0, %2, %3;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "r"(carry_in.bits));
  return {d, carry};
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, and returns the borrow as 0 or 1. It is 1 where `a` is below `b` as unsigned numbers. The
// carry flag does not outlive an asm statement, so it travels as an operand. A chain of subtractions costs about
// three more instructions a word.

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> sub_cc_u32(arg::u32 a, arg::u32 b) {
  uint32_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&r"(d), "=&r"(borrow)
    : "r"(a.bits), "r"(b.bits));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> sub_cc_u64(arg::u64 a, arg::u64 b) {
  uint64_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&l"(d), "=&r"(borrow)
    : "l"(a.bits), "l"(b.bits));
  return {d, borrow};
}

// sub.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> sub_cc_s32(arg::s32 a, arg::s32 b) {
  int32_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.s32 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&r"(d), "=&r"(borrow)
    : "r"(a.bits), "r"(b.bits));
  return {d, borrow};
}

// sub.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> sub_cc_s64(arg::s64 a, arg::s64 b) {
  int64_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.s64 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&l"(d), "=&r"(borrow)
    : "l"(a.bits), "l"(b.bits));
  return {d, borrow};
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` and a borrow from `a`, to end a chain. Any `borrow_in` but 0 counts as 1. The carry flag does not
// outlive an asm statement, so it travels as an operand. A chain of subtractions costs about three more
// instructions a word.

// subc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t subc_u32(arg::u32 a, arg::u32 b, arg::u32 borrow_in) {
  uint32_t d{};
  PTXLIB_REQUIRE(subc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "sub.cc.u32 unused, 0, %3;\n"
    "subc.u32 %0, %1, %2;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(borrow_in.bits));
  return d;
}

// subc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t subc_u64(arg::u64 a, arg::u64 b, arg::u32 borrow_in) {
  uint64_t d{};
  PTXLIB_REQUIRE(subc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "sub.cc.u32 unused, 0, %3;\n"
    "subc.u64 %0, %1, %2;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "r"(borrow_in.bits));
  return d;
}

// subc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t subc_s32(arg::s32 a, arg::s32 b, arg::u32 borrow_in) {
  int32_t d{};
  PTXLIB_REQUIRE(subc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "sub.cc.u32 unused, 0, %3;\n"
    "subc.s32 %0, %1, %2;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(borrow_in.bits));
  return d;
}

// subc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t subc_s64(arg::s64 a, arg::s64 b, arg::u32 borrow_in) {
  int64_t d{};
  PTXLIB_REQUIRE(subc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "sub.cc.u32 unused, 0, %3;\n"
    "subc.s64 %0, %1, %2;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "r"(borrow_in.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` and a borrow from `a`, and returns the next one as 0 or 1. Any `borrow_in` but 0 counts as 1. The
// carry flag does not outlive an asm statement, so it travels as an operand. A chain of subtractions costs about
// three more instructions a word.

// subc.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> subc_cc_u32(arg::u32 a, arg::u32 b, arg::u32 borrow_in) {
  uint32_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(subc_cc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused, mask;\n"
    "sub.cc.u32 unused, 0, %4;\n"
    "subc.cc.u32 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&r"(d), "=&r"(borrow)
    : "r"(a.bits), "r"(b.bits), "r"(borrow_in.bits));
  return {d, borrow};
}

// subc.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> subc_cc_u64(arg::u64 a, arg::u64 b, arg::u32 borrow_in) {
  uint64_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(subc_cc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused, mask;\n"
    "sub.cc.u32 unused, 0, %4;\n"
    "subc.cc.u64 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&l"(d), "=&r"(borrow)
    : "l"(a.bits), "l"(b.bits), "r"(borrow_in.bits));
  return {d, borrow};
}

// subc.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> subc_cc_s32(arg::s32 a, arg::s32 b, arg::u32 borrow_in) {
  int32_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(subc_cc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused, mask;\n"
    "sub.cc.u32 unused, 0, %4;\n"
    "subc.cc.s32 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&r"(d), "=&r"(borrow)
    : "r"(a.bits), "r"(b.bits), "r"(borrow_in.bits));
  return {d, borrow};
}

// subc.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> subc_cc_s64(arg::s64 a, arg::s64 b, arg::u32 borrow_in) {
  int64_t d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(subc_cc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused, mask;\n"
    "sub.cc.u32 unused, 0, %4;\n"
    "subc.cc.s64 %0, %2, %3;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %1, mask, 1;\n"
    "}"
    : "=&l"(d), "=&r"(borrow)
    : "l"(a.bits), "l"(b.bits), "r"(borrow_in.bits));
  return {d, borrow};
}

// ----------------------------------------------------------------------------------------------------
// Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1. The carry flag
// does not outlive an asm statement, so it travels as an operand. ptxas can fold a chain of additions back onto the
// flag.

// mad.hi.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> mad_hi_cc_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_hi_cc_u32, sm_75_348112)
  asm(
    "{\n"
    "mad.hi.cc.u32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return {d, carry};
}

// mad.hi.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> mad_hi_cc_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_hi_cc_u64, sm_75_348112)
  asm(
    "{\n"
    "mad.hi.cc.u64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return {d, carry};
}

// mad.hi.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> mad_hi_cc_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_hi_cc_s32, sm_75_348112)
  asm(
    "{\n"
    "mad.hi.cc.s32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return {d, carry};
}

// mad.hi.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> mad_hi_cc_s64(arg::s64 a, arg::s64 b, arg::s64 c) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_hi_cc_s64, sm_75_348112)
  asm(
    "{\n"
    "mad.hi.cc.s64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return {d, carry};
}

// mad.lo.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> mad_lo_cc_u32(arg::u32 a, arg::u32 b, arg::u32 c) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_lo_cc_u32, sm_75_348112)
  asm(
    "{\n"
    "mad.lo.cc.u32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return {d, carry};
}

// mad.lo.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> mad_lo_cc_u64(arg::u64 a, arg::u64 b, arg::u64 c) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_lo_cc_u64, sm_75_348112)
  asm(
    "{\n"
    "mad.lo.cc.u64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return {d, carry};
}

// mad.lo.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> mad_lo_cc_s32(arg::s32 a, arg::s32 b, arg::s32 c) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_lo_cc_s32, sm_75_348112)
  asm(
    "{\n"
    "mad.lo.cc.s32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits));
  return {d, carry};
}

// mad.lo.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> mad_lo_cc_s64(arg::s64 a, arg::s64 b, arg::s64 c) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(mad_lo_cc_s64, sm_75_348112)
  asm(
    "{\n"
    "mad.lo.cc.s64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits));
  return {d, carry};
}

// ----------------------------------------------------------------------------------------------------
// Adds one half of `a * b`, `c` and a carry, to end a chain. `.hi` takes the upper half and `.lo` the lower. Any
// `carry_in` but 0 counts as 1. The carry flag does not outlive an asm statement, so it travels as an operand.
// ptxas can fold a chain of additions back onto the flag.

// madc.hi.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t madc_hi_u32(arg::u32 a, arg::u32 b, arg::u32 c, arg::u32 carry_in) {
  uint32_t d{};
  PTXLIB_REQUIRE(madc_hi_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.hi.u32 %0, %1, %2, %3;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.hi.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t madc_hi_u64(arg::u64 a, arg::u64 b, arg::u64 c, arg::u32 carry_in) {
  uint64_t d{};
  PTXLIB_REQUIRE(madc_hi_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.hi.u64 %0, %1, %2, %3;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.hi.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t madc_hi_s32(arg::s32 a, arg::s32 b, arg::s32 c, arg::u32 carry_in) {
  int32_t d{};
  PTXLIB_REQUIRE(madc_hi_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.hi.s32 %0, %1, %2, %3;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.hi.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t madc_hi_s64(arg::s64 a, arg::s64 b, arg::s64 c, arg::u32 carry_in) {
  int64_t d{};
  PTXLIB_REQUIRE(madc_hi_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.hi.s64 %0, %1, %2, %3;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.lo.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint32_t madc_lo_u32(arg::u32 a, arg::u32 b, arg::u32 c, arg::u32 carry_in) {
  uint32_t d{};
  PTXLIB_REQUIRE(madc_lo_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.lo.u32 %0, %1, %2, %3;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.lo.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN uint64_t madc_lo_u64(arg::u64 a, arg::u64 b, arg::u64 c, arg::u32 carry_in) {
  uint64_t d{};
  PTXLIB_REQUIRE(madc_lo_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.lo.u64 %0, %1, %2, %3;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.lo.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int32_t madc_lo_s32(arg::s32 a, arg::s32 b, arg::s32 c, arg::u32 carry_in) {
  int32_t d{};
  PTXLIB_REQUIRE(madc_lo_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.lo.s32 %0, %1, %2, %3;\n"
    "}"
    : "=&r"(d)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return d;
}

// madc.lo.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN int64_t madc_lo_s64(arg::s64 a, arg::s64 b, arg::s64 c, arg::u32 carry_in) {
  int64_t d{};
  PTXLIB_REQUIRE(madc_lo_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %4, 0xffffffff;\n"
    "madc.lo.s64 %0, %1, %2, %3;\n"
    "}"
    : "=&l"(d)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return d;
}

// ----------------------------------------------------------------------------------------------------
// Adds one half of `a * b`, `c` and a carry, and returns the next one as 0 or 1. `.hi` takes the upper half and
// `.lo` the lower. Any `carry_in` but 0 counts as 1. The carry flag does not outlive an asm statement, so it
// travels as an operand. ptxas can fold a chain of additions back onto the flag.

// madc.hi.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> madc_hi_cc_u32(arg::u32 a, arg::u32 b, arg::u32 c, arg::u32 carry_in) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_hi_cc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.hi.cc.u32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.hi.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> madc_hi_cc_u64(arg::u64 a, arg::u64 b, arg::u64 c, arg::u32 carry_in) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_hi_cc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.hi.cc.u64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.hi.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> madc_hi_cc_s32(arg::s32 a, arg::s32 b, arg::s32 c, arg::u32 carry_in) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_hi_cc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.hi.cc.s32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.hi.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> madc_hi_cc_s64(arg::s64 a, arg::s64 b, arg::s64 c, arg::u32 carry_in) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_hi_cc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.hi.cc.s64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.lo.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint32_t, uint32_t> madc_lo_cc_u32(arg::u32 a, arg::u32 b, arg::u32 c, arg::u32 carry_in) {
  uint32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_lo_cc_u32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.lo.cc.u32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.lo.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<uint64_t, uint32_t> madc_lo_cc_u64(arg::u64 a, arg::u64 b, arg::u64 c, arg::u32 carry_in) {
  uint64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_lo_cc_u64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.lo.cc.u64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.lo.cc.s32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int32_t, uint32_t> madc_lo_cc_s32(arg::s32 a, arg::s32 b, arg::s32 c, arg::u32 carry_in) {
  int32_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_lo_cc_s32, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.lo.cc.s32 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&r"(d), "=&r"(carry)
    : "r"(a.bits), "r"(b.bits), "r"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

// madc.lo.cc.s64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<int64_t, uint32_t> madc_lo_cc_s64(arg::s64 a, arg::s64 b, arg::s64 c, arg::u32 carry_in) {
  int64_t d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(madc_lo_cc_s64, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 unused;\n"
    "add.cc.u32 unused, %5, 0xffffffff;\n"
    "madc.lo.cc.s64 %0, %2, %3, %4;\n"
    "addc.u32 %1, 0, 0;\n"
    "}"
    : "=&l"(d), "=&r"(carry)
    : "l"(a.bits), "l"(b.bits), "l"(c.bits), "r"(carry_in.bits));
  return {d, carry};
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(add_cc_u32, sm_75_348112)
PTXLIB_HAS(add_cc_u64, sm_75_348112)
PTXLIB_HAS(add_cc_s32, sm_75_348112)
PTXLIB_HAS(add_cc_s64, sm_75_348112)
PTXLIB_HAS(addc_u32, sm_75_348112)
PTXLIB_HAS(addc_u64, sm_75_348112)
PTXLIB_HAS(addc_s32, sm_75_348112)
PTXLIB_HAS(addc_s64, sm_75_348112)
PTXLIB_HAS(addc_cc_u32, sm_75_348112)
PTXLIB_HAS(addc_cc_u64, sm_75_348112)
PTXLIB_HAS(addc_cc_s32, sm_75_348112)
PTXLIB_HAS(addc_cc_s64, sm_75_348112)
PTXLIB_HAS(sub_cc_u32, sm_75_348112)
PTXLIB_HAS(sub_cc_u64, sm_75_348112)
PTXLIB_HAS(sub_cc_s32, sm_75_348112)
PTXLIB_HAS(sub_cc_s64, sm_75_348112)
PTXLIB_HAS(subc_u32, sm_75_348112)
PTXLIB_HAS(subc_u64, sm_75_348112)
PTXLIB_HAS(subc_s32, sm_75_348112)
PTXLIB_HAS(subc_s64, sm_75_348112)
PTXLIB_HAS(subc_cc_u32, sm_75_348112)
PTXLIB_HAS(subc_cc_u64, sm_75_348112)
PTXLIB_HAS(subc_cc_s32, sm_75_348112)
PTXLIB_HAS(subc_cc_s64, sm_75_348112)
PTXLIB_HAS(mad_hi_cc_u32, sm_75_348112)
PTXLIB_HAS(mad_hi_cc_u64, sm_75_348112)
PTXLIB_HAS(mad_hi_cc_s32, sm_75_348112)
PTXLIB_HAS(mad_hi_cc_s64, sm_75_348112)
PTXLIB_HAS(mad_lo_cc_u32, sm_75_348112)
PTXLIB_HAS(mad_lo_cc_u64, sm_75_348112)
PTXLIB_HAS(mad_lo_cc_s32, sm_75_348112)
PTXLIB_HAS(mad_lo_cc_s64, sm_75_348112)
PTXLIB_HAS(madc_hi_u32, sm_75_348112)
PTXLIB_HAS(madc_hi_u64, sm_75_348112)
PTXLIB_HAS(madc_hi_s32, sm_75_348112)
PTXLIB_HAS(madc_hi_s64, sm_75_348112)
PTXLIB_HAS(madc_lo_u32, sm_75_348112)
PTXLIB_HAS(madc_lo_u64, sm_75_348112)
PTXLIB_HAS(madc_lo_s32, sm_75_348112)
PTXLIB_HAS(madc_lo_s64, sm_75_348112)
PTXLIB_HAS(madc_hi_cc_u32, sm_75_348112)
PTXLIB_HAS(madc_hi_cc_u64, sm_75_348112)
PTXLIB_HAS(madc_hi_cc_s32, sm_75_348112)
PTXLIB_HAS(madc_hi_cc_s64, sm_75_348112)
PTXLIB_HAS(madc_lo_cc_u32, sm_75_348112)
PTXLIB_HAS(madc_lo_cc_u64, sm_75_348112)
PTXLIB_HAS(madc_lo_cc_s32, sm_75_348112)
PTXLIB_HAS(madc_lo_cc_s64, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
