// Written by `catalog gen` as include/ptxlib/fabric_red.cuh. Do not edit.
// Reductions of shared memory into another GPU's memory.
#ifndef PTXLIB_FAMILY_FABRIC_RED_CUH
#define PTXLIB_FAMILY_FABRIC_RED_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_65d989
#define PTXLIB_NEEDS_sm_100_65d989 "sm_100 and later, PTX 9.3"
PTXLIB_GATE(sm_100_65d989,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<93, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of shared memory into a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. It counts `size / 16` on `barrier`,
// which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it
// before that phase completes, and await it before the grid ends. Between it and ordinary accesses, put
// `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of shared memory into a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a unicast logical endpoint, which names another GPU's memory. `counter` is the offset, a multiple
// of 256 outside the data, of the receiver's 64-bit count of bytes. The endpoint must support counting. It counts
// `size / 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread
// must `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of shared memory into a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a multicast logical endpoint that this GPU belongs to. It counts `size / 16` on `barrier`, which is
// in this CTA, has `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that
// phase completes, and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for
// its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.s64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.s64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [endpoint, offset], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [%0, %1], [%2], %3, [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [endpoint, offset], [src], size, [barrier], policy;  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::const_shared<16> src, arg::u32 size, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [%0, %1], [%2], %3, [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts combining `size` bytes of shared memory into a fabric endpoint. `size` and `offset` are multiples of 16.
// `endpoint` is a multicast logical endpoint that this GPU belongs to. `counter` is the offset, a multiple of 256
// outside the data, of the receiver's 64-bit count of bytes. The endpoint must support counting. It counts `size /
// 16` on `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must
// `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.and.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.or.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.xor.b64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.s64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.min.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.s64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.max.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.u64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.bf16 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.bf16 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f32 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f32 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f64 [endpoint, offset, counter], [src], size, [barrier];  [sm_100 and later, PTX 9.3]
template <class Late = void>
PTXLIB_FN void fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::u64 counter, arg::const_shared<16> src, arg::u32 size,
    arg::shared<8> barrier) {
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64, sm_100_65d989)
  asm volatile(
    "fabric.try_red.async.multimem.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.counted::bytes.relaxed.sys.add.f64 [%0, %1, %2], [%3], %4, [%5];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "l"(counter.bits), "r"(src.bits), "r"(size.bits), "r"(barrier.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_and_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_or_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_xor_b64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_min_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_s64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_max_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_u64, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_bf16, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f32, sm_100_65d989)
PTXLIB_HAS(fabric_try_red_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_add_f64, sm_100_65d989)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
