// Written by `catalog gen` as include/ptxlib/typed/select/wgmma_mma_async_sp_acc16.cuh. Do not edit.
// typed::wgmma_mma_async_sp_acc16<n, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 40 48 56 64 72 80 88 96 104 112 120 128 136 144 152 160 168 176 184 192 200 208 216 224 232 240 248
// 256
#ifndef PTXLIB_TYPED_SELECT_wgmma_mma_async_sp_acc16_CUH
#define PTXLIB_TYPED_SELECT_wgmma_mma_async_sp_acc16_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_sp_acc16.cuh>
#include <ptxlib/typed/family/wgmma_sp_f16_acc16.cuh>

namespace ptxlib {

namespace detail {

template <int n>
struct typed_select_wgmma_mma_async_sp_acc16 {
  static_assert(!same<typed_select_wgmma_mma_async_sp_acc16, typed_select_wgmma_mma_async_sp_acc16>,
                "ptxlib::typed::wgmma_mma_async_sp_acc16 has no form for this combination of <n>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_wgmma_mma_async_sp_acc16<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_wgmma_mma_async_sp_acc16
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <int n, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_acc16(Operands&&... operands)
    -> decltype(detail::typed_select_wgmma_mma_async_sp_acc16<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_wgmma_mma_async_sp_acc16<n>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
