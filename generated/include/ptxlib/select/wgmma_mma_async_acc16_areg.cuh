// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_acc16_areg.cuh. Do not edit.
// wgmma_mma_async_acc16_areg<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_acc16_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_acc16_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_acc16_areg.cuh>
#include <ptxlib/wgmma_f16_acc16.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_acc16_areg {
  static_assert(!same<select_wgmma_mma_async_acc16_areg, select_wgmma_mma_async_acc16_areg>,
                "ptxlib::wgmma_mma_async_acc16_areg has no form for this combination of <n>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_acc16_areg<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_acc16_areg
#undef PTXLIB_CASE

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_acc16_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_acc16_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_acc16_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
