// Written by `catalog gen` as include/ptxlib/select/mma_sync_fp4.cuh. Do not edit.
// mma_sync_fp4<kind, scale_vec, stype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// kind: mxf4 mxf4nvf4
// scale_vec: none scale_vec_2X scale_vec_4X
// stype: ue8m0 ue4m3
#ifndef PTXLIB_SELECT_mma_sync_fp4_CUH
#define PTXLIB_SELECT_mma_sync_fp4_CUH

#include <ptxlib/detail/cases/mma_sync_fp4.cuh>
#include <ptxlib/mma_block_scale.cuh>

namespace ptxlib {

namespace tag {
struct mxf4;
struct mxf4nvf4;
struct none;
struct scale_vec_2X;
struct scale_vec_4X;
struct ue4m3;
struct ue8m0;
}

namespace detail {

template <class kind, class scale_vec, class stype>
struct select_mma_sync_fp4 {
  static_assert(!same<select_mma_sync_fp4, select_mma_sync_fp4>,
                "ptxlib::mma_sync_fp4 has no form for this combination of <kind, scale_vec, stype>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_mma_sync_fp4<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_mma_sync_fp4
#undef PTXLIB_CASE

}  // namespace detail

template <class kind, class scale_vec, class stype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_fp4(Operands&&... operands)
    -> decltype(detail::select_mma_sync_fp4<kind, scale_vec, stype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_fp4<kind, scale_vec, stype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
