// Written by `catalog gen` as include/ptxlib/ldmatrix.cuh. Do not edit.
// Loads of small matrices from shared memory into the fragments that `mma` takes.
#ifndef PTXLIB_FAMILY_LDMATRIX_CUH
#define PTXLIB_FAMILY_LDMATRIX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_75_6c8820
#define PTXLIB_NEEDS_sm_75_6c8820 "sm_75 and later, PTX 6.5"
PTXLIB_GATE(sm_75_6c8820,
    unprobed | sm_80 | sm_86 | sm_87 | sm_88 | sm_89 | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f |
    sm_121 | sm_121a | sm_121f | from_ptx<65, sm_75>)
#endif

#ifndef PTXLIB_NEEDS_sm_90a_ab919b
#define PTXLIB_NEEDS_sm_90a_ab919b "sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 9.4. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_ab919b,
    unprobed | sm_107a | sm_107f | from_ptx<94, sm_90a | sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f |
    sm_120a | sm_120f | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Loads one, two or four 8x8 matrices of 16-bit elements from shared memory. Lanes 8i to 8i + 7 give the addresses
// of the rows of matrix i, each aligned to 16 bytes. Lane l receives elements 2 * (l % 4) and the next of row l / 4
// in `r[i]`, or of that column with `trans`. On sm_75 every lane needs a valid address. All 32 lanes take part. A
// generic address must point into shared memory.

// ldmatrix.sync.aligned.m8n8.x1.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n8_x1_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x1_b16, sm_75_6c8820)
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(r[0]) : "l"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x1.trans.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n8_x1_trans_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x1_trans_b16, sm_75_6c8820)
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.trans.b16 {%0}, [%1];" : "=r"(r[0]) : "l"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x2.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n8_x2_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x2_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x2.b16 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x2.trans.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n8_x2_trans_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x2_trans_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x4.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n8_x4_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x4_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x4.b16 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x4.trans.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n8_x4_trans_b16(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x4_trans_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x4.trans.b16 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x1.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n8_x1_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x1_shared_b16, sm_75_6c8820)
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(r[0]) : "r"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16, sm_75_6c8820)
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%0}, [%1];" : "=r"(r[0]) : "r"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x2.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n8_x2_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x2_shared_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x4.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n8_x4_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x4_shared_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 r, [row];  [sm_75 and later, PTX 6.5]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16, sm_75_6c8820)
  asm volatile(
    "ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads one or two 16x16 matrices, transposed, with a byte for each element. Lanes 16i to 16i + 15 give the
// addresses of the rows of matrix i, each aligned to 16 bytes, and it fills two registers. With `b8x16`, a row in
// memory is sixteen packed 6- or 4-bit values and then padding. All 32 lanes take part. A generic address must
// point into shared memory.

// ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8x16.b6x16_p32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8x16.b4x16_p64 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x1.trans.b8 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_b8(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_b8, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.b8 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8x16.b6x16_p32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.shared.b8x16.b4x16_p64 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.b8 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_b8(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_b8, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.b8 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads one, two or four 8x16 matrices of 6- or 4-bit values, and gives each value a byte. Lanes 8i to 8i + 7 give
// the addresses of the rows of matrix i, each aligned to 16 bytes. A row in memory is sixteen packed values and
// then padding. Lane l receives four neighbouring elements of row l / 4 in `r[i]`. All 32 lanes take part. A
// generic address must point into shared memory.

// ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b6x16_p32 {%0}, [%1];"
    : "=r"(r[0])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x1.shared.b8x16.b4x16_p64 {%0}, [%1];"
    : "=r"(r[0])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile("ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 {%0}, [%1];" : "=r"(r[0]) : "l"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile("ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 {%0}, [%1];" : "=r"(r[0]) : "l"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.shared.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.shared.b8x16.b6x16_p32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.shared.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.shared.b8x16.b4x16_p64 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.shared.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.shared.b8x16.b6x16_p32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.shared.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64(arg::const_shared<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.shared.b8x16.b4x16_p64 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 r, [row];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64(arg::const_generic<16> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64, sm_100a_eac0a7)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ----------------------------------------------------------------------------------------------------
// Loads one, two or four 8x16 matrices of signed 4-bit integers, and widens them to 8 bits. Lanes 8i to 8i + 7 give
// the addresses of the rows of matrix i. A row holds 8 bytes of data; the manual gives it no alignment of its own,
// so prefer the usual 16. Lane l receives four neighbouring elements of row l / 4 in `r[i]`. All 32 lanes take
// part. A generic address must point into shared memory.

// ldmatrix.sync.aligned.m8n16.x1.shared.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4(arg::const_shared<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4, sm_90a_ab919b)
  asm volatile("ldmatrix.sync.aligned.m8n16.x1.shared.s8.s4 {%0}, [%1];" : "=r"(r[0]) : "r"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x1.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 1> ldmatrix_sync_aligned_m8n16_x1_s8_s4(arg::const_generic<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 1> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x1_s8_s4, sm_90a_ab919b)
  asm volatile("ldmatrix.sync.aligned.m8n16.x1.s8.s4 {%0}, [%1];" : "=r"(r[0]) : "l"(row.bits) : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.shared.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4(arg::const_shared<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4, sm_90a_ab919b)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.shared.s8.s4 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x2.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 2> ldmatrix_sync_aligned_m8n16_x2_s8_s4(arg::const_generic<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 2> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x2_s8_s4, sm_90a_ab919b)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x2.s8.s4 {%0, %1}, [%2];"
    : "=r"(r[0]), "=r"(r[1])
    : "l"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.shared.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4(arg::const_shared<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4, sm_90a_ab919b)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.shared.s8.s4 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "r"(row.bits)
    : "memory");
  return r;
}

// ldmatrix.sync.aligned.m8n16.x4.s8.s4 r, [row];  [sm_90a and 12 more, PTX 9.4]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> ldmatrix_sync_aligned_m8n16_x4_s8_s4(arg::const_generic<8> row) {
  PTXLIB_CHECK(row);
  vec<uint32_t, 4> r{};
  PTXLIB_REQUIRE(ldmatrix_sync_aligned_m8n16_x4_s8_s4, sm_90a_ab919b)
  asm volatile(
    "ldmatrix.sync.aligned.m8n16.x4.s8.s4 {%0, %1, %2, %3}, [%4];"
    : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
    : "l"(row.bits)
    : "memory");
  return r;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x1_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x1_trans_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x2_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x2_trans_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x4_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x4_trans_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x1_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x1_trans_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x2_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x2_trans_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x4_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16, sm_75_6c8820)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_b8, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_b8, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_shared_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64, sm_100a_eac0a7)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_shared_s8_s4, sm_90a_ab919b)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x1_s8_s4, sm_90a_ab919b)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_shared_s8_s4, sm_90a_ab919b)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x2_s8_s4, sm_90a_ab919b)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_shared_s8_s4, sm_90a_ab919b)
PTXLIB_HAS(ldmatrix_sync_aligned_m8n16_x4_s8_s4, sm_90a_ab919b)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
