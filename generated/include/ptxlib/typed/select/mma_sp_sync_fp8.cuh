// Written by `catalog gen` as include/ptxlib/typed/select/mma_sp_sync_fp8.cuh. Do not edit.
// typed::mma_sp_sync_fp8<sp, dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// sp: sp sp_ordered_metadata
// dtype: f32 f16
// atype: e4m3 e5m2
// btype: e4m3 e5m2
#ifndef PTXLIB_TYPED_SELECT_mma_sp_sync_fp8_CUH
#define PTXLIB_TYPED_SELECT_mma_sp_sync_fp8_CUH

#include <ptxlib/detail/cases/mma_sp_sync_fp8.cuh>
#include <ptxlib/typed/family/mma_sp_fp8.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
using f16 = ::__half;
using f32 = float;
struct sp;
struct sp_ordered_metadata;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class sp, class dtype, class atype, class btype>
struct typed_select_mma_sp_sync_fp8 {
  static_assert(!same<typed_select_mma_sp_sync_fp8, typed_select_mma_sp_sync_fp8>,
                "ptxlib::typed::mma_sp_sync_fp8 has no form for this combination of <sp, dtype, atype, btype>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_mma_sp_sync_fp8<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_mma_sp_sync_fp8
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::f16;
using ::ptxlib::tag::f32;

template <class sp, class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync_fp8(Operands&&... operands)
    -> decltype(detail::typed_select_mma_sp_sync_fp8<sp, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_mma_sp_sync_fp8<sp, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
