// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_fp8_mixed_areg.cuh. Do not edit.
// wgmma_mma_async_sp_fp8_mixed_areg<n, atype, btype, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// atype: e4m3 e5m2
// btype: e5m2 e4m3
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_fp8_mixed_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_fp8_mixed_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_sp_fp8_mixed_areg.cuh>
#include <ptxlib/wgmma_sp_e4m3_e5m2.cuh>
#include <ptxlib/wgmma_sp_e5m2_e4m3.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class atype, class btype>
struct select_wgmma_mma_async_sp_fp8_mixed_areg {
  static_assert(!same<select_wgmma_mma_async_sp_fp8_mixed_areg, select_wgmma_mma_async_sp_fp8_mixed_areg>,
                "ptxlib::wgmma_mma_async_sp_fp8_mixed_areg has no form for this combination of <n, atype, btype>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_sp_fp8_mixed_areg<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_sp_fp8_mixed_areg
#undef PTXLIB_CASE

}  // namespace detail

template <int n, class atype, class btype, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_fp8_mixed_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_fp8_mixed_areg<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_fp8_mixed_areg<n, atype, btype>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
