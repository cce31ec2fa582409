// Written by `catalog gen` as include/ptxlib/limbs.cuh. Do not edit.
// Addition and subtraction over 2 to 8 limbs, with the carry chain in one statement.
#ifndef PTXLIB_FAMILY_LIMBS_CUH
#define PTXLIB_FAMILY_LIMBS_CUH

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
// Adds two numbers of several limbs, lowest limb first, and returns the carry as 0 or 1.

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> add_cc_u32_x2(arg::list<arg::u32, 2> a, arg::list<arg::u32, 2> b) {
  vec<uint32_t, 2> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x2, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %3, %5;\n"
    "addc.cc.u32 %1, %4, %6;\n"
    "addc.u32 %2, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 3>, uint32_t> add_cc_u32_x3(arg::list<arg::u32, 3> a, arg::list<arg::u32, 3> b) {
  vec<uint32_t, 3> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x3, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %4, %7;\n"
    "addc.cc.u32 %1, %5, %8;\n"
    "addc.cc.u32 %2, %6, %9;\n"
    "addc.u32 %3, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> add_cc_u32_x4(arg::list<arg::u32, 4> a, arg::list<arg::u32, 4> b) {
  vec<uint32_t, 4> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x4, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %5, %9;\n"
    "addc.cc.u32 %1, %6, %10;\n"
    "addc.cc.u32 %2, %7, %11;\n"
    "addc.cc.u32 %3, %8, %12;\n"
    "addc.u32 %4, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 5>, uint32_t> add_cc_u32_x5(arg::list<arg::u32, 5> a, arg::list<arg::u32, 5> b) {
  vec<uint32_t, 5> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x5, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %6, %11;\n"
    "addc.cc.u32 %1, %7, %12;\n"
    "addc.cc.u32 %2, %8, %13;\n"
    "addc.cc.u32 %3, %9, %14;\n"
    "addc.cc.u32 %4, %10, %15;\n"
    "addc.u32 %5, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(b.bits[0]), "r"(b.bits[1]),
      "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 6>, uint32_t> add_cc_u32_x6(arg::list<arg::u32, 6> a, arg::list<arg::u32, 6> b) {
  vec<uint32_t, 6> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x6, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %7, %13;\n"
    "addc.cc.u32 %1, %8, %14;\n"
    "addc.cc.u32 %2, %9, %15;\n"
    "addc.cc.u32 %3, %10, %16;\n"
    "addc.cc.u32 %4, %11, %17;\n"
    "addc.cc.u32 %5, %12, %18;\n"
    "addc.u32 %6, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(b.bits[0]),
      "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 7>, uint32_t> add_cc_u32_x7(arg::list<arg::u32, 7> a, arg::list<arg::u32, 7> b) {
  vec<uint32_t, 7> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x7, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %8, %15;\n"
    "addc.cc.u32 %1, %9, %16;\n"
    "addc.cc.u32 %2, %10, %17;\n"
    "addc.cc.u32 %3, %11, %18;\n"
    "addc.cc.u32 %4, %12, %19;\n"
    "addc.cc.u32 %5, %13, %20;\n"
    "addc.cc.u32 %6, %14, %21;\n"
    "addc.u32 %7, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]), "r"(b.bits[6]));
  return {d, carry};
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> add_cc_u32_x8(arg::list<arg::u32, 8> a, arg::list<arg::u32, 8> b) {
  vec<uint32_t, 8> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u32_x8, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %9, %17;\n"
    "addc.cc.u32 %1, %10, %18;\n"
    "addc.cc.u32 %2, %11, %19;\n"
    "addc.cc.u32 %3, %12, %20;\n"
    "addc.cc.u32 %4, %13, %21;\n"
    "addc.cc.u32 %5, %14, %22;\n"
    "addc.cc.u32 %6, %15, %23;\n"
    "addc.cc.u32 %7, %16, %24;\n"
    "addc.u32 %8, 0, 0;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(d[7]),
      "=&r"(carry)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 2>, uint32_t> add_cc_u64_x2(arg::list<arg::u64, 2> a, arg::list<arg::u64, 2> b) {
  vec<uint64_t, 2> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x2, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %3, %5;\n"
    "addc.cc.u64 %1, %4, %6;\n"
    "addc.u32 %2, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(b.bits[0]), "l"(b.bits[1]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 3>, uint32_t> add_cc_u64_x3(arg::list<arg::u64, 3> a, arg::list<arg::u64, 3> b) {
  vec<uint64_t, 3> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x3, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %4, %7;\n"
    "addc.cc.u64 %1, %5, %8;\n"
    "addc.cc.u64 %2, %6, %9;\n"
    "addc.u32 %3, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 4>, uint32_t> add_cc_u64_x4(arg::list<arg::u64, 4> a, arg::list<arg::u64, 4> b) {
  vec<uint64_t, 4> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x4, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %5, %9;\n"
    "addc.cc.u64 %1, %6, %10;\n"
    "addc.cc.u64 %2, %7, %11;\n"
    "addc.cc.u64 %3, %8, %12;\n"
    "addc.u32 %4, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]),
      "l"(b.bits[3]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 5>, uint32_t> add_cc_u64_x5(arg::list<arg::u64, 5> a, arg::list<arg::u64, 5> b) {
  vec<uint64_t, 5> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x5, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %6, %11;\n"
    "addc.cc.u64 %1, %7, %12;\n"
    "addc.cc.u64 %2, %8, %13;\n"
    "addc.cc.u64 %3, %9, %14;\n"
    "addc.cc.u64 %4, %10, %15;\n"
    "addc.u32 %5, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(b.bits[0]), "l"(b.bits[1]),
      "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 6>, uint32_t> add_cc_u64_x6(arg::list<arg::u64, 6> a, arg::list<arg::u64, 6> b) {
  vec<uint64_t, 6> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x6, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %7, %13;\n"
    "addc.cc.u64 %1, %8, %14;\n"
    "addc.cc.u64 %2, %9, %15;\n"
    "addc.cc.u64 %3, %10, %16;\n"
    "addc.cc.u64 %4, %11, %17;\n"
    "addc.cc.u64 %5, %12, %18;\n"
    "addc.u32 %6, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(b.bits[0]),
      "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 7>, uint32_t> add_cc_u64_x7(arg::list<arg::u64, 7> a, arg::list<arg::u64, 7> b) {
  vec<uint64_t, 7> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x7, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %8, %15;\n"
    "addc.cc.u64 %1, %9, %16;\n"
    "addc.cc.u64 %2, %10, %17;\n"
    "addc.cc.u64 %3, %11, %18;\n"
    "addc.cc.u64 %4, %12, %19;\n"
    "addc.cc.u64 %5, %13, %20;\n"
    "addc.cc.u64 %6, %14, %21;\n"
    "addc.u32 %7, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]), "l"(b.bits[6]));
  return {d, carry};
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 8>, uint32_t> add_cc_u64_x8(arg::list<arg::u64, 8> a, arg::list<arg::u64, 8> b) {
  vec<uint64_t, 8> d{};
  uint32_t carry{};
  PTXLIB_REQUIRE(add_cc_u64_x8, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %9, %17;\n"
    "addc.cc.u64 %1, %10, %18;\n"
    "addc.cc.u64 %2, %11, %19;\n"
    "addc.cc.u64 %3, %12, %20;\n"
    "addc.cc.u64 %4, %13, %21;\n"
    "addc.cc.u64 %5, %14, %22;\n"
    "addc.cc.u64 %6, %15, %23;\n"
    "addc.cc.u64 %7, %16, %24;\n"
    "addc.u32 %8, 0, 0;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&l"(d[7]),
      "=&r"(carry)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(a.bits[7]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]),
      "l"(b.bits[6]), "l"(b.bits[7]));
  return {d, carry};
}

// ----------------------------------------------------------------------------------------------------
// Subtracts `b` from `a`, both of several limbs, lowest limb first. The borrow is 1 where `a` is below `b`.

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 2>, uint32_t> sub_cc_u32_x2(arg::list<arg::u32, 2> a, arg::list<arg::u32, 2> b) {
  vec<uint32_t, 2> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x2, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %3, %5;\n"
    "subc.cc.u32 %1, %4, %6;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %2, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 3>, uint32_t> sub_cc_u32_x3(arg::list<arg::u32, 3> a, arg::list<arg::u32, 3> b) {
  vec<uint32_t, 3> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x3, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %4, %7;\n"
    "subc.cc.u32 %1, %5, %8;\n"
    "subc.cc.u32 %2, %6, %9;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %3, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 4>, uint32_t> sub_cc_u32_x4(arg::list<arg::u32, 4> a, arg::list<arg::u32, 4> b) {
  vec<uint32_t, 4> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x4, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %5, %9;\n"
    "subc.cc.u32 %1, %6, %10;\n"
    "subc.cc.u32 %2, %7, %11;\n"
    "subc.cc.u32 %3, %8, %12;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %4, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 5>, uint32_t> sub_cc_u32_x5(arg::list<arg::u32, 5> a, arg::list<arg::u32, 5> b) {
  vec<uint32_t, 5> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x5, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %6, %11;\n"
    "subc.cc.u32 %1, %7, %12;\n"
    "subc.cc.u32 %2, %8, %13;\n"
    "subc.cc.u32 %3, %9, %14;\n"
    "subc.cc.u32 %4, %10, %15;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %5, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(b.bits[0]), "r"(b.bits[1]),
      "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 6>, uint32_t> sub_cc_u32_x6(arg::list<arg::u32, 6> a, arg::list<arg::u32, 6> b) {
  vec<uint32_t, 6> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x6, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %7, %13;\n"
    "subc.cc.u32 %1, %8, %14;\n"
    "subc.cc.u32 %2, %9, %15;\n"
    "subc.cc.u32 %3, %10, %16;\n"
    "subc.cc.u32 %4, %11, %17;\n"
    "subc.cc.u32 %5, %12, %18;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %6, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(b.bits[0]),
      "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 7>, uint32_t> sub_cc_u32_x7(arg::list<arg::u32, 7> a, arg::list<arg::u32, 7> b) {
  vec<uint32_t, 7> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x7, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %8, %15;\n"
    "subc.cc.u32 %1, %9, %16;\n"
    "subc.cc.u32 %2, %10, %17;\n"
    "subc.cc.u32 %3, %11, %18;\n"
    "subc.cc.u32 %4, %12, %19;\n"
    "subc.cc.u32 %5, %13, %20;\n"
    "subc.cc.u32 %6, %14, %21;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %7, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]), "r"(b.bits[6]));
  return {d, borrow};
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint32_t, 8>, uint32_t> sub_cc_u32_x8(arg::list<arg::u32, 8> a, arg::list<arg::u32, 8> b) {
  vec<uint32_t, 8> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u32_x8, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u32 %0, %9, %17;\n"
    "subc.cc.u32 %1, %10, %18;\n"
    "subc.cc.u32 %2, %11, %19;\n"
    "subc.cc.u32 %3, %12, %20;\n"
    "subc.cc.u32 %4, %13, %21;\n"
    "subc.cc.u32 %5, %14, %22;\n"
    "subc.cc.u32 %6, %15, %23;\n"
    "subc.cc.u32 %7, %16, %24;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %8, mask, 1;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(d[7]),
      "=&r"(borrow)
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 2>, uint32_t> sub_cc_u64_x2(arg::list<arg::u64, 2> a, arg::list<arg::u64, 2> b) {
  vec<uint64_t, 2> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x2, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %3, %5;\n"
    "subc.cc.u64 %1, %4, %6;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %2, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(b.bits[0]), "l"(b.bits[1]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 3>, uint32_t> sub_cc_u64_x3(arg::list<arg::u64, 3> a, arg::list<arg::u64, 3> b) {
  vec<uint64_t, 3> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x3, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %4, %7;\n"
    "subc.cc.u64 %1, %5, %8;\n"
    "subc.cc.u64 %2, %6, %9;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %3, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 4>, uint32_t> sub_cc_u64_x4(arg::list<arg::u64, 4> a, arg::list<arg::u64, 4> b) {
  vec<uint64_t, 4> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x4, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %5, %9;\n"
    "subc.cc.u64 %1, %6, %10;\n"
    "subc.cc.u64 %2, %7, %11;\n"
    "subc.cc.u64 %3, %8, %12;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %4, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]),
      "l"(b.bits[3]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 5>, uint32_t> sub_cc_u64_x5(arg::list<arg::u64, 5> a, arg::list<arg::u64, 5> b) {
  vec<uint64_t, 5> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x5, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %6, %11;\n"
    "subc.cc.u64 %1, %7, %12;\n"
    "subc.cc.u64 %2, %8, %13;\n"
    "subc.cc.u64 %3, %9, %14;\n"
    "subc.cc.u64 %4, %10, %15;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %5, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(b.bits[0]), "l"(b.bits[1]),
      "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 6>, uint32_t> sub_cc_u64_x6(arg::list<arg::u64, 6> a, arg::list<arg::u64, 6> b) {
  vec<uint64_t, 6> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x6, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %7, %13;\n"
    "subc.cc.u64 %1, %8, %14;\n"
    "subc.cc.u64 %2, %9, %15;\n"
    "subc.cc.u64 %3, %10, %16;\n"
    "subc.cc.u64 %4, %11, %17;\n"
    "subc.cc.u64 %5, %12, %18;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %6, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(b.bits[0]),
      "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 7>, uint32_t> sub_cc_u64_x7(arg::list<arg::u64, 7> a, arg::list<arg::u64, 7> b) {
  vec<uint64_t, 7> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x7, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %8, %15;\n"
    "subc.cc.u64 %1, %9, %16;\n"
    "subc.cc.u64 %2, %10, %17;\n"
    "subc.cc.u64 %3, %11, %18;\n"
    "subc.cc.u64 %4, %12, %19;\n"
    "subc.cc.u64 %5, %13, %20;\n"
    "subc.cc.u64 %6, %14, %21;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %7, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]), "l"(b.bits[6]));
  return {d, borrow};
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN results<vec<uint64_t, 8>, uint32_t> sub_cc_u64_x8(arg::list<arg::u64, 8> a, arg::list<arg::u64, 8> b) {
  vec<uint64_t, 8> d{};
  uint32_t borrow{};
  PTXLIB_REQUIRE(sub_cc_u64_x8, sm_75_348112)
  asm(
    "{\n"
    ".reg .u32 mask;\n"
    "sub.cc.u64 %0, %9, %17;\n"
    "subc.cc.u64 %1, %10, %18;\n"
    "subc.cc.u64 %2, %11, %19;\n"
    "subc.cc.u64 %3, %12, %20;\n"
    "subc.cc.u64 %4, %13, %21;\n"
    "subc.cc.u64 %5, %14, %22;\n"
    "subc.cc.u64 %6, %15, %23;\n"
    "subc.cc.u64 %7, %16, %24;\n"
    "subc.u32 mask, 0, 0;\n"
    "and.b32 %8, mask, 1;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&l"(d[7]),
      "=&r"(borrow)
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(a.bits[7]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]),
      "l"(b.bits[6]), "l"(b.bits[7]));
  return {d, borrow};
}

// ----------------------------------------------------------------------------------------------------
// The sum or the difference of two numbers of several limbs, lowest limb first, which wraps round.

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> add_cc_u32_x2_wrap(arg::list<arg::u32, 2> a, arg::list<arg::u32, 2> b) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(add_cc_u32_x2_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %2, %4;\n"
    "addc.u32 %1, %3, %5;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 3> add_cc_u32_x3_wrap(arg::list<arg::u32, 3> a, arg::list<arg::u32, 3> b) {
  vec<uint32_t, 3> d{};
  PTXLIB_REQUIRE(add_cc_u32_x3_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %3, %6;\n"
    "addc.cc.u32 %1, %4, %7;\n"
    "addc.u32 %2, %5, %8;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> add_cc_u32_x4_wrap(arg::list<arg::u32, 4> a, arg::list<arg::u32, 4> b) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(add_cc_u32_x4_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %4, %8;\n"
    "addc.cc.u32 %1, %5, %9;\n"
    "addc.cc.u32 %2, %6, %10;\n"
    "addc.u32 %3, %7, %11;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 5> add_cc_u32_x5_wrap(arg::list<arg::u32, 5> a, arg::list<arg::u32, 5> b) {
  vec<uint32_t, 5> d{};
  PTXLIB_REQUIRE(add_cc_u32_x5_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %5, %10;\n"
    "addc.cc.u32 %1, %6, %11;\n"
    "addc.cc.u32 %2, %7, %12;\n"
    "addc.cc.u32 %3, %8, %13;\n"
    "addc.u32 %4, %9, %14;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(b.bits[0]), "r"(b.bits[1]),
      "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 6> add_cc_u32_x6_wrap(arg::list<arg::u32, 6> a, arg::list<arg::u32, 6> b) {
  vec<uint32_t, 6> d{};
  PTXLIB_REQUIRE(add_cc_u32_x6_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %6, %12;\n"
    "addc.cc.u32 %1, %7, %13;\n"
    "addc.cc.u32 %2, %8, %14;\n"
    "addc.cc.u32 %3, %9, %15;\n"
    "addc.cc.u32 %4, %10, %16;\n"
    "addc.u32 %5, %11, %17;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(b.bits[0]),
      "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 7> add_cc_u32_x7_wrap(arg::list<arg::u32, 7> a, arg::list<arg::u32, 7> b) {
  vec<uint32_t, 7> d{};
  PTXLIB_REQUIRE(add_cc_u32_x7_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %7, %14;\n"
    "addc.cc.u32 %1, %8, %15;\n"
    "addc.cc.u32 %2, %9, %16;\n"
    "addc.cc.u32 %3, %10, %17;\n"
    "addc.cc.u32 %4, %11, %18;\n"
    "addc.cc.u32 %5, %12, %19;\n"
    "addc.u32 %6, %13, %20;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]), "r"(b.bits[6]));
  return d;
}

// add.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> add_cc_u32_x8_wrap(arg::list<arg::u32, 8> a, arg::list<arg::u32, 8> b) {
  vec<uint32_t, 8> d{};
  PTXLIB_REQUIRE(add_cc_u32_x8_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u32 %0, %8, %16;\n"
    "addc.cc.u32 %1, %9, %17;\n"
    "addc.cc.u32 %2, %10, %18;\n"
    "addc.cc.u32 %3, %11, %19;\n"
    "addc.cc.u32 %4, %12, %20;\n"
    "addc.cc.u32 %5, %13, %21;\n"
    "addc.cc.u32 %6, %14, %22;\n"
    "addc.u32 %7, %15, %23;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> add_cc_u64_x2_wrap(arg::list<arg::u64, 2> a, arg::list<arg::u64, 2> b) {
  vec<uint64_t, 2> d{};
  PTXLIB_REQUIRE(add_cc_u64_x2_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %2, %4;\n"
    "addc.u64 %1, %3, %5;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(b.bits[0]), "l"(b.bits[1]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 3> add_cc_u64_x3_wrap(arg::list<arg::u64, 3> a, arg::list<arg::u64, 3> b) {
  vec<uint64_t, 3> d{};
  PTXLIB_REQUIRE(add_cc_u64_x3_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %3, %6;\n"
    "addc.cc.u64 %1, %4, %7;\n"
    "addc.u64 %2, %5, %8;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> add_cc_u64_x4_wrap(arg::list<arg::u64, 4> a, arg::list<arg::u64, 4> b) {
  vec<uint64_t, 4> d{};
  PTXLIB_REQUIRE(add_cc_u64_x4_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %4, %8;\n"
    "addc.cc.u64 %1, %5, %9;\n"
    "addc.cc.u64 %2, %6, %10;\n"
    "addc.u64 %3, %7, %11;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]),
      "l"(b.bits[3]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 5> add_cc_u64_x5_wrap(arg::list<arg::u64, 5> a, arg::list<arg::u64, 5> b) {
  vec<uint64_t, 5> d{};
  PTXLIB_REQUIRE(add_cc_u64_x5_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %5, %10;\n"
    "addc.cc.u64 %1, %6, %11;\n"
    "addc.cc.u64 %2, %7, %12;\n"
    "addc.cc.u64 %3, %8, %13;\n"
    "addc.u64 %4, %9, %14;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(b.bits[0]), "l"(b.bits[1]),
      "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 6> add_cc_u64_x6_wrap(arg::list<arg::u64, 6> a, arg::list<arg::u64, 6> b) {
  vec<uint64_t, 6> d{};
  PTXLIB_REQUIRE(add_cc_u64_x6_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %6, %12;\n"
    "addc.cc.u64 %1, %7, %13;\n"
    "addc.cc.u64 %2, %8, %14;\n"
    "addc.cc.u64 %3, %9, %15;\n"
    "addc.cc.u64 %4, %10, %16;\n"
    "addc.u64 %5, %11, %17;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(b.bits[0]),
      "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 7> add_cc_u64_x7_wrap(arg::list<arg::u64, 7> a, arg::list<arg::u64, 7> b) {
  vec<uint64_t, 7> d{};
  PTXLIB_REQUIRE(add_cc_u64_x7_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %7, %14;\n"
    "addc.cc.u64 %1, %8, %15;\n"
    "addc.cc.u64 %2, %9, %16;\n"
    "addc.cc.u64 %3, %10, %17;\n"
    "addc.cc.u64 %4, %11, %18;\n"
    "addc.cc.u64 %5, %12, %19;\n"
    "addc.u64 %6, %13, %20;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]), "l"(b.bits[6]));
  return d;
}

// add.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 8> add_cc_u64_x8_wrap(arg::list<arg::u64, 8> a, arg::list<arg::u64, 8> b) {
  vec<uint64_t, 8> d{};
  PTXLIB_REQUIRE(add_cc_u64_x8_wrap, sm_75_348112)
  asm(
    "{\n"
    "add.cc.u64 %0, %8, %16;\n"
    "addc.cc.u64 %1, %9, %17;\n"
    "addc.cc.u64 %2, %10, %18;\n"
    "addc.cc.u64 %3, %11, %19;\n"
    "addc.cc.u64 %4, %12, %20;\n"
    "addc.cc.u64 %5, %13, %21;\n"
    "addc.cc.u64 %6, %14, %22;\n"
    "addc.u64 %7, %15, %23;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&l"(d[7])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(a.bits[7]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]),
      "l"(b.bits[6]), "l"(b.bits[7]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> sub_cc_u32_x2_wrap(arg::list<arg::u32, 2> a, arg::list<arg::u32, 2> b) {
  vec<uint32_t, 2> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x2_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %2, %4;\n"
    "subc.u32 %1, %3, %5;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(b.bits[0]), "r"(b.bits[1]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 3> sub_cc_u32_x3_wrap(arg::list<arg::u32, 3> a, arg::list<arg::u32, 3> b) {
  vec<uint32_t, 3> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x3_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %3, %6;\n"
    "subc.cc.u32 %1, %4, %7;\n"
    "subc.u32 %2, %5, %8;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> sub_cc_u32_x4_wrap(arg::list<arg::u32, 4> a, arg::list<arg::u32, 4> b) {
  vec<uint32_t, 4> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x4_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %4, %8;\n"
    "subc.cc.u32 %1, %5, %9;\n"
    "subc.cc.u32 %2, %6, %10;\n"
    "subc.u32 %3, %7, %11;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]),
      "r"(b.bits[3]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 5> sub_cc_u32_x5_wrap(arg::list<arg::u32, 5> a, arg::list<arg::u32, 5> b) {
  vec<uint32_t, 5> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x5_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %5, %10;\n"
    "subc.cc.u32 %1, %6, %11;\n"
    "subc.cc.u32 %2, %7, %12;\n"
    "subc.cc.u32 %3, %8, %13;\n"
    "subc.u32 %4, %9, %14;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(b.bits[0]), "r"(b.bits[1]),
      "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 6> sub_cc_u32_x6_wrap(arg::list<arg::u32, 6> a, arg::list<arg::u32, 6> b) {
  vec<uint32_t, 6> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x6_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %6, %12;\n"
    "subc.cc.u32 %1, %7, %13;\n"
    "subc.cc.u32 %2, %8, %14;\n"
    "subc.cc.u32 %3, %9, %15;\n"
    "subc.cc.u32 %4, %10, %16;\n"
    "subc.u32 %5, %11, %17;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(b.bits[0]),
      "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 7> sub_cc_u32_x7_wrap(arg::list<arg::u32, 7> a, arg::list<arg::u32, 7> b) {
  vec<uint32_t, 7> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x7_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %7, %14;\n"
    "subc.cc.u32 %1, %8, %15;\n"
    "subc.cc.u32 %2, %9, %16;\n"
    "subc.cc.u32 %3, %10, %17;\n"
    "subc.cc.u32 %4, %11, %18;\n"
    "subc.cc.u32 %5, %12, %19;\n"
    "subc.u32 %6, %13, %20;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]), "r"(b.bits[6]));
  return d;
}

// sub.cc.u32  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 8> sub_cc_u32_x8_wrap(arg::list<arg::u32, 8> a, arg::list<arg::u32, 8> b) {
  vec<uint32_t, 8> d{};
  PTXLIB_REQUIRE(sub_cc_u32_x8_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u32 %0, %8, %16;\n"
    "subc.cc.u32 %1, %9, %17;\n"
    "subc.cc.u32 %2, %10, %18;\n"
    "subc.cc.u32 %3, %11, %19;\n"
    "subc.cc.u32 %4, %12, %20;\n"
    "subc.cc.u32 %5, %13, %21;\n"
    "subc.cc.u32 %6, %14, %22;\n"
    "subc.u32 %7, %15, %23;\n"
    "}"
    : "=&r"(d[0]), "=&r"(d[1]), "=&r"(d[2]), "=&r"(d[3]), "=&r"(d[4]), "=&r"(d[5]), "=&r"(d[6]), "=&r"(d[7])
    : "r"(a.bits[0]), "r"(a.bits[1]), "r"(a.bits[2]), "r"(a.bits[3]), "r"(a.bits[4]), "r"(a.bits[5]), "r"(a.bits[6]),
      "r"(a.bits[7]), "r"(b.bits[0]), "r"(b.bits[1]), "r"(b.bits[2]), "r"(b.bits[3]), "r"(b.bits[4]), "r"(b.bits[5]),
      "r"(b.bits[6]), "r"(b.bits[7]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 2> sub_cc_u64_x2_wrap(arg::list<arg::u64, 2> a, arg::list<arg::u64, 2> b) {
  vec<uint64_t, 2> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x2_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %2, %4;\n"
    "subc.u64 %1, %3, %5;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(b.bits[0]), "l"(b.bits[1]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 3> sub_cc_u64_x3_wrap(arg::list<arg::u64, 3> a, arg::list<arg::u64, 3> b) {
  vec<uint64_t, 3> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x3_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %3, %6;\n"
    "subc.cc.u64 %1, %4, %7;\n"
    "subc.u64 %2, %5, %8;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 4> sub_cc_u64_x4_wrap(arg::list<arg::u64, 4> a, arg::list<arg::u64, 4> b) {
  vec<uint64_t, 4> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x4_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %4, %8;\n"
    "subc.cc.u64 %1, %5, %9;\n"
    "subc.cc.u64 %2, %6, %10;\n"
    "subc.u64 %3, %7, %11;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]),
      "l"(b.bits[3]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 5> sub_cc_u64_x5_wrap(arg::list<arg::u64, 5> a, arg::list<arg::u64, 5> b) {
  vec<uint64_t, 5> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x5_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %5, %10;\n"
    "subc.cc.u64 %1, %6, %11;\n"
    "subc.cc.u64 %2, %7, %12;\n"
    "subc.cc.u64 %3, %8, %13;\n"
    "subc.u64 %4, %9, %14;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(b.bits[0]), "l"(b.bits[1]),
      "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 6> sub_cc_u64_x6_wrap(arg::list<arg::u64, 6> a, arg::list<arg::u64, 6> b) {
  vec<uint64_t, 6> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x6_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %6, %12;\n"
    "subc.cc.u64 %1, %7, %13;\n"
    "subc.cc.u64 %2, %8, %14;\n"
    "subc.cc.u64 %3, %9, %15;\n"
    "subc.cc.u64 %4, %10, %16;\n"
    "subc.u64 %5, %11, %17;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(b.bits[0]),
      "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 7> sub_cc_u64_x7_wrap(arg::list<arg::u64, 7> a, arg::list<arg::u64, 7> b) {
  vec<uint64_t, 7> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x7_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %7, %14;\n"
    "subc.cc.u64 %1, %8, %15;\n"
    "subc.cc.u64 %2, %9, %16;\n"
    "subc.cc.u64 %3, %10, %17;\n"
    "subc.cc.u64 %4, %11, %18;\n"
    "subc.cc.u64 %5, %12, %19;\n"
    "subc.u64 %6, %13, %20;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]), "l"(b.bits[6]));
  return d;
}

// sub.cc.u64  [sm_75 and later, PTX 6.3]
template <class Late = void>
PTXLIB_FN vec<uint64_t, 8> sub_cc_u64_x8_wrap(arg::list<arg::u64, 8> a, arg::list<arg::u64, 8> b) {
  vec<uint64_t, 8> d{};
  PTXLIB_REQUIRE(sub_cc_u64_x8_wrap, sm_75_348112)
  asm(
    "{\n"
    "sub.cc.u64 %0, %8, %16;\n"
    "subc.cc.u64 %1, %9, %17;\n"
    "subc.cc.u64 %2, %10, %18;\n"
    "subc.cc.u64 %3, %11, %19;\n"
    "subc.cc.u64 %4, %12, %20;\n"
    "subc.cc.u64 %5, %13, %21;\n"
    "subc.cc.u64 %6, %14, %22;\n"
    "subc.u64 %7, %15, %23;\n"
    "}"
    : "=&l"(d[0]), "=&l"(d[1]), "=&l"(d[2]), "=&l"(d[3]), "=&l"(d[4]), "=&l"(d[5]), "=&l"(d[6]), "=&l"(d[7])
    : "l"(a.bits[0]), "l"(a.bits[1]), "l"(a.bits[2]), "l"(a.bits[3]), "l"(a.bits[4]), "l"(a.bits[5]), "l"(a.bits[6]),
      "l"(a.bits[7]), "l"(b.bits[0]), "l"(b.bits[1]), "l"(b.bits[2]), "l"(b.bits[3]), "l"(b.bits[4]), "l"(b.bits[5]),
      "l"(b.bits[6]), "l"(b.bits[7]));
  return d;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(add_cc_u32_x2, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x3, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x4, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x5, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x6, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x7, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x8, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x2, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x3, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x4, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x5, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x6, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x7, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x8, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x2, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x3, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x4, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x5, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x6, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x7, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x8, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x2, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x3, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x4, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x5, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x6, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x7, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x8, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x2_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x3_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x4_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x5_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x6_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x7_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u32_x8_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x2_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x3_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x4_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x5_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x6_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x7_wrap, sm_75_348112)
PTXLIB_HAS(add_cc_u64_x8_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x2_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x3_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x4_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x5_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x6_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x7_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u32_x8_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x2_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x3_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x4_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x5_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x6_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x7_wrap, sm_75_348112)
PTXLIB_HAS(sub_cc_u64_x8_wrap, sm_75_348112)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
