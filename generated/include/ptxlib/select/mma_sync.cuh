// Written by `catalog gen` as include/ptxlib/select/mma_sync.cuh. Do not edit.
// mma_sync<shape, dtype, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m16n8k8 m16n8k16 m16n8k4
// dtype: f16 f32
// type: f16 bf16 tf32
#ifndef PTXLIB_SELECT_mma_sync_CUH
#define PTXLIB_SELECT_mma_sync_CUH

#include <ptxlib/mma.cuh>

namespace ptxlib {

namespace tag {
struct bf16;
struct f16;
struct f32;
struct m16n8k16;
struct m16n8k4;
struct m16n8k8;
struct tf32;
}
using tag::bf16;
using tag::f16;
using tag::f32;
using tag::tf32;

namespace detail {

template <class shape, class dtype, class type>
struct select_mma_sync {
  static_assert(!same<select_mma_sync, select_mma_sync>,
                "ptxlib::mma_sync has no form for this combination of <shape, dtype, type>");
};

template <> struct select_mma_sync<tag::m16n8k8, tag::f16, tag::f16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f16_f16_f16_f16) };
template <> struct select_mma_sync<tag::m16n8k8, tag::f32, tag::f16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f32_f16_f16_f32) };
template <> struct select_mma_sync<tag::m16n8k8, tag::f32, tag::bf16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f32_bf16_bf16_f32) };
template <> struct select_mma_sync<tag::m16n8k16, tag::f16, tag::f16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f16_f16_f16_f16) };
template <> struct select_mma_sync<tag::m16n8k16, tag::f32, tag::f16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32) };
template <> struct select_mma_sync<tag::m16n8k16, tag::f32, tag::bf16> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32) };
template <> struct select_mma_sync<tag::m16n8k4, tag::f32, tag::tf32> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k4_row_col_f32_tf32_tf32_f32) };
template <> struct select_mma_sync<tag::m16n8k8, tag::f32, tag::tf32> { PTXLIB_SELECTS(mma_sync_aligned_m16n8k8_row_col_f32_tf32_tf32_f32) };

}  // namespace detail

template <class shape, class dtype, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync(Operands&&... operands)
    -> decltype(detail::select_mma_sync<shape, dtype, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync<shape, dtype, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
