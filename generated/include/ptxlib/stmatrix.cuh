// Written by `catalog gen` as include/ptxlib/stmatrix.cuh. Do not edit.
// Stores of `mma` fragments to shared memory as small matrices.
#ifndef PTXLIB_FAMILY_STMATRIX_CUH
#define PTXLIB_FAMILY_STMATRIX_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_90_9fb93f
#define PTXLIB_NEEDS_sm_90_9fb93f "sm_90 and later, PTX 7.8"
PTXLIB_GATE(sm_90_9fb93f,
    unprobed | sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f
    | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Stores one, two or four 8x8 matrices of 16-bit elements to shared memory. Lane l supplies elements 2 * (l % 4)
// and the next of row l / 4 in `r[i]`, or of that column with `trans`. Lanes 8i to 8i + 7 give the addresses of the
// rows of matrix i, each aligned to 16 bytes. All 32 lanes take part. A generic address must point into shared
// memory.

// stmatrix.sync.aligned.m8n8.x1.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x1_b16(arg::generic<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x1_b16, sm_90_9fb93f)
  asm volatile("stmatrix.sync.aligned.m8n8.x1.b16 [%0], {%1};" : : "l"(row.bits), "r"(r.bits[0]) : "memory");
}

// stmatrix.sync.aligned.m8n8.x1.trans.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x1_trans_b16(arg::generic<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x1_trans_b16, sm_90_9fb93f)
  asm volatile("stmatrix.sync.aligned.m8n8.x1.trans.b16 [%0], {%1};" : : "l"(row.bits), "r"(r.bits[0]) : "memory");
}

// stmatrix.sync.aligned.m8n8.x2.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x2_b16(arg::generic<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x2_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x2.b16 [%0], {%1, %2};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x2.trans.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x2_trans_b16(arg::generic<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x2_trans_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x2.trans.b16 [%0], {%1, %2};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x4.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x4_b16(arg::generic<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x4_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x4.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x4.trans.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x4_trans_b16(arg::generic<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x4_trans_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x4.trans.b16 [%0], {%1, %2, %3, %4};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x1.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x1_shared_b16(arg::shared<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x1_shared_b16, sm_90_9fb93f)
  asm volatile("stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%1};" : : "r"(row.bits), "r"(r.bits[0]) : "memory");
}

// stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x1_trans_shared_b16(arg::shared<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x1_trans_shared_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%0], {%1};"
    :
    : "r"(row.bits), "r"(r.bits[0])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x2.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x2_shared_b16(arg::shared<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x2_shared_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x2.shared.b16 [%0], {%1, %2};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x2_trans_shared_b16(arg::shared<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x2_trans_shared_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x2.trans.shared.b16 [%0], {%1, %2};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x4.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x4_shared_b16(arg::shared<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x4_shared_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [row], r;  [sm_90 and later, PTX 7.8]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m8n8_x4_trans_shared_b16(arg::shared<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m8n8_x4_trans_shared_b16, sm_90_9fb93f)
  asm volatile(
    "stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1, %2, %3, %4};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Stores one, two or four 16x8 matrices of bytes, transposed. Each lane supplies four elements in `r[i]`, the first
// in the low byte. Lanes 8i to 8i + 7 give the addresses of the rows of matrix i, each aligned to 16 bytes. All 32
// lanes take part. A generic address must point into shared memory.

// stmatrix.sync.aligned.m16n8.x1.trans.shared.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x1_trans_shared_b8(arg::shared<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x1_trans_shared_b8, sm_100a_eac0a7)
  asm volatile(
    "stmatrix.sync.aligned.m16n8.x1.trans.shared.b8 [%0], {%1};"
    :
    : "r"(row.bits), "r"(r.bits[0])
    : "memory");
}

// stmatrix.sync.aligned.m16n8.x1.trans.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x1_trans_b8(arg::generic<16> row, arg::list<arg::b32, 1> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x1_trans_b8, sm_100a_eac0a7)
  asm volatile("stmatrix.sync.aligned.m16n8.x1.trans.b8 [%0], {%1};" : : "l"(row.bits), "r"(r.bits[0]) : "memory");
}

// stmatrix.sync.aligned.m16n8.x2.trans.shared.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x2_trans_shared_b8(arg::shared<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x2_trans_shared_b8, sm_100a_eac0a7)
  asm volatile(
    "stmatrix.sync.aligned.m16n8.x2.trans.shared.b8 [%0], {%1, %2};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m16n8.x2.trans.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x2_trans_b8(arg::generic<16> row, arg::list<arg::b32, 2> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x2_trans_b8, sm_100a_eac0a7)
  asm volatile(
    "stmatrix.sync.aligned.m16n8.x2.trans.b8 [%0], {%1, %2};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1])
    : "memory");
}

// stmatrix.sync.aligned.m16n8.x4.trans.shared.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x4_trans_shared_b8(arg::shared<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x4_trans_shared_b8, sm_100a_eac0a7)
  asm volatile(
    "stmatrix.sync.aligned.m16n8.x4.trans.shared.b8 [%0], {%1, %2, %3, %4};"
    :
    : "r"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

// stmatrix.sync.aligned.m16n8.x4.trans.b8 [row], r;  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void stmatrix_sync_aligned_m16n8_x4_trans_b8(arg::generic<16> row, arg::list<arg::b32, 4> r) {
  PTXLIB_CHECK(row);
  PTXLIB_REQUIRE(stmatrix_sync_aligned_m16n8_x4_trans_b8, sm_100a_eac0a7)
  asm volatile(
    "stmatrix.sync.aligned.m16n8.x4.trans.b8 [%0], {%1, %2, %3, %4};"
    :
    : "l"(row.bits), "r"(r.bits[0]), "r"(r.bits[1]), "r"(r.bits[2]), "r"(r.bits[3])
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x1_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x1_trans_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x2_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x2_trans_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x4_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x4_trans_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x1_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x1_trans_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x2_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x2_trans_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x4_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m8n8_x4_trans_shared_b16, sm_90_9fb93f)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x1_trans_shared_b8, sm_100a_eac0a7)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x1_trans_b8, sm_100a_eac0a7)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x2_trans_shared_b8, sm_100a_eac0a7)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x2_trans_b8, sm_100a_eac0a7)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x4_trans_shared_b8, sm_100a_eac0a7)
PTXLIB_HAS(stmatrix_sync_aligned_m16n8_x4_trans_b8, sm_100a_eac0a7)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
