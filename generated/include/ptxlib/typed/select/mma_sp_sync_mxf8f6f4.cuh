// Written by `catalog gen` as include/ptxlib/typed/select/mma_sp_sync_mxf8f6f4.cuh. Do not edit.
// typed::mma_sp_sync_mxf8f6f4<atype, btype, scale_vec, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// atype: e4m3 e5m2 e3m2 e2m3 e2m1
// btype: e4m3 e5m2 e3m2 e2m3 e2m1
// scale_vec: none scale_vec_1X
#ifndef PTXLIB_TYPED_SELECT_mma_sp_sync_mxf8f6f4_CUH
#define PTXLIB_TYPED_SELECT_mma_sp_sync_mxf8f6f4_CUH

#include <ptxlib/detail/cases/mma_sp_sync_mxf8f6f4.cuh>
#include <ptxlib/typed/family/mma_sp_block_scale.cuh>

namespace ptxlib {

namespace tag {
struct e2m1;
struct e2m3;
struct e3m2;
struct e4m3;
struct e5m2;
struct none;
struct scale_vec_1X;
}

namespace detail {

template <class atype, class btype, class scale_vec>
struct typed_select_mma_sp_sync_mxf8f6f4 {
  static_assert(!same<typed_select_mma_sp_sync_mxf8f6f4, typed_select_mma_sp_sync_mxf8f6f4>,
                "ptxlib::typed::mma_sp_sync_mxf8f6f4 has no form for this combination of <atype, btype, scale_vec>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_mma_sp_sync_mxf8f6f4<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_mma_sp_sync_mxf8f6f4
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <class atype, class btype, class scale_vec, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync_mxf8f6f4(Operands&&... operands)
    -> decltype(detail::typed_select_mma_sp_sync_mxf8f6f4<atype, btype, scale_vec>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_mma_sp_sync_mxf8f6f4<atype, btype, scale_vec>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
