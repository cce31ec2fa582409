// Written by `catalog gen` as include/ptxlib/cp_async_bulk_ext.cuh. Do not edit.
// Bulk copies with byte masks, ragged ends, atomic 16-byte pieces, wide multicasts or checks of the data.
#ifndef PTXLIB_FAMILY_CP_ASYNC_BULK_EXT_CUH
#define PTXLIB_FAMILY_CP_ASYNC_BULK_EXT_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_107a_1b7479
#define PTXLIB_NEEDS_sm_107a_1b7479 "sm_107a, sm_107f, PTX 9.4. With nvcc write -gencode=arch=compute_107a,code=sm_107a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_107a_1b7479,
    unprobed | sm_107a | sm_107f)
#endif

#ifndef PTXLIB_NEEDS_sm_90_8cdc97
#define PTXLIB_NEEDS_sm_90_8cdc97 "sm_90 and later, PTX 9.2"
PTXLIB_GATE(sm_90_8cdc97,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<92, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_b2db53
#define PTXLIB_NEEDS_sm_90_b2db53 "sm_90 and later, PTX 9.5"
PTXLIB_GATE(sm_90_b2db53,
    unprobed | from_ptx<95, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 |
    sm_107a | sm_107f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90_c3b2c8
#define PTXLIB_NEEDS_sm_90_c3b2c8 "sm_90 and later, PTX 9.3"
PTXLIB_GATE(sm_90_c3b2c8,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_90 | sm_90a | sm_100 | sm_100a | sm_100f | sm_103 |
    sm_103a | sm_103f | sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

#ifndef PTXLIB_NEEDS_sm_90a_b4c074
#define PTXLIB_NEEDS_sm_90a_b4c074 "sm_90a, sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, PTX 9.3. With nvcc write -gencode=arch=compute_90a,code=sm_90a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_90a_b4c074,
    unprobed | sm_107a | sm_107f | from_ptx<93, sm_90a | sm_100a | sm_100f | sm_103a | sm_103f | sm_110a | sm_110f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to this CTA's shared memory. `size` must be a multiple of 16. The first
// `ignore_left` and last `ignore_right` bytes, up to 15 each, may lie outside the source's allocation, and arrive
// as garbage. It counts its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the
// same CTA as `dst`. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads
// of them.

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [dst], [src], size, ignore_left, ignore_right, [barrier];  [sm_90 and later, PTX 9.2]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_ignore_oob(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::u32 ignore_left, arg::u32 ignore_right,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_ignore_oob, sm_90_8cdc97)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.ignore_oob [%0], [%1], %2, %3, %4, [%5];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(ignore_left.bits), "r"(ignore_right.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.ignore_oob [dst], [src], size, ignore_left, ignore_right, [barrier], policy;  [sm_90 and later, PTX 9.2]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_ignore_oob(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::u32 ignore_left, arg::u32 ignore_right,
    arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_ignore_oob, sm_90_8cdc97)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.ignore_oob [%0], [%1], %2, %3, %4, [%5], %6;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(ignore_left.bits), "r"(ignore_right.bits), "r"(barrier.bits),
      "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. It writes at the offset of `dst`, and
// signals at that of `barrier`, for each CTA ranked in `cta_mask`. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint [dst], [src], size, [barrier], cta_mask, policy;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster::32b.L2::cache_hint [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to this CTA's shared memory. `size` must be a multiple of 16. It counts
// its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as `dst`. It
// also checks the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes` looks for
// negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte. It runs in the async
// proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. `barrier` is in the same CTA as
// `dst`. It also checks the data, and reports a match on `barrier`, which must have `layout::v1`: `per_16bytes`
// looks for negative zero in one element of every 16 bytes, and `per_element` for 0xff in any byte. It runs in the
// async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8 [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff [dst], [src], size, [barrier];  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster. `size` must be a multiple of 16. It
// counts its bytes on `barrier`, which must expect them; wait for that phase. It writes at the offset of `dst`, and
// signals at that of `barrier`, for each CTA ranked in `cta_mask`. It also checks the data, and reports a match on
// `barrier`, which must have `layout::v1`: `per_16bytes` looks for negative zero in one element of every 16 bytes,
// and `per_element` for 0xff in any byte. It runs in the async proxy, so put `fence.proxy.async` between ordinary
// writes and its reads of them.

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80000000.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8000.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::80.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_16bytes::8.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b [dst], [src], size, [barrier], cta_mask;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b32 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.mbarrier::report::validity::per_element::ff.multicast::cluster::32b [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "r"(cta_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to this CTA's shared memory, in which every 16 bytes move atomically if
// it is `relaxed`. `size` must be a multiple of 16. It counts its bytes on `barrier`, which must expect them; wait
// for that phase. `barrier` is in the same CTA as `dst`. It runs in the async proxy, so put `fence.proxy.async`
// between ordinary writes and its reads of them.

// cp.async.bulk.relaxed.cta.shared::cta.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cta.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cta.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cta.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cta.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cta.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cta.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cta.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cta.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::shared<16> dst, arg::const_global<16> src, arg::u32 size, arg::shared<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cta.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster, in which every 16 bytes move
// atomically if it is `relaxed`. `size` must be a multiple of 16. It counts its bytes on `barrier`, which must
// expect them; wait for that phase. `barrier` is in the same CTA as `dst`. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [dst], [src], size, [barrier], policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from global to shared memory in the cluster, in which every 16 bytes move
// atomically if it is `relaxed`. `size` must be a multiple of 16. It counts its bytes on `barrier`, which must
// expect them; wait for that phase. It writes at the offset of `dst`, and signals at that of `barrier`, for each
// CTA ranked in `cta_mask`. It runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its
// reads of them.

// cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [dst], [src], size, [barrier], cta_mask;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [dst], [src], size, [barrier], cta_mask, policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [dst], [src], size, [barrier], cta_mask;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [dst], [src], size, [barrier], cta_mask, policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [dst], [src], size, [barrier], cta_mask;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [dst], [src], size, [barrier], cta_mask, policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [dst], [src], size, [barrier], cta_mask;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.b128 [%0], [%1], %2, [%3], %4;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [dst], [src], size, [barrier], cta_mask, policy;  [sm_90a and 8 more, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128(
    arg::cluster<16> dst, arg::const_global<16> src, arg::u32 size, arg::cluster<8> barrier, arg::b16 cta_mask,
    arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
  asm volatile(
    "cp.async.bulk.relaxed.sys.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster.L2::cache_hint.b128 [%0], [%1], %2, [%3], %4, %5;"
    :
    : "r"(dst.bits), "l"(src.bits), "r"(size.bits), "r"(barrier.bits), "h"(cta_mask.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from this CTA's shared memory to another CTA's, in which every 16 bytes move
// atomically if it is `relaxed`. `size` must be a multiple of 16. It counts its bytes on `barrier`, which must
// expect them; wait for that phase. `barrier` is in the same CTA as `dst`. It runs in the async proxy, so put
// `fence.proxy.async` between ordinary writes and its reads of them.

// cp.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cta.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128 [dst], [src], size, [barrier];  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128(
    arg::cluster<16> dst, arg::const_shared<16> src, arg::u32 size, arg::cluster<8> barrier) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.shared::cluster.shared::cta.mbarrier::complete_tx::bytes.b128 [%0], [%1], %2, [%3];"
    :
    : "r"(dst.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from shared to global memory. `size` must be a multiple of 16. Of every 16 bytes,
// it writes only those that `byte_mask` selects. It runs in the async proxy, so put `fence.proxy.async` between
// ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.global.shared::cta.bulk_group.cp_mask [dst], [src], size, byte_mask;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_global_shared_cta_bulk_group_cp_mask(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_global_shared_cta_bulk_group_cp_mask, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.global.shared::cta.bulk_group.cp_mask [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.cp_mask [dst], [src], size, policy, byte_mask;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_cp_mask(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_cp_mask, sm_100_0354ec)
  asm volatile(
    "cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.cp_mask [%0], [%1], %2, %3, %4;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from shared to global memory, in which every 16 bytes move atomically if it is
// `relaxed`. `size` must be a multiple of 16. It runs in the async proxy, so put `fence.proxy.async` between
// ordinary writes and its reads of them. `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.L2::cache_hint.b128 [dst], [src], size, policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.L2::cache_hint.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.L2::cache_hint.b128 [dst], [src], size, policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.L2::cache_hint.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.L2::cache_hint.b128 [dst], [src], size, policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.L2::cache_hint.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.b128 [dst], [src], size;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.b128 [%0], [%1], %2;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.L2::cache_hint.b128 [dst], [src], size, policy;  [sm_90 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
  asm volatile(
    "cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.L2::cache_hint.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a copy of `size` bytes from shared to global memory, in which every 16 bytes move atomically if it is
// `relaxed`. `size` must be a multiple of 16. Of every 16 bytes, it writes only those that `byte_mask` selects. It
// runs in the async proxy, so put `fence.proxy.async` between ordinary writes and its reads of them.
// `cp.async.bulk.commit_group` and `wait_group` complete it.

// cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [dst], [src], size, policy, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.cta.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [%0], [%1], %2, %3, %4;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [dst], [src], size, policy, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.cluster.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [%0], [%1], %2, %3, %4;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [dst], [src], size, policy, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.gpu.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [%0], [%1], %2, %3, %4;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.cp_mask.b128 [dst], [src], size, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.cp_mask.b128 [%0], [%1], %2, %3;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "h"(byte_mask.bits)
    : "memory");
}

// cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [dst], [src], size, policy, byte_mask;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128(
    arg::global<16> dst, arg::const_shared<16> src, arg::u32 size, arg::b64 policy, arg::b16 byte_mask) {
  PTXLIB_CHECK(dst);
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
  asm volatile(
    "cp.async.bulk.relaxed.sys.global.shared::cta.bulk_group.L2::cache_hint.cp_mask.b128 [%0], [%1], %2, %3, %4;"
    :
    : "l"(dst.bits), "r"(src.bits), "r"(size.bits), "l"(policy.bits), "h"(byte_mask.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Asks for `size` bytes of global memory to be brought into L2 and evicted last. `size` must be a multiple of 16.

// cp.async.bulk.prefetch.L2.global.L2::evict_last [src], size;  [sm_107a, sm_107f, PTX 9.4]
template <class Late = void>
PTXLIB_FN void cp_async_bulk_prefetch_L2_global_L2_evict_last(arg::const_global<16> src, arg::u32 size) {
  PTXLIB_CHECK(src);
  PTXLIB_REQUIRE(cp_async_bulk_prefetch_L2_global_L2_evict_last, sm_107a_1b7479)
  asm volatile(
    "cp.async.bulk.prefetch.L2.global.L2::evict_last [%0], %1;"
    :
    : "l"(src.bits), "r"(size.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Orders all but the `pending` newest bulk groups before later asynchronous operations. Ordinary reads and writes,
// `__restrict__` or not, are not ordered after them.

// cp.async.bulk.wait_group.sync_restrict::proxy::async pending;  [sm_90 and later, PTX 9.5]
template <int pending, class Late = void>
PTXLIB_FN void cp_async_bulk_wait_group_sync_restrict_proxy_async() {
  static_assert(detail::waived<Late> ? 1 : 0 <= pending && pending <= 63,
    "ptxlib::cp_async_bulk_wait_group_sync_restrict_proxy_async needs pending in 0..63");
  PTXLIB_REQUIRE(cp_async_bulk_wait_group_sync_restrict_proxy_async, sm_90_b2db53)
  asm volatile("cp.async.bulk.wait_group.sync_restrict::proxy::async %0;" : : "n"(pending) : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_ignore_oob, sm_90_8cdc97)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_ignore_oob, sm_90_8cdc97)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_32b_L2_cache_hint, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cta_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80000000_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8000_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_80_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_16bytes_8_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_shared_cluster_global_mbarrier_complete_tx_bytes_mbarrier_report_validity_per_element_ff_multicast_cluster_32b, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cta_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_shared_cluster_global_mbarrier_complete_tx_bytes_multicast_cluster_L2_cache_hint_b128, sm_90a_b4c074)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_shared_cluster_shared_cta_mbarrier_complete_tx_bytes_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_global_shared_cta_bulk_group_cp_mask, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_global_shared_cta_bulk_group_L2_cache_hint_cp_mask, sm_100_0354ec)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_b128, sm_90_c3b2c8)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_cta_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_cluster_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_gpu_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_relaxed_sys_global_shared_cta_bulk_group_L2_cache_hint_cp_mask_b128, sm_100_65d989)
PTXLIB_HAS(cp_async_bulk_prefetch_L2_global_L2_evict_last, sm_107a_1b7479)
PTXLIB_HAS(cp_async_bulk_wait_group_sync_restrict_proxy_async, sm_90_b2db53)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
