// Written by `catalog gen` as include/ptxlib/fabric_atom.cuh. Do not edit.
// Atomic operations on one element of another GPU's memory, through 16-byte blocks of shared memory.
#ifndef PTXLIB_FAMILY_FABRIC_ATOM_CUH
#define PTXLIB_FAMILY_FABRIC_ATOM_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_2c2b1e
#define PTXLIB_NEEDS_sm_100_2c2b1e "sm_100 and later, PTX 9.4"
PTXLIB_GATE(sm_100_2c2b1e,
    unprobed | sm_107 | sm_107a | sm_107f | from_ptx<94, sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f |
    sm_110 | sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f>)
#endif

// ----------------------------------------------------------------------------------------------------
// Starts an atomic update of the aligned element at `offset` in a fabric endpoint. Its operand is at `src + offset
// % 16`, and its old value goes to the same place in `old`, whose other bytes, of 16, are spoiled. `endpoint` is a
// unicast logical endpoint, which names another GPU's memory. It counts 1 on `barrier`, which is in this CTA, has
// `layout::v1`, must expect it and reports failure. The thread must `fabric.submit` it before that phase completes,
// and await it before the grid ends. Between it and ordinary accesses, put `fence.proxy.async` for its data in
// shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.and.b64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.or.b64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.xor.b64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b128 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b128(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b128, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.exch.b128 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.u64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.f16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.min.bf16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.u64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.f16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.max.bf16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.u64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16x2 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.bf16x2 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.add.f64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.and.b64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.or.b32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.or.b32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.or.b64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.or.b64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.xor.b32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.xor.b32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.xor.b64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.xor.b64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b128 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b128(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b128, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.exch.b128 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.u32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.u32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.u64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.u64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.f16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.f16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.bf16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.min.bf16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.u32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.u32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.u64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.u64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.f16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.f16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.bf16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.max.bf16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.u64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16x2 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16x2(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16x2, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.bf16x2 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<16> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.add.f64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint. The expected value is at `src
// + offset % 16` and the new one 16 bytes later. The old one goes to `old + offset % 16`, and the other bytes of
// those 16 are spoiled. `endpoint` is a unicast logical endpoint, which names another GPU's memory. It completes on
// `barrier`, which is in this CTA, has `layout::v1`, must expect it and reports failure. The thread must
// `fabric.submit` it before that phase completes, and await it before the grid ends. Between it and ordinary
// accesses, put `fence.proxy.async` for its data in shared memory, and a `fabric` proxy fence for the endpoint's.

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b32 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b32 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b64 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b64 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b128 [endpoint, offset], [old], [src], [barrier];  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b128(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b128, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.relaxed.sys.cas.b128 [%0, %1], [%2], [%3], [%4];"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b32 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b32(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b32, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b32 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b64 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b64(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b64, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b64 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

// fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b128 [endpoint, offset], [old], [src], [barrier], policy;  [sm_100 and later, PTX 9.4]
template <class Late = void>
PTXLIB_FN void fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b128(
    arg::u32 endpoint, arg::u64 offset, arg::shared<16> old, arg::const_shared<32> src, arg::shared<8> barrier,
    arg::b64 policy) {
  PTXLIB_CHECK(old);
  PTXLIB_CHECK(src);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b128, sm_100_2c2b1e)
  asm volatile(
    "fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.L2::cache_hint.relaxed.sys.cas.b128 [%0, %1], [%2], [%3], [%4], %5;"
    :
    : "r"(endpoint.bits), "l"(offset.bits), "r"(old.bits), "r"(src.bits), "r"(barrier.bits), "l"(policy.bits)
    : "memory");
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_and_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_or_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_xor_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_exch_b128, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_min_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_max_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_add_f64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_and_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_or_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_xor_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_exch_b128, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_min_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_max_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_u64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_bf16x2, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_add_f64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_cas_b128, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b32, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b64, sm_100_2c2b1e)
PTXLIB_HAS(fabric_try_atom_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_cas_b128, sm_100_2c2b1e)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
