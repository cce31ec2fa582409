// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_fp8_acc16.cuh. Do not edit.
// wgmma_mma_async_fp8_acc16<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
// type: e4m3 e5m2
#ifndef PTXLIB_SELECT_wgmma_mma_async_fp8_acc16_CUH
#define PTXLIB_SELECT_wgmma_mma_async_fp8_acc16_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_fp8_acc16.cuh>
#include <ptxlib/wgmma_fp8_acc16.cuh>

namespace ptxlib {

namespace tag {
struct e4m3;
struct e5m2;
}

namespace detail {

template <int n, class type>
struct select_wgmma_mma_async_fp8_acc16 {
  static_assert(!same<select_wgmma_mma_async_fp8_acc16, select_wgmma_mma_async_fp8_acc16>,
                "ptxlib::wgmma_mma_async_fp8_acc16 has no form for this combination of <n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_fp8_acc16<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_fp8_acc16
#undef PTXLIB_CASE

}  // namespace detail

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_fp8_acc16(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_fp8_acc16<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_fp8_acc16<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
