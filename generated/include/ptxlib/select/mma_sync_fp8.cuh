// Written by `catalog gen` as include/ptxlib/select/mma_sync_fp8.cuh. Do not edit.
// mma_sync_fp8<shape, dtype, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m16n8k16 m16n8k32
// dtype: f16 f32
// atype: e4m3 e5m2
// btype: e4m3 e5m2
#ifndef PTXLIB_SELECT_mma_sync_fp8_CUH
#define PTXLIB_SELECT_mma_sync_fp8_CUH

#include <ptxlib/detail/cases/mma_sync_fp8.cuh>
#include <ptxlib/mma_fp8.cuh>

struct __half;

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
using f16 = ::__half;
using f32 = float;
struct m16n8k16;
struct m16n8k32;
}
using tag::f16;
using tag::f32;

namespace detail {

template <class shape, class dtype, class atype, class btype>
struct select_mma_sync_fp8 {
  static_assert(!same<select_mma_sync_fp8, select_mma_sync_fp8>,
                "ptxlib::mma_sync_fp8 has no form for this combination of <shape, dtype, atype, btype>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_mma_sync_fp8<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_mma_sync_fp8
#undef PTXLIB_CASE

}  // namespace detail

template <class shape, class dtype, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_fp8(Operands&&... operands)
    -> decltype(detail::select_mma_sync_fp8<shape, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_mma_sync_fp8<shape, dtype, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
