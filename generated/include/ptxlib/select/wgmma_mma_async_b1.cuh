// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_b1.cuh. Do not edit.
// wgmma_mma_async_b1<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
#ifndef PTXLIB_SELECT_wgmma_mma_async_b1_CUH
#define PTXLIB_SELECT_wgmma_mma_async_b1_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_b1.cuh>
#include <ptxlib/wgmma_b1.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct select_wgmma_mma_async_b1 {
  static_assert(!same<select_wgmma_mma_async_b1, select_wgmma_mma_async_b1>,
                "ptxlib::wgmma_mma_async_b1 has no form for this combination of <n>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_b1<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_b1
#undef PTXLIB_CASE

}  // namespace detail

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_b1(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_b1<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_b1<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
