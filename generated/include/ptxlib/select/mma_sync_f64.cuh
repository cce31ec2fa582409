// Written by `catalog gen` as include/ptxlib/select/mma_sync_f64.cuh. Do not edit.
// mma_sync_f64<shape, rnd, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m8n8k4 m16n8k4 m16n8k8 m16n8k16
// rnd: none rn rz rm rp
#ifndef PTXLIB_SELECT_mma_sync_f64_CUH
#define PTXLIB_SELECT_mma_sync_f64_CUH

#include <ptxlib/mma.cuh>

namespace ptxlib {

namespace tag {
struct m16n8k16;
struct m16n8k4;
struct m16n8k8;
struct m8n8k4;
struct none;
struct rm;
struct rn;
struct rp;
struct rz;
}

namespace detail {

template <class shape, class rnd>
struct select_mma_sync_f64 {
  static_assert(!same<select_mma_sync_f64, select_mma_sync_f64>,
                "ptxlib::mma_sync_f64 has no form for this combination of <shape, rnd>");
};

template <> struct select_mma_sync_f64<tag::m8n8k4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64) };
template <> struct select_mma_sync_f64<tag::m8n8k4, tag::rn> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rn) };
template <> struct select_mma_sync_f64<tag::m8n8k4, tag::rz> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rz) };
template <> struct select_mma_sync_f64<tag::m8n8k4, tag::rm> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rm) };
template <> struct select_mma_sync_f64<tag::m8n8k4, tag::rp> { PTXLIB_SELECTS(mma_sync_aligned_m8n8k4_row_col_f64_f64_f64_f64_rp) };
template <> struct select_mma_sync_f64<tag::m16n8k4, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64) };
template <> struct select_mma_sync_f64<tag::m16n8k4, tag::rn> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rn) };
template <> struct select_mma_sync_f64<tag::m16n8k4, tag::rz> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rz) };
template <> struct select_mma_sync_f64<tag::m16n8k4, tag::rm> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rm) };
template <> struct select_mma_sync_f64<tag::m16n8k4, tag::rp> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f64_f64_f64_f64_rp) };
template <> struct select_mma_sync_f64<tag::m16n8k8, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64) };
template <> struct select_mma_sync_f64<tag::m16n8k8, tag::rn> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rn) };
template <> struct select_mma_sync_f64<tag::m16n8k8, tag::rz> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rz) };
template <> struct select_mma_sync_f64<tag::m16n8k8, tag::rm> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rm) };
template <> struct select_mma_sync_f64<tag::m16n8k8, tag::rp> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f64_f64_f64_f64_rp) };
template <> struct select_mma_sync_f64<tag::m16n8k16, tag::none> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64) };
template <> struct select_mma_sync_f64<tag::m16n8k16, tag::rn> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rn) };
template <> struct select_mma_sync_f64<tag::m16n8k16, tag::rz> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rz) };
template <> struct select_mma_sync_f64<tag::m16n8k16, tag::rm> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rm) };
template <> struct select_mma_sync_f64<tag::m16n8k16, tag::rp> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f64_f64_f64_f64_rp) };

}  // namespace detail

template <class shape, class rnd, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_f64(Operands&&... operands)
    -> decltype(detail::select_mma_sync_f64<shape, rnd>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_f64<shape, rnd>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
