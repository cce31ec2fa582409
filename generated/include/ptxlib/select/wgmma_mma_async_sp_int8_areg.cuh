// Written by `catalog gen` as include/ptxlib/select/wgmma_mma_async_sp_int8_areg.cuh. Do not edit.
// wgmma_mma_async_sp_int8_areg<n, type, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 8 16 24 32 48 64 80 96 112 128 144 160 176 192 208 224 240 256
// type: s8 u8
// sat: none satfinite
#ifndef PTXLIB_SELECT_wgmma_mma_async_sp_int8_areg_CUH
#define PTXLIB_SELECT_wgmma_mma_async_sp_int8_areg_CUH

#include <ptxlib/detail/cases/wgmma_mma_async_sp_int8_areg.cuh>
#include <ptxlib/wgmma_sp_s8.cuh>
#include <ptxlib/wgmma_sp_u8.cuh>

namespace ptxlib {

namespace tag {
struct none;
using s8 = int8_t;
struct satfinite;
using u8 = uint8_t;
}
using tag::s8;
using tag::u8;

namespace detail {

template <int n, class type, class sat>
struct select_wgmma_mma_async_sp_int8_areg {
  static_assert(!same<select_wgmma_mma_async_sp_int8_areg, select_wgmma_mma_async_sp_int8_areg>,
                "ptxlib::wgmma_mma_async_sp_int8_areg has no form for this combination of <n, type, sat>");
};

#define PTXLIB_CASE(form, ...) template <> struct select_wgmma_mma_async_sp_int8_areg<__VA_ARGS__> { PTXLIB_SELECTS(form) };
PTXLIB_CASES_wgmma_mma_async_sp_int8_areg
#undef PTXLIB_CASE

}  // namespace detail

template <int n, class type, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto wgmma_mma_async_sp_int8_areg(Operands&&... operands)
    -> decltype(detail::select_wgmma_mma_async_sp_int8_areg<n, type, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::select_wgmma_mma_async_sp_int8_areg<n, type, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace ptxlib

#endif
