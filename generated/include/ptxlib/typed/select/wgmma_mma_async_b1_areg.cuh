// Written by `catalog gen` as include/ptxlib/typed/select/wgmma_mma_async_b1_areg.cuh. Do not edit.
// typed::wgmma_mma_async_b1_areg<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
#ifndef PTXLIB_TYPED_SELECT_wgmma_mma_async_b1_areg_CUH
#define PTXLIB_TYPED_SELECT_wgmma_mma_async_b1_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_b1_areg.cuh>
#include <ptxlib/typed/family/wgmma_b1.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct typed_select_wgmma_mma_async_b1_areg {
  static_assert(!same<typed_select_wgmma_mma_async_b1_areg, typed_select_wgmma_mma_async_b1_areg>,
                "ptxlib::typed::wgmma_mma_async_b1_areg has no form for this combination of <n>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_wgmma_mma_async_b1_areg<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_wgmma_mma_async_b1_areg
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_b1_areg(Operands&&... operands)
    -> decltype(detail::typed_select_wgmma_mma_async_b1_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_wgmma_mma_async_b1_areg<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
