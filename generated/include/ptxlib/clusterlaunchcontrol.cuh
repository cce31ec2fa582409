// Written by `catalog gen` as include/ptxlib/clusterlaunchcontrol.cuh. Do not edit.
// Work stealing, in which a running cluster cancels one that has not started and does its work.
#ifndef PTXLIB_FAMILY_CLUSTERLAUNCHCONTROL_CUH
#define PTXLIB_FAMILY_CLUSTERLAUNCHCONTROL_CUH

#include <ptxlib/core.cuh>

namespace ptxlib {

#ifndef PTXLIB_NEEDS_sm_100_0354ec
#define PTXLIB_NEEDS_sm_100_0354ec "sm_100 and later, PTX 8.6"
PTXLIB_GATE(sm_100_0354ec,
    unprobed | sm_100 | sm_100a | sm_100f | sm_103 | sm_103a | sm_103f | sm_107 | sm_107a | sm_107f | sm_110 |
    sm_110a | sm_110f | sm_120 | sm_120a | sm_120f | sm_121 | sm_121a | sm_121f)
#endif

#ifndef PTXLIB_NEEDS_sm_100a_eac0a7
#define PTXLIB_NEEDS_sm_100a_eac0a7 "sm_100a, sm_100f, sm_103a, sm_103f, sm_107a, sm_107f, sm_110a, sm_110f, sm_120a, sm_120f, sm_121a, sm_121f, PTX 8.6. With nvcc write -gencode=arch=compute_100a,code=sm_100a, since -arch also builds for the plain target"
PTXLIB_GATE(sm_100a_eac0a7,
    unprobed | sm_100a | sm_100f | sm_103a | sm_103f | sm_107a | sm_107f | sm_110a | sm_110f | sm_120a | sm_120f |
    sm_121a | sm_121f)
#endif

// ----------------------------------------------------------------------------------------------------
// Asks to cancel a cluster that has not started, so as to do its work. The answer goes to `response` and counts 16
// bytes on `barrier`, which must expect them; both are in this CTA's shared memory. A multicast answers in every
// CTA of the cluster, and none may have exited. It writes in the async proxy, so whoever read the last answer there
// runs `fence.proxy.async`, then synchronizes with this thread. A CTA that has seen a refusal must not ask again.

// clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [response], [barrier];  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_b128(
    arg::shared<16> response, arg::shared<8> barrier) {
  PTXLIB_CHECK(response);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_b128, sm_100_0354ec)
  asm volatile(
    "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%0], [%1];"
    :
    : "r"(response.bits), "r"(barrier.bits)
    : "memory");
}

// clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [response], [barrier];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_multicast_cluster_all_b128(
    arg::shared<16> response, arg::shared<8> barrier) {
  PTXLIB_CHECK(response);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, sm_100a_eac0a7)
  asm volatile(
    "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [%0], [%1];"
    :
    : "r"(response.bits), "r"(barrier.bits)
    : "memory");
}

// clusterlaunchcontrol.try_cancel.async.mbarrier::complete_tx::bytes.b128 [response], [barrier];  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN void clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_b128(
    arg::generic<16> response, arg::generic<8> barrier) {
  PTXLIB_CHECK(response);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_b128, sm_100_0354ec)
  asm volatile(
    "clusterlaunchcontrol.try_cancel.async.mbarrier::complete_tx::bytes.b128 [%0], [%1];"
    :
    : "l"(response.bits), "l"(barrier.bits)
    : "memory");
}

// clusterlaunchcontrol.try_cancel.async.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [response], [barrier];  [sm_100a and 11 more, PTX 8.6]
template <class Late = void>
PTXLIB_FN void clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_multicast_cluster_all_b128(
    arg::generic<16> response, arg::generic<8> barrier) {
  PTXLIB_CHECK(response);
  PTXLIB_CHECK(barrier);
  PTXLIB_REQUIRE(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, sm_100a_eac0a7)
  asm volatile(
    "clusterlaunchcontrol.try_cancel.async.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [%0], [%1];"
    :
    : "l"(response.bits), "l"(barrier.bits)
    : "memory");
}

// ----------------------------------------------------------------------------------------------------
// Tells whether the answer of a `try_cancel` grants a cluster.

// clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 canceled, response;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN bool clusterlaunchcontrol_query_cancel_is_canceled_pred_b128(arg::b128 response) {
  uint32_t canceled{};
  PTXLIB_REQUIRE(clusterlaunchcontrol_query_cancel_is_canceled_pred_b128, sm_100_0354ec)
  asm(
    "{\n"
    ".reg .pred _canceled;\n"
    ".reg .b128 _response;\n"
    "mov.b128 _response, {%1, %2};\n"
    "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 _canceled, _response;\n"
    "selp.u32 %0, 1, 0, _canceled;\n"
    "}"
    : "=r"(canceled)
    : "l"(response.bits.lo), "l"(response.bits.hi));
  return canceled != 0;
}

// ----------------------------------------------------------------------------------------------------
// The x, y and z index of the cancelled cluster's first CTA. The fourth value means nothing. The request must have
// been granted.

// clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 ctaid, response;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN vec<uint32_t, 4> clusterlaunchcontrol_query_cancel_get_first_ctaid_v4_b32_b128(arg::b128 response) {
  vec<uint32_t, 4> ctaid{};
  PTXLIB_REQUIRE(clusterlaunchcontrol_query_cancel_get_first_ctaid_v4_b32_b128, sm_100_0354ec)
  asm(
    "{\n"
    ".reg .b128 _response;\n"
    "mov.b128 _response, {%4, %5};\n"
    "clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {%0, %1, %2, %3}, _response;\n"
    "}"
    : "=r"(ctaid[0]), "=r"(ctaid[1]), "=r"(ctaid[2]), "=r"(ctaid[3])
    : "l"(response.bits.lo), "l"(response.bits.hi));
  return ctaid;
}

// ----------------------------------------------------------------------------------------------------
// One coordinate of the cancelled cluster's first CTA. The request must have been granted.

// clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 ctaid, response;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128(arg::b128 response) {
  uint32_t ctaid{};
  PTXLIB_REQUIRE(clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128, sm_100_0354ec)
  asm(
    "{\n"
    ".reg .b128 _response;\n"
    "mov.b128 _response, {%1, %2};\n"
    "clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128 %0, _response;\n"
    "}"
    : "=r"(ctaid)
    : "l"(response.bits.lo), "l"(response.bits.hi));
  return ctaid;
}

// clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128 ctaid, response;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128(arg::b128 response) {
  uint32_t ctaid{};
  PTXLIB_REQUIRE(clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128, sm_100_0354ec)
  asm(
    "{\n"
    ".reg .b128 _response;\n"
    "mov.b128 _response, {%1, %2};\n"
    "clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128 %0, _response;\n"
    "}"
    : "=r"(ctaid)
    : "l"(response.bits.lo), "l"(response.bits.hi));
  return ctaid;
}

// clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128 ctaid, response;  [sm_100 and later, PTX 8.6]
template <class Late = void>
PTXLIB_FN uint32_t clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128(arg::b128 response) {
  uint32_t ctaid{};
  PTXLIB_REQUIRE(clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128, sm_100_0354ec)
  asm(
    "{\n"
    ".reg .b128 _response;\n"
    "mov.b128 _response, {%1, %2};\n"
    "clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128 %0, _response;\n"
    "}"
    : "=r"(ctaid)
    : "l"(response.bits.lo), "l"(response.bits.hi));
  return ctaid;
}

PTXLIB_BEGIN_HAS
PTXLIB_HAS(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_try_cancel_async_shared_cta_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, sm_100a_eac0a7)
PTXLIB_HAS(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_try_cancel_async_mbarrier_complete_tx_bytes_multicast_cluster_all_b128, sm_100a_eac0a7)
PTXLIB_HAS(clusterlaunchcontrol_query_cancel_is_canceled_pred_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_query_cancel_get_first_ctaid_v4_b32_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_query_cancel_get_first_ctaid_x_b32_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_query_cancel_get_first_ctaid_y_b32_b128, sm_100_0354ec)
PTXLIB_HAS(clusterlaunchcontrol_query_cancel_get_first_ctaid_z_b32_b128, sm_100_0354ec)
PTXLIB_END_HAS

}  // namespace ptxlib

#endif
