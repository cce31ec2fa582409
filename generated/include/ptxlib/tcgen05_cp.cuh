// Written by `catalog gen` as include/ptxlib/tcgen05_cp.cuh. Do not edit.
// Copies from shared memory to tensor memory, and shifts within it.
#ifndef PTXLIB_FAMILY_TCGEN05_CP_CUH
#define PTXLIB_FAMILY_TCGEN05_CP_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100a_babdac
#define PTXLIB_NEEDS_sm_100a_babdac "sm_100a, sm_103a, sm_107a, sm_110a, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_babdac,
    unprobed | sm_100a | sm_103a | sm_107a | sm_110a)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_c43247
#define PTXLIB_NEEDS_sm_100a_c43247 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_c43247,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a copy of the shared-memory matrix `src_desc` to tensor memory. `warpx2` and `warpx4` repeat the data in
// the lanes of two or four warps, and `b8x16` gives each packed 6- or 4-bit value a byte. With `cta_group::2`, both
// CTAs of the pair copy their own. Ordinary writes to the source need `fence.proxy.async` first. It may overtake
// earlier products. One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier. A
// kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.

// tcgen05.cp.cta_group::1.128x256b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x256b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x256b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::1.128x256b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::1.128x256b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.128x256b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.128x256b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.128x256b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.4x256b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_4x256b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_4x256b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::1.4x256b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::1.4x256b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.4x256b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.4x256b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.4x256b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.128x128b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x128b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x128b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::1.128x128b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::1.128x128b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.128x128b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.128x128b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.128x128b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::02_13 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_02_13(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::02_13 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::01_23 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_01_23(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::01_23 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::01_23.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::01_23.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.64x128b.warpx2::01_23.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.64x128b.warpx2::01_23.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.32x128b.warpx4 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_32x128b_warpx4(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_32x128b_warpx4, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::1.32x128b.warpx4 [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::1.32x128b.warpx4.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.32x128b.warpx4.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::1.32x128b.warpx4.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::1.32x128b.warpx4.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.128x256b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x256b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x256b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::2.128x256b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::2.128x256b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.128x256b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.128x256b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.128x256b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.4x256b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_4x256b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_4x256b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::2.4x256b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::2.4x256b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.4x256b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.4x256b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.4x256b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.128x128b [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x128b(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x128b, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::2.128x128b [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::2.128x128b.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.128x128b.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.128x128b.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.128x128b.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::02_13 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_02_13(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::02_13 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::02_13.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::02_13.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::02_13.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::02_13.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::01_23 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_01_23(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::01_23 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.32x128b.warpx4 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_32x128b_warpx4(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_32x128b_warpx4, sm_100a_c43247)
  asm volatile("tcgen05.cp.cta_group::2.32x128b.warpx4 [%0], %1;" : : "r"(taddr.bits), "l"(src_desc.bits) : "memory");
}

// tcgen05.cp.cta_group::2.32x128b.warpx4.b8x16.b6x16_p32 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.32x128b.warpx4.b8x16.b6x16_p32 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// tcgen05.cp.cta_group::2.32x128b.warpx4.b8x16.b4x16_p64 [taddr], src_desc;  [sm_100a and 7 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64(arg::tmem<1> taddr, arg::b64 src_desc) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64, sm_100a_c43247)
  asm volatile(
    "tcgen05.cp.cta_group::2.32x128b.warpx4.b8x16.b4x16_p64 [%0], %1;"
    :
    : "r"(taddr.bits), "l"(src_desc.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts moving the 32-byte rows of a matrix in tensor memory down by one. The lane of `taddr` must be a multiple
// of 32. With `cta_group::2`, it shifts in both CTAs of the pair. One thread of the CTA or pair issues it, and
// awaits it with `tcgen05.commit` and an mbarrier. A kernel must use one `cta_group` throughout; with 2, the peer
// CTA must be running.

// tcgen05.shift.cta_group::1.down [taddr];  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_shift_cta_group_1_down(arg::tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_shift_cta_group_1_down, sm_100a_babdac)
  asm volatile("tcgen05.shift.cta_group::1.down [%0];" : : "r"(taddr.bits) : "memory");
}

// tcgen05.shift.cta_group::2.down [taddr];  [sm_100a and 3 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void tcgen05_shift_cta_group_2_down(arg::tmem<1> taddr) {
  PTXLIB_CHECK(taddr);
  PTXLIB_REQUIRE(tcgen05_shift_cta_group_2_down, sm_100a_babdac)
  asm volatile("tcgen05.shift.cta_group::2.down [%0];" : : "r"(taddr.bits) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x256b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x256b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x256b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_4x256b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_4x256b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_4x256b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x128b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x128b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_128x128b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_02_13_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_64x128b_warpx2_01_23_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_32x128b_warpx4, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_1_32x128b_warpx4_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x256b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x256b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x256b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_4x256b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_4x256b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_4x256b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x128b, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x128b_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_128x128b_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_02_13_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_64x128b_warpx2_01_23_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_32x128b_warpx4, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b6x16_p32, sm_100a_c43247)
PTXLIB_HAS(tcgen05_cp_cta_group_2_32x128b_warpx4_b8x16_b4x16_p64, sm_100a_c43247)
PTXLIB_HAS(tcgen05_shift_cta_group_1_down, sm_100a_babdac)
PTXLIB_HAS(tcgen05_shift_cta_group_2_down, sm_100a_babdac)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
