// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_fp8_areg.cuh. Do not edit.
// wgmma_mma_async_fp8_areg<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: e4m3 e5m2
#ifndef PTXLIB_SELECT_wgmma_mma_async_fp8_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_fp8_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_fp8_areg.cuh>
#include <ptxlib/wgmma_e4m3.cuh>
#include <ptxlib/wgmma_e5m2.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class type>
struct select_wgmma_mma_async_fp8_areg {
  static_assert(!same<select_wgmma_mma_async_fp8_areg, select_wgmma_mma_async_fp8_areg>,
                "ptxlib::wgmma_mma_async_fp8_areg has no form for this combination of <n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_fp8_areg<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_fp8_areg
#undef PTXLIB_CASE

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_fp8_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_fp8_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_fp8_areg<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
