// Written by `catalog gen` as include/ptxlib/typed/select/mma_sp_sync_f8f6f4.cuh. Do not edit.
// typed::mma_sp_sync_f8f6f4<dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// dtype: f16 f32
// atype: e4m3 e5m2 e3m2 e2m3 e2m1
// btype: e4m3 e5m2 e3m2 e2m3 e2m1
#ifndef PTXLIB_TYPED_SELECT_mma_sp_sync_f8f6f4_CUH
#define PTXLIB_TYPED_SELECT_mma_sp_sync_f8f6f4_CUH

#include <ptxlib/detail/cases/mma_sp_sync_f8f6f4.cuh>
#include <ptxlib/typed/family/mma_sp_f8f6f4.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct e2m1;
struct e2m3;
struct e3m2;
struct e4m3;
struct e5m2;
using f16 = ::__half;
using f32 = float;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class dtype, class atype, class btype>
struct typed_select_mma_sp_sync_f8f6f4 {
  static_assert(!same<typed_select_mma_sp_sync_f8f6f4, typed_select_mma_sp_sync_f8f6f4>,
                "ptxlib::typed::mma_sp_sync_f8f6f4 has no form for this combination of <dtype, atype, btype>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_mma_sp_sync_f8f6f4<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_mma_sp_sync_f8f6f4
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::f16;
using ::ptxlib::tag::f32;

template <class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sp_sync_f8f6f4(Operands&&... operands)
    -> decltype(detail::typed_select_mma_sp_sync_f8f6f4<dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_mma_sp_sync_f8f6f4<dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
